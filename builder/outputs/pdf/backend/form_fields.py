"""Making a sheet fillable.

WeasyPrint can do this, but it then embeds a whole font, which takes it over ten seconds a sheet.
These fields use the viewer's own Helvetica.
"""

from collections.abc import Iterator
from typing import Any

import pydyf

from builder.outputs.pdf.backend.weasy import POINTS_PER_PIXEL, Document, LayOut

_PRINTS = 4  # an annotation's flag
_LARGEST_TYPE = 12


def fillable_pdf(lay_out: LayOut, html: str) -> bytes:
    """Each `<write-in title="...">` becomes a text field, or with the class `tick` a check box."""
    return bytes(lay_out(html).write_pdf(finisher=_add_fields))


def _add_fields(document: Document, pdf: pydyf.PDF) -> None:
    tick = pydyf.Stream(
        [b"0.15 0.15 0.7 0.7 re f"], {"Subtype": "/Form", "BBox": pydyf.Array([0, 0, 1, 1])}
    )
    pdf.add_object(tick)
    fields = pydyf.Array()
    for page, number in zip(document.pages, pdf.pages["Kids"][::3], strict=True):
        for box in _write_ins(page._page_box):
            field = _field(box, page.height, f"field-{len(fields) + 1}", tick)
            pdf.add_object(field)
            fields.append(field.reference)
            pdf.objects[number].setdefault("Annots", pydyf.Array()).append(field.reference)
    font = {
        "Type": "/Font",
        "Subtype": "/Type1",
        "BaseFont": "/Helvetica",
        "Encoding": "/WinAnsiEncoding",
    }
    fonts = pydyf.Dictionary({"Font": pydyf.Dictionary({"Helv": pydyf.Dictionary(font)})})
    pdf.catalog["AcroForm"] = pydyf.Dictionary({"Fields": fields, "DR": fonts})


def _write_ins(page_box: Any) -> Iterator[Any]:  # noqa: ANN401  (WeasyPrint has no type annotations)
    return (box for box in page_box.descendants() if box.element_tag == "write-in")


def _field(box: Any, page_height: float, name: str, tick: pydyf.Stream) -> pydyf.Dictionary:  # noqa: ANN401
    left, top = box.border_box_x(), page_height - box.border_box_y()
    edges = (left, top - box.border_height(), left + box.border_width(), top)
    field = {
        "Type": "/Annot",
        "Subtype": "/Widget",
        "F": _PRINTS,
        "Rect": pydyf.Array(edge * POINTS_PER_PIXEL for edge in edges),
        "T": pydyf.String(name),
        "TU": pydyf.String(box.element.get("title")),
    }
    if box.element.get("class") == "tick":
        look = pydyf.Dictionary({"N": pydyf.Dictionary({"Yes": tick.reference})})
        return pydyf.Dictionary(field | {"FT": "/Btn", "V": "/Off", "AS": "/Off", "AP": look})
    size = min(_LARGEST_TYPE, round(box.border_height() * POINTS_PER_PIXEL) - 2)
    centred = int(box.style["text_align_all"] == "center")
    return pydyf.Dictionary(
        field | {"FT": "/Tx", "Q": centred, "DA": pydyf.String(f"/Helv {size} Tf 0 g")}
    )
