"""The list of changes between two versions of one game."""

import math
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from builder.changes.facts import Fact, Facts
from builder.model.game import Game, Thing
from calculators.model.rules import Kind, Mechanic
from calculators.model.values import show
from calculators.numerals import show_percent
from calculators.odds.summary import Odds
from calculators.words import _

_ACCURACY = 1e-9  # of the solver


class Change(NamedTuple):
    """`thing` is as it now is, unless it was removed. A fact that is missing is None."""

    game: Game
    thing: Thing | Kind
    change: Literal["added", "removed", "renamed", "changed", "odds"]
    field: str | None = None
    before: Fact | None = None
    after: Fact | None = None

    def as_data(self) -> dict[str, object] | None:
        """None for a kind's own rules, which have no id."""
        if isinstance(self.thing, Kind):
            return None
        return {
            "game": self.game.id,
            "kind": self.thing.kind,
            "id": self.thing.id,
            "name": self.thing.name,
            "change": self.change,
            "field": self.field,
            "before": self.before and self.before.data,
            "after": self.after and self.after.data,
        }


def changes_between(old: Game, new: Game, successors: Mapping[Thing, Thing]) -> Iterator[Change]:
    old_facts, new_facts = Facts(old, successors), Facts(new, {})

    def changed(was: Thing | Kind, now: Thing | Kind) -> Iterator[Change]:
        before, after = old_facts.of(was), new_facts.of(now)
        for name in after | before:
            if _meaning(before.get(name)) != _meaning(after.get(name)):
                yield Change(new, now, "changed", name, before.get(name), after.get(name))

    origins = {now: was for was, now in successors.items()}
    for now in new.things:
        if (was := origins.get(now)) is None:
            yield Change(new, now, "added")
            continue
        if was.name != now.name:
            yield Change(new, now, "renamed", "name", _plain(was.name), _plain(now.name))
        elif was.id != now.id:
            yield Change(new, now, "changed", "id", _plain(was.id), _plain(now.id))
        yield from changed(was, now)
        if isinstance(was, Mechanic) and isinstance(now, Mechanic):
            old_odds = old.texts.odds.get(was, {})
            for step, odds in new.texts.odds.get(now, {}).items():
                if step in old_odds and _have_moved(old_odds[step], odds):
                    yield Change(new, now, "odds", step, _odds(old_odds[step]), _odds(odds))
    for name, kind in new.rules.kinds.items():
        if name in old.rules.kinds:
            yield from changed(old.rules.kinds[name], kind)
    yield from (Change(old, was, "removed") for was in old.things if was not in successors)


def _plain(words: str) -> Fact:
    return Fact("", words, words, words)


def _meaning(fact: Fact | None) -> object:
    return fact and fact.meaning


def _chances(odds: Odds) -> dict[str, float]:
    """By their words, since entries and amounts from two versions are never equal."""
    return {show(value): chance for value, chance in odds.outcomes}


def _have_moved(before: Odds, after: Odds) -> bool:
    old, new = _chances(before), _chances(after)
    return not all(
        math.isclose(old.get(value, 0), new.get(value, 0), abs_tol=_ACCURACY) for value in old | new
    )


def _odds(odds: Odds) -> Fact:
    if odds.is_yes_or_no or odds.is_certain:
        words = odds.headline
    elif odds.is_numeric:
        lowest, highest = show(odds.outcomes[0][0]), show(odds.outcomes[-1][0])
        words = (
            _("{mean} on average", mean=odds.headline)
            if odds.distribution.cut
            else _(
                "{mean} on average ({low} to {high})", mean=odds.headline, low=lowest, high=highest
            )
        )
    else:
        words = ", ".join(f"{value} {show_percent(p)}" for value, p in _chances(odds).items())
    return Fact(odds.label, odds.mean if odds.is_numeric else None, words, None)
