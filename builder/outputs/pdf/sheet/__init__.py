"""Arranging a printed sheet: measures, then tables and cells, panels, bands, and pages."""
