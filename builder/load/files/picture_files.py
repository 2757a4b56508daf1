"""Opening a picture's file, in any form that cameras and editors save."""

import hashlib
from functools import cache, lru_cache
from pathlib import Path

import pi_heif
from PIL import ExifTags, Image

from builder.load.files.svg import read_svg
from builder.model.pictures import PictureFile
from calculators.errors import RuleError

MOST_PIXELS = 120_000_000  # decoded, that takes 480 MB
_LARGEST_SVG = 20 * 1000**2  # bytes
# By content, since a suffix can be wrong. Pillow's rarer decoders are never run.
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "TIFF", "AVIF", "HEIF", "BMP")
_ON_ITS_SIDE = (5, 6, 7, 8)  # among EXIF's orientations


def open_image(path: Path) -> Image.Image:
    """Reads no pixels yet."""
    _set_up_pillow()
    return Image.open(path, formats=_FORMATS)


def read_picture_file(path: Path) -> tuple[PictureFile, list[str]]:
    """The picture, and the sorts of thing that had to be removed from it."""
    status = path.stat()
    try:
        return _read(path, status.st_size, status.st_mtime_ns)
    except RuleError:
        raise
    except Exception as error:  # a damaged file can fail anywhere in its parser
        hint = "Open it in a picture editor, and save it again as PNG or JPEG."
        raise RuleError("bad-picture", f"{path.name} cannot be read as a picture.", hint) from error


@lru_cache(maxsize=2000)
def _read(path: Path, size: int, _changed_at: int) -> tuple[PictureFile, list[str]]:
    if path.suffix.lower() == ".svg":
        if size > _LARGEST_SVG:
            message = f"{path.name} is larger than {_LARGEST_SVG // 1000**2} MB."
            raise RuleError("too-large", message, "Export it as PNG or JPEG.")
        svg, width, height, removed = read_svg(path.read_bytes())
        return PictureFile(path, hashlib.sha256(svg).hexdigest(), width, height, svg), removed
    with open_image(path) as image:
        width, height = image.size
        if width * height > MOST_PIXELS:
            message = (
                f"{path.name} is {width:,} by {height:,} pixels, "
                f"and the limit is {MOST_PIXELS // 1000**2} million."
            )
            raise RuleError("too-large", message, "Scale it down: 4,000 pixels fill a page.")
        if _is_on_its_side(image):
            width, height = height, width
    with path.open("rb") as file:
        return PictureFile(path, hashlib.file_digest(file, "sha256").hexdigest(), width, height), []


def _is_on_its_side(image: Image.Image) -> bool:
    if image.format == "TIFF":  # whose size Pillow gives upright
        return False
    # A PNG's own getexif would decode the whole picture, to look for EXIF after it.
    return Image.Image.getexif(image).get(ExifTags.Base.Orientation) in _ON_ITS_SIDE


@cache
def _set_up_pillow() -> None:
    pi_heif.register_heif_opener()
    Image.MAX_IMAGE_PIXELS = None  # MOST_PIXELS is checked instead, with a clearer message
