"""Odds and rolls as HTML, the same at build time and in the browser."""
