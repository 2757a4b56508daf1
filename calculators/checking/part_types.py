"""The types of `owner.name` and `owner[key]`."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from calculators.checking.inferred_types import (
    ANY,
    TEXT,
    InferredType,
    Names,
    check_text,
    describe_type,
    either,
    is_pool,
    mismatch,
    one_of,
)
from calculators.errors import RuleError
from calculators.evaluation.records import AMOUNT_ENDS
from calculators.language import syntax
from calculators.model.field_types import WORDS
from calculators.model.values import Field
from calculators.names import named_by, suggest

if TYPE_CHECKING:
    from calculators.checking.checker import Checker


def part_type(checker: Checker, owner: InferredType, name: str) -> InferredType:
    if owner.field.type == "any":
        return InferredType(ANY, owner.rolled)
    parts = _parts(checker, owner.field)
    if not parts:
        raise mismatch(f'There is no "{name}" in {describe_type(owner.field)}.', owner.field)
    if name not in parts:
        whose = owner.field.label if owner.field.type != "link" else " or ".join(owner.field.kinds)
        raise RuleError("unknown-name", f'"{name}" is not part of {whose}.', suggest(name, parts))
    part = parts[name]
    if isinstance(part, Field):
        return InferredType(part, owner.rolled)
    return InferredType(part.field, owner.rolled or part.rolled)


def _parts(checker: Checker, field: Field) -> Mapping[str, Field | InferredType]:
    fields = dict(field.fields)
    if field.many:
        return {}
    if is_pool(field):
        return {name: replace(field, key=name) for name in fields}
    if field.type == "result":
        return checker.steps_of(checker.rules.mechanics[field.name])
    if field.type == "amount":
        fields = dict.fromkeys(AMOUNT_ENDS, field)
    for kind in field.kinds:
        for name, part in checker.rules.kinds[kind].fields.items():
            fields[name] = either((fields[name], part)) if name in fields else part
        fields |= dict.fromkeys(("name", "id", "text"), TEXT)
    return fields


def picked_type(checker: Checker, node: syntax.Pick, names: Names) -> InferredType:
    owner = checker.inferred(node.owner, names)
    key_field = owner.field.fields.get(owner.field.key) if owner.field.many else None
    if key_field and key_field.type == "integer":
        key = checker.expect(node.key, names, "a number", "integer", "number", "modifier")
    else:
        key = checker.expect(node.key, names, "a choice or an entry", *WORDS, "link")
    rolled = owner.rolled or key.rolled
    if owner.field.many and owner.field.key:
        check_text(key.field, owner.field.fields[owner.field.key], checker.rules)
        return InferredType(one_of(owner.field), rolled)
    checker.expect(node.owner, names, "an entry, a group or keyed rows", "link", "group")
    parts = _parts(checker, owner.field)
    options = [named_by(str(option), parts) for option in checker.rules.options_of(key.field)]
    return InferredType(
        either(part_type(checker, owner, option).field for option in options), rolled
    )
