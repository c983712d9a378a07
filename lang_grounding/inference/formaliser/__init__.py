"""The formaliser of Gandhi's thesis, which prompts a large language model."""
