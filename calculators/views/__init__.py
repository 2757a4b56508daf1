"""Odds and rolls as readers see them. The build and the browser draw with the same code."""
