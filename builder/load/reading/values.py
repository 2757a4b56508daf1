"""Typing what was written by its field."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from builder.load.files.yaml_tree import Items, Node, Pair, Pairs, Scalar
from builder.load.reading import forms
from builder.load.reading.forms import Form
from builder.load.reading.prose import read_prose
from builder.load.reading.reader import Reader
from calculators.model.fields import read_value
from calculators.model.values import Absent, Condition, Field, Prose, Record, Requirement, Value

_NOTHING = ("none", "null", "~", "-", "–", "—")
_MAY_SAY_ANYTHING = ("text", "markdown", "choice", "link")


def read_field(reader: Reader, shape: Field, node: Node) -> Value:
    """A value that cannot be read is reported, and stands in as `none`."""
    if shape.type == "any":
        return Absent()
    if shape.type == "condition":
        return read_condition(reader, node)
    if not shape.many:
        return _one(reader, shape, node)
    if shape.key:
        return _keyed_rows(reader, shape, node)
    values = [_one(reader, shape, item) for item in forms.items(node)]
    return tuple(value for value in values if not isinstance(value, Absent))


def read_cells(reader: Reader, fields: Mapping[str, Field], form: Form) -> dict[str, Value]:
    """The fields that a form writes. A computed one may be written too, and then that counts."""
    cells: dict[str, Value] = {}
    for name, shape in fields.items():
        node = form.get(name)
        if node is None and _stands_unwritten(shape):
            cells[name] = Record(shape, ())
        elif node is None and shape.required:
            form.require(name)
        elif node is not None:
            cells[name] = read_field(reader, shape, node)
    return cells


def read_text(reader: Reader, form: Form, key: str = "text") -> Prose | None:
    text = form.scalar(key)
    return read_prose(reader, text) if text else None


def read_condition(reader: Reader, node: Node) -> Condition:
    def requirement(item: Node) -> Requirement:
        if not isinstance(item, Pairs):
            test = forms.scalar(item, "A requirement", reader.problems)
            return Requirement(reader.formula(test) if test else None)
        form = Form(item, "a requirement", ("test", "text"), reader.problems)
        if (test := form.scalar("test")) is None:
            form.require("text")
        return Requirement(reader.formula(test) if test else None, read_text(reader, form))

    return Condition(tuple(map(requirement, forms.items(node))))


def _stands_unwritten(shape: Field) -> bool:
    """A group that asks for nothing need not be written."""
    plain_group = shape.type == "group" and shape.required and not shape.many
    return plain_group and not any(field.required for field in shape.fields.values())


def _one(reader: Reader, shape: Field, node: Node) -> Value:
    if shape.type == "group":
        form = Form(node, shape.label, shape.fields, reader.problems)
        return Record(shape, tuple(read_cells(reader, shape.fields, form).items()))
    text = forms.scalar(node, f'"{shape.name}"', reader.problems)
    if text is None:
        return Absent()
    if shape.type == "markdown":
        return read_prose(reader, text)
    if shape.optional and shape.type not in _MAY_SAY_ANYTHING and text.value.lower() in _NOTHING:
        return Absent(f"There is no {shape.label}")
    with reader.reporting(text):
        return read_value(shape, text.value.rstrip("\n"), reader.entries)
    return Absent()


def _keyed_rows(reader: Reader, shape: Field, node: Node) -> tuple[Value, ...]:
    rows: dict[Value, Value] = {}
    for written in _written_rows(shape, node):
        row = _one(reader, shape, written)
        key = dict(row.cells).get(shape.key) if isinstance(row, Record) else None
        if key in rows:
            message = f"{shape.label} has two rows for {key}."
            reader.problems.error("repeated-key", written, message, "Keep one of them.")
        elif key:
            rows[key] = row
    return tuple(rows.values())


def _written_rows(shape: Field, node: Node) -> Sequence[Node]:
    """`{Dodge: 3}` and `[Dodge]` as the full rows that they stand for."""

    def row(key: Scalar, value: Node | None = None) -> Node:
        def cell(name: str, written: Node) -> dict[str, Pair]:
            return {name: Pair(replace(key, value=name), written)}

        cells = value.pairs if isinstance(value, Pairs) else {}
        if isinstance(value, Scalar | Items):
            cells = cell(next((name for name in shape.fields if name != shape.key), "value"), value)
        return Pairs(key, cells | cell(shape.key, key))

    if isinstance(node, Pairs):
        return [row(*pair) for pair in node.pairs.values()]
    return [row(item) if isinstance(item, Scalar) else item for item in forms.items(node)]
