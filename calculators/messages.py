"""The questions that a page can ask, and their answers. Each shape is written here alone.

mypy holds `browser.py` to them, and `check` holds each question to them as it arrives. The page is
sent `SHAPES` when Python starts, and checks its own end with `messages.js`.
"""

from collections.abc import Mapping, Sequence
from types import NoneType, UnionType
from typing import Any, NotRequired, TypeAlias, TypedDict, get_args, get_origin, is_typeddict

# What is typed in each input. An input that holds a list has several texts.
Typed: TypeAlias = Mapping[str, Sequence[str]]
SavedCharacter: TypeAlias = Mapping[str, Any]


class OddsQuestion(TypedDict):
    mechanic: NotRequired[str]  # with none, the input `formula` is solved
    inputs: Typed
    pinned: NotRequired[Typed | None]
    pinName: NotRequired[str]
    sweep: NotRequired[tuple[str, str, str, str] | None]  # as in `Sweep`
    edited: NotRequired[Sequence[str]]  # the inputs that the player has set
    chosen: NotRequired[Sequence[str]]  # those set last, which the others must suit


class OddsAnswer(TypedDict):
    outputs: Mapping[str, tuple[str, str]]  # each shown step's headline and caption
    charts: str
    facts: Mapping[str, str]
    problem: str
    flags: Mapping[str, str]
    inputs: Typed  # those that had to change
    refused: Mapping[str, Sequence[str]]  # the options that cannot be chosen
    notice: str


class RollQuestion(TypedDict, total=False):
    mechanic: str  # with no mechanic and no table, the input `formula` is rolled
    table: str
    inputs: Typed
    dice: str  # the faces of real dice
    seed: int


class RollAnswer(TypedDict):
    working: str
    next: str  # what to throw after the real dice that were typed
    rows: Sequence[tuple[str, int]]  # each table that was rolled on, and the row that came up


class FillQuestion(TypedDict):
    mechanic: str
    inputs: Typed
    edited: Sequence[str]  # the inputs that the player has set
    character: SavedCharacter | str  # or a ready-made one's key


class FillAnswer(TypedDict):
    inputs: Typed


class SheetQuestion(TypedDict):
    character: SavedCharacter
    inFull: Sequence[str]  # the keyed groups that show a row for every key


class Limit(TypedDict):
    amount: float | None  # the number that a field holds, or the length of its list
    low: float | None
    high: float | None


class Standing(TypedDict):
    """How a character stands with one of its kind's requirements."""

    isMet: bool
    words: str  # for a budget, what is left of it
    share: float | None  # and how much of it is spent, which passes 1 when it is overspent


class SheetAnswer(TypedDict):
    derived: Mapping[str, tuple[str, bool]]  # each computed value, and whether it rolls
    unmet: Mapping[str, Sequence[int]]
    flags: Mapping[str, str]
    missing: Sequence[str]
    chosen: Mapping[str, str]
    renamed: Mapping[str, str]
    linked: Mapping[str, Sequence[str]]  # the entries in each computed list
    limits: Mapping[str, Limit]
    requirements: Sequence[Standing]
    tracks: Mapping[str, int]
    suited: Mapping[str, Sequence[str]]  # for each mechanic with an `if`, the rows that pass it


class PlayQuestion(TypedDict):
    """A roll on a sheet: of a mechanic for a row, of a field, or of a formula."""

    character: SavedCharacter
    seed: int  # the same seed gives the same dice, to judge against other numbers
    mechanic: NotRequired[str]
    row: NotRequired[str]  # the path of the row, or the value, that fills the mechanic
    against: NotRequired[Mapping[str, str]]
    field: NotRequired[str]
    formula: NotRequired[str]


class Asked(TypedDict):
    """An input that no sheet knows. A choice has `options`: each value, with its label."""

    name: str
    label: str
    value: str
    options: Sequence[tuple[str, str]]


class SheetChange(TypedDict):
    """What a roll offers to write on the sheet. An empty `value` resets the field."""

    name: str
    value: str
    label: str
    before: str
    after: str


class PlayAnswer(TypedDict):
    own: Sequence[tuple[str, str]]  # the player's total before a foe's numbers: label and value
    results: Sequence[tuple[str, str]]
    working: str
    asked: Sequence[Asked]
    inputs: Typed
    changes: Sequence[SheetChange]
    value: NotRequired[str]  # what a rolled field is to hold


class BadInputs(TypedDict):
    """An answer to any question: why each of these inputs cannot be read."""

    flags: Mapping[str, str]


class Refusal(TypedDict):
    """An answer to any question: why it cannot be worked out, as HTML."""

    problem: str


_EXCHANGES = {
    "odds": (OddsQuestion, OddsAnswer),
    "roll": (RollQuestion, RollAnswer),
    "fill": (FillQuestion, FillAnswer),
    "sheet": (SheetQuestion, SheetAnswer),
    "play": (PlayQuestion, PlayAnswer),
}
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}

# A type as JSON: its name, then its parts.
Shape: TypeAlias = Sequence[Any]


def _shape(written: Any) -> Shape:  # noqa: ANN401  (a type annotation)
    if is_typeddict(written):
        keys = {key: _shape(value) for key, value in written.__annotations__.items()}
        return "object", keys, sorted(written.__required_keys__)
    origin, parts = get_origin(written), [_shape(part) for part in get_args(written)]
    if origin is None:
        return ("any" if written is Any else _PLAIN[written],)
    if origin is NotRequired:
        return parts[0]
    if origin is Mapping:
        return "mapping", parts[1]
    return {Sequence: "list", tuple: "tuple", UnionType: "either"}[origin], *parts


SHAPES: Mapping[str, Mapping[str, Shape]] = {
    ask: {
        "question": _shape(question),
        "answer": ("either", *map(_shape, (answer, BadInputs, Refusal))),
    }
    for ask, (question, answer) in _EXCHANGES.items()
}


def check(message: object, shape: Shape, name: str) -> None:
    """A message that does not fit is a mistake in the page's script, and never the player's."""
    if not _fits(message, shape):
        raise TypeError(f'The "{name}" message does not fit its shape in calculators/messages.py.')


def _fits(value: object, shape: Shape) -> bool:
    match shape, value:
        case ["either", *options], _:
            return any(_fits(value, option) for option in options)
        case ["object", keys, required], dict():
            has_keys = set(required) <= value.keys() <= keys.keys()
            return has_keys and all(_fits(part, keys[key]) for key, part in value.items())
        case ["mapping", each], dict():
            return all(_fits(part, each) for part in value.values())
        case ["list", each], list():
            return all(_fits(part, each) for part in value)
        case ["tuple", *parts], list():
            return len(parts) == len(value) and all(map(_fits, value, parts))
    return shape[0] in ("any", _PLAIN.get(type(value)))
