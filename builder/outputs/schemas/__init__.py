"""JSON Schemas, with which an editor completes a game's YAML."""
