"""Checking, rolling and solving formulas."""
