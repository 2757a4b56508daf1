"""An entry as its stat block shows it."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from builder.render.block import Block
from builder.render.values import is_empty, is_long
from calculators.model.values import Link

if TYPE_CHECKING:
    from builder.render.renderer import Renderer

_ONE_LINE = 32  # letters of label and value that fit on a line of any column


@dataclass(frozen=True)
class KindView:
    name: str
    label: str
    style: str


@dataclass(frozen=True)
class FieldView:
    name: str
    label: str
    value: Block
    is_long: bool = False

    @property
    def is_brief(self) -> bool:
        return len(self.label) + self.value.letters < _ONE_LINE


@dataclass(frozen=True)
class EntryView:
    id: str
    name: str
    kind: KindView
    fields: Sequence[FieldView]
    text: Block

    @property
    def contents(self) -> list[Block]:
        pairs = ((Block.plain(field.label), field.value) for field in self.fields)
        return [*(block for pair in pairs for block in pair), self.text]

    @property
    def variables(self) -> dict[str, object]:
        """The view, and the loose variables that projects' older templates read."""
        return {
            "entry": self,
            "style": self.kind.style,
            "facts": [(one.label, one.value) for one in self.fields if not one.is_long],
            "text": self.text,
            "parts": [(one.label, one.value) for one in self.fields if one.is_long],
        }


def entry_view(renderer: Renderer, link: Link, implied: Collection[str]) -> EntryView:
    rules, values = renderer.game.rules, renderer.values
    kind = rules.kinds[link.kind]
    fields = [
        FieldView(name, field.label, values.field(link, name), is_long(field))
        for name, field in kind.fields.items()
        if not field.hidden and name not in implied and not is_empty(values.get(link, name))
    ]
    text = renderer.prose(rules.entries[link].text, link)
    return EntryView(link.id, link.name, KindView(kind.name, kind.label, kind.style), fields, text)
