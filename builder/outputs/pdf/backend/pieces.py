"""One piece of a book, laid out by itself: its PDF, and all that joining needs to know of it.

This reaches into WeasyPrint's boxes, so its version is pinned and the tests read every number back.
"""

import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from builder.outputs.pdf.backend.page_numbers import FIGURES, Slot
from builder.outputs.pdf.backend.weasy import Document, LayOut

_NEARLY_EMPTY = 0.35  # of a page
# The most of a chapter's length that each tighter setting in handbook.css might save.
SQUEEZES = (0.1, 0.3)


class PageFacts(NamedTuple):
    """One page. Lengths are in CSS pixels, from its top left."""

    height: float
    margin: float
    anchors: dict[str, tuple[float, float]]
    links: Sequence[tuple[str, str, Sequence[float]]]
    bookmarks: Sequence[tuple[int, str, tuple[float, float]]]
    slots: Sequence[Slot]


class Piece(NamedTuple):
    """Some pages, such as a chapter's. A job gives it packed as bytes, for the cache."""

    page_facts: Sequence[PageFacts]
    pdf: bytes

    @classmethod
    def unpack(cls, packed: bytes) -> "Piece":
        header, _, pdf = packed.partition(b"\n")
        page_facts = [PageFacts(*facts) for facts in json.loads(header)]
        return cls(
            [one._replace(slots=[Slot(*slot) for slot in one.slots]) for one in page_facts], pdf
        )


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
    page_facts = list(map(_facts_of, document.pages))
    for page in document.pages:
        page.links, page.anchors, page.bookmarks = [], {}, []
    return json.dumps(page_facts).encode() + b"\n" + bytes(document.write_pdf())


def _facts_of(page: Any) -> PageFacts:  # noqa: ANN401  (WeasyPrint has no type annotations)
    return PageFacts(
        page.height,
        page._page_box.margin_left,
        {name: place[:2] for name, place in page.anchors.items()},
        # Each span within a link repeats it.
        [
            (link_type, to, area)
            for link_type, to, area, box in page.links
            if box.element_tag == "a"
        ],
        [bookmark[:3] for bookmark in page.bookmarks],
        list(_slots(page._page_box, None)),
    )


def _slots(box: Any, line: Any) -> Iterator[Slot]:  # noqa: ANN401
    if box.element_tag == "page-of" and hasattr(box, "text"):
        texts = [one for one in line.descendants() if hasattr(one, "text")]
        yield Slot(
            box.element.get("to"),
            _start(box),
            box.width / len(box.text),
            "flush-right" in box.element.get("class", ""),
            [_start(text) for text in texts if text.position_x > box.position_x],
            line.position_x + line.width,
        )
        box.text = box.pango_layout.text = FIGURES  # which puts them all in the PDF's font
    for child in getattr(box, "children", ()):
        yield from _slots(child, box if type(box).__name__ == "LineBox" else line)


def _start(text: Any) -> tuple[float, float]:  # noqa: ANN401
    """Rounded as it is in the PDF."""
    return float(f"{text.position_x:f}"), float(f"{text.position_y + text.baseline:f}")
