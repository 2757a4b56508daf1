"""The names of a game's editions."""

from collections.abc import Sequence

PUBLIC = "public"
# No reader gets this one. It is for tools that must see a whole game, such as `import`.
EVERY_EDITION = "*"
# Those of Rulebinder, GitHub and Obsidian. In a game with editions, any other is a mistyped one.
CALLOUT_KINDS = (
    *("example", "read", "tip", "warning", "quote", "note", "important", "caution", "abstract"),
    *("summary", "tldr", "info", "todo", "hint", "success", "check", "done", "question", "help"),
    *("faq", "attention", "failure", "fail", "missing", "danger", "error", "bug", "cite"),
)
_LONGEST_ABBREVIATION = 3


def edition_label(editions: Sequence[str]) -> str:
    """As readers see them: `gm` is "GM", and `paid` is "Paid"."""
    return ", ".join(
        name.upper() if len(name) <= _LONGEST_ABBREVIATION else name.capitalize()
        for name in editions
    )


def with_editions(name: str, editions: Sequence[str]) -> str:
    """A secret's name where a tag cannot go, such as "Weakness (GM)"."""
    return f"{name} ({edition_label(editions)})" if editions else name
