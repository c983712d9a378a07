"""Whatever writes what the stages read: lessons and trained models."""
