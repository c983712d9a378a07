"""Joining tasks by their frame into a goal, or a question, or a refusal."""
