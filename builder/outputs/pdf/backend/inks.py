"""Changing a PDF's RGB colours to a printer's inks: black alone, or CMYK within a limit."""

import re
import zlib
from collections.abc import Sequence
from functools import cache
from io import BytesIO
from typing import Any, Protocol

from PIL import Image, ImageChops, ImageCms, ImageMath
from pypdf import PdfWriter
from pypdf.generic import ArrayObject, FloatObject, NameObject

from builder.diagnostics.problems import BuildError

# WeasyPrint writes one instruction on each line.
_SETS_COLOUR = re.compile(rb"^(\S+) (\S+) (\S+) (rg|RG)$", re.MULTILINE)
_DARK = 0.45  # in black ink, a darker colour than this is solid, since small grey type blurs
_NEARLY_GREY = 0.06  # between the strongest and the weakest of red, green and blue
_ROUNDING = 2  # percent of ink kept in hand
_JPEG_QUALITY = 92


class Inks(Protocol):
    @property
    def space(self) -> str:
        """As PDF names it."""

    def colour(self, rgb: Sequence[float]) -> Sequence[float]: ...

    def picture(self, rgb: Image.Image) -> Image.Image: ...


class BlackInk:
    space = "/DeviceGray"

    def colour(self, rgb: Sequence[float]) -> Sequence[float]:
        return [0 if _brightness(rgb) < _DARK else _brightness(rgb)]

    def picture(self, rgb: Image.Image) -> Image.Image:
        return rgb.convert("L")


class ProcessInks:
    """Through an ICC profile, with at most `limit` percent of ink on any spot.

    Greys and `text_colours` (`#rrggbb`) take black ink alone: four inks never quite line up.
    """

    space = "/DeviceCMYK"

    def __init__(self, profile: bytes, limit: int, text_colours: Sequence[str] = ()) -> None:
        self._most = (limit - _ROUNDING) * 255 // 100
        self._text_colours = {bytes.fromhex(colour[1:]) for colour in text_colours}
        try:
            self._transform = ImageCms.buildTransform(
                ImageCms.createProfile("sRGB"),
                ImageCms.ImageCmsProfile(BytesIO(profile)),
                "RGB",
                "CMYK",
                ImageCms.Intent.RELATIVE_COLORIMETRIC,
                ImageCms.Flags.BLACKPOINTCOMPENSATION,
            )
        except (OSError, ImageCms.PyCMSError) as error:
            hint = "Give the .icc file that the shop supplies, or leave out --profile."
            raise BuildError("The colour profile is not one for CMYK.", hint) from error

    def colour(self, rgb: Sequence[float]) -> Sequence[float]:
        pixel, brightness = (
            bytes(round(255 * min(1, max(0, part))) for part in rgb),
            _brightness(rgb),
        )
        if pixel in self._text_colours or (
            max(rgb) - min(rgb) < _NEARLY_GREY and brightness < _DARK
        ):
            return [0, 0, 0, 1 if brightness < _DARK / 2 else 1 - brightness**2]
        if max(rgb) == min(rgb):
            return [0, 0, 0, 1 - brightness]
        return [ink / 255 for ink in self.picture(Image.frombytes("RGB", (1, 1), pixel)).tobytes()]

    def picture(self, rgb: Image.Image) -> Image.Image:
        """Where there is too much ink the three colours give way equally, and the black stays."""
        *colours, black = self._transform.apply(rgb).split()
        excess = ImageMath.lambda_eval(
            lambda ink: (ink["c"] + ink["m"] + ink["y"] + ink["k"] - self._most + 2) / 3,
            **dict(zip("cmyk", (*colours, black), strict=True)),
        ).convert("L")
        return Image.merge("CMYK", [*(ImageChops.subtract(ink, excess) for ink in colours), black])


def recoloured(pdf: bytes, inks: Inks) -> bytes:
    """For a PDF whose drawing WeasyPrint wrote."""
    writer = PdfWriter(clone_from=BytesIO(pdf))
    operator = b"g" if inks.space == "/DeviceGray" else b"k"

    @cache
    def instruction(red: bytes, green: bytes, blue: bytes, old: bytes) -> bytes:
        amounts = b" ".join(
            b"%.3f" % ink for ink in inks.colour([float(red), float(green), float(blue)])
        )
        return b"%s %s" % (amounts, operator.upper() if old.isupper() else operator)

    drawings: list[Any] = [page["/Contents"] for page in writer.pages if "/Contents" in page]
    objects: list[Any] = [one for one in writer._objects if isinstance(one, dict)]
    for one in objects:
        if "/BBox" in one:  # a form or a pattern
            drawings.append(one)
            if one.get("/Group", {}).get("/CS") == "/DeviceRGB":
                one["/Group"][NameObject("/CS")] = NameObject(inks.space)
        elif one.get("/ColorSpace") == "/DeviceRGB":
            one[NameObject("/ColorSpace")] = NameObject(inks.space)
            if "/ShadingType" in one:
                _recolour_gradient(one["/Function"], inks)
            else:
                _recolour_picture(one, inks)
    for drawing in drawings:
        drawing.set_data(
            _SETS_COLOUR.sub(lambda found: instruction(*found.groups()), drawing.get_data())
        )
    writer.write(file := BytesIO())
    return file.getvalue()


def _recolour_gradient(function: Any, inks: Inks) -> None:  # noqa: ANN401  (pypdf's dictionaries have no types)
    for inner in function.get("/Functions", ()):
        _recolour_gradient(inner, inks)
    for end in {"/C0", "/C1"} & function.keys():
        amounts = inks.colour(list(map(float, function[end])))
        function[NameObject(end)] = ArrayObject(map(FloatObject, amounts))


def _recolour_picture(stream: Any, inks: Inks) -> None:  # noqa: ANN401
    """WeasyPrint stores a JPEG file, or a PNG's rows. pypdf would take a minute over those."""
    is_jpeg, size = stream["/Filter"] == "/DCTDecode", (stream["/Width"], stream["/Height"])
    old = (
        Image.open(BytesIO(stream._data))
        if is_jpeg
        else Image.frombytes("RGB", size, stream._data, "zip", "RGB")
    )
    new = inks.picture(old.convert("RGB"))
    stream.pop("/DecodeParms", None)
    if is_jpeg and new.mode == "L":  # in CMYK, JPEG's errors would pass the limit on ink
        new.save(file := BytesIO(), "JPEG", quality=_JPEG_QUALITY)
        stream._data = file.getvalue()
    else:
        stream[NameObject("/Filter")], stream._data = (
            NameObject("/FlateDecode"),
            zlib.compress(new.tobytes(), 3),
        )


def _brightness(rgb: Sequence[float]) -> float:
    red, green, blue = rgb
    return 0.3 * red + 0.59 * green + 0.11 * blue
