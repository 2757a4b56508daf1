"""Joining a book's proofs into one PDF, with its page numbers, links and bookmarks."""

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

from builder.outputs.pdf.backend.page_numbers import Numbers
from builder.outputs.pdf.backend.proofs import Proof, ProofPage
from builder.outputs.pdf.backend.weasy import POINTS_PER_PIXEL
from builder.outputs.pdf.stamps import draw, drawing_of, moved, stamp


def page_numbers_of(proof_pages: Sequence[ProofPage]) -> dict[str, int]:
    """The page of each id."""
    numbered = list(enumerate(proof_pages, 1))
    return {
        anchor: number for number, proof_page in reversed(numbered) for anchor in proof_page.anchors
    }


def mentions_in(proof_pages: Sequence[ProofPage]) -> Mapping[str, set[int]]:
    """The pages that refer to each id."""
    found = defaultdict(set)
    for number, proof_page in enumerate(proof_pages, 1):
        for slot in proof_page.slots:
            found[slot.to].add(number)
    return found


class Binding:
    """The chapters follow the first proof, and were laid out not knowing their pages.

    `running_heads` has a page for each of theirs, blank but for its running head and number. Its
    margin shows which side of the book it is on.
    """

    def __init__(self, proofs: Sequence[Proof], running_heads: Proof | None) -> None:
        self._writer = PdfWriter()
        self._readers = [PdfReader(BytesIO(proof.pdf)) for proof in proofs]
        self._proof_pages = [proof_page for proof in proofs for proof_page in proof.proof_pages]
        self._page_numbers = page_numbers_of(self._proof_pages)
        blanks = (
            zip(running_heads.proof_pages, PdfReader(BytesIO(running_heads.pdf)).pages, strict=True)
            if running_heads
            else ()
        )
        self._running_heads = dict(enumerate(blanks, len(proofs[0].proof_pages)))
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
            Numbers(self._proof_pages[number].slots, self._page_numbers),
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
            else self._proof_pages[number]
        )
        return blank.margin - self._proof_pages[number].margin

    def _point(self, number: int, x: float, y: float) -> list[float]:
        pixels = x + self._shift(number), self._proof_pages[number].height - y
        return [round(length * POINTS_PER_PIXEL, 1) for length in pixels]

    def _links(self, number: int, numbers: Numbers) -> Iterator[DictionaryObject]:
        for link_type, to, area in self._proof_pages[number].links:
            left, top, right, bottom = numbers.closed_up(area)
            corners = self._point(number, left, bottom) + self._point(number, right, top)
            link = {"/Type": "/Annot", "/Subtype": "/Link", "/Rect": corners, "/Border": [0, 0, 0]}
            if link_type == "external":
                yield _as_pdf(link | {"/A": {"/S": "/URI", "/URI": TextStringObject(to)}})
            elif to in self._page_numbers:
                there = self._page_numbers[to] - 1
                point = self._point(there, *self._proof_pages[there].anchors[to])
                yield _as_pdf(
                    link | {"/Dest": [self._pages[there].indirect_reference, "/XYZ", *point, 0]}
                )

    def _add_bookmarks(self) -> None:
        parents: list[tuple[int, Any]] = [(0, None)]
        for number, proof_page in enumerate(self._proof_pages):
            for level, title, start in proof_page.bookmarks:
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
