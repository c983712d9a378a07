"""Training models, and checking each against the one in use."""
