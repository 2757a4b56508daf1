"""Gaps, overlaps, rows that cannot come up, and tables that lead back to themselves."""

from builder.load.reading.reader import Reader
from builder.load.resolve.loops import loops, spell_loop
from builder.model.game import Game
from builder.model.table_coverage import Outcomes, gaps, roll_odds, spell_runs
from calculators.model.rules import Row, Rules, Table
from calculators.model.values import show
from calculators.names import fold
from calculators.odds.distribution import Distribution


def check(game: Game, reader: Reader) -> None:
    tables = game.rules.tables
    _check_chains(game.rules, reader)
    for table in tables.values():
        with reader.reporting(reader.places[table], doubting=table):
            game.rules.vouch_for(table)
            _check_overlaps(reader, table)
            odds = roll_odds(game.rules, table)
            if odds:
                _check_reach(reader, table, odds)
            if not table.partial or table in game.texts.prose_tables:
                _check_gaps(reader, table, odds)


def _check_chains(rules: Rules, reader: Reader) -> None:
    leads = {
        table.id: {row.then: row for row in table.rows if row.then}
        for table in rules.tables.values()
    }
    for following in leads.values():
        for name, row in following.items():
            if rules.tables[name].roll is None and rules.tables[name] not in rules.unsound:
                message = f"{rules.tables[name].name} has no roll."
                reader.problems.error(
                    "missing-key", reader.places[row, "then"], message, 'Give that table a "roll".'
                )
                rules.unsound.add(rules.tables[name])
    for loop in loops(leads):
        names = (rules.tables[name].name for name in loop)
        message = f"These tables lead to each other: {spell_loop(names)}."
        hint = 'Remove one "then", and say "roll again" in the text.'
        reader.problems.error("loop", reader.places[leads[loop[0]][loop[1]], "then"], message, hint)
        rules.unsound.update(rules.tables[name] for name in loop)


def _check_overlaps(reader: Reader, table: Table) -> None:
    report = reader.problems.warn if table in reader.texts.prose_tables else reader.problems.error

    def overlap(row: Row, earlier: Row, shared: str) -> None:
        message = f"The rows {earlier.key.label} and {row.key.label} overlap at {shared}."
        report("table-overlap", reader.places[row], message, "Give each key one row.")

    named: dict[str, Row] = {}
    furthest: Row | None = None
    for row in sorted(table.rows, key=lambda row: row.key.low or 0):
        low, high = row.key.low, row.key.high
        if low is None:
            if (earlier := named.setdefault(fold(row.key.label), row)) is not row:
                overlap(row, earlier, row.key.label)
            continue
        if furthest and furthest.key.holds(low):
            overlap(row, furthest, show(low))
        if not furthest or high is None or not furthest.key.holds(high):
            furthest = row


def _check_reach(reader: Reader, table: Table, odds: Distribution) -> None:
    numbers = {value for value in odds.chances if isinstance(value, int)}
    outcomes = Outcomes(odds)
    lowest, highest = min(numbers, default=0), max(numbers, default=0)
    for row in table.rows:
        low, high = row.key.low, row.key.high
        if odds.cut and high is not None and high > highest:
            continue  # an endless roll goes further than it was followed
        if not outcomes.held_by(row.key):
            beyond = row.key.label
        elif numbers and isinstance(low, int) and isinstance(high, int):
            beyond = spell_runs([(low, lowest - 1), (highest + 1, high)])
        else:
            continue
        if beyond:
            message = f"{table.key_label} can never come to {beyond}."
            hint = "Change the row, or put any modifier in the roll."
            reader.problems.warn("unreachable-row", reader.places[row], message, hint)


def _check_gaps(reader: Reader, table: Table, odds: Distribution | None) -> None:
    """A roll with no row stops play, but a key that is skipped may be meant."""
    is_in_prose = table in reader.texts.prose_tables
    report = reader.problems.error if odds and not is_in_prose else reader.problems.warn
    for gap in gaps(table, odds):
        after = next(
            (
                row
                for row in table.rows
                if None not in (row.key.low, gap.low) and (row.key.low or 0) > (gap.low or 0)
            ),
            table,
        )
        hint = 'Add the row, or write "partial: true" if it is meant to be missing.'
        hint = "Add the row." if is_in_prose else hint
        report("table-gap", reader.places[after], f"{table.name} has no row for {gap.label}.", hint)
