"""A sheet's sections, blank or filled in."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from markupsafe import Markup

from builder.model.game import Section
from builder.render.pictures import emblem_html
from builder.render.playbooks import is_open_to, settled_by
from builder.render.renderer import Renderer
from builder.render.values import is_empty
from calculators.allowances import track_length
from calculators.errors import RuleError
from calculators.model.field_types import type_of
from calculators.model.rules import Kind
from calculators.model.values import Absent, Field, KeyedRows, Link, Record, Value, items_in
from calculators.names import fold
from calculators.words import _

_USUAL_LINES = 4
_USUAL_TICKS = 20
_FITS_UNDER_A_BOX = 40  # letters
_MOST_COLUMNS_TO_SPLIT = 5


class SheetBox(NamedTuple):
    """`sources` names the fields that its formula uses. `is_ticked` is None unless it is a flag."""

    label: str
    value: str
    hint: str
    holds_words: bool
    is_computed: bool = False
    shape: str = "box"
    is_main: bool = False
    is_ticked: bool | None = None
    name: str = ""
    sources: Collection[str] = ()


class Lines(NamedTuple):
    """Ruled rows. A long, narrow table is `split` into parts that stand side by side.

    `wordy` has the numbers of the columns that hold words. One that `is_whole` has no use for
    more rows, and one that `is_key` is only for reading.
    """

    label: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    split: bool = False
    wordy: Collection[int] = (0,)
    is_whole: bool = False
    is_key: bool = False


class SheetSection(NamedTuple):
    """`notes` are the formulas that have no room under a box."""

    title: str
    boxes: Sequence[SheetBox]
    tracks: Sequence[tuple[str, int]]
    lists: Sequence[Lines]
    notes: Sequence[tuple[str, str]]
    emblem: str = ""


class SheetWriter:
    """A character that is only a draft gives a blank sheet, with what follows from its playbook."""

    def __init__(self, renderer: Renderer, kind: Kind, character: Link | None) -> None:
        self._game = renderer.game
        self._values, self._typeset = renderer.values, renderer.typeset
        self._medium = renderer.medium
        self._kind = kind
        self._character = character
        self._is_blank = character in (None, self._game.rules.draft)
        self._known = settled_by(kind, kind.sheet_per) if self._is_blank else {*kind.fields, "text"}

    def sections(self) -> list[SheetSection]:
        return [self._section(section) for section in self._game.sheets[self._kind.name]]

    def _section(self, section: Section) -> SheetSection:
        fields = {**_own_text(), **self._kind.fields}
        shown = [fields[name] for name in section.fields if name in fields]
        ruled = [field for field in shown if field.many or field.type in ("markdown", "condition")]
        single = [field for field in shown if field not in ruled]
        shapes = dict(section.main)
        boxes = [
            box._replace(shape=shapes[field.name], is_main=True) if field.name in shapes else box
            for field in single
            for box in self._boxes(field, self._character)
        ]
        lists = [self._lines(section, field, labelled=len(shown) > 1) for field in ruled]
        if not ruled and (section.lines or not (shown or section.tracks)):
            lists.append(Lines("", (), [[""]] * (section.lines or _USUAL_LINES)))
        notes = [(box.label, box.hint) for box in boxes if len(box.hint) > _FITS_UNDER_A_BOX]
        boxes = [box._replace(hint="") if (box.label, box.hint) in notes else box for box in boxes]
        for field in (field for field in ruled if field.fields):
            derived = (c for c in self._columns(section, field) if not _follows_from_key(c, field))
            hints = ((self._typeset(one.label), self._hint(one, field)) for one in derived)
            notes += [(label, hint) for label, hint in hints if hint]
        tracks = [
            (self._typeset(label), self._track_length(label) if label in self._kind.tracks else n)
            for label, n in section.tracks
        ]
        emblem = emblem_html(section.emblem, self._medium)
        return SheetSection(self._typeset(section.title), boxes, tracks, lists, notes, emblem)

    def _track_length(self, label: str) -> int:
        """A blank sheet has half as many boxes again as any ready-made character needs."""
        rules, formula = self._game.rules, self._kind.tracks[label]
        if self._character and (not self._is_blank or self._known.issuperset(formula.mentions)):
            return track_length(rules, self._character, label)
        lengths = (track_length(rules, one, label) for one in rules.links_of(self._kind.name))
        return max(lengths, default=0) * 3 // 2 or _USUAL_TICKS

    def _boxes(
        self, field: Field, owner: Link | Record | None, group: Field | None = None
    ) -> Iterator[SheetBox]:
        if field.type == "group" and not field.many:
            value = self._get(owner, field.name)
            for inner in (inner for inner in field.fields.values() if not inner.hidden):
                yield from self._boxes(inner, value if isinstance(value, Record) else None, field)
        else:
            label = f"{group.label}: {field.label}" if group else field.label
            is_ticked = self._get(owner, field.name) is True if field.type == "boolean" else None
            shown, hint = self._cell(owner, field.name), self._hint(field, group)
            if field.resets:  # it changes in play, so it is left for a pencil
                shown = ""
            yield SheetBox(
                self._typeset(label),
                shown,
                hint,
                holds_words=_holds_words(field),
                is_computed=field.is_fixed,
                shape="box" if field.resets else "hexagon" if field.is_fixed else "circle",
                is_ticked=is_ticked,
                name=field.name,
                sources=field.formula.mentions if field.formula else (),
            )

    def _hint(self, field: Field, group: Field | None) -> str:
        """How to work the value out by hand. An optional field's formula only suggests one."""
        if field.hint or field.optional or not field.formula:
            return self._typeset(field.hint)
        fields = {**self._kind.fields, **(group.fields if group else {})}
        words = self._values.wording(fields).formula(field.formula.tree).striptags()
        return "" if fold(words) == fold(field.label) else self._typeset(words)

    def _lines(self, section: Section, field: Field, *, labelled: bool) -> Lines:
        value, columns = self._get(self._character, field.name), self._columns(section, field)
        cells = [field] * (field.type != "group" or not columns) + columns
        headings = [cell.label for cell in cells]
        has_every_row = True
        if section.all and field.key and self._game.rules.keys_of(field):
            rows = list(self._every_row(field, value, columns))
            spare = section.lines
        elif section.all and field.type in ("link", "choice") and not field.formula:
            rows = list(self._ticked_rows(field, value, columns))
            spare = section.lines
        else:
            rows = [self._row(item, field, columns) for item in items_in(value)]
            spare, has_every_row = (section.lines or _USUAL_LINES) - len(rows), False
        return Lines(
            self._typeset(field.label) if labelled and not columns else "",
            list(map(self._typeset, headings)) if columns else (),
            rows + [[""] * len(headings)] * spare,
            split=section.all and len(headings) <= _MOST_COLUMNS_TO_SPLIT and len(rows) > 7,
            wordy={n for n, cell in enumerate(cells) if _holds_words(cell)},
            is_whole=has_every_row or _holds_no_more_than(field, len(rows) + spare),
        )

    def _columns(self, section: Section, field: Field) -> list[Field]:
        fields = {**(_own_text() if field.type == "link" else {}), **field.fields}
        for kind in field.kinds:
            fields |= self._game.rules.kinds[kind].fields
        chosen = [fields[name] for name in section.columns if name in fields]
        return chosen or [column for column in field.fields.values() if not column.hidden]

    def _row(self, item: Value, field: Field, columns: Sequence[Field]) -> list[str]:
        cells = [
            self._cell(item if isinstance(item, Link | Record) else None, c.name) for c in columns
        ]
        if isinstance(item, Record):
            return cells or [""]
        return [self._values.value(item, field, self._character), *cells]

    def _ticked_rows(
        self, field: Field, value: Value, columns: Sequence[Field]
    ) -> Iterator[list[str]]:
        """Every option with a box to tick, less those that belong to another playbook."""
        rules, per = self._game.rules, self._kind.sheet_per
        playbook, taken = self._get(self._character, per) if per else Absent(), items_in(value)
        for option in rules.options_of(field):
            if option in taken or is_open_to(rules, option, playbook):
                name, *cells = self._row(option, field, columns)
                yield [Markup("{} {}").format("☒" if option in taken else "☐", name), *cells]

    def _every_row(
        self, field: Field, value: Value, columns: Sequence[Field]
    ) -> Iterator[list[str]]:
        """A blank sheet still prints whatever follows from the key alone."""
        rows = value if isinstance(value, KeyedRows) else KeyedRows(field, (), None)
        for key in self._game.rules.keys_of(field):
            row = rows.row(key)
            yield [
                self._cell(row, column.name)
                if row in rows.written
                or _follows_from_key(column, field)
                or (column.formula and not self._is_blank)
                else ""
                for column in columns
            ]

    def _get(self, owner: Link | Record | None, name: str) -> Value:
        """A row that nobody wrote was never checked, and may have no answer."""
        with suppress(RuleError):
            if owner is not None and (owner != self._character or name in {*self._known, "name"}):
                return self._values.get(owner, name)
        return Absent()

    def _cell(self, owner: Link | Record | None, name: str) -> str:
        if owner is None or is_empty(self._get(owner, name)):
            return ""
        return self._values.field(owner, name)


def _holds_no_more_than(field: Field, count: int) -> bool:
    most = field.max_formula.text if field.is_counted and field.max_formula else ""
    return most.isdecimal() and int(most) <= count


def _holds_words(field: Field) -> bool:
    return field.many or type_of(field).size != "digits"


def _follows_from_key(column: Field, rows: Field) -> bool:
    mentions = set(column.formula.mentions) if column.formula else {column.name}
    return bool(rows.key) and mentions <= {rows.key}


def _own_text() -> dict[str, Field]:
    """An entry's `text`, as if it were a field."""
    return {"text": Field("markdown", "text", _("Description"))}
