"""Reading a kind's `layout`."""

from collections.abc import Mapping

from builder.load.files.yaml_tree import Node
from builder.load.reading import forms
from builder.load.reading.forms import Form
from builder.load.reading.reader import Reader
from calculators.model.rules import LAYOUT_STYLES, LayoutPart
from calculators.model.values import Field

LAYOUT_KEYS = ("title", "fields", "as")


def read_layout(
    reader: Reader, kind: str, fields: Mapping[str, Field], node: Node | None
) -> tuple[LayoutPart, ...]:
    placed: set[str] = set()
    parts = []
    for item in forms.items(node):
        form = Form(item, "a part of a layout", LAYOUT_KEYS, reader.problems)
        form.require("fields")
        names = []
        for word in form.scalars("fields"):
            name = forms.choose(word, [*fields, "text"], f"a field of {kind}", reader.problems)
            if name in placed:
                message = f'The layout already has "{name}", so it would be printed twice.'
                reader.problems.error("repeated-key", word, message, "Keep it in one part.")
            elif name:
                placed.add(name)
                names.append(name)
        style = form.choice("as", LAYOUT_STYLES, "a way to show part of a stat block")
        parts.append(LayoutPart(tuple(names), style or "", form.words("title")))
    return tuple(parts)
