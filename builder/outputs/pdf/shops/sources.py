"""Where in a project something on a printed page came from."""

import re

from builder.model.game import Game
from builder.model.pictures import PictureFile

_FEWEST_LETTERS = 8  # fewer could be found anywhere


def text_source(game: Game, words: str) -> str:
    """Empty if the words are not in the game's prose, as a page number is not."""
    found = re.findall(r"\w+", words)[:6]
    if len("".join(found)) < _FEWEST_LETTERS:
        return ""
    pattern = re.compile(r"\W+".join(found), re.IGNORECASE)
    for document in game.texts.documents.values():
        if match := pattern.search(document.source.value):
            return str(document.source.place(*match.span()))
    return ""


def picture_sources(game: Game, pixels: tuple[int, int]) -> str:
    """Each use of a picture of that size."""
    named = [(str(mark.address.place()), picture) for mark, picture in game.texts.pictures.items()]
    named += [
        (f'"{key}" in game.yml', picture)
        for key, picture in (("cover", game.look.cover), ("emblem", game.look.emblem))
        if picture
    ]
    return " or ".join(
        f"{place} ({picture.source.path.name})"
        for place, picture in named
        if isinstance(picture.source, PictureFile)
        and (picture.source.width, picture.source.height) == pixels
    )
