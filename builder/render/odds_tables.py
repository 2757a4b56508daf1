"""An `odds` block as a table, shaded by how likely or how large each result is."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from builder.model.worked_results import Axis, OddsTable, OddsTableRequest
from builder.render.block import Block
from calculators.model.values import Absent, Field, Value, show
from calculators.notation import local_number
from calculators.numerals import MINUS, Chance, show_number, show_percent
from calculators.odds.summary import Odds
from calculators.wording.names import in_sentence
from calculators.words import _

if TYPE_CHECKING:
    from builder.render.renderer import Renderer

_SHADES = 5
_BRIEF_ROWS = 16
# In letters, with a little for each cell's padding.
_COLUMN_WIDTH, _PADDING = 58, 2


class OddsCell(NamedTuple):
    """`shade` runs from 0 to 4, and is None for what is no number. `exact` has more digits.

    It `is_marked` if it is the case that an example of play tells.
    """

    text: str
    shade: int | None = None
    exact: str = ""
    is_marked: bool = False


class OddsRow(NamedTuple):
    heading: Block
    cells: Sequence[OddsCell]


@dataclass(frozen=True)
class OddsView:
    """`across` names the input that the columns vary, if there is one."""

    title: str
    down: str
    across: str
    headings: Sequence[Block]
    rows: Sequence[OddsRow]
    note: str

    @property
    def is_wide(self) -> bool:
        names = [self.down, *(row.heading.words for row in self.rows)]
        columns = zip(self.headings, *(row.cells for row in self.rows), strict=True)
        widths = [
            max(_longest_word([heading.words]), *(len(cell.text) for cell in cells))
            for heading, *cells in columns
        ]
        return sum(width + _PADDING for width in (_longest_word(names), *widths)) > _COLUMN_WIDTH

    @property
    def is_brief(self) -> bool:
        return len(self.rows) <= _BRIEF_ROWS

    @property
    def words(self) -> str:
        rows = (" ".join([row.heading.words, *(c.text for c in row.cells)]) for row in self.rows)
        return " ".join([self.title, *rows, self.note])


def odds_view(renderer: Renderer, table: OddsTable) -> OddsView:
    typeset, write = renderer.typeset, renderer.values.value
    question, columns = table.question, table.question.columns
    numbers = [odds for row in table.cells for odds in row if odds and odds.is_numeric]
    cell = _chance_cell if all(map(_is_chance, numbers)) else _mean_cells(numbers)
    cells = [[cell(o) if o and o.is_numeric else _other_cell(o) for o in r] for r in table.cells]
    note = question.note or _note(question)
    if place := _place_of_example(renderer, question):
        down, across = place
        cells[down][across] = cells[down][across]._replace(is_marked=True)
        legend = _("The example of play is marked.")
        note = (" " if note.endswith(".") else " · ").join(filter(None, [note, legend]))
    rows = list(map(OddsRow, _headings(question.rows, write), cells))
    title, measure = _captions(question, numbers)
    return OddsView(
        typeset(question.title or title),
        typeset(question.rows.input.label),
        typeset(columns.input.label) if columns else "",
        _headings(columns, write) if columns else [renderer.words(measure)],
        rows,
        typeset(note),
    )


def _place_of_example(renderer: Renderer, question: OddsTableRequest) -> tuple[int, int] | None:
    """The row and column of the first cell that has all the inputs of a printed example."""
    mechanic, axes = question.mechanic, list(filter(None, [question.rows, question.columns]))
    if "examples" not in renderer.parts_of(mechanic):
        return None
    for given in (renderer.game.texts.given[one] for one in mechanic.examples if one.text):
        varied = {axis.input.name: given[axis.input.name] for axis in axes}
        inputs = {**mechanic.defaults, **question.given, **varied}
        is_listed = all(varied[axis.input.name] in axis.values for axis in axes)
        if is_listed and all(given[name] == value for name, value in inputs.items()):
            down, *across = (axis.values.index(varied[axis.input.name]) for axis in axes)
            return down, across[0] if across else 0
    return None


def _captions(question: OddsTableRequest, numbers: Sequence[Odds]) -> tuple[str, str]:
    """The usual title, and the heading of a lone column."""
    label = question.mechanic.label(question.result)
    gaps = {"rule": question.mechanic.name, "result": in_sentence(label)}
    if numbers and all(map(_is_chance, numbers)):
        return _("{rule}: chance of {result}", **gaps), _("Chance")
    if all(odds.is_certain for odds in numbers):
        return _("{rule}: {result}", **gaps), label
    return _("{rule}: average {result}", **gaps), _("Average")


def _headings(axis: Axis, write: Callable[[Value, Field], Block]) -> list[Block]:
    return [write(value, axis.input) for value in axis.values]


def _is_chance(odds: Odds) -> bool:
    return odds.is_yes_or_no or all(isinstance(value, Chance) for value, _share in odds.outcomes)


def _chance_cell(odds: Odds) -> OddsCell:
    """In whole percents, which never call a long shot impossible or a near thing certain."""
    percent = math.floor(odds.mean * 100 + 0.5 + 1e-9)
    text = f"{percent}%"
    if percent == 0 and odds.mean > 1e-12:
        text = "<1%"
    elif percent == 100 and not odds.is_certain:
        text = ">99%"
    return OddsCell(text, _shade(percent / 100), show_percent(odds.mean))


def _mean_cells(every: Sequence[Odds]) -> Callable[[Odds], OddsCell]:
    """Means are shaded from the table's least to its greatest."""
    low, high = min(odds.mean for odds in every), max(odds.mean for odds in every)
    are_certain = all(odds.is_certain for odds in every)

    def cell(odds: Odds) -> OddsCell:
        shade = _shade((odds.mean - low) / (high - low)) if high - low > 1e-9 else 0
        exact = show_number(odds.mean)
        return OddsCell(exact if are_certain else _to_a_tenth(odds.mean), shade, exact)

    return cell


def _other_cell(odds: Odds | None) -> OddsCell:
    return OddsCell(show(odds.outcomes[0][0] if odds else Absent()))


def _shade(share: float) -> int:
    return max(0, min(_SHADES - 1, math.floor(share * _SHADES + 1e-9)))


def _to_a_tenth(number: float) -> str:
    tenths = math.floor(abs(number) * 10 + 0.5 + 1e-9)
    sign = MINUS if number < 0 and tenths else ""
    return sign + local_number(f"{tenths // 10}.{tenths % 10}")


def _note(question: OddsTableRequest) -> str:
    inputs = question.mechanic.inputs
    settings = [
        _("{input}: {value}", input=inputs[name].label, value=show(value, inputs[name]))
        for name, value in question.given.items()
    ]
    return " · ".join(settings)


def _longest_word(texts: Sequence[str]) -> int:
    return max((len(word) for text in texts for word in text.split()), default=0)
