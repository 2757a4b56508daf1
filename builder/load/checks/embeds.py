"""Nothing may be printed inside itself."""

from collections import defaultdict
from collections.abc import Iterable
from graphlib import TopologicalSorter

from builder.diagnostics.source_text import Text
from builder.load.reading.reader import Reader
from builder.load.resolve.loops import loops, spell_loop
from builder.load.resolve.walking import passages
from builder.model.game import Game, Target
from builder.model.passages import embedded_prose
from builder.prose.document import Listing, Mark, Reference
from builder.prose.excerpts import excerpt
from builder.prose.markdown import walk

_DEEPEST = 10
_MOST_PRINTED = 20_000


def check(game: Game, reader: Reader) -> None:
    holds = _holdings(game, reader)
    found = list(loops(holds))
    for loop in found:
        message = (
            f"This would be printed inside itself: {spell_loop(one.thing.name for one in loop)}."
        )
        reader.problems.error(
            "loop", holds[loop[0]][loop[1]][0], message, "Make one of these a link."
        )
    if not found:
        _check_size(holds, reader)


def _holdings(game: Game, reader: Reader) -> dict[Target, dict[Target, list[Text]]]:
    """What each thing or embedded section prints inside it, and the places that ask for that."""
    texts = game.texts
    holds: dict[Target, dict[Target, list[Text]]] = defaultdict(lambda: defaultdict(list))

    def note(within: Target, marks: Iterable[Mark | None]) -> None:
        for mark in marks:
            if isinstance(mark, Reference) and mark.embeds and mark in texts.targets:
                holds[within][texts.targets[mark]].append(mark.at)
            elif isinstance(mark, Listing) and (mark.as_entries or _shows_prose(game, mark)):
                for listed in texts.listed.get(mark, ()):
                    holds[within][Target(listed.link)].append(mark.at)

    for prose, within, *_ in passages(game, reader):
        if within:
            note(Target(within), texts.documents[prose].marks.values())
    for target in dict.fromkeys(target for mark, target in texts.targets.items() if mark.embeds):
        if target.heading and (text := embedded_prose(game, target)):
            document = texts.documents[text]
            note(target, map(document.mark_of, walk(excerpt(document, target.heading))))
    return dict(holds)


def _shows_prose(game: Game, listing: Listing) -> bool:
    kind = game.rules.kinds[listing.kind]
    columns = listing.columns or kind.columns
    return any(
        name not in kind.fields or kind.fields[name].type in ("markdown", "group")
        for name in columns
    )


def _check_size(holds: dict[Target, dict[Target, list[Text]]], reader: Reader) -> None:
    """A few lines of embeds within embeds could otherwise ask for billions of pages."""
    depth, size = defaultdict[Target, int](int), defaultdict[Target, int](int)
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
