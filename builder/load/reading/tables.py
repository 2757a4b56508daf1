"""Reading tables and their rows."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from builder.load.files.yaml_tree import Node, Pair, Pairs
from builder.load.reading.fields import has_unread_field, read_fields
from builder.load.reading.forms import Form
from builder.load.reading.identity import IDENTITY_KEYS, Identity
from builder.load.reading.printed_parts import read_printed_parts
from builder.load.reading.reader import Reader
from builder.load.reading.table_keys import read_key
from builder.load.reading.values import read_cells, read_text
from calculators.language.spelling import spell
from calculators.model.rules import TABLE_PARTS, Key, Row, Table
from calculators.model.values import Field, Link, Record, Value
from calculators.names import Directory

TABLE_KEYS = (*IDENTITY_KEYS, "roll", "key", "columns", "rows", "keys", "partial", "print")
_ROW_KEYS = ("text", "then")
_MOST_MADE_ROWS = 1_000


def read_tables(reader: Reader, identities: Sequence[Identity]) -> dict[str, Table]:
    names = Directory(
        Link("table", identity.id, identity.name, identity.aliases)
        for identity in identities
        if identity.id
    )
    tables = [_read_table(reader, identity, names) for identity in identities]
    return {table.id: table for table in tables if table.id}


def _read_table(reader: Reader, identity: Identity, names: Directory[Link]) -> Table:
    errors = reader.problems.errors_met
    form = Form(identity.node, f'the table "{identity.name}"', TABLE_KEYS, reader.problems)
    form.require("name", "keys" if form.get("keys") else "rows")
    roll = reader.roll(written) if (written := form.scalar("roll")) else None
    columns = read_fields(reader, form.pairs("columns"), (*_ROW_KEYS, "self"))
    written_rows = [*_made_rows(reader, form), *form.pairs("rows")]
    keys = [read_key(reader, key) for key, _ in written_rows]
    numbered = all(key.low is not None for key in keys)
    own = {
        "key": Field("number" if numbered else "text", "key", "Key"),
        "text": Field("markdown", "text", "text", optional=True),
    }
    field = Field("group", identity.id, identity.name, fields=own | columns)
    rows = [
        _read_row(reader, key, pair, field, columns, names)
        for key, pair in zip(keys, written_rows, strict=True)
    ]
    sound = reader.problems.errors_met == errors and not has_unread_field(columns)
    table = Table(
        identity.id,
        identity.name,
        identity.aliases,
        read_text(reader, form),
        form.words("key", spell(roll.tree) if roll else ""),
        roll,
        columns,
        field,
        tuple(rows),
        form.flag("partial"),
        read_printed_parts(reader, form, TABLE_PARTS, Table.printed),
    )
    reader.places[table] = identity.at
    if not sound:
        reader.unsound.add(table)
    return table


def _made_rows(reader: Reader, form: Form) -> list[Pair]:
    """`keys: 1-15` stands for a blank row at each number, for columns that are all computed."""
    written = form.scalar("keys")
    if written is None:
        return []
    key = read_key(reader, written)
    if (
        not (isinstance(key.low, int) and isinstance(key.high, int))
        or key.high - key.low >= _MOST_MADE_ROWS
    ):
        message = f'"keys" must be a range of at most {_MOST_MADE_ROWS:,} whole numbers.'
        reader.problems.error("bad-value", written, message, "Write it like 1-20.")
        return []
    numbers = range(key.low, key.high + 1)
    return [Pair(replace(written, value=str(number)), Pairs(written)) for number in numbers]


def _read_row(
    reader: Reader,
    key: Key,
    written: Pair,
    field: Field,
    columns: Mapping[str, Field],
    names: Directory[Link],
) -> Row:
    form = Form(
        _as_map(written, columns), f"the row {key.label}", (*columns, *_ROW_KEYS), reader.problems
    )
    cells: dict[str, Value] = {"key": key.label if key.low is None else key.low}
    if "key" in columns:
        del cells["key"]
    cells |= read_cells(reader, columns, form)
    if text := read_text(reader, form):
        cells["text"] = text
    then = ""
    if following := form.scalar("then"):
        with reader.reporting(following):
            then = names.find(following.value).id
    row = Row(key, Record(field, tuple(cells.items()), title=str(text or key.label)), text, then)
    reader.places[row], reader.places[row, "then"] = written.key, following or written.key
    return row


def _as_map(written: Pair, columns: Mapping[str, Field]) -> Node:
    """A bare value fills the only column that must be written, or else is the row's text."""
    key, value = written
    if isinstance(value, Pairs):
        return value
    needed = [name for name, field in columns.items() if field.required]
    name = needed[0] if len(needed) == 1 else "text"
    return Pairs(key, {name: Pair(replace(key, value=name), value)})
