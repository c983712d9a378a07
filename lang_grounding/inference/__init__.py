"""From spans to tasks: the reward functions that a command may mean, with probabilities."""
