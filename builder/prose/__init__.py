"""Markdown, with links, embeds, dice, computed values and lists."""
