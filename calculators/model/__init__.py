"""The rules that formulas read, and the values that they work with."""
