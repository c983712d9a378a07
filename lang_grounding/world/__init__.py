"""One world model for every stage: objects, facts, values and actions, read from PDDL."""
