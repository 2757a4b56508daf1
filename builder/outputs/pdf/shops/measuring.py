"""What is on a PDF's page, as PDFium sees it. Lengths are in points."""

import math
from collections.abc import Iterator
from ctypes import c_float, c_int
from itertools import pairwise
from typing import Any, NamedTuple

import pypdfium2
from pypdfium2 import raw

from builder.outputs.pdf.shops.geometry import INCH, Area

_FEW_CORNERS = 12  # a rule is one rectangle, and a border is one inside another
_SAME = 0.01


class PlacedPicture(NamedTuple):
    pixels: tuple[int, int]
    dpi: float


class PageContent(NamedTuple):
    size: tuple[float, float]
    texts: list[tuple[Area, str]]
    pictures: list[PlacedPicture]
    thinnest_line: float
    missing_fonts: set[str]
    is_translucent: bool


def page_contents(pdf: bytes) -> Iterator[PageContent]:
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            text, objects = page.get_textpage(), list(_objects(page, None, pypdfium2.PdfMatrix()))
            areas = [Area(*text.get_rect(number)) for number in range(text.count_rects())]
            lines = (
                _thickness(one, matrix)
                for one, matrix in objects
                if one.type == raw.FPDF_PAGEOBJ_PATH
            )
            fonts = (one.get_font() for one, _ in objects if one.type == raw.FPDF_PAGEOBJ_TEXT)
            yield PageContent(
                page.get_size(),
                [
                    (area, words)
                    for area in areas
                    if (words := text.get_text_bounded(*area).strip())
                ],
                [
                    _placed(one, matrix)
                    for one, matrix in objects
                    if one.type == raw.FPDF_PAGEOBJ_IMAGE
                ],
                min(lines, default=math.inf),
                {font.get_base_name() for font in fonts if not raw.FPDFFont_GetIsEmbedded(font)},
                any(_is_translucent(one) for one, _ in objects),
            )
            page.close()


def _objects(page: Any, form: Any, outer: Any) -> Iterator[tuple[Any, Any]]:  # noqa: ANN401  (PDFium has no types)
    """Each with the matrix that puts it on the page."""
    for one in page.get_objects(max_depth=1, form=form):
        matrix = one.get_matrix().multiply(outer)
        yield one, matrix
        if one.type == raw.FPDF_PAGEOBJ_FORM:
            yield from _objects(page, one, matrix)


def _placed(picture: Any, matrix: Any) -> PlacedPicture:  # noqa: ANN401
    width, height = picture.get_px_size()
    wide, tall = math.hypot(matrix.a, matrix.b), math.hypot(matrix.c, matrix.d)
    return PlacedPicture(
        (width, height), INCH * min(width / (wide or _SAME), height / (tall or _SAME))
    )


def _is_translucent(one: Any) -> bool:  # noqa: ANN401
    if one.type == raw.FPDF_PAGEOBJ_IMAGE:
        picture = one.get_bitmap(render=True, scale_to_original=False).to_pil()
        inside = picture.crop((1, 1, max(1, picture.width - 1), max(1, picture.height - 1)))
        if inside.mode == "RGBA" and min(inside.getchannel("A").tobytes(), default=255) < 255:
            return True
    return bool(raw.FPDFPageObj_HasTransparency(one))


def _thickness(path: Any, matrix: Any) -> float:  # noqa: ANN401
    """Of its stroke, or of the thinnest side of a filled rule or border."""
    fill, stroke, width = c_int(), c_int(), c_float()
    raw.FPDFPath_GetDrawMode(path, fill, stroke)
    if stroke.value:
        raw.FPDFPageObj_GetStrokeWidth(path, width)
        return width.value * math.sqrt(abs(matrix.a * matrix.d - matrix.b * matrix.c))
    if (corners := raw.FPDFPath_CountSegments(path)) > _FEW_CORNERS:
        return math.inf
    points, x, y = list[tuple[float, float]](), c_float(), c_float()
    for number in range(corners):
        segment = raw.FPDFPath_GetPathSegment(path, number)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        point = matrix.on_point(x.value, y.value)
        is_drawn_to = points and raw.FPDFPathSegment_GetType(segment) != raw.FPDF_SEGMENT_MOVETO
        if (
            is_drawn_to
            and min(abs(new - old) for new, old in zip(point, points[-1], strict=True)) > _SAME
        ):
            return math.inf  # it slants, so it is a drawing
        points.append(point)
    gaps = (
        high - low for axis in zip(*points, strict=True) for low, high in pairwise(sorted(axis))
    )
    return min((gap for gap in gaps if gap > _SAME), default=math.inf)
