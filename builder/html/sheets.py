"""A sheet's sections, blank or filled in."""

from collections.abc import Sequence
from contextlib import suppress

from builder.html.renderer import Renderer
from builder.html.values import is_empty
from builder.model import Section
from calculators.errors import RuleError
from calculators.model.rules import Kind
from calculators.model.values import Absent, Field, KeyedRows, Link, Record, Value

_USUAL_LINES = 4
_LONGEST_HINT = 34
_OWN = {"name": Field("text", "name", "Name"), "text": Field("markdown", "text", "Description")}


class SheetWriter:
    def __init__(self, renderer: Renderer, kind: Kind, character: Link | None) -> None:
        self._renderer = renderer
        self._values = renderer.values
        self._kind = kind
        self._character = character

    def sections(self) -> list[dict[str, object]]:
        return [self._section(section) for section in self._renderer.game.sheets[self._kind.name]]

    def _section(self, section: Section) -> dict[str, object]:
        shapes = [{**_OWN, **self._kind.fields}[name] for name in section.fields if name != "name"]
        ruled = [shape for shape in shapes if shape.many or shape.type in ("markdown", "condition")]
        boxes = [
            box
            for shape in shapes
            if shape not in ruled
            for box in self._boxes(shape, self._character)
        ]
        lists = [self._list(section, shape, labelled=len(shapes) > 1) for shape in ruled]
        if not ruled and (section.lines or not shapes):
            lists.append(
                {
                    "label": "",
                    "headings": [],
                    "rows": [[""]] * (section.lines or _USUAL_LINES),
                    "split": False,
                }
            )
        return {"title": section.title, "boxes": boxes, "lists": lists}

    def _boxes(
        self, shape: Field, owner: Link | Record | None, prefix: str = ""
    ) -> list[dict[str, object]]:
        value = self._get(owner, shape.name)
        if shape.type == "group" and not shape.many:
            inner = value if isinstance(value, Record) else None
            return [
                box
                for f in shape.fields.values()
                for box in self._boxes(f, inner, f"{shape.label}: ")
            ]
        wide = shape.type in ("text", "link", "choice")
        return [
            {
                "label": prefix + shape.label,
                "value": self._cell(owner, shape.name),
                "hint": self._hint(shape),
                "wide": wide,
            }
        ]

    def _hint(self, shape: Field) -> str:
        """How to work the value out by hand, if that fits."""
        if shape.hint or not shape.formula:
            return shape.hint
        words = self._values.wording(self._kind.fields).formula(shape.formula.tree).striptags()
        return words if len(words) <= _LONGEST_HINT else ""

    def _list(self, section: Section, shape: Field, *, labelled: bool) -> dict[str, object]:
        value = self._get(self._character, shape.name)
        items = (
            value.written
            if isinstance(value, KeyedRows)
            else value
            if isinstance(value, tuple)
            else (value,) * (not is_empty(value))
        )
        columns = self._columns(section, shape)
        if section.all and shape.key:
            keyed = value if isinstance(value, KeyedRows) else KeyedRows(shape, (), None)
            keys = self._renderer.game.rules.options_of(shape.fields[shape.key])
            rows = [
                self._keyed_row(keyed.row(key), columns, written=keyed.row(key) in items)
                for key in keys
            ]
        else:
            rows = [self._row(item, shape, columns) for item in items]
        width = len(columns) + (shape.type != "group")
        spare = (section.lines or _USUAL_LINES * (not section.all)) - (
            0 if section.all else len(rows)
        )
        headings = [shape.label] * (shape.type != "group") + [column.label for column in columns]
        return {
            "label": shape.label if labelled and not columns else "",
            "headings": headings if columns else [],
            "rows": rows + [[""] * width] * spare,
            "split": section.all and width <= 5,
        }

    def _columns(self, section: Section, shape: Field) -> list[Field]:
        kinds = self._renderer.game.rules.kinds
        fields = {
            **shape.fields,
            **{n: f for kind in shape.kinds for n, f in kinds[kind].fields.items()},
        }
        return [fields[name] for name in section.columns if name in fields] or list(
            shape.fields.values()
        )

    def _row(self, item: Value, shape: Field, columns: Sequence[Field]) -> list[str]:
        first = (
            [] if isinstance(item, Record) else [self._values.value(item, shape, self._character)]
        )
        owner = item if isinstance(item, Link | Record) else None
        return [*first, *(self._cell(owner, column.name) for column in columns)]

    def _keyed_row(self, row: Record, columns: Sequence[Field], *, written: bool) -> list[str]:
        """A blank sheet still prints whatever follows from the key alone."""

        def is_known(column: Field) -> bool:
            if column.formula:
                return self._character is not None or set(column.formula.mentions) <= {
                    row.shape.key
                }
            return written or column.name == row.shape.key

        return [self._cell(row, column.name) if is_known(column) else "" for column in columns]

    def _get(self, owner: Link | Record | None, name: str) -> Value:
        """A row that nobody wrote was never checked, and may have no answer."""
        with suppress(RuleError):
            if owner is not None:
                return self._values.get(owner, name)
        return Absent()

    def _cell(self, owner: Link | Record | None, name: str) -> str:
        return (
            ""
            if owner is None or is_empty(self._get(owner, name))
            else self._values.field(owner, name)
        )
