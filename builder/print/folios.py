"""Writing page numbers into a book that is already laid out.

WeasyPrint's `target-counter` can print stale numbers, and laying a book out until its numbers
settle takes three times as long. So each number gets a slot as wide as the longest can be, and is
written in afterwards. Its line closes up around it, which can never push text to another page.

This reaches into WeasyPrint's boxes, so its version is pinned and the tests read every number back.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from builder.print.pdf import Press
from builder.problems import BuildError

_EMPTY_SLOT = "></page-of>"
_USUAL_DIGITS = 3


def lay_out_with_folios(press: Press, html: str) -> Any:  # noqa: ANN401  (WeasyPrint is untyped)
    """Each `<page-of to="ID"></page-of>` gets the number of the page that holds that id."""
    document, digits = None, _USUAL_DIGITS
    while document is None or len(document.pages) >= 10**digits:
        digits += document is not None
        document = press.lay_out(html.replace(_EMPTY_SLOT, f">{'0' * digits}</page-of>"))
    numbered = list(enumerate(document.pages, 1))
    folios = {anchor: str(number) for number, page in reversed(numbered) for anchor in page.anchors}
    for page in document.pages:
        for path in _slots([page._page_box]):
            _fill(path, folios)
    return document


def _slots(path: Sequence[Any]) -> Iterator[Sequence[Any]]:
    """The boxes from the page down to each slot's text."""
    box = path[-1]
    if box.element_tag == "page-of" and hasattr(box, "text"):
        yield path
    for child in getattr(box, "children", ()):
        yield from _slots([*path, child])


def _fill(path: Sequence[Any], folios: Mapping[str, str]) -> None:
    text = path[-1]
    folio = folios.get(text.element.get("to"))
    if folio is None:
        hint = "If templates/ overrides a template, keep its ids."
        raise BuildError("Something that the handbook refers to was not printed.", hint)
    spare = text.width * (1 - len(folio) / len(text.text))  # the figures are all of one width
    text.text = text.pango_layout.text = folio
    if "flush-right" in text.element.get("class", ""):
        text.translate(dx=spare)
        return
    for inner, outer in zip(path[::-1], path[-2::-1], strict=False):
        inner.width -= spare
        for later in outer.children[outer.children.index(inner) + 1 :]:
            later.translate(dx=-spare)
        if type(outer).__name__ == "LineBox":
            return
