"""Reading a kind's `sheet`."""

from collections.abc import Iterator, Mapping, Sequence

from builder.load.files.yaml_tree import Node, Pairs, Scalar
from builder.load.reading import forms
from builder.load.reading.forms import Form
from builder.load.reading.pictures import read_picture
from builder.load.reading.reader import Reader
from builder.load.reading.values import read_field
from builder.model.game import Section
from calculators.allowances import LONGEST_TRACK
from calculators.language.syntax import Formula
from calculators.model.field_types import type_of
from calculators.model.rules import Kind
from calculators.model.values import Field
from calculators.numerals import read_number

SECTION_KEYS = ("title", "fields", "lines", "columns", "all", "tracks", "main", "emblem")
SHAPES = ("box", "circle", "heart", "hexagon", "shield")
_COUNT = Field("integer", "count", "A number of lines or boxes", min=0, max=LONGEST_TRACK)


def read_track_formulas(reader: Reader, sheet: Node | None) -> dict[str, Formula]:
    written = (forms.member(section, "tracks") for section in forms.items(sheet))
    return {
        label.value: reader.formula(length)
        for tracks in written
        if isinstance(tracks, Pairs)
        for label, length in tracks.pairs.values()
        if isinstance(length, Scalar) and not length.is_blank and read_number(length.value) is None
    }


def read_sheet(
    reader: Reader, kind: Kind, kinds: Mapping[str, Kind], node: Node
) -> tuple[Section, ...]:
    def section(item: Node) -> Section:
        form = Form(item, "a section of a sheet", SECTION_KEYS, reader.problems)
        names = form.choices("fields", [*kind.fields, "name", "text"], f"a field of {kind.name}")
        fields = [kind.fields[name] for name in names if name in kind.fields]
        inner = [name for field in fields for name in field.fields]
        linked = [
            name
            for field in fields
            if field.type == "link"
            for to in field.kinds
            for name in (*kinds[to].fields, "text")
        ]
        columns = form.choices("columns", [*inner, *linked], "a field of this section's rows")
        return Section(
            form.words("title"),
            names,
            _count(reader, form.get("lines")),
            columns,
            form.flag("all"),
            tuple(
                (label.value, 0 if label.value in kind.tracks else _count(reader, node))
                for label, node in form.pairs("tracks")
            ),
            tuple(_main_values(reader, form, fields)),
            read_picture(reader, form.scalar("emblem"), "emblem"),
        )

    return tuple(map(section, forms.items(node)))


def _main_values(reader: Reader, form: Form, fields: Sequence[Field]) -> Iterator[tuple[str, str]]:
    problems = reader.problems
    single = [field.name for field in fields if not field.many and type_of(field).size != "block"]
    for key, node in form.pairs("main"):
        name = forms.choose(key, single, "a field of this section that holds one value", problems)
        word = forms.scalar(node, f'The shape of "{key.value}"', problems)
        shape = forms.choose(word, SHAPES, "a shape", problems) if word else SHAPES[0]
        if name and shape:
            yield name, shape


def _count(reader: Reader, node: Node | None) -> int:
    count = read_field(reader, _COUNT, node) if node else 0
    return count if isinstance(count, int) else 0
