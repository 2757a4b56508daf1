"""`dice: [[Names]]`: a roll on a table, written in prose."""

import re

from builder.diagnostics.source_text import Text
from builder.prose.document import Reference

# What is only dice, as in [[1d20+5]], is a chat's way to write a roll, and names no table.
_TABLE_LINK = re.compile(r"\[\[(?!\d*d\d+[-+\d\s]*\]\])([^][|]+?)(?:\\?\|([^][]*))?\]\]\s*")


class RolledReference(Reference):
    """A link to a table that is to be rolled on."""


def rolled_reference(text: Text) -> RolledReference | None:
    link = _TABLE_LINK.fullmatch(text.value)
    return RolledReference(text, link[1].strip(), (link[2] or "").strip()) if link else None
