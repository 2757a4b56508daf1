"""A checked project: what every output reads."""
