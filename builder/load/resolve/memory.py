"""What the solver found in one load, kept for the next, since most saves change no rule."""

import pickle
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from io import BytesIO

from builder.load.reading.reader import Reader
from builder.model.game import Game
from builder.model.worked_results import Solved
from calculators.language.syntax import Formula
from calculators.model.values import Absent, Link
from calculators.odds.summary import Odds

# Any other value may hold a part of the model, and so belongs to its own load.
_PLAIN = (int, Fraction, str, Absent)


class Memory:
    def __init__(self) -> None:
        self._games: dict[str, tuple[bytes, Solved]] = {}

    @contextmanager
    def helping(self, game: Game, reader: Reader) -> Iterator[None]:
        """Around resolving the game. Nothing is kept if a formula read an entry's text."""
        fingerprint = _fingerprint(game)
        earlier, solved = self._games.get(game.id, (b"", Solved()))
        if earlier == fingerprint:
            reader.solved = solved
            game.rules.computed.update(solved.computed)
        yield
        if not (reader.problems.errors_met or game.rules.has_read_text):
            self._games[game.id] = fingerprint, _solved_in(game)


def _fingerprint(game: Game) -> bytes:
    """The rules, but for the entries' texts. It is never unpickled."""
    rules, pickler = game.rules, pickle.Pickler(file := BytesIO())
    pickler.dispatch_table = {Formula: lambda formula: (str, (formula.text,))}
    fields = [(link, entry.written) for link, entry in rules.entries.items()]
    waivers = {link: sorted(keys) for link, keys in game.texts.overrides.items()}
    pickler.dump((rules.kinds, fields, rules.tables, rules.mechanics, rules.sheet_kinds))
    pickler.dump((waivers, game.settings.catalogue.notation))
    return file.getvalue()


def _solved_in(game: Game) -> Solved:
    return Solved(
        is_checked=True,
        computed={
            (owner, name): value
            for (owner, name), value in game.rules.computed.items()
            if isinstance(owner, Link) and isinstance(value, _PLAIN)
        },
        odds={
            mechanic.id: odds
            for mechanic, odds in game.texts.odds.items()
            if _are_plain(odds.values())
        },
        cells={
            block.at.value: table.cells
            for block, table in game.texts.odds_tables.items()
            if all(map(_are_plain, table.cells))
        },
    )


def _are_plain(many: Iterable[Odds | None]) -> bool:
    sorts = {type(value) for odds in many if odds for value in odds.distribution.chances}
    return all(issubclass(sort, _PLAIN) for sort in sorts)
