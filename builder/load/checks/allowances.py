"""Entries that go past a limit which a formula sets, or fail what their kind requires."""

from builder.diagnostics.problems import Located
from builder.load.reading.reader import Reader
from builder.model.game import Game
from calculators.allowances import allowance_of, passes
from calculators.evaluation.solver import Solver
from calculators.model.rules import Rules
from calculators.model.values import Field, Link, Record, rows_in


def check(game: Game, reader: Reader) -> None:
    rules = game.rules
    for kind in rules.kinds.values():
        limited = [field for field in kind.fields.values() if _has_limits(field)]
        for entry in rules.links_of(kind.name) if limited or kind.requires else ():
            for field in limited:
                at = reader.places.get((entry, field.name), reader.places[entry])
                with reader.reporting(at):
                    _check_limits(rules, reader, entry, field, at)
            with reader.reporting(reader.places[entry]):
                _check_requirements(rules, reader, entry)


def _has_limits(field: Field) -> bool:
    return bool(field.min_formula or field.max_formula) or any(
        map(_has_limits, field.fields.values())
    )


def _check_limits(
    rules: Rules, reader: Reader, owner: Link | Record, field: Field, at: Located
) -> None:
    for error in allowance_of(rules, owner, field).errors():
        reader.report(error, at)
    for inner in filter(_has_limits, field.fields.values()):
        for row in rows_in(Solver(rules).records.field(owner, field.name)):
            _check_limits(rules, reader, row, inner, at)


def _check_requirements(rules: Rules, reader: Reader, entry: Link) -> None:
    kind = rules.kinds[entry.kind]
    rules.vouch_for(entry)
    for need in kind.requires:
        if need.test and not passes(rules, entry, need.test):
            message = f"{entry} breaks a rule for every {kind.label.lower()}: {need}"
            hint = f'Change {entry}, or the kind\'s "requires".'
            reader.problems.error("unmet-requirement", reader.places[entry], message, hint)
