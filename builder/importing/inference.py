"""Guessing a column's field from its cells. In doubt, it stays text."""

import math
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial

from builder.importing.records import Cell, Markdown
from builder.importing.report import Report
from builder.slugs import slug
from calculators.errors import RuleError
from calculators.language.parser import is_name
from calculators.model.amounts import Units
from calculators.model.dice import Dice
from calculators.model.typed_text import BOOLEANS
from calculators.model.values import Field
from calculators.names import fold, label_for
from calculators.numerals import read_number

DASHES = ("-", "–", "—")
_LONG_TEXT = 70
_LONGEST_CHOICE = 24
_MOST_CHOICES = 16
_MOST_ODD_CELLS = 5
_WITH_UNIT = re.compile(r"[\d.,/½¼¾ –-]*[\d½¼¾] ?([^\W\d]{1,8}\.?)")
_PLAIN_DICE = re.compile(r"[\d dD%F+−–-]+")


class Guesser:
    def __init__(self, units: Mapping[str, Units], report: Report) -> None:
        self._units = units
        self._report = report

    def fields(
        self, rows: Sequence[Mapping[str, Cell]], taken: Collection[str]
    ) -> dict[str, Field]:
        """A field for each heading, by heading."""
        found: dict[str, Field] = {}
        for heading in headings_of(rows):
            cells = [row[heading] for row in rows if heading in row and row[heading] not in DASHES]
            name = _field_name(heading, {*taken, *(field.name for field in found.values())})
            label = _label(heading)
            field = self._field_of(heading, cells)
            found[heading] = replace(field, name=name, label=label, optional=len(cells) < len(rows))
        return found

    def _field_of(self, heading: str, cells: Sequence[Cell]) -> Field:
        many = any(isinstance(cell, list) for cell in cells)
        items = [item for cell in cells for item in (cell if isinstance(cell, list) else [cell])]
        groups = [item for item in items if isinstance(item, dict)]
        texts = [item for item in items if isinstance(item, str)]
        if groups and len(groups) == len(items):
            return Field("group", many=many, fields=self.fields(groups, ("self",)))
        if len(texts) < len(items) or any(isinstance(text, Markdown) for text in texts):
            return Field("markdown")
        if not many and (options := _listed_options(texts)):
            return Field("choice", many=True, options=options)
        if any(len(text) > _LONG_TEXT or "\n" in text for text in texts):
            return Field("markdown")
        return replace(self._single(heading, texts), many=many)

    def _single(self, heading: str, texts: Sequence[str]) -> Field:
        self._explain_odd_cells(heading, texts)
        if not texts or any(map(_only_looks_numeric, texts)):
            return Field("text")
        if _all(read_number, texts):
            if not all(isinstance(read_number(text), int) for text in texts):
                return Field("number")
            return Field("modifier" if any(text[0] == "+" for text in texts) else "integer")
        if all(fold(text) in BOOLEANS for text in texts):
            return Field("boolean")
        if all(map(_PLAIN_DICE.fullmatch, texts)) and _all(_read_dice, texts):
            return Field("dice")
        for units in self._units.values():
            if _all(units.read, texts):
                return Field("amount", units=units)
        if all(amounts := [_WITH_UNIT.fullmatch(text) for text in texts]):
            rates = ", ".join(dict.fromkeys(f"{amount[1]}: ?" for amount in amounts if amount))
            self._report.say(
                f'"{heading}" stays text, since no units fit. To sort it by worth, add '
                f'"units: {{{slug(heading)}: {{{rates}}}}}" to game.yml with each '
                "unit's worth. Then give the field "
                f'"{{type: amount, units: {slug(heading)}}}".'
            )
            return Field("text")
        options = _options(texts)
        return Field("choice", options=options) if options else Field("text")

    def _explain_odd_cells(self, heading: str, texts: Sequence[str]) -> None:
        """Names the few cells that keep a column from the type that all its others have."""
        tests: dict[str, Callable[[str], bool]] = {
            "a number": lambda text: _all(read_number, [text]) and not _only_looks_numeric(text),
            "yes or no": lambda text: fold(text) in BOOLEANS,
            "plain dice": lambda text: (
                bool(_PLAIN_DICE.fullmatch(text)) and _all(_read_dice, [text])
            ),
        }
        for name, units in self._units.items():
            tests[f"an amount of {name}"] = partial(_fits, units.read)
        odd = {sort: [text for text in texts if not fits(text)] for sort, fits in tests.items()}
        sort = min(odd, key=lambda one: len(odd[one]))
        if len(odd[sort]) <= min(_MOST_ODD_CELLS, len(texts) / 4):
            for text in odd[sort]:
                place = self._report.places.get((heading, text), "One row")
                self._report.say(
                    f'{place}, column "{heading}": "{text}" is not {sort}, as the others are. '
                    "To give the column that type, change this cell before you import."
                )


def headings_of(rows: Sequence[Mapping[str, Cell]]) -> list[str]:
    """In the order of the file, though the first rows may lack some."""
    found: list[str] = []
    for keys in dict.fromkeys(map(tuple, rows)):
        for before, key in zip((None, *keys), keys, strict=False):
            if key not in found:
                later = [found.index(other) for other in keys[keys.index(key) :] if other in found]
                found.insert(min(later) if later and before else len(found), key)
    return found


def _all(read: Callable[[str], object], texts: Sequence[str]) -> bool:
    try:
        return all(read(text) is not None for text in texts)
    except RuleError:
        return False


def _fits(read: Callable[[str], object], text: str) -> bool:
    return _all(read, [text])


def _only_looks_numeric(text: str) -> bool:
    """`007` is a code, and `20/60` is two figures. `3/4` is a fraction."""
    if pair := re.fullmatch(r"(\d{1,9})/(\d{1,9})", text):
        over, under = int(pair[1]), int(pair[2])
        return over >= under or math.gcd(over, under) > 1
    return bool(re.match(r"0\d", text))


def _read_dice(text: str) -> object:
    """`1-3` is a range, though it would parse as a subtraction."""
    return read_number(text) if Dice.read(text).is_fixed else text


def _options(texts: Sequence[str]) -> tuple[str, ...]:
    """The few short words that the texts repeat, if they do."""
    spellings = tuple({fold(text): text for text in reversed(texts)}.values())
    short = all(len(text) <= _LONGEST_CHOICE and text[:1].isalpha() for text in spellings)
    repeats = len(spellings) <= min(_MOST_CHOICES, len(texts) / 2)
    return tuple(sorted(spellings, key=fold)) if short and repeats else ()


def _listed_options(texts: Sequence[str]) -> tuple[str, ...]:
    parts = [part for text in texts for part in split_list(text)]
    return _options(parts) if len(parts) > len(texts) else ()


def split_list(text: str) -> list[str]:
    return [part.strip() for part in re.split(r"[,;](?![^(]*\))", text) if part.strip()]


def _label(heading: str) -> str:
    """`DamageType` and `DAMAGE TYPE` as Damage type, but `AC` as it is."""
    words = re.sub(r"(?<=[a-z])([A-Z])(?=[a-z])", lambda first: f" {first[0].lower()}", heading)
    return label_for(words.lower() if words.isupper() and len(words) > 3 else words)


def _field_name(heading: str, taken: Collection[str]) -> str:
    name = slug(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading)).replace("-", "_")
    while name in taken or not is_name(name):
        name = f"source_{name}" if is_name(f"source_{name}") else "column"
    return name
