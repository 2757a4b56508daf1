"""Reading kinds, their sheets and their entries."""

from collections.abc import Mapping, Sequence

from builder.load.files.yaml_tree import Node, Pairs, Scalar
from builder.load.reading import forms
from builder.load.reading.fields import read_fields
from builder.load.reading.forms import Form
from builder.load.reading.identity import IDENTITY_KEYS, Identity
from builder.load.reading.layouts import read_layout
from builder.load.reading.pictures import read_picture
from builder.load.reading.reader import Reader
from builder.load.reading.saved_characters import read_overrides
from builder.load.reading.values import read_cells, read_condition, read_field, read_text
from builder.model.editions import with_editions
from builder.model.game import Section
from calculators.allowances import LONGEST_TRACK
from calculators.characters import SAVED_KEY
from calculators.language.syntax import Formula
from calculators.model.rules import Entry, Kind
from calculators.model.values import Field, Link
from calculators.names import label_for
from calculators.numerals import read_number

KIND_KEYS = (
    "label",
    "plural",
    "text",
    "fields",
    "columns",
    "layout",
    "style",
    "cards",
    "sheet",
    "emblem",
    "requires",
    "sheet_per",
)
SECTION_KEYS = ("title", "fields", "lines", "columns", "all", "tracks")
RESERVED_FIELDS = (*IDENTITY_KEYS, "self", "this")
_STYLES = ("block", "note")
_COUNT = Field("integer", "count", "A number of lines or boxes", min=0, max=LONGEST_TRACK)


def read_kind(reader: Reader, key: Scalar, form: Form) -> Kind:
    name = key.value
    fields = read_fields(reader, form.pairs("fields"), RESERVED_FIELDS, of_kind=True)
    label = form.words("label", label_for(name))
    columns = form.choices("columns", [*fields, "text"], f"a field of {name}")
    requires = form.get("requires")
    return Kind(
        name,
        label,
        with_editions(form.words("plural", f"{label}s"), reader.edition.secrets.get(key, ())),
        fields,
        columns,
        read_text(reader, form),
        form.choice("style", _STYLES, "a style of entry") or _STYLES[0],
        form.flag("cards"),
        read_layout(reader, name, fields, form.get("layout")),
        requires=read_condition(reader, requires).requirements if requires else (),
        tracks=_track_formulas(reader, form.get("sheet")),
        sheet_per=_sheet_per(fields, form),
    )


def _sheet_per(fields: Mapping[str, Field], form: Form) -> str:
    links = [
        name
        for name, field in fields.items()
        if field.type in ("link", "any") and not (field.many or field.formula)
    ]
    if form.get("sheet_per"):
        form.require("sheet")
    return form.choice("sheet_per", links, "a field of this kind that links to one entry") or ""


def _track_formulas(reader: Reader, sheet: Node | None) -> dict[str, Formula]:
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
        )

    return tuple(map(section, forms.items(node)))


def _count(reader: Reader, node: Node | None) -> int:
    count = read_field(reader, _COUNT, node) if node else 0
    return count if isinstance(count, int) else 0


def link_to(kind: str, identity: Identity) -> Link:
    return Link(kind, identity.id, identity.name, identity.aliases)


def read_entries(reader: Reader, kind: Kind, identities: Sequence[Identity]) -> dict[Link, Entry]:
    entries = {}
    keys = list(dict.fromkeys((*IDENTITY_KEYS, *kind.fields, "emblem", SAVED_KEY)))
    for identity in identities:
        errors, link = reader.problems.errors_met, link_to(kind.name, identity)
        what = (
            f'the {kind.label.lower()} "{identity.name}"'
            if identity.name
            else f"this {kind.label.lower()}"
        )
        form = Form(identity.node, what, keys, reader.problems)
        form.require("name")
        if form.get(SAVED_KEY):
            reader.texts.overrides[link] = read_overrides(reader, form)
        written = None if "emblem" in kind.fields else form.scalar("emblem")
        if emblem := read_picture(reader, written, "emblem"):
            reader.texts.entry_emblems[link] = emblem
        cells = read_cells(reader, kind.fields, form)
        if reader.problems.errors_met > errors or has_unread_field(kind.fields):
            reader.unsound.add(link)
        entry = Entry(link, cells, read_text(reader, form))
        if identity.id:
            entries[link], reader.places[link] = entry, identity.at
            reader.places.update({(link, name): form.at(name) for name in cells})
    return entries


def has_unread_field(fields: Mapping[str, Field]) -> bool:
    return any(field.type == "any" for field in fields.values())
