"""One piece of a book, laid out by itself: its PDF, and all that joining needs to know of it.

This reaches into WeasyPrint's boxes, so its version is pinned and the tests read every number back.
"""

import json
import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from builder.outputs.pdf.backend.embedded_fonts import FontUse
from builder.outputs.pdf.backend.form_fields import WriteIn
from builder.outputs.pdf.backend.page_numbers import FIGURES, Slot
from builder.outputs.pdf.backend.tagging import Tag, Tagger
from builder.outputs.pdf.backend.tailpiece import place_tailpiece
from builder.outputs.pdf.backend.weasy import Box, Document, LayOut, load

_ROUNDING = 0.01  # pixels
_NEARLY_EMPTY = 0.35  # of a page
# The most of a chapter's length that each tighter setting in handbook.css might save.
SQUEEZES = (0.1, 0.3)


class PageFacts(NamedTuple):
    """One page. Lengths are in CSS pixels, from its top left.

    A link has its type, target, area and words. A plate is filled by a picture, or by a theme's
    drawing, and has no running head.
    """

    height: float
    margin: float
    anchors: dict[str, tuple[float, float]]
    links: Sequence[tuple[str, str, Sequence[float], str]]
    bookmarks: Sequence[tuple[int, str, tuple[float, float]]]
    slots: Sequence[Slot]
    write_ins: Sequence[WriteIn]
    is_plate: bool


class Piece(NamedTuple):
    """Some pages, such as a chapter's. A job gives it packed as bytes, for the cache.

    `fonts` holds the game's fonts that it uses, by their names in `pdf`.
    """

    page_facts: Sequence[PageFacts]
    tags: Sequence[Tag]
    fonts: Mapping[str, FontUse]
    has_all_letters: bool
    pdf: bytes

    @classmethod
    def unpack(cls, packed: bytes) -> "Piece":
        header, _, pdf = packed.partition(b"\n")
        pages, tags, fonts, has_all_letters = json.loads(header)
        page_facts = [
            PageFacts(*plain, [Slot(*s) for s in slots], [WriteIn(*w) for w in write_ins], is_plate)  # type: ignore[call-arg]
            for *plain, slots, write_ins, is_plate in pages
        ]
        uses = {name: FontUse(*use) for name, use in fonts.items()}
        return cls(page_facts, tags, uses, has_all_letters, pdf)


def lay_out_piece(lay_out: LayOut, html: str, *tighter: str) -> bytes:
    """A tighter setting is used if it saves a last page that has only a few lines."""
    document = lay_out(html)
    box = document.pages[-1]._page_box
    spill = box.children[0].height / box.height
    for setting, saving in zip(tighter, SQUEEZES, strict=False):
        if spill < min(_NEARLY_EMPTY, saving * (len(document.pages) - 1)):
            squeezed = lay_out(setting)
            if len(squeezed.pages) < len(document.pages):
                return _packed(squeezed)
    return _packed(document)


def _packed(document: Document) -> bytes:
    place_tailpiece(document.pages[-1])
    tagger = Tagger(document)
    page_facts = list(map(_facts_of, document.pages, tagger.links, tagger.write_ins))
    for page in document.pages:
        page.links, page.anchors, page.bookmarks = [], {}, []
    pdf = bytes(document.write_pdf())
    has_all_letters = not any(font.missing for font in document.fonts.values())
    header = [page_facts, tagger.root[2], dict(_font_uses(document)), has_all_letters]
    return json.dumps(header).encode() + b"\n" + pdf


def _font_uses(document: Document) -> Iterator[tuple[str, FontUse]]:
    """A font with letters missing is left out, since each piece numbers those in its own way."""
    for font in document.fonts.values():
        address = document.font_addresses.get(load().text.fonts.get_hb_object_data(font.hb_face))
        if address and not (font.missing or font.bitmap or font.png or font.svg or font.colr):
            yield font.hash, FontUse(address, list(font.to_unicode.items()))


def _facts_of(page: Box, links: Sequence[Box], write_ins: Sequence[Box]) -> PageFacts:
    targets = {id(box): (link_type, to, area) for link_type, to, area, box in page.links}
    return PageFacts(
        page.height,
        page._page_box.margin_left,
        {name: place[:2] for name, place in page.anchors.items()},
        [(*targets[id(box)], " ".join(_words(box.element).split())) for box in links],
        [bookmark[:3] for bookmark in page.bookmarks],
        list(_slots(page._page_box, None)),
        [WriteIn.of(box) for box in write_ins],
        page._page_box.page_type.name in ("plate", "back-cover"),
    )


def _words(element: Box) -> str:
    """Without its page number, which is not yet known."""
    if element.tag == "page-of" or element.get("class") == "ref":
        return ""
    return (element.text or "") + "".join(_words(inner) + (inner.tail or "") for inner in element)


def _slots(box: Box, line: Box) -> Iterator[Slot]:
    if box.element_tag == "page-of" and hasattr(box, "text"):
        texts = [one for one in line.descendants() if hasattr(one, "text")]
        stop = min((x for x in _painted_edges(line) if x > box.position_x), default=math.inf)
        is_justified = box.justification_spacing and not any(_painted_edges(line))
        yield Slot(
            box.element.get("to"),
            _start(box),
            box.width / len(box.text),
            "flush-right" in box.element.get("class", ""),
            [_start(text) for text in texts if box.position_x < text.position_x < stop],
            min(stop, line.position_x + line.width),
            [_start(text) for text in texts] if is_justified else [],
        )
        box.text = box.pango_layout.text = FIGURES  # which puts them all in the PDF's font
    for child in getattr(box, "children", ()):
        yield from _slots(child, box if type(box).__name__ == "LineBox" else line)


def _painted_edges(line: Box) -> Iterator[float]:
    """Of its icons and boxed words. Only text can close up after a number, so it stops at these."""
    for box in line.descendants():
        if box is not line and not hasattr(box, "text"):
            is_framed = box.border_left_width or box.border_bottom_width or box.background
            if is_framed or hasattr(box, "replacement"):
                yield from (
                    box.position_x - _ROUNDING,
                    box.position_x + box.margin_width() - _ROUNDING,
                )


def _start(text: Box) -> tuple[float, float]:
    """Rounded as it is in the PDF."""
    return float(f"{text.position_x:f}"), float(f"{text.position_y + text.baseline:f}")
