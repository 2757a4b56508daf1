"""The handbook's index."""

from collections import Counter
from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from builder.model.alphabet import by_letter
from builder.model.game import Chapter, Game, Thing, is_printed
from builder.outputs.pdf.medium import BookMedium
from builder.render.secrets import listed_name
from builder.render.typography import typeset
from calculators.model.rules import Table
from calculators.model.values import Link
from calculators.names import fold
from calculators.wording.names import in_sentence
from calculators.words import _

_MOST_MENTIONS = 6  # more would be a wall of numbers, and no help
_ALIKE = 0.75  # the share of their letters that two spellings of one name have in common


class IndexLine(NamedTuple):
    """`pages` holds `home`, the defining page, among those that mention the thing."""

    name: str
    anchor: str
    home: int
    pages: Sequence[int]


def index_of(
    game: Game, book: BookMedium, page_numbers: Mapping[str, int], mentions: Mapping[str, set[int]]
) -> list[tuple[str, list[IndexLine]]]:
    """Names and aliases under their first letters. A shared name says which kind it is."""
    things = [
        thing for thing in game.things if is_printed(thing) and not isinstance(thing, Chapter)
    ]
    named = [(name, thing) for thing in things for name in _names(thing)]
    uses = Counter(fold(name) for name, _ in named)

    def line(name: str, thing: Thing) -> IndexLine:
        anchor = book.id_of(thing)
        home = page_numbers.get(anchor, 0)
        others = mentions.get(anchor, set()) - {home}
        pages = (
            sorted({home, *others})
            if name == thing.name and len(others) <= _MOST_MENTIONS
            else [home]
        )
        category = _category(game, thing)
        words = f"{name} ({category})" if uses[fold(name)] > 1 else name
        return IndexLine(typeset(listed_name(game, thing, words), game), anchor, home, pages)

    return by_letter((line(*one) for one in named), lambda line: line.name)


def _names(thing: Thing) -> list[str]:
    """Another spelling, such as "Back pack", would only stand beside the name and repeat it."""
    name = fold(thing.name)

    def is_respelling(alias: str) -> bool:
        return alias[:2] == name[:2] and SequenceMatcher(None, alias, name).ratio() >= _ALIKE

    aliases = () if isinstance(thing, Chapter) else thing.aliases
    return [thing.name, *(alias for alias in aliases if not is_respelling(fold(alias)))]


def _category(game: Game, thing: Thing) -> str:
    if isinstance(thing, Link):
        return in_sentence(game.rules.kinds[thing.kind].label)
    return _("table") if isinstance(thing, Table) else _("mechanic")
