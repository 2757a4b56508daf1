"""Drawing one PDF's page on another's. pypdf's own merging parses both, which is far slower."""

from typing import cast

from pypdf import PageObject, PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, IndirectObject, NameObject


def drawing_of(page: PageObject) -> bytes:
    contents = page.get_contents()
    return contents.get_data() if contents is not None else b""


def moved(drawing: bytes, x: float, y: float) -> bytes:
    return b"q 1 0 0 1 %f %f cm\n%s\nQ\n" % (x, y, drawing)


def draw(writer: PdfWriter, page: PageObject, drawing: bytes) -> None:
    page[NameObject("/Contents")] = _stream(writer, drawing, {})


def stamp(writer: PdfWriter, page: PageObject, other: PageObject) -> bytes:
    """Adds the other page to this one's resources, and gives the instruction that draws it."""
    keys = {
        "/Type": NameObject("/XObject"),
        "/Subtype": NameObject("/Form"),
        "/BBox": other.mediabox,
        "/Resources": other.raw_get("/Resources").clone(writer),
    }
    form = _stream(writer, drawing_of(other), keys)
    resources = DictionaryObject(cast(DictionaryObject, page["/Resources"]))
    forms = DictionaryObject(resources.get("/XObject", DictionaryObject()).get_object())
    forms[NameObject(f"/Stamp{form.idnum}")] = form
    resources[NameObject("/XObject")] = forms
    page[NameObject("/Resources")] = resources
    return b"/Stamp%d Do\n" % form.idnum


def _stream(writer: PdfWriter, data: bytes, keys: dict[str, object]) -> IndirectObject:
    stream = DecodedStreamObject()
    stream.set_data(data)
    stream.update({NameObject(key): value for key, value in keys.items()})
    return writer._add_object(stream.flate_encode())
