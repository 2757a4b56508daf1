"""Reading the definition of a kind."""

from collections.abc import Mapping

from builder.load.files.yaml_tree import Scalar
from builder.load.reading.fields import read_fields
from builder.load.reading.forms import Form
from builder.load.reading.identity import IDENTITY_KEYS
from builder.load.reading.layouts import read_layout
from builder.load.reading.reader import Reader
from builder.load.reading.sheets import read_track_formulas
from builder.load.reading.values import read_condition, read_text
from builder.model.editions import with_editions
from calculators.model.rules import Kind
from calculators.model.values import Field
from calculators.names import label_for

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
RESERVED_FIELDS = (*IDENTITY_KEYS, "self", "this")
_STYLES = ("block", "note")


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
        tracks=read_track_formulas(reader, form.get("sheet")),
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
