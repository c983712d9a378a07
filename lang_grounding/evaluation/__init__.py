"""Scoring a world on commands with expected results, by what the simulated robot does."""
