"""Turning any picture into an upright, 8-bit, sRGB one of a given width.

PDFs from WeasyPrint carry no picture's colour profile, and it mistakes 16-bit values.
"""

from contextlib import suppress
from io import BytesIO

from PIL import Image, ImageCms, ImageFile, ImageOps, ImageSequence

from builder.load.files.picture_files import open_image
from builder.model.pictures import PictureFile

_PHOTO_FORMATS = ("JPEG", "MPO", "HEIF", "AVIF")
_FEW_COLOURS = 256  # as in a diagram, whose edges lossy compression would smear
_FULL_SCALE = {"F": 1.0, "I": 65535, "I;16": 65535, "I;16L": 65535, "I;16B": 65535}
_LARGEST_WEBP = 16383  # pixels a side


def convert(file: PictureFile, width: int, use: str) -> tuple[bytes, str]:
    """The new file and its suffix. It has none of the old one's metadata, such as a location."""
    ImageFile.LOAD_TRUNCATED_IMAGES = False  # importing WeasyPrint turns it on
    with open_image(file.path) as original:
        if use == "site" and original.format != "MPO" and _is_animated(original):
            return _animation(original, _scaled(original, width))
        is_photo = original.format in _PHOTO_FORMATS
        shorter_side = round(min(original.size) * width / file.width) + 1
        original.draft(None, (shorter_side, shorter_side))  # a JPEG decodes faster when small
        image = _in_srgb(ImageOps.exif_transpose(original))
    # Any grey picture has few colours, so only a few greys make it a diagram.
    is_diagram = not is_photo and image.getcolors(32 if image.mode == "L" else _FEW_COLOURS)
    size = _scaled(image, width)
    image = image.resize(size, Image.Resampling.LANCZOS, reducing_gap=3)
    image.info = {}
    if use == "site" and max(size) <= _LARGEST_WEBP:
        return _saved(image, "WEBP", lossless=bool(is_diagram), quality=82), ".webp"
    if image.has_transparency_data or is_diagram or (use == "press" and not is_photo):
        return _saved(image, "PNG"), ".png"
    quality = 95 if use == "press" else 85
    return _saved(image, "JPEG", quality=quality, subsampling=0, optimize=True), ".jpg"


def _scaled(image: Image.Image, width: int) -> tuple[int, int]:
    return width, max(1, round(width * image.height / image.width))


def _in_srgb(image: Image.Image) -> Image.Image:
    """In mode L, RGB or RGBA."""
    profile = image.info.get("icc_profile")
    if image.mode in _FULL_SCALE:
        scale = 255 / _FULL_SCALE[image.mode]
        image = image.convert("F").point(lambda value: value * scale + 0.5).convert("L")
    alpha = None
    if image.has_transparency_data:
        is_grey, image = image.mode in ("L", "LA"), image.convert("RGBA")
        alpha, image = image.getchannel("A"), image.convert("L" if is_grey else "RGB")
    elif image.mode not in ("L", "RGB", "CMYK"):
        image = image.convert("L" if image.mode == "1" else "RGB")
    if profile:
        # Viewers also ignore a profile that is damaged or is for other channels.
        with suppress(ImageCms.PyCMSError, OSError):
            source = ImageCms.ImageCmsProfile(BytesIO(profile))
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, source, srgb, outputMode="RGB") or image
    if alpha and alpha.getextrema() != (255, 255):
        image = image.convert("RGB")
        image.putalpha(alpha)
    return image.convert("RGB") if image.mode == "CMYK" else image


def _is_animated(image: Image.Image) -> bool:
    return image.format in ("GIF", "PNG", "WEBP") and bool(getattr(image, "is_animated", False))


def _animation(original: Image.Image, size: tuple[int, int]) -> tuple[bytes, str]:
    frames, durations = [], []
    for frame in ImageSequence.Iterator(original):
        frames.append(frame.convert("RGBA").resize(size, Image.Resampling.LANCZOS))
        durations.append(frame.info.get("duration", 100))
    options = {"duration": durations, "loop": original.info.get("loop", 1)}
    return _saved(frames[0], "WEBP", save_all=True, append_images=frames[1:], **options), ".webp"


def _saved(image: Image.Image, file_format: str, **options: object) -> bytes:
    image.save(file := BytesIO(), file_format, **options)
    return file.getvalue()
