"""Planning through subgoals, and carrying the plan out."""
