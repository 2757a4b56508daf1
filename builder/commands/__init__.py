"""One module for each command, and two that they share: `loading` and `question`."""
