"""Every type that a field can have, and all that the rest of Rulebinder needs to know of each.

Other modules name a type only for what is peculiar to it, such as a group's rows.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from calculators.model import typed_text
from calculators.model.values import Field, Link, Value
from calculators.names import Directory


@dataclass(frozen=True, kw_only=True)
class FieldType:
    """Only the options have defaults, so mypy names whatever a new type leaves undecided."""

    # What a message calls a value of it.
    noun: str
    # Gives one value from what a person typed, or raises a RuleError.
    read: Callable[[Field, str, Directory[Link]], Value]
    # What it counts as in a formula. A type that is `itself` mixes with no other.
    counts_as: Literal["number", "boolean", "words", "itself"]
    # Whether quoted text in a formula is read as this type, and so is checked.
    can_be_quoted: bool
    # Whether "none" or a dash could be a real value, and so cannot stand for a missing one.
    can_be_any_word: bool
    # The room that a value takes: a few digits, a short phrase, several words, or a block.
    size: Literal["digits", "phrase", "words", "block"]
    # Its control in a calculator. With None, it cannot be a mechanic's input.
    control: Literal["stepper", "checkbox", "select", "text"] | None
    # How a list filters by it. `repeats` offers options only where few values recur.
    filter: Literal["range", "options", "repeats"] | None
    # The keys that its definition may have besides the common ones, and the one that it must have.
    options: tuple[str, ...] = ()
    required_option: str = ""


_TEXT = FieldType(
    noun="text",
    read=typed_text.as_it_is,
    counts_as="words",
    can_be_quoted=False,
    can_be_any_word=True,
    size="words",
    control="text",
    filter="repeats",
)
_INTEGER = FieldType(
    noun="a number",
    read=typed_text.as_number,
    counts_as="number",
    can_be_quoted=False,
    can_be_any_word=False,
    size="digits",
    control="stepper",
    filter="range",
    options=("min", "max"),
)
_DICE = FieldType(
    noun="unrolled dice",
    read=typed_text.as_dice,
    counts_as="itself",
    can_be_quoted=True,
    can_be_any_word=False,
    size="phrase",
    control="text",
    filter="range",
)
_CHOICE = FieldType(
    noun="text",
    read=typed_text.as_choice,
    counts_as="words",
    can_be_quoted=True,
    can_be_any_word=True,
    size="words",
    control="select",
    filter="options",
    options=("of",),
    required_option="of",
)
# The builder reads conditions and groups, since they are more than one piece of text.
_GROUP = FieldType(
    noun="a group",
    read=typed_text.as_it_is,
    counts_as="itself",
    can_be_quoted=False,
    can_be_any_word=False,
    size="words",
    control=None,
    filter=None,
    options=("fields", "key"),
    required_option="fields",
)

FIELD_TYPES = {
    "text": _TEXT,
    "markdown": replace(_TEXT, size="block", control=None, filter=None),
    # The builder finds the file or icon, and the value is then its name.
    "picture": replace(
        _TEXT,
        noun="a picture",
        counts_as="itself",
        can_be_any_word=False,
        size="block",
        control=None,
        filter=None,
    ),
    "boolean": replace(
        _INTEGER,
        noun="true or false",
        read=typed_text.as_boolean,
        counts_as="boolean",
        control="checkbox",
        filter="options",
        options=(),
    ),
    "dice": _DICE,
    "integer": _INTEGER,
    "number": replace(_INTEGER, control="text"),
    "modifier": _INTEGER,
    "amount": replace(
        _DICE,
        noun="an amount",
        read=typed_text.as_amount,
        options=("units",),
        required_option="units",
    ),
    "choice": _CHOICE,
    "link": replace(
        _CHOICE,
        noun="an entry",
        read=typed_text.as_link,
        counts_as="itself",
        options=("to",),
        required_option="to",
    ),
    "condition": replace(_GROUP, noun="a condition", options=("of",), required_option=""),
    "group": _GROUP,
}

# Types that only the checker gives. `any` fits everywhere.
_INFERRED_TYPES = {
    "any": replace(_GROUP, noun="anything"),
    "result": replace(_GROUP, noun="a mechanic's whole result"),
    "pool": replace(_GROUP, noun="a pool"),
    "cards": replace(_GROUP, noun="a hand of cards"),
}
_ALL_TYPES = FIELD_TYPES | _INFERRED_TYPES

NUMERIC = tuple(name for name, one in FIELD_TYPES.items() if one.counts_as == "number")
WORDS = tuple(name for name, one in FIELD_TYPES.items() if one.counts_as == "words")


def type_of(field: Field) -> FieldType:
    return _ALL_TYPES[field.type]
