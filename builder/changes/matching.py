"""Telling which thing in a new version each old one became."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable

from builder.changes.facts import Facts
from builder.model.game import Game, Thing
from calculators.names import fold


def successors(old: Game, new: Game) -> dict[Thing, Thing]:
    """By id, then by a name or an alias, and last by having the very same facts."""

    def contents(game: Game) -> Callable[[Thing], list[Hashable]]:
        def keys(thing: Thing) -> list[Hashable]:
            facts = Facts(game, {}).of(thing).items()
            return [tuple((name, fact.words) for name, fact in facts)] if facts else []

        return keys

    def ids(thing: Thing) -> list[Hashable]:
        return [thing.id]

    def name(thing: Thing) -> list[Hashable]:
        return [fold(thing.name)]

    def names(thing: Thing) -> list[Hashable]:
        return list({fold(spelling) for spelling in (thing.name, *thing.aliases)})

    found: dict[Thing, Thing] = {}
    for old_keys, new_keys in ((ids, ids), (name, names), (contents(old), contents(new))):
        taken = set(found.values())
        before = _by_key((thing for thing in old.things if thing not in found), old_keys)
        after = _by_key((thing for thing in new.things if thing not in taken), new_keys)
        for key, things in before.items():
            # Where several fit, a guess could mislead, so they count as removed and added.
            if len(things) == len(after[key]) == 1 and after[key][0] not in taken:
                found[things[0]] = after[key][0]
                taken.add(after[key][0])
    return found


def _by_key(
    things: Iterable[Thing], keys: Callable[[Thing], list[Hashable]]
) -> defaultdict[Hashable, list[Thing]]:
    found = defaultdict[Hashable, list[Thing]](list)
    for thing in things:
        for key in keys(thing):
            found[thing.kind, key].append(thing)
    return found
