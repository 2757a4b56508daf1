"""Warning of pictures that have too few pixels to print sharply."""

import math

from builder.load.reading.reader import Reader
from builder.model.game import Game
from builder.model.picture_sizes import page_shape, placed_width
from builder.model.pictures import PIXELS_PER_INCH, PictureFile

_LEAST_DPI = 200


def check(game: Game, reader: Reader) -> None:
    if not game.id:  # the site's home page is never printed
        return
    page = page_shape(game.look.paper, game.look.theme)
    faulty = {problem.place for problem in reader.problems if problem.severity == "error"}
    for written, picture in game.texts.pictures.items():
        file = picture.source
        if not isinstance(file, PictureFile) or file.svg or written.address.place() in faulty:
            continue
        inches = placed_width(picture, file, page)
        if (dpi := round(file.width / inches)) < _LEAST_DPI:
            message = f"{file.path.name} prints at {dpi} dpi here, so it will look blurred."
            hint = f"Use a copy at least {math.ceil(inches * _LEAST_DPI):,} pixels wide"
            if picture.placement in ("column", "wide"):
                sharp_width = max(1, file.width * PIXELS_PER_INCH // _LEAST_DPI)
                hint += f', or add "|{sharp_width}" to make it smaller'
            reader.problems.warn("low-resolution", written.address, message, f"{hint}.")
