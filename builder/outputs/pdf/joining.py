"""Joining a book's pieces into one PDF, with its page numbers, links and bookmarks."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from io import BytesIO
from typing import Any

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.constants import PageLabelStyle
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    Fit,
    FloatObject,
    NameObject,
    NumberObject,
    TextStringObject,
)

from builder.outputs.pdf.backend.page_numbers import PageNumberWriter
from builder.outputs.pdf.backend.pieces import PageFacts, Piece
from builder.outputs.pdf.backend.weasy import POINTS_PER_PIXEL
from builder.outputs.pdf.stamps import draw, drawing_of, moved, stamp


def page_numbers_of(page_facts: Sequence[PageFacts]) -> dict[str, int]:
    """The page of each id."""
    numbered = list(enumerate(page_facts, 1))
    return {anchor: number for number, facts in reversed(numbered) for anchor in facts.anchors}


def mentions_in(page_facts: Sequence[PageFacts]) -> Mapping[str, set[int]]:
    """The pages that refer to each id."""
    found = defaultdict(set)
    for number, facts in enumerate(page_facts, 1):
        for slot in facts.slots:
            found[slot.to].add(number)
    return found


class Joiner:
    """The chapters follow the first piece, and were laid out not knowing their pages.

    `running_heads` has a page for each of theirs, blank but for its running head and number. Its
    margin shows which side of the book it is on.
    """

    def __init__(self, pieces: Sequence[Piece], running_heads: Piece | None) -> None:
        self._writer = PdfWriter()
        self._readers = [PdfReader(BytesIO(piece.pdf)) for piece in pieces]
        self._page_facts = [facts for piece in pieces for facts in piece.page_facts]
        self._page_numbers = page_numbers_of(self._page_facts)
        blanks = (
            zip(running_heads.page_facts, PdfReader(BytesIO(running_heads.pdf)).pages, strict=True)
            if running_heads
            else ()
        )
        self._running_heads = dict(enumerate(blanks, len(pieces[0].page_facts)))
        self._pages: list[PageObject] = []

    def pdf(self) -> bytes:
        writer, front = self._writer, self._readers[0]
        sources = [page for reader in self._readers for page in reader.pages]
        self._pages = [writer.add_page(page, excluded_keys=["/Contents"]) for page in sources]
        for number, source in enumerate(sources):
            self._finish(number, drawing_of(source))
        self._add_bookmarks()
        writer.pdf_header = front.pdf_header
        writer.add_metadata(dict(front.metadata or {}))
        writer.root_object.update({k: v for k, v in front.root_object.items() if k == "/Lang"})
        writer.page_layout = "/TwoPageRight"
        # The cover is page 1, so a viewer's page numbers are the printed ones.
        writer.set_page_label(0, len(sources) - 1, PageLabelStyle.DECIMAL)
        writer.write(file := BytesIO())
        return file.getvalue()

    def _finish(self, number: int, drawing: bytes) -> None:
        page, numbers = (
            self._pages[number],
            PageNumberWriter(self._page_facts[number].slots, self._page_numbers),
        )
        drawing = moved(numbers.write_into(drawing), self._shift(number) * POINTS_PER_PIXEL, 0)
        if number in self._running_heads:
            drawing += stamp(self._writer, page, self._running_heads[number][1])
        draw(self._writer, page, drawing)
        page[NameObject("/Annots")] = ArrayObject(
            map(self._writer._add_object, self._links(number, numbers))
        )

    def _shift(self, number: int) -> float:
        blank = (
            self._running_heads[number][0]
            if number in self._running_heads
            else self._page_facts[number]
        )
        return blank.margin - self._page_facts[number].margin

    def _point(self, number: int, x: float, y: float) -> list[float]:
        pixels = x + self._shift(number), self._page_facts[number].height - y
        return [round(length * POINTS_PER_PIXEL, 1) for length in pixels]

    def _links(self, number: int, numbers: PageNumberWriter) -> Iterator[DictionaryObject]:
        for link_type, to, area in self._page_facts[number].links:
            left, top, right, bottom = numbers.closed_up(area)
            corners = self._point(number, left, bottom) + self._point(number, right, top)
            link = {"/Type": "/Annot", "/Subtype": "/Link", "/Rect": corners, "/Border": [0, 0, 0]}
            if link_type == "external":
                yield _as_pdf(link | {"/A": {"/S": "/URI", "/URI": TextStringObject(to)}})
            elif to in self._page_numbers:
                there = self._page_numbers[to] - 1
                point = self._point(there, *self._page_facts[there].anchors[to])
                yield _as_pdf(
                    link | {"/Dest": [self._pages[there].indirect_reference, "/XYZ", *point, 0]}
                )

    def _add_bookmarks(self) -> None:
        parents: list[tuple[int, Any]] = [(0, None)]
        for number, facts in enumerate(self._page_facts):
            for level, title, start in facts.bookmarks:
                parents = [parent for parent in parents if parent[0] < level]
                fit = Fit.xyz(*self._point(number, *start))
                item = self._writer.add_outline_item(
                    title=title,
                    page_number=self._pages[number],
                    parent=parents[-1][1],
                    fit=fit,
                    is_open=False,
                )
                parents.append((level, item))


def _as_pdf(value: object) -> Any:  # noqa: ANN401  (whichever of pypdf's objects fits)
    if isinstance(value, dict):
        return DictionaryObject({NameObject(key): _as_pdf(inner) for key, inner in value.items()})
    if isinstance(value, list):
        return ArrayObject(map(_as_pdf, value))
    plain: dict[type, type] = {str: NameObject, int: NumberObject, float: FloatObject}
    return plain[type(value)](value) if type(value) in plain else value
