"""Splitting a command into atomic propositions and the frame that joins them."""
