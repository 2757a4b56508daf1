"""From files to located text."""
