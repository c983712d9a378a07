"""Subgoals for goals that are too far for the low-level planner alone (Branavan et al.)."""
