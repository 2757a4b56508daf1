"""Making a sheet fillable.

WeasyPrint can do this, but it takes over ten seconds a sheet.
"""

from collections.abc import Sequence
from typing import NamedTuple

from builder.outputs.pdf.backend.pdf_file import PdfFile, Text
from builder.outputs.pdf.backend.weasy import POINTS_PER_PIXEL, Box

_PRINTS = 4  # an annotation's flag
_LARGEST_TYPE = 12
_FONT = "Typed"


class WriteIn(NamedTuple):
    """A `<write-in title="...">`: a text field, or with the class `tick` a check box."""

    label: str
    area: Sequence[float]
    is_tick: bool
    is_centred: bool

    @classmethod
    def of(cls, box: Box) -> "WriteIn":
        left, top = box.border_box_x(), box.border_box_y()
        return cls(
            box.element.get("title", ""),
            (left, top, left + box.border_width(), top + box.border_height()),
            "tick" in box.element.get("class", "").split(),
            box.style["text_align_all"] == "center",
        )


def field_of(file: PdfFile, write_in: WriteIn, number: int) -> dict[str, object]:
    """All but its place."""
    field = {
        "Type": "/Annot",
        "Subtype": "/Widget",
        "F": _PRINTS,
        "T": Text(f"field-{number}"),
        "TU": Text(write_in.label or str(number)),
    }
    if write_in.is_tick:
        form = {"Subtype": "/Form", "BBox": [0, 0, 1, 1]}
        looks = {
            "Yes": file.add_stream(b"0.15 0.15 0.7 0.7 re f", form),
            "Off": file.add_stream(b"", form),
        }
        return field | {"FT": "/Btn", "V": "/Off", "AS": "/Off", "AP": {"N": looks}}
    _, top, _, bottom = write_in.area
    size = min(_LARGEST_TYPE, round((bottom - top) * POINTS_PER_PIXEL) - 2)
    return field | {
        "FT": "/Tx",
        "Q": 1 if write_in.is_centred else 0,
        "DA": Text(f"/{_FONT} {size} Tf 0 g"),
    }


def form_of(fields: Sequence[bytes], font: bytes) -> dict[str, object]:
    return {"Fields": fields, "DR": {"Font": {_FONT: font}}, "DA": Text(f"/{_FONT} 0 Tf 0 g")}
