"""Rolling and solving formulas."""
