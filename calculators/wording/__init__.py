"""Formulas in words and signs, for readers who have never seen code."""
