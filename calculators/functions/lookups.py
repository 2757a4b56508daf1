"""Functions that read the game's entries and tables."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from calculators.checking.inferred_types import (
    ANY,
    BOOLEAN,
    COUNTABLE,
    InferredType,
    Names,
    check_text,
    either,
)
from calculators.errors import RuleError
from calculators.evaluation.scope import Scope
from calculators.functions.function import EntryName, Function, Phrase, TableName
from calculators.language.syntax import Call
from calculators.model.field_types import WORDS
from calculators.model.rules import Rules, Table
from calculators.model.values import Absent, Field, Value, show
from calculators.names import named_by, suggest
from calculators.odds.distribution import Outcome
from calculators.words import _

if TYPE_CHECKING:
    from calculators.checking.checker import Checker
    from calculators.evaluation.evaluator import Evaluator


def _check_entry(checker: Checker, call: Call, names: Names) -> InferredType:
    field, rolled = checker.expect(call.arguments[0], names, "a name", *WORDS)
    links = map(checker.rules.entry_names.find, field.options)
    return InferredType(either(Field("link", kinds=(link.kind,)) for link in links), rolled)


def _entry(evaluator: Evaluator, call: Call, scope: Scope) -> Outcome:
    def entry(name: Value) -> Value:
        return evaluator.rules.entry_names.find(name) if isinstance(name, str) else name

    return evaluator.given(call.arguments, scope, entry)


ENTRY = Function(
    name="entry",
    takes=(1, 1),
    example='entry("Name")',
    check=_check_entry,
    evaluate=_entry,
    words=lambda call: Phrase("{entry}", {"entry": EntryName(call.arguments[0])}),
    working="result",
)


def _check_entries(checker: Checker, call: Call, names: Names) -> InferredType:
    field, rolled = checker.expect(call.arguments[0], names, "a kind's name", *WORDS)
    kinds = tuple(_kind(checker.rules, option) for option in field.options)
    return InferredType(Field("link", kinds=kinds, many=True) if kinds else ANY, rolled)


def _kind(rules: Rules, name: str) -> str:
    if (kind := named_by(name, rules.kinds)) not in rules.kinds:
        raise RuleError("unknown-name", f'No kind is called "{name}".', suggest(name, rules.kinds))
    return kind


def _entries(evaluator: Evaluator, call: Call, scope: Scope) -> Outcome:
    def links(name: Value) -> Value:
        return tuple(evaluator.rules.links_of(_kind(evaluator.rules, show(name))))

    return evaluator.given(call.arguments, scope, links)


ENTRIES = Function(
    name="entries",
    takes=(1, 1),
    example='entries("kind")',
    check=_check_entries,
    evaluate=_entries,
    words=lambda call: Phrase(_("every {kind}"), {"kind": call.arguments[0]}),
    working="result",
)


def _check_has(checker: Checker, call: Call, names: Names) -> InferredType:
    if names.subject is None:
        hint = 'Use it in a condition or a field; a mechanic can test "Name" in an input list.'
        raise RuleError("wrong-arguments", '"has" needs a character, and there is none here.', hint)
    field, rolled = checker.expect(call.arguments[0], names, "a name", *WORDS, "link")
    check_text(field, Field("link", kinds=tuple(names.subject.linkable)), checker.rules)
    return InferredType(BOOLEAN, rolled)


def _has(evaluator: Evaluator, call: Call, scope: Scope) -> Outcome:
    return evaluator.given(call.arguments, scope, partial(evaluator.records.has, scope.owners[-1]))


HAS = Function(
    name="has",
    takes=(1, 1),
    example='has("Name")',
    check=_check_has,
    evaluate=_has,
    words=lambda call: Phrase(_("has {entry}"), {"entry": EntryName(call.arguments[0])}),
    working="result",
)


def _check_lookup(checker: Checker, call: Call, names: Names) -> InferredType:
    name, *keys = call.arguments
    field, rolled = checker.expect(name, names, "a table's name", *WORDS)
    tables = [checker.rules.table_names.find(option) for option in field.options]
    if keys:
        key = checker.expect(keys[0], names, "a number or a name", *COUNTABLE, *WORDS, "link")
        return InferredType(either(table.field for table in tables), rolled or key.rolled)
    for table in tables:
        if table.roll is None:
            message = f"{table.name} has no roll, so it needs a key."
            raise RuleError("wrong-arguments", message, f'Write lookup("{table.name}", key).')
    return InferredType(either(map(_last_row_type, tables)), rolled=True)


def _last_row_type(table: Table) -> Field:
    """A row that leads to another table can end with any columns."""
    return ANY if any(row.then for row in table.rows) else table.field


def _lookup(evaluator: Evaluator, call: Call, scope: Scope) -> Outcome:
    def row(name: Value, key: Value | None = None) -> Outcome:
        table = evaluator.rules.table_names.find(show(name))
        evaluator.rules.vouch_for(table)
        if key is None:
            return evaluator.roll_on(table)
        if isinstance(key, Absent):
            return key
        evaluator.budget.spend(len(table.rows) / 2)
        if found := table.row_for(key):
            return found.record
        if isinstance(key, str):
            hint = suggest(key, (row.key.label for row in table.rows))
        else:
            hint = _("Add the row, or keep the key within the table.")
        message = _("{table} has no row for {key}.", table=table.name, key=show(key))
        raise RuleError("missing-row", message, hint)

    return evaluator.given(call.arguments, scope, row)


def _lookup_words(call: Call) -> Phrase:
    name, *keys = call.arguments
    if keys:
        return Phrase(_("{table} for {key}"), {"table": TableName(name), "key": keys[0]})
    return Phrase(_("a roll on {table}"), {"table": TableName(name)})


LOOKUP = Function(
    name="lookup",
    takes=(1, 2),
    example='lookup("Table", key)',
    check=_check_lookup,
    evaluate=_lookup,
    words=_lookup_words,
    working="result",
)
