"""Leaving out each "(p. 12)" that would tell the reader nothing. Its link stays.

Repeats that are close together are known before layout. Those that point at their own page, or
repeat one on it, are taken out of their lines afterwards, which moves no other line. That loosens a
justified line, so there one that is close to its target goes beforehand too.
"""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias

from weasyprint import layout
from weasyprint.formatting_structure import boxes
from weasyprint.layout import inline
from weasyprint.layout.page import make_all_pages

Box: TypeAlias = Any  # WeasyPrint has no type annotations

# In letters of the text between them.
_NEAR_ITS_TARGET = 1000
_NEAR_THE_LAST = 2500


class _Reference(NamedTuple):
    """`within` are the boxes around it, from the outside in. `place` counts letters."""

    box: Box
    within: tuple[Box, ...]
    to: str
    place: int


class _Survey:
    """The references that a box shows, and the place of each id in it."""

    def __init__(self, box: Box) -> None:
        self.references: list[_Reference] = []
        self.places: dict[str, int] = {}
        self._letters = 0
        self._visit(box, ())

    def _visit(self, box: Box, within: tuple[Box, ...]) -> None:
        if isinstance(box, boxes.TextBox):
            self._letters += len(box.text)
        elif (to := _target_of(box)) is not None:
            self.references.append(_Reference(box, within, to, self._letters))
        else:
            if anchor := box.style["anchor"]:
                self.places.setdefault(anchor, self._letters)
            for child in box.children:
                self._visit(child, (*within, box))


def install() -> None:
    layout.make_all_pages = _make_pages


def _make_pages(context: Box, root: Box, html: Box, earlier_pages: list[Box]) -> Iterator[Box]:
    if not earlier_pages:
        _drop_near_ones(_Survey(root))
    started = set[str]()
    for page in make_all_pages(context, root, html, earlier_pages):
        survey = _Survey(page)
        # A thing that runs on from an earlier page has its id here too.
        here = survey.places.keys() - started
        started |= here
        first: dict[str, object] = {}  # an element, since one reference may be on two lines
        for reference in survey.references:
            element = reference.box.element
            if reference.to in here or first.setdefault(reference.to, element) is not element:
                _take_out_of_line(context, reference)
        yield page


def _drop_near_ones(survey: _Survey) -> None:
    last: dict[str, int] = {}
    for reference in survey.references:
        to, place = reference.to, reference.place
        is_near = abs(survey.places.get(to, math.inf) - place) < _NEAR_ITS_TARGET
        is_justified = reference.box.style["text_align_all"] == "justify"
        is_repeat = place - last.get(to, -math.inf) < _NEAR_THE_LAST
        splits_a_word = (reference.within[-1].element.tail or "").startswith("’")
        if (is_near and is_justified) or is_repeat or splits_a_word:
            _remove(reference)
        else:
            last[to] = place


def _take_out_of_line(context: Box, reference: _Reference) -> None:
    """The line closes up, and is then centred or justified again."""
    start = max(n for n, box in enumerate(reference.within) if isinstance(box, boxes.LineBox))
    path = [*reference.within[start:], reference.box]
    line, room = path[0], path[0].width
    if spacing := _justification_of(line):
        inline.add_word_spacing(context, line, -spacing, 0)
    width = reference.box.margin_width()
    for parent, child in pairwise(path):
        parent.width -= width
        for later in parent.children[parent.children.index(child) + 1 :]:
            later.translate(dx=-width)
    _remove(reference)
    line.translate(dx=inline.text_align(context, line, room, last=not spacing))


def _justification_of(line: Box) -> float:
    """What was added to each of its spaces to fill it out."""
    texts = (box for box in line.descendants() if isinstance(box, boxes.TextBox))
    return float(next(texts).justification_spacing)


def _remove(reference: _Reference) -> None:
    parent = reference.within[-1]
    parent.children = [child for child in parent.children if child is not reference.box]


def _target_of(box: Box) -> str | None:
    """The id whose page it gives, if it is a reference."""
    if not isinstance(box, boxes.InlineBox) or box.element.get("class") != "ref":
        return None
    return next((slot.get("to") for slot in box.element.iter("page-of")), None)
