"""A sheet's sections, blank or filled in."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from builder.model.game import Section
from builder.render.renderer import Renderer
from builder.render.values import is_empty, items_in
from calculators.errors import RuleError
from calculators.model.rules import Kind
from calculators.model.values import Absent, Field, KeyedRows, Link, Record, Value

_USUAL_LINES = 4
_FITS_UNDER_A_BOX = 40  # letters
_MOST_COLUMNS_TO_SPLIT = 5
_OWN = {"text": Field("markdown", "text", "Description")}


class Box(NamedTuple):
    label: str
    value: str
    hint: str
    holds_words: bool


class Lines(NamedTuple):
    """Ruled rows. A long, narrow table is `split` over two columns."""

    label: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    split: bool = False


class SheetSection(NamedTuple):
    """`notes` are the formulas that have no room under a box."""

    title: str
    boxes: Sequence[Box]
    tracks: Sequence[tuple[str, int]]
    lists: Sequence[Lines]
    notes: Sequence[tuple[str, str]]


class SheetWriter:
    def __init__(self, renderer: Renderer, kind: Kind, character: Link | None) -> None:
        self._game = renderer.game
        self._values = renderer.values
        self._kind = kind
        self._character = character

    def sections(self) -> list[SheetSection]:
        return [self._section(section) for section in self._game.sheets[self._kind.name]]

    def _section(self, section: Section) -> SheetSection:
        fields = {**_OWN, **self._kind.fields}
        shapes = [fields[name] for name in section.fields if name in fields]
        ruled = [shape for shape in shapes if shape.many or shape.type in ("markdown", "condition")]
        single = [shape for shape in shapes if shape not in ruled]
        boxes = [box for shape in single for box in self._boxes(shape, self._character)]
        lists = [self._lines(section, shape, labelled=len(shapes) > 1) for shape in ruled]
        if not ruled and (section.lines or not (shapes or section.tracks)):
            lists.append(Lines("", (), [[""]] * (section.lines or _USUAL_LINES)))
        notes = [(box.label, box.hint) for box in boxes if len(box.hint) > _FITS_UNDER_A_BOX]
        boxes = [box._replace(hint="") if (box.label, box.hint) in notes else box for box in boxes]
        for shape in (shape for shape in ruled if shape.fields):
            derived = (c for c in self._columns(section, shape) if not _follows_from_key(c, shape))
            notes += [(c.label, hint) for c in derived if (hint := self._hint(c, shape))]
        return SheetSection(section.title, boxes, section.tracks, lists, notes)

    def _boxes(
        self, shape: Field, owner: Link | Record | None, group: Field | None = None
    ) -> Iterator[Box]:
        if shape.type == "group" and not shape.many:
            value = self._get(owner, shape.name)
            for inner in (inner for inner in shape.fields.values() if not inner.hidden):
                yield from self._boxes(inner, value if isinstance(value, Record) else None, shape)
        else:
            label = f"{group.label}: {shape.label}" if group else shape.label
            holds_words = shape.type in ("text", "link", "choice")
            yield Box(label, self._cell(owner, shape.name), self._hint(shape, group), holds_words)

    def _hint(self, shape: Field, group: Field | None) -> str:
        """How to work the value out by hand."""
        if shape.hint or not shape.formula:
            return shape.hint
        fields = {**self._kind.fields, **(group.fields if group else {})}
        return self._values.wording(fields).formula(shape.formula.tree).striptags()

    def _lines(self, section: Section, shape: Field, *, labelled: bool) -> Lines:
        value, columns = self._get(self._character, shape.name), self._columns(section, shape)
        headings = [shape.label] * (shape.type != "group") + [column.label for column in columns]
        if section.all and shape.key:
            rows = list(self._every_row(shape, value, columns))
            spare = section.lines
        else:
            rows = [self._row(item, shape, columns) for item in items_in(value)]
            spare = (section.lines or _USUAL_LINES) - len(rows)
        return Lines(
            shape.label if labelled and not columns else "",
            headings if columns else (),
            rows + [[""] * len(headings)] * spare,
            split=section.all and len(headings) <= _MOST_COLUMNS_TO_SPLIT and len(rows) > 7,
        )

    def _columns(self, section: Section, shape: Field) -> list[Field]:
        fields = dict(shape.fields)
        for kind in shape.kinds:
            fields |= self._game.rules.kinds[kind].fields
        chosen = [fields[name] for name in section.columns if name in fields]
        return chosen or [column for column in shape.fields.values() if not column.hidden]

    def _row(self, item: Value, shape: Field, columns: Sequence[Field]) -> list[str]:
        cells = [
            self._cell(item if isinstance(item, Link | Record) else None, c.name) for c in columns
        ]
        if isinstance(item, Record):
            return cells
        return [self._values.value(item, shape, self._character), *cells]

    def _every_row(
        self, shape: Field, value: Value, columns: Sequence[Field]
    ) -> Iterator[list[str]]:
        """A blank sheet still prints whatever follows from the key alone."""
        rows = value if isinstance(value, KeyedRows) else KeyedRows(shape, (), None)
        for key in self._game.rules.options_of(shape.fields[shape.key]):
            row = rows.row(key)
            yield [
                self._cell(row, column.name)
                if row in rows.written
                or _follows_from_key(column, shape)
                or (column.formula and self._character)
                else ""
                for column in columns
            ]

    def _get(self, owner: Link | Record | None, name: str) -> Value:
        """A row that nobody wrote was never checked, and may have no answer."""
        with suppress(RuleError):
            if owner is not None:
                return self._values.get(owner, name)
        return Absent()

    def _cell(self, owner: Link | Record | None, name: str) -> str:
        if owner is None or is_empty(self._get(owner, name)):
            return ""
        return self._values.field(owner, name)


def _follows_from_key(column: Field, rows: Field) -> bool:
    mentions = set(column.formula.mentions) if column.formula else {column.name}
    return bool(rows.key) and mentions <= {rows.key}
