"""Typing what was written by its field."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from builder.load.files.yaml_tree import Items, Node, Pair, Pairs, Scalar
from builder.load.reading import forms
from builder.load.reading.doubtful_numbers import warn_if_doubtful
from builder.load.reading.forms import Form
from builder.load.reading.pictures import read_picture_field
from builder.load.reading.prose import read_prose
from builder.load.reading.reader import Reader
from builder.load.reading.secrets_in_prose import refuse_callouts_in_plain_text
from calculators.model.field_types import type_of
from calculators.model.fields import read_value
from calculators.model.values import Absent, Condition, Field, Prose, Record, Requirement, Value

_NOTHING = ("none", "null", "~", "-", "–", "—")


def read_field(reader: Reader, field: Field, node: Node) -> Value:
    """A value that cannot be read is reported, and stands in as `none`."""
    if field.type == "any":
        return Absent()
    if field.type == "condition":
        return read_condition(reader, node)
    if not field.many:
        return _one(reader, field, node)
    if field.key:
        return _keyed_rows(reader, field, node)
    values = [_one(reader, field, item) for item in forms.items(node)]
    return tuple(value for value in values if not isinstance(value, Absent))


def read_cells(reader: Reader, fields: Mapping[str, Field], form: Form) -> dict[str, Value]:
    """The fields that a form writes. A computed one may be written too, and then that counts."""
    cells: dict[str, Value] = {}
    for name, field in fields.items():
        node = form.get(name)
        if node is None and _stands_unwritten(field):
            cells[name] = Record(field, ())
        elif node is None and field.required:
            form.require(name)
        elif node is not None:
            cells[name] = read_field(reader, field, node)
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


def _stands_unwritten(field: Field) -> bool:
    """A group that asks for nothing need not be written."""
    plain_group = field.type == "group" and field.required and not field.many
    return plain_group and not any(inner.required for inner in field.fields.values())


def _one(reader: Reader, field: Field, node: Node) -> Value:
    if field.type == "group":
        form = Form(node, field.label, field.fields, reader.problems)
        return Record(field, tuple(read_cells(reader, field.fields, form).items()))
    text = forms.scalar(node, f'"{field.name}"', reader.problems)
    if text is None:
        return Absent()
    if field.type == "markdown":
        return read_prose(reader, text)
    if field.optional and not type_of(field).can_be_any_word and text.value.lower() in _NOTHING:
        return Absent(f"There is no {field.label}")
    if field.type == "picture":
        return read_picture_field(reader, text)
    refuse_callouts_in_plain_text(text, reader.edition)
    warn_if_doubtful(field, text, reader.problems)
    with reader.reporting(text):
        return read_value(field, text.value.rstrip("\n"), reader.entries)
    return Absent()


def _keyed_rows(reader: Reader, field: Field, node: Node) -> tuple[Value, ...]:
    rows: dict[Value, Value] = {}
    for written in _written_rows(field, node):
        row = _one(reader, field, written)
        key = dict(row.cells).get(field.key) if isinstance(row, Record) else None
        if key in rows:
            message = f"{field.label} has two rows for {key}."
            reader.problems.error("repeated-key", written, message, "Keep one of them.")
        elif key is not None and key != Absent():
            rows[key] = row
    return tuple(rows.values())


def _written_rows(field: Field, node: Node) -> Sequence[Node]:
    """`{Dodge: 3}` and `[Dodge]` as the full rows that they stand for."""

    def row(key: Scalar, value: Node | None = None) -> Node:
        def cell(name: str, written: Node) -> dict[str, Pair]:
            return {name: Pair(replace(key, value=name), written)}

        cells = value.pairs if isinstance(value, Pairs) else {}
        if isinstance(value, Scalar | Items):
            cells = cell(next((name for name in field.fields if name != field.key), "value"), value)
        return Pairs(key, cells | cell(field.key, key))

    if isinstance(node, Pairs):
        return [row(*pair) for pair in node.pairs.values()]
    return [row(item) if isinstance(item, Scalar) else item for item in forms.items(node)]
