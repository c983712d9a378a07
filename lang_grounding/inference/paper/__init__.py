"""The models of MacGlashan et al.: two language models, and inverse reinforcement learning."""
