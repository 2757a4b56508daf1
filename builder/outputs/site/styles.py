"""The style sheet that gives a game's pages its theme, and the files that it needs."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from markupsafe import Markup

from builder.model.fonts import Face, Fonts
from builder.model.game import Game
from builder.outputs.site.fonts import WebFont, blocks_used
from builder.render.templates import Templates

STYLE_SHEET = "game-theme.css"


class FontFace(NamedTuple):
    family: str
    weight: int
    style: str
    size_percent: int
    address: str


class Styles:
    """`games` are those whose covers the pages show, in the order of their covers' numbers."""

    def __init__(self, game: Game, games: Sequence[Game], copies: Mapping[Path, str]) -> None:
        self._game = game
        self._games = games
        self._copies = copies
        blocks = blocks_used(game)
        # A browser has fonts of its own for whatever `extra` is there to supply.
        faces = [face for face in game.look.fonts.faces if face.family != "Extra"]
        self._fonts = [(face.family, WebFont(face, blocks)) for face in faces]
        self._fonts += [
            (f"Cover {number}", WebFont(one.look.fonts.title_face, blocks_used(one)))
            for number, one in enumerate(games)
            if one is not game
        ]

    @property
    def version(self) -> str:
        """It changes with the theme, so that the preview and a browser's cache both notice."""
        themes = [game.look.theme for game in (self._game, *self._games)]
        looks = [(theme.name, theme.light, theme.dark) for theme in themes]
        return f"{crc32(repr((looks, list(self.fonts()))).encode()):08x}"

    def fonts(self) -> dict[str, Callable[[], bytes]]:
        """A designer's own font is copied as it is, since its licence may forbid changes."""
        return {
            self._name(font): font.face.path.read_bytes if self._is_own(font.face) else font.content
            for _, font in self._fonts
        }

    def css(self, templates: Templates, list_sizes: Sequence[int]) -> bytes:
        theme = self._game.look.theme
        css = templates.for_game(self._game).render(
            "site/styles.css",
            theme=theme,
            colours=theme.light,
            faces=[self._font_face(family, font) for family, font in self._fonts],
            covers=list(self._covers(templates)),
            list_sizes=list_sizes,
        )
        return css.encode()

    def _covers(self, templates: Templates) -> Iterator[Markup]:
        for number, game in enumerate(self._games):
            colours = game.look.theme.light
            font = "Title" if game is self._game else f"Cover {number}"
            own = templates.for_game(game).render("site/cover.css", colours=colours)
            yield Markup('{} --title-font: "{}", Body, serif;\n{}').format(colours.css, font, own)

    def _font_face(self, family: str, font: WebFont) -> FontFace:
        # The site asks for titles in bold, and gets the theme's own weight.
        weight = 700 if font.face.family == "Title" else font.face.weight
        size = 100 if self._is_own(font.face) else font.size_percent
        return FontFace(family, weight, font.face.style, size, f"../{self._name(font)}")

    def _name(self, font: WebFont) -> str:
        return self._copies[font.face.path] if self._is_own(font.face) else font.name

    def _is_own(self, face: Face) -> bool:
        return face.path in self._copies


def own_fonts(fonts: Fonts) -> list[Path]:
    """Those that are files in the project."""
    return [font for font in (fonts.title, fonts.body, fonts.label) if isinstance(font, Path)]
