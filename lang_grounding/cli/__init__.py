"""The `lang-grounding` command."""
