"""Noting what leads to each entry, table and mechanic, so that its page can lead back."""

from collections.abc import Iterator

from builder.checks.contents import Cell, cells, passages
from builder.model import Chapter, Game, Thing
from builder.prose.document import Listing, Reference
from builder.reading.reader import Reader
from calculators.language import syntax
from calculators.language.syntax import Node
from calculators.model.rules import Rules
from calculators.model.values import Condition, Link

_PRINTED, _REQUIRED, _MENTIONED = "In the book", "Required by", "Mentioned in"


def check(game: Game, reader: Reader) -> None:
    if reader.problems.errors_met:  # nothing will be built
        return
    for target, heading, source in (*_from_fields(game.rules, reader), *_from_prose(game, reader)):
        if source != target:
            game.texts.relations.setdefault(target, {}).setdefault(heading, {})[source] = None


def _from_fields(rules: Rules, reader: Reader) -> Iterator[tuple[Thing, str, Thing]]:
    for link in rules.entries:
        for cell in cells(rules, reader, link):
            yield from ((needed, _REQUIRED, link) for needed in _needed(rules, cell))
            for value in cell.value if isinstance(cell.value, tuple) else (cell.value,):
                if isinstance(value, Link) and not cell.shape.formula:
                    yield value, rules.kinds[link.kind].plural, link


def _from_prose(game: Game, reader: Reader) -> Iterator[tuple[Thing, str, Thing]]:
    for prose, within, _ in passages(game, reader):
        if within is None:
            continue
        printed = _PRINTED if isinstance(within, Chapter) else _MENTIONED
        document = game.texts.documents[prose]
        for mark in document.marked(Reference):
            yield game.texts.targets[mark].thing, printed if mark.embeds else _MENTIONED, within
        for listing in document.marked(Listing):
            yield from ((link, printed, within) for link, _ in game.texts.listed[listing])


def _needed(rules: Rules, cell: Cell) -> Iterator[Link]:
    for need in cell.value.requirements if isinstance(cell.value, Condition) else ():
        if need.test:
            tested = rules.kinds[(cell.shape.kinds or rules.sheet_kinds)[0]]
            kinds = rules.linkable(tested.fields)
            yield from (rules.entry_names.find(name, kinds) for name in _had(need.test.tree))


def _had(node: Node) -> Iterator[str]:
    """The names in `has("...")`, except under `not`."""
    match node:
        case syntax.Call("has", [syntax.Literal(str(name))]):
            yield name
        case syntax.Unary("not"):
            pass
        case _:
            for child in syntax.children(node):
                yield from _had(child)
