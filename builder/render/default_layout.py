"""Where a stat block puts the fields that its kind's layout does not name."""

from collections.abc import Mapping

from calculators.model.field_types import type_of
from calculators.model.layouts import LayoutPart
from calculators.model.rules import Kind
from calculators.model.values import Field, Record, Value, items_in, show

_ORDER = ("picture", "tags", "boxes", "inline", "lines", "text")
_FEWEST_BOXES = 3  # fewer would make a strip that is mostly empty
_SHORT_VALUE = 24  # letters
SENTENCE = 30  # letters; plain text that is longer is a row's prose, and not one of its figures
PAIR = 2  # rows of just a name and a value read well as one line


def default_layout(kind: Kind, values: Mapping[str, Value]) -> list[LayoutPart]:
    """Tags, a strip of numbers, other short values, the text, and then each long field."""
    styles = {
        name: "text" if name == "text" else usual_style(kind.fields[name], value)
        for name, value in values.items()
    }
    figures = [name for name in styles if styles[name] == "boxes"]
    groups = [name for name in figures if isinstance(values[name], Record)]
    loose = [name for name in figures if name not in groups]
    if len(loose) < _FEWEST_BOXES or kind.style == "note":
        styles |= dict.fromkeys(loose, "inline")
    parts = []
    for style in _ORDER:
        names = tuple(name for name in styles if styles[name] == style and name not in groups)
        parts.append(LayoutPart(names, style))
        if style == "boxes":
            parts += [LayoutPart((name,), style, kind.fields[name].label) for name in groups]
    return parts + [LayoutPart((name,)) for name in styles if styles[name] not in _ORDER]


def usual_style(field: Field, value: Value) -> str:
    """The style that suits the field, where nobody has chosen one."""
    if field.type == "picture":
        return "picture"
    if field.fields:
        return _style_of_group(field, value)
    if type_of(field).size == "block":
        return "paragraphs"
    if type_of(field).counts_as == "boolean" or (field.options and field.many):
        return "tags"
    if _is_figure(field):
        return "boxes"
    return "inline" if len(show(value)) <= _SHORT_VALUE and field.type != "condition" else "lines"


def visible_fields(group: Field) -> list[Field]:
    return [field for field in group.fields.values() if not field.hidden]


def name_field(group: Field) -> Field | None:
    """What names each of its rows: its key, a field called `name`, or its first field of words."""
    if named := group.fields.get(group.key or "name"):
        return named
    fields = visible_fields(group)
    candidates = fields if len(fields) <= PAIR else fields[:1]
    return next((one for one in candidates if type_of(one).size == "words"), None)


def _style_of_group(field: Field, value: Value) -> str:
    inner = visible_fields(field)
    if not field.many:
        is_strip = len(inner) >= _FEWEST_BOXES and all(map(_is_figure, inner))
        return "boxes" if is_strip else "lines"
    cells = (cell for row in items_in(value) if isinstance(row, Record) for cell in row.cells)
    has_sentences = any(isinstance(one, str) and len(one) > SENTENCE for _, one in cells)
    name = name_field(field)
    is_named = name is not None and not name.optional
    has_text = any(type_of(one).size == "block" or one.name == "text" for one in inner)
    if has_text or (is_named and has_sentences):
        return "paragraphs"
    return "lines" if is_named and len(inner) <= PAIR else "table"


def _is_figure(field: Field) -> bool:
    is_short = type_of(field).size in ("digits", "phrase")
    return is_short and not field.many and type_of(field).counts_as != "boolean"
