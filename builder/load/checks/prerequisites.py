"""Prerequisites that nobody could meet, and ready-made characters who do not meet theirs."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from builder.load.checks.bounds import impossibility
from builder.load.reading.reader import Reader
from builder.load.resolve.formulas import check_formula
from builder.load.resolve.loops import loops, spell_loop
from builder.load.resolve.required_entries import always_had
from builder.load.resolve.walking import cells
from builder.model.game import Game
from calculators.checking.checker import Checker
from calculators.checking.inferred_types import InferredType, Names
from calculators.evaluation.operators import truth
from calculators.evaluation.scope import Scope
from calculators.evaluation.solver import Solver
from calculators.language.syntax import Formula
from calculators.model.rules import Kind, Rules, Table
from calculators.model.values import Condition, Field, Link, Requirement
from calculators.names import listed


class _Need(NamedTuple):
    requirement: Requirement
    test: Formula
    tested: Kind


def check(game: Game, reader: Reader) -> None:
    rules = game.rules
    needs = {link: list(_needs(rules, reader, link)) for link in rules.entries}
    for table in rules.tables.values():
        list(_needs(rules, reader, table))
    requires: dict[Link, dict[Link, Formula]] = defaultdict(dict)
    for link, its_needs in needs.items():
        for _, test, tested in its_needs:
            names = always_had(test.tree)
            requires[link] |= {rules.entry_names.find(n, tested.linkable): test for n in names}
    for loop in loops(requires):
        message = f"Each of these requires the next: {spell_loop(link.name for link in loop)}."
        at = reader.places[requires[loop[0]][loop[1]]]
        reader.problems.error("loop", at, message, "Remove one of the requirements.")
    for character in rules.links_of(*rules.sheet_kinds):
        with reader.reporting(reader.places[character]):
            _check_character(rules, reader, character, needs)


def _needs(rules: Rules, reader: Reader, thing: Link | Table) -> Iterator[_Need]:
    """The sound tests among the thing's conditions. The others are reported."""
    this = (
        {"this": InferredType(Field("link", kinds=(thing.kind,)))}
        if isinstance(thing, Link)
        else {}
    )
    for _, field, value in cells(rules, reader, thing, "condition"):
        for need in value.requirements if isinstance(value, Condition) else ():
            if need.test and (tested := _tested_kind(rules, reader, field)):
                check_formula(
                    reader, Checker(rules), need.test, Names.of_kind(tested).with_types(this)
                )
                if need.test not in rules.unsound and (
                    error := impossibility(rules, tested, need.test)
                ):
                    reader.report(error, reader.places[need.test])
                elif need.test not in rules.unsound:
                    yield _Need(need, need.test, tested)


def _tested_kind(rules: Rules, reader: Reader, field: Field) -> Kind | None:
    kinds = rules.tested_by(field)
    if len(kinds) == 1:
        return rules.kinds[kinds[0]]
    message = (
        f"This condition could test {listed(kinds)}."
        if kinds
        else "No kind has a sheet for this condition to test."
    )
    reader.problems.error(
        "missing-key", reader.places[field], message, 'Name the kind that it tests with "of".'
    )
    return None


def _check_character(
    rules: Rules, reader: Reader, character: Link, needs: dict[Link, list[_Need]]
) -> None:
    for name in rules.fields_of(character):
        for link in Solver(rules).records.links(character, [name]):
            is_waived = link.key in reader.texts.overrides.get(character, ())
            for requirement, test, tested in () if is_waived else needs[link]:
                scope = Scope({"this": link}, character)
                if tested.name == character.kind and not truth(
                    Solver(rules).records.certain(test, scope)
                ):
                    message = f"{character} has {link}, which requires {requirement}."
                    at = reader.places.get((character, name), reader.places[character])
                    reader.problems.error(
                        "unmet-prerequisite", at, message, f"Change {character} to meet it."
                    )
