"""Training a model, checking it against the one in use, and putting it in its place."""
