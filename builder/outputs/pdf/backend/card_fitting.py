"""Fitting each entry to its cards, and giving each card its frame.

`cards.html` holds each entry's text and its frame, between dividers. The text is set in the size
`--type`, stops `--unused` short of each card's foot, and may have `--breaks` within its paragraphs.
The frame is told which card it is, of how many, and what is `--spare` under the text.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from builder.outputs.pdf.backend.weasy import POINTS_PER_PIXEL, Box, Document, LayOut

_CARD, _FRAME = "<!-- card -->", "<!-- frame -->"
_FEW_LINES = 30  # points; a card with no more than this to spare looks full
_ROOMY = 46  # points to spare that are enough for an ornament
_HOLE = 60  # points; too much to leave empty for the sake of a whole paragraph
_SHARES = (0.85, 0.6, 0.35)  # of its due of the spare room, that each card is tried without


class Deck(NamedTuple):
    """A PDF, and for each card the numbers of the pages that are drawn on it."""

    pdf: bytes
    layers: Sequence[Sequence[int]]


class _Setting(NamedTuple):
    """In points."""

    size: float
    unused: float = 0
    breaks: str = "auto"


def fitted_cards(lay_out: LayOut, html: str, sizes: Sequence[float]) -> Deck:
    """Each entry on as few cards as it can be, in the first of the sizes that needs no more."""
    if _CARD not in html:  # a project's own template, which sets its cards as it pleases
        document = lay_out(html)
        return Deck(document.write_pdf(), [[number] for number in range(len(document.pages))])
    fitter = _Fitter(lay_out, html)
    for size in sizes:
        fitter.try_size(size)
    fitter.try_whole_paragraphs()
    for share in _SHARES:
        fitter.try_evening(share)
    return fitter.framed()


class _Fitter:
    def __init__(self, lay_out: LayOut, html: str) -> None:
        self._lay_out = lay_out
        self._head, *cards, self._tail = html.split(_CARD)
        self._texts, _, self._frames = zip(*(card.partition(_FRAME) for card in cards), strict=True)
        self._settings: dict[int, _Setting] = {}
        self._pages: dict[int, list[Box]] = {}

    def try_size(self, size: float) -> None:
        entries = (n for n in range(len(self._texts)) if len(self._pages.get(n, ())) != 1)
        for entry, pages in self._set(dict.fromkeys(entries, _Setting(size))).items():
            if entry not in self._pages or len(pages) < len(self._pages[entry]):
                self._settings[entry], self._pages[entry] = _Setting(size), pages

    def try_whole_paragraphs(self) -> None:
        settings = {
            entry: self._settings[entry]._replace(breaks="avoid")
            for entry, pages in self._pages.items()
            if len(pages) > 1
        }
        for entry, pages in self._set(settings).items():
            if len(pages) == len(self._pages[entry]) and max(map(_spare, pages[:-1])) < _HOLE:
                self._settings[entry], self._pages[entry] = settings[entry], pages

    def try_evening(self, share: float) -> None:
        """Where an entry's last card is far from full, the others pass some lines on to it."""
        settings = {
            entry: self._settings[entry]._replace(unused=share * _spare(pages[-1]) / len(pages))
            for entry, pages in self._pages.items()
            if len(pages) > 1 and _spare(pages[-1]) > _FEW_LINES
            if not self._settings[entry].unused
        }
        for entry, pages in self._set(settings).items():
            before = self._pages[entry]
            if len(pages) == len(before) and max(map(_spare, pages)) < max(map(_spare, before)):
                self._settings[entry], self._pages[entry] = settings[entry], pages

    def framed(self) -> Deck:
        texts = [page for pages in self._pages.values() for page in pages]
        frames = [
            _around(self._frames[entry], number, len(pages), _spare(page))
            for entry, pages in self._pages.items()
            for number, page in enumerate(pages, 1)
        ]
        if not any(self._frames):
            pdf = self._document([]).copy(texts).write_pdf()
            return Deck(pdf, [[number] for number in range(len(texts))])
        document = self._document(frames)
        pdf = document.copy([*document.pages, *texts]).write_pdf()
        return Deck(pdf, [[number, len(texts) + number] for number in range(len(texts))])

    def _set(self, settings: Mapping[int, _Setting]) -> dict[int, list[Box]]:
        if not settings:
            return {}
        document = self._document(
            [
                f'<div style="break-before: page; --type: {size}pt;'
                f' --unused: {unused:.1f}pt; --breaks: {breaks}">{self._texts[entry]}</div>'
                for entry, (size, unused, breaks) in settings.items()
            ]
        )
        found: list[list[Box]] = []
        for page in document.pages:
            if any(anchor.startswith("card-") for anchor in page.anchors):
                found.append([])
            found[-1].append(page)
        return dict(zip(settings, found, strict=True))

    def _document(self, body: Sequence[str]) -> Document:
        return self._lay_out("".join([self._head, *body, self._tail]))


def _around(frame: str, number: int, count: int, spare: float) -> str:
    facts = {"first": number == 1, "last": number == count, "roomy": spare > _ROOMY}
    classes = " ".join(name for name, holds in facts.items() if holds)
    style = f"break-before: page; counter-reset: card {number} cards {count}"
    return f'<div class="{classes}" style="{style}; --spare: {spare:.1f}pt">{frame}</div>'


def _spare(page: Box) -> float:
    """The points between the last line and the bottom margin."""
    sheet = page._page_box
    leaves = (box for box in sheet.children[0].descendants() if not getattr(box, "children", ()))
    reached = max(box.position_y + box.height for box in leaves)
    return float(sheet.content_box_y() + sheet.height - reached) * POINTS_PER_PIXEL
