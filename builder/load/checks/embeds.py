"""Nothing may be printed inside itself."""

from collections import defaultdict
from graphlib import TopologicalSorter

from builder.diagnostics.source_text import Text
from builder.load.reading.reader import Reader
from builder.load.resolve.loops import loops, spell_loop
from builder.load.resolve.walking import passages
from builder.model.game import Game, Thing
from builder.prose.document import Listing, Reference

_DEEPEST = 10
_MOST_PRINTED = 20_000


def check(game: Game, reader: Reader) -> None:
    holds = _holdings(game, reader)
    found = list(loops(holds))
    for loop in found:
        message = (
            f"This would be printed inside itself: {spell_loop(thing.name for thing in loop)}."
        )
        reader.problems.error(
            "loop", holds[loop[0]][loop[1]][0], message, "Make one of these a link."
        )
    if not found:
        _check_size(holds, reader)


def _holdings(game: Game, reader: Reader) -> dict[Thing, dict[Thing, list[Text]]]:
    """What each thing prints inside it, and the places that ask for that."""
    holds: dict[Thing, dict[Thing, list[Text]]] = defaultdict(lambda: defaultdict(list))
    for prose, within, *_ in passages(game, reader):
        for mark in game.texts.documents[prose].marks.values() if within else ():
            if (
                within
                and isinstance(mark, Reference)
                and mark.embeds
                and mark in game.texts.targets
            ):
                holds[within][game.texts.targets[mark].thing].append(mark.at)
            elif (
                within
                and isinstance(mark, Listing)
                and (mark.as_entries or _shows_prose(game, mark))
            ):
                for listed in game.texts.listed.get(mark, ()):
                    holds[within][listed.link].append(mark.at)
    return dict(holds)


def _shows_prose(game: Game, listing: Listing) -> bool:
    kind = game.rules.kinds[listing.kind]
    columns = listing.columns or kind.columns
    return any(
        name not in kind.fields or kind.fields[name].type in ("markdown", "group")
        for name in columns
    )


def _check_size(holds: dict[Thing, dict[Thing, list[Text]]], reader: Reader) -> None:
    """A few lines of embeds within embeds could otherwise ask for billions of pages."""
    depth, size = defaultdict[Thing, int](int), defaultdict[Thing, int](int)
    for thing in TopologicalSorter(holds).static_order():
        for inner, places in holds.get(thing, {}).items():
            depth[thing] = max(depth[thing], depth[inner] + 1)
            size[thing] += len(places) * (size[inner] + 1)
            if depth[thing] > _DEEPEST or size[thing] > _MOST_PRINTED:
                message = (
                    f"Embeds here go over {_DEEPEST} deep, or print over {_MOST_PRINTED:,} things."
                )
                reader.problems.error("too-large", places[0], message, "Make some of them links.")
                return
