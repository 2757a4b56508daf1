"""The marks on what only some editions hold."""

from collections.abc import Sequence

from markupsafe import Markup

from builder.model.editions import edition_label, with_editions
from builder.model.game import Game, Thing
from builder.render.block import Block
from calculators.words import _


def secret_mark(editions: Sequence[str]) -> Block:
    """A small tag, such as "GM only". It is empty for what every edition holds."""
    if not editions:
        return Block()
    words = _("{edition} only", edition=edition_label(editions))
    return Block.of(Markup('<span class="tag secret">{}</span>').format(words), words)


def marked(words: Block, mark: Block) -> Block:
    """With the mark after them, if there is one."""
    return Block.joined(filter(None, (words, mark)), " ")


def listed_name(game: Game, thing: Thing, name: str = "") -> str:
    """Its name, or another for it, in a menu, an index or the like. A secret's has its editions."""
    return with_editions(name or thing.name, game.texts.secrets.get(thing, ()))
