"""From a spreadsheet or a JSON list to entries."""
