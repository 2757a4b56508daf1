"""From located text to typed rules."""
