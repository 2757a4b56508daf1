"""Noting what leads to each entry, table and mechanic, so that its page can lead back."""

from collections.abc import Iterator

from builder.load.reading.reader import Reader
from builder.load.resolve.walking import cells, passages
from builder.model.game import Chapter, Game, Thing
from builder.prose.document import Listing, Reference
from calculators.model.values import Link, items_in
from calculators.words import _, speaking


def resolve(game: Game, reader: Reader) -> None:
    with speaking(game.settings.catalogue):
        backlinks = [*_from_fields(game, reader), *_from_prose(game, reader)]
    for target, heading, source in backlinks:
        if source != target:
            game.texts.relations.setdefault(target, {}).setdefault(heading, {})[source] = None


def _from_fields(game: Game, reader: Reader) -> Iterator[tuple[Thing, str, Thing]]:
    rules = game.rules
    for link in rules.entries:
        for cell in cells(rules, reader, link, "link"):
            for value in items_in(cell.value):
                if isinstance(value, Link) and not cell.field.formula:
                    yield value, rules.kinds[link.kind].plural, link
        yield from ((needed, _("Required by"), link) for needed in game.texts.needs.get(link, ()))


def _from_prose(game: Game, reader: Reader) -> Iterator[tuple[Thing, str, Thing]]:
    for prose, within, _subject in passages(game, reader):
        if within is None:
            continue
        printed = _("In the book") if isinstance(within, Chapter) else _("Mentioned in")
        document = game.texts.documents[prose]
        for mark in document.marked(Reference):
            yield (
                game.texts.targets[mark].thing,
                printed if mark.embeds else _("Mentioned in"),
                within,
            )
        for listing in document.marked(Listing):
            yield from ((link, printed, within) for link, _depth in game.texts.listed[listing])
