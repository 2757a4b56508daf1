"""The functions that formulas can call. Each is defined whole, in the file for its subject."""
