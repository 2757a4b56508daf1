"""The one HTML rendering of each thing, for the site and for print alike."""
