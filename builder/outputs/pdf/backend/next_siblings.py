"""Matching `:has(+ x)` without wrapping all of an element's siblings anew each time.

cssselect2 does that for every element that it tries, so an index of thousands of lines took
minutes to style.
"""

from collections.abc import Iterator
from typing import Any

from cssselect2 import ElementWrapper


def install() -> None:
    ElementWrapper.iter_next_siblings = _next_siblings


def _next_siblings(element: Any) -> Iterator[object]:  # noqa: ANN401
    if (parent := element.parent) is None:
        return iter(())
    if not hasattr(parent, "wrapped_children"):
        parent.wrapped_children = list(parent.iter_children())
    later: list[object] = parent.wrapped_children[element.index + 1 :]
    return iter(later)
