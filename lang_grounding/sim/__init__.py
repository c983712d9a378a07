"""Simulated robots, and pictures of what they do."""
