"""What is known of a value before any input is chosen or any die is rolled."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from calculators.errors import RuleError
from calculators.evaluation.operators import ROLL_FIRST
from calculators.language.syntax import Node
from calculators.model.field_types import NUMERIC, WORDS, type_of
from calculators.model.fields import read_value
from calculators.model.rules import Kind, Rules
from calculators.model.values import Field, Link, Record
from calculators.names import fold, listed, suggest

# Fits everywhere. It also stands for what has been reported, so that one mistake is one message.
ANY = Field("any")
NUMBER = Field("number")
BOOLEAN = Field("boolean")
TEXT = Field("text")
DICE = Field("dice")
POOL_HINT = "Read a pool with count, sum, max, min or len, as in count(dice >= 5)."
COUNTABLE = (*NUMERIC, "boolean", "any")


class InferredType(NamedTuple):
    """Quoted text has the type `text`, with what it can say as its `options`."""

    field: Field
    rolled: bool = False


class Names(NamedTuple):
    """What a formula may mention. `later` are the steps that come too late for it."""

    known: Mapping[str, InferredType]
    later: tuple[str, ...] = ()
    subject: Kind | None = None

    @classmethod
    @lru_cache(maxsize=100)
    def of_kind(cls, kind: Kind) -> "Names":
        own = {
            "self": InferredType(Field("link", kinds=(kind.name,))),
            "name": InferredType(TEXT),
            "text": InferredType(TEXT),
        }
        return cls(own, subject=kind).with_fields(kind.fields)

    @classmethod
    def of_owners(cls, rules: Rules, owners: Sequence[Link | Record]) -> "Names":
        """What a formula in the first owner sees: its fields, then those of each that holds it."""
        names = cls({})
        for owner in reversed(owners):
            if isinstance(owner, Link):
                names = cls.of_kind(rules.kinds[owner.kind])
            else:
                names = names.with_fields(owner.field.fields)
        return names

    def with_fields(self, fields: Mapping[str, Field]) -> "Names":
        return self.with_types({name: InferredType(field) for name, field in fields.items()})

    def with_types(self, types: Mapping[str, InferredType]) -> "Names":
        return self._replace(known={**self.known, **types})


def is_one(field: Field, *types: str) -> bool:
    """Whether it is a single value of one of these types."""
    return field.type in types and not field.many


def one_of(field: Field) -> Field:
    return replace(field, many=False)


def item_type(whole: InferredType, node: Node) -> InferredType:
    """That of one item of the list that the node gives."""
    if not whole.field.many and whole.field.type != "any":
        message = f"This is {describe_type(whole.field)}, where a list is needed."
        hint = "Use a field with many: true, range(n) or [a, b]."
        raise RuleError(
            "wrong-type", message, POOL_HINT if is_pool(whole.field) else hint, node.span
        )
    return InferredType(one_of(whole.field), whole.rolled)


def is_pool(field: Field) -> bool:
    return is_one(field, "pool", "cards")


def either(fields: Iterable[Field]) -> Field:
    """The narrowest field that covers them all."""
    first, *others = list(fields) or [ANY]
    for other in others:
        if is_one(first, *NUMERIC, "boolean") and is_one(other, *NUMERIC):
            first = NUMBER
        elif (first.type, first.many, first.units) != (other.type, other.many, other.units) or (
            first.fields is not other.fields and (first.fields or first.type == "result")
        ):
            return ANY
        else:
            options = first.options + other.options if first.options and other.options else ()
            first = replace(first, options=options, kinds=(*{*first.kinds, *other.kinds},))
    return first


def check_text(text: Field, beside: Field, rules: Rules) -> None:
    """Quoted text must make sense as the link, choice, amount or dice that it stands beside."""
    if text.type != "text":
        return
    if type_of(beside).can_be_quoted:
        for option in text.options:
            read_value(beside, option, rules.entry_names)
    is_one_of_several = beside.type == "text" and len(text.options) == 1 < len(beside.options)
    if is_one_of_several and fold(text.options[0]) not in map(fold, beside.options):
        message = f'The other side can never be "{text.options[0]}".'
        raise RuleError("unknown-choice", message, suggest(text.options[0], beside.options))


def check_fits(given: Field, wanted: Field, rules: Rules) -> None:
    """Refuses a formula whose result could never be a value of the wanted field."""
    if is_pool(given):
        raise mismatch(f"{wanted.label} cannot hold a pool.", given)
    if "any" in (given.type, wanted.type) or wanted.type in ("text", "markdown"):
        return
    check_text(given, wanted, rules)
    if given.type in WORDS:
        fits = type_of(wanted).can_be_quoted
    elif given.type in COUNTABLE:
        fits = wanted.type in (*COUNTABLE, "dice")
    else:
        fits = given.type == wanted.type and (
            not given.kinds or bool({*given.kinds} & {*wanted.kinds})
        )
    if not fits or (given.many and not wanted.many):
        raise mismatch(
            f"{wanted.label} is {describe_type(wanted)}, but this is {describe_type(given)}.", given
        )


def mismatch(message: str, *fields: Field) -> RuleError:
    hint = "Use a field or step of the right type."
    if any(field.many for field in fields):
        hint = "Turn the list into one value with sum, min, max or len."
    elif any(map(is_pool, fields)):
        hint = POOL_HINT
    elif any(field.type == "dice" for field in fields):
        hint = ROLL_FIRST
    elif any(field.type in ("link", "group", "result") for field in fields):
        hint = "Name one of its parts after a dot."
    return RuleError("wrong-type", message, hint)


def describe_type(field: Field) -> str:
    if field.many:
        return "a list"
    return f"an entry ({listed(field.kinds)})" if field.kinds else type_of(field).noun
