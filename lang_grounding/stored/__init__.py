"""Where lessons and trained models are kept, and the format of a model file."""
