"""The arithmetic of probabilities."""
