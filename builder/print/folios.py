"""Writing page numbers into a book that is already laid out.

WeasyPrint's `target-counter` can print stale numbers, and laying a book out until its numbers
settle takes three times as long. So each number gets a slot as wide as the longest can be, and is
written in afterwards. Its line closes up around it, which can never push text to another page.

This reaches into WeasyPrint's boxes, so its version is pinned and the tests read every number back.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from builder.problems import BuildError

_EMPTY_SLOT = "></page-of>"


def with_slots(html: str, digits: int) -> str:
    """Each `<page-of to="ID"></page-of>` is a slot for the page number of that id."""
    return html.replace(_EMPTY_SLOT, f">{'0' * digits}</page-of>")


def folios_of(pages: Sequence[Any]) -> dict[str, int]:
    """The page of each id."""
    numbered = list(enumerate(pages, 1))
    return {anchor: number for number, page in reversed(numbered) for anchor in page.anchors}


def mentions_in(pages: Sequence[Any]) -> Mapping[str, set[int]]:
    """The pages that refer to each id."""
    found = defaultdict(set)
    for number, page in enumerate(pages, 1):
        for *_, text in _slots([page._page_box]):
            found[text.element.get("to")].add(number)
    return found


def fill_slots(pages: Sequence[Any]) -> None:
    folios = folios_of(pages)
    for page in pages:
        for path in _slots([page._page_box]):
            _fill(path, folios)


def _slots(path: Sequence[Any]) -> Iterator[Sequence[Any]]:
    """The boxes from the page down to each slot's text."""
    box = path[-1]
    if box.element_tag == "page-of" and hasattr(box, "text"):
        yield path
    for child in getattr(box, "children", ()):
        yield from _slots([*path, child])


def _fill(path: Sequence[Any], folios: Mapping[str, int]) -> None:
    text = path[-1]
    if text.element.get("to") not in folios:
        hint = "If templates/ overrides a template, keep its ids."
        raise BuildError("Something that the handbook refers to was not printed.", hint)
    folio = str(folios[text.element.get("to")])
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
