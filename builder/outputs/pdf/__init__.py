"""The handbook and the sheets."""
