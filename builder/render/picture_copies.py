"""Copies of pictures that every browser and PDF reader shows alike, kept between builds."""

import os
import time
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Literal, TypeAlias
from uuid import uuid4

from platformdirs import user_cache_path

from builder.diagnostics.problems import BuildError
from builder.model.game import Game
from builder.model.picture_sizes import PageShape, pixels_needed
from builder.model.pictures import Illustration, PictureFile

Use: TypeAlias = Literal["site", "screen", "press"]

_RECIPE = 1  # raise it when picture_conversion.py changes what it makes
_PILLOW = version("pillow")
_SCREEN_PDF_DPI = 150
# As a page of one column, 800 CSS pixels wide, on a screen with two pixels to each.
_SITE_PAGE, _SITE_DPI = PageShape(9.7, 16, 1), 192
_WIDEST_ON_SITE = 2000  # pixels
_KEPT_FOR = 30 * 24 * 3600  # seconds since its last use


def site_copies(game: Game) -> list[Path]:
    return [site_copy(one) for one in game.texts.pictures.values() if not one.is_icon]


def site_copy(picture: Illustration) -> Path:
    file = _file_of(picture)
    pixels = pixels_needed(picture, file, _SITE_PAGE, _SITE_DPI)
    return _copy(file, min(pixels, _WIDEST_ON_SITE), "site")


def print_copy(picture: Illustration, page: PageShape, *, full_resolution: bool) -> Path:
    file = _file_of(picture)
    if full_resolution:
        return _copy(file, file.width, "press")
    return _copy(file, pixels_needed(picture, file, page, _SCREEN_PDF_DPI), "screen")


def _file_of(picture: Illustration) -> PictureFile:
    if not isinstance(picture.source, PictureFile):
        raise TypeError("An icon is drawn in the page, and has no file.")
    return picture.source


def _copy(file: PictureFile, width: int, use: Use) -> Path:
    """Its name stands for all that it is made from, so it is never out of date."""
    folder = user_cache_path("rulebinder") / "pictures"
    stem = file.digest if file.svg else f"{file.digest}-{width}-{use}-{_RECIPE}-{_PILLOW}"
    for suffix in (".webp", ".jpg", ".png", ".svg"):
        if (path := folder / f"{stem}{suffix}").is_file():
            with suppress(OSError):
                path.touch()
            return path
    content, suffix = (file.svg, ".svg") if file.svg else _convert(file, width, use)
    folder.mkdir(parents=True, exist_ok=True)
    _remove_old(folder)
    unfinished = folder / uuid4().hex  # so that another build never reads half a file
    unfinished.write_bytes(content)
    return unfinished.replace(folder / f"{stem}{suffix}")


def _convert(file: PictureFile, width: int, use: Use) -> tuple[bytes, str]:
    # Pillow is slow to import, and is needed only for a new picture.
    from builder.render.picture_conversion import convert  # noqa: PLC0415

    try:
        return convert(file, width, use)
    except Exception as error:  # a damaged file can fail anywhere in its decoder
        hint = "Open it in a picture editor, and save it again as PNG or JPEG."
        raise BuildError(f"{file.path} cannot be read as a picture: {error}", hint) from error


def _remove_old(folder: Path) -> None:
    for entry in os.scandir(folder):
        with suppress(OSError):
            if entry.stat().st_mtime < time.time() - _KEPT_FOR:
                Path(entry.path).unlink()
