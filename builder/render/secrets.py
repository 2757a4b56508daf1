"""The mark on what only some editions hold."""

from collections.abc import Sequence

from markupsafe import Markup

from builder.model.editions import edition_label
from builder.render.block import Block
from calculators.words import _


def secret_mark(editions: Sequence[str]) -> Block:
    """A small tag, such as "GM only". It is empty for what every edition holds."""
    if not editions:
        return Block()
    words = _("{edition} only", edition=edition_label(editions))
    return Block.of(Markup('<span class="tag secret">{}</span>').format(words), words)
