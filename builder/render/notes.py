"""What the chapters' tables left unsaid of an entry, as a paragraph that opens with its name."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from builder.render.block import Block, paragraph, run_in
from builder.render.entries import tabulated
from builder.render.prose import ProseWriter
from builder.render.stat_blocks import EntryView, PartView, StatBlockWriter
from calculators.model.values import Link
from calculators.names import fold

if TYPE_CHECKING:
    from builder.render.renderer import Renderer

_ASIDE = 70  # letters of figures that fit in brackets after the name; more follow the text


def note_block(renderer: Renderer, link: Link, name: Block, implied: Collection[str]) -> Block:
    """It is empty if a table has said everything."""
    told = tabulated(renderer.game).get(link)
    skipped = {*(told or ()), *implied}
    text = None if "text" in skipped else renderer.game.rules.entries[link].text
    rest = StatBlockWriter(renderer, link, {*skipped, "text"})
    if told and not (text or rest.shown()):
        return Block()
    entry = rest.view()
    # "Spear (two-handed)" has said that already.
    figures = [one for one in _figures(entry) if f"({fold(one.words)})" not in fold(link.name)]
    if sum(one.letters for one in figures) <= _ASIDE:
        entry = replace(entry, subtitle=(), parts=[p for p in entry.parts if not _is_short(p)])
    else:
        figures = []
    lead = run_in(name, Block.joined(filter(None, [renderer.secret_mark(link), *figures]), "; "))
    opening = ProseWriter(renderer, text, link).led_by(lead) if text else paragraph(lead)
    anchor = renderer.medium.anchor(link)
    html = renderer.render("things/note.html", anchor=anchor, opening=opening, entry=entry)
    return Block.around(html, [opening, *entry.contents], role="thing")


def _is_short(part: PartView) -> bool:
    return part.style in ("tags", "boxes", "inline", "lines", "footer") and not part.title


def _figures(entry: EntryView) -> Iterator[Block]:
    for field in entry.subtitle:
        yield Block.joined(field.alone, ", ")
    for part in filter(_is_short, entry.parts):
        for field in part.fields:
            if part.style == "tags" or field.is_flag:
                yield Block.joined(field.alone, ", ")
            else:
                yield Block.joined(filter(None, [Block.plain(field.label), field.value]), " ")
