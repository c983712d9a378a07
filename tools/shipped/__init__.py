"""Training the shipped models. `python -m tools.rebuild_weights` runs it."""
