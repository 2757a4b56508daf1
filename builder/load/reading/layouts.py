"""Reading a kind's `layout`."""

from collections.abc import Mapping

from builder.load.files.yaml_tree import Node, Pairs
from builder.load.reading import forms
from builder.load.reading.forms import Form
from builder.load.reading.phrases import read_phrase
from builder.load.reading.reader import Reader
from calculators.model.layouts import LAYOUT_STYLES, LayoutPart, LayoutPhrase
from calculators.model.values import Field

LAYOUT_KEYS = ("title", "fields", "as")


def read_layout(
    reader: Reader, kind: str, fields: Mapping[str, Field], node: Node | None
) -> tuple[LayoutPart, ...]:
    placed: set[str] = set()

    def read_item(written: Node) -> str | LayoutPhrase | None:
        if isinstance(written, Pairs):
            return read_phrase(written, fields, reader.problems)
        word = forms.scalar(written, 'Each item of "fields"', reader.problems)
        if word is None:
            return None
        name = forms.choose(word, [*fields, "text"], f"a field of {kind}", reader.problems)
        if name in placed:
            message = f'The layout already has "{name}", so it would be printed twice.'
            reader.problems.error("repeated-key", word, message, "Keep it in one part.")
        elif name:
            placed.add(name)
        return name

    parts = []
    for item in forms.items(node):
        form = Form(item, "a part of a layout", LAYOUT_KEYS, reader.problems)
        form.require("fields")
        items = tuple(filter(None, map(read_item, forms.items(form.get("fields")))))
        style = form.choice("as", LAYOUT_STYLES, "a way to show part of a stat block")
        parts.append(LayoutPart(items, style or "", form.words("title")))
    return tuple(parts)
