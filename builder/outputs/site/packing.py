"""A game's checked rules, and the words to answer in, as the page's Python opens them.

A pickle spares the browser a second reader of the format. It is only ever read by the copy of
`calculators` that the same build put beside it, and is never stored.
"""

import copyreg
import pickle
from dataclasses import is_dataclass
from io import BytesIO
from typing import Any

from calculators.errors import Span
from calculators.model.rules import Rules
from calculators.words import Catalogue

_NO_DEFAULT = object()


def pack(rules: Rules, catalogue: Catalogue) -> bytes:
    _SparingPickler(packed := BytesIO(), protocol=4).dump((rules, catalogue))
    return packed.getvalue()


class _SparingPickler(pickle.Pickler):
    """Leaves out what would only slow the start: defaults, and places in the author's formulas."""

    def reducer_override(self, thing: object) -> Any:  # noqa: ANN401
        if isinstance(thing, type) or not is_dataclass(thing):
            return NotImplemented
        state = {
            name: value
            for name, value in vars(thing).items()
            if value is not getattr(type(thing), name, _NO_DEFAULT) and not isinstance(value, Span)
        }
        return copyreg.__newobj__, (type(thing),), state  # type: ignore[attr-defined]
