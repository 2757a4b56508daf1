"""Choosing, for each card, among settings in smaller and smaller type."""

from collections.abc import Sequence

from builder.outputs.pdf.backend.weasy import Document, LayOut

_DIVIDER = "<!-- card -->"  # cards.html puts it before each card and after the last


def fitted_cards(lay_out: LayOut, settings: Sequence[str]) -> bytes:
    """Each entry on as few cards as it can be, in the largest type that needs no more."""
    best: dict[int, list[object]] = {}
    for html in settings:
        head, *cards, tail = html.split(_DIVIDER)
        tried = [n for n, card in enumerate(cards) if card.strip() and len(best.get(n, ())) != 1]
        if tried:
            document = lay_out("".join([head, *(cards[number] for number in tried), tail]))
            for number, pages in zip(tried, _pages_of_each(document), strict=True):
                best[number] = min(best.get(number, pages), pages, key=len)
    return bytes(document.copy([page for n in sorted(best) for page in best[n]]).write_pdf())


def _pages_of_each(document: Document) -> list[list[object]]:
    found: list[list[object]] = []
    for page in document.pages:
        if any(anchor.startswith("card-") for anchor in page.anchors):
            found.append([])
        found[-1].append(page)
    return found
