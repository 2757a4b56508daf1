"""What each function takes and gives, and calls of one mechanic by another."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from calculators.checking.inferred_types import (
    ANY,
    BOOLEAN,
    COUNTABLE,
    DICE,
    NUMBER,
    InferredType,
    Names,
    check_fits,
    check_text,
    describe_type,
    either,
    is_one,
    mismatch,
)
from calculators.errors import RuleError, not_found
from calculators.language import syntax
from calculators.language.syntax import Call
from calculators.model.field_types import WORDS
from calculators.model.rules import Table
from calculators.model.values import Field
from calculators.names import label_for, listed, suggest

if TYPE_CHECKING:
    from calculators.checking.checker import Checker

_MANY = 1_000
# The fewest and most arguments, and a call to show.
_FORMS: Mapping[str, tuple[int, int, str]] = {
    **{name: (1, _MANY, f"{name}(a, b) or {name}(x for x in list)") for name in syntax.FOLDS},
    **{name: (1, 1, f"{name}(a / 2)") for name in ("abs", "floor", "ceil", "round")},
    **{name: (1, 1, f"{name}(dice)") for name in ("roll", "explode", "mean")},
    **{name: (1, 1, f'{name}("Name")') for name in ("entry", "has")},
    "chance": (1, 1, "chance(2d6 >= 8)"),
    "len": (1, 1, "len(list)"),
    "range": (1, 3, "range(5) or range(1, 6)"),
    "lookup": (1, 2, 'lookup("Table", key)'),
}


def check_call(checker: Checker, call: Call, names: Names) -> InferredType:
    if call.name not in _FORMS:
        return _mechanic(checker, call, names)
    fewest, most, example = _FORMS[call.name]
    if call.inputs or not fewest <= len(call.arguments) <= most:
        message = f'"{call.name}" cannot take these values.'
        raise RuleError("wrong-arguments", message, f"Write it like {example}.")
    return _function(checker, call, names)


def _function(checker: Checker, call: Call, names: Names) -> InferredType:
    first = call.arguments[0]
    match call.name:
        case "roll" | "mean" | "explode":
            field, rolled = checker.expect(first, names, "dice", "dice", "text", *COUNTABLE)
            check_text(field, DICE, checker.rules)
            if call.name == "explode":
                return InferredType(DICE if field.type == "text" else field, rolled)
            return InferredType(NUMBER, rolled=call.name == "roll")
        case "chance":
            checker.inferred(first, names)
            return InferredType(NUMBER)
        case "len":
            return InferredType(NUMBER, checker.item_of(first, names).rolled)
        case "range":
            ends = [checker.expect(end, names, "a number", *COUNTABLE) for end in call.arguments]
            return InferredType(replace(NUMBER, many=True), any(end.rolled for end in ends))
        case "entry":
            field, rolled = checker.expect(first, names, "a name", *WORDS)
            links = map(checker.rules.entry_names.find, field.options)
            return InferredType(either(Field("link", kinds=(link.kind,)) for link in links), rolled)
        case "has":
            return _has(checker, call, names)
        case "lookup":
            return _lookup(checker, call, names)
        case name if name in syntax.FOLDS:
            return _fold(checker, call, names)
    return checker.expect(first, names, "a number", *COUNTABLE, "amount")


def _fold(checker: Checker, call: Call, names: Names) -> InferredType:
    if len(call.arguments) == 1:
        items = [checker.item_of(call.arguments[0], names)]
    else:
        items = [checker.inferred(argument, names) for argument in call.arguments]
    rolled = any(item.rolled for item in items)
    if call.name in ("any", "all"):
        return InferredType(BOOLEAN, rolled)
    amount = next((item.field for item in items if item.field.type == "amount"), None)
    allowed = (*COUNTABLE, "amount", *["dice"] * (call.name == "sum"), *["text"] * bool(amount))
    for field, _ in items:
        if not is_one(field, *allowed):
            raise mismatch(f'"{call.name}" needs numbers, not {describe_type(field)}.', field)
        check_text(field, amount or ANY, checker.rules)
    field = amount or either(item.field for item in items)
    return InferredType(NUMBER if field.type == "boolean" else field, rolled)


def _has(checker: Checker, call: Call, names: Names) -> InferredType:
    if names.subject is None:
        hint = 'Use it in a condition or a field; a mechanic can test "Name" in an input list.'
        raise RuleError("wrong-arguments", '"has" needs a character, and there is none here.', hint)
    field, rolled = checker.expect(call.arguments[0], names, "a name", *WORDS, "link")
    kinds = names.subject.linkable
    check_text(field, Field("link", kinds=tuple(kinds)), checker.rules)
    return InferredType(BOOLEAN, rolled)


def _lookup(checker: Checker, call: Call, names: Names) -> InferredType:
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
    return InferredType(either(_landing(table) for table in tables), rolled=True)


def _landing(table: Table) -> Field:
    """A row that leads to another table can end with any columns."""
    return ANY if any(row.then for row in table.rows) else table.field


def _mechanic(checker: Checker, call: Call, names: Names) -> InferredType:
    mechanic = checker.rules.callable.get(call.name)
    if mechanic is None:
        hint = suggest(call.name, [*_FORMS, *checker.rules.callable])
        raise not_found(
            "unknown-name",
            label_for(call.name),
            f'No function or mechanic is called "{call.name}".',
            hint,
        )
    if call.arguments:
        hint = f"Write {call.name}({next(iter(mechanic.inputs), 'input')}=...)."
        raise RuleError("wrong-arguments", "A mechanic takes its inputs by name.", hint)
    rolled = False
    for name, node in call.inputs:
        if name not in mechanic.inputs:
            message = f'{mechanic.name} has no input "{name}".'
            raise RuleError("unknown-name", message, suggest(name, mechanic.inputs))
        given = checker.inferred(node, names)
        check_fits(given.field, mechanic.inputs[name], checker.rules)
        rolled |= given.rolled
    if missing := [name for name in mechanic.required if name not in dict(call.inputs)]:
        message = f"{mechanic.name} needs {listed(missing, 'and')}."
        raise RuleError("wrong-arguments", message, f"Add {missing[0]}=... to the call.")
    checker.steps_of(mechanic)
    return InferredType(mechanic.field, rolled)
