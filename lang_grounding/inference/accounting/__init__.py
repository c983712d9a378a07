"""The check that every word of a command has its place in the tasks, for every language model."""
