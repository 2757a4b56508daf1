"""What every page of one site has in common."""

import hashlib
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from urllib.parse import quote

from builder.model.game import Game, Project, Settings, Texts
from builder.outputs.game_file import GameFile
from builder.outputs.site.styles import Styles, own_fonts
from builder.render.picture_copies import site_copies, site_copy
from builder.render.templates import Templates
from calculators.model.rules import Rules
from calculators.words import speaking

NO_GAME = Game("", Settings(""), Rules(), (), {}, Texts())
_quoted = lru_cache(maxsize=20_000)(quote)  # each page is linked to many times


@dataclass(frozen=True)
class SitePlan:
    """`downloads` holds the files that each game's downloads page lists.

    `is_embedded` is for a site that another shows in a frame, as itch.io does. Its host serves
    files but not folders, and it cannot be installed or kept offline.
    """

    project: Project
    templates: Templates
    downloads: Mapping[str, Sequence[GameFile]]
    is_embedded: bool = False

    @property
    def has_several_games(self) -> bool:
        return len(self.project.games) > 1

    @property
    def names_games_in_header(self) -> bool:
        """Otherwise it has the site's name. An embedded game may be one of a project's several."""
        return self.has_several_games or self.is_embedded

    def href(self, path: str) -> str:
        """A file's or folder's path, as a link gives it."""
        is_folder = not path or path.endswith("/")
        return _quoted(f"{path}index.html" if is_folder and self.is_embedded else path)

    def dressed_as(self, game: Game) -> Game:
        """The game whose look and language a page has. A lone game lends them to the whole site."""
        if game.id:
            return game
        return self.project.games[0] if len(self.project.games) == 1 else NO_GAME

    def language_of(self, game: Game) -> str:
        return self.dressed_as(game).settings.language

    def speaking_for(self, game: Game) -> AbstractContextManager[None]:
        return speaking(self.dressed_as(game).settings.catalogue)

    def covers_in(self, folder: str) -> Sequence[Game]:
        """The games whose covers are shown in a game's folder, or with "" outside the games."""
        return [game for game in self.project.games if folder in (game.id, "")]

    @cached_property
    def styles(self) -> Mapping[str, Styles]:
        """By game, with "" for the pages outside the games."""
        return {
            game.id: Styles(self.dressed_as(game), self.covers_in(game.id), self.copies)
            for game in (NO_GAME, *self.project.games)
        }

    @cached_property
    def copies(self) -> Mapping[Path, str]:
        """Where each picture and font goes. It is named for its content, so no two can clash."""
        games = (NO_GAME, *self.project.games)
        paths = dict.fromkeys(path for game in games for path in self.copied_for(game))
        digests = {path: hashlib.sha256(path.read_bytes()).hexdigest()[:16] for path in paths}
        return {path: f"assets/files/{digests[path]}{path.suffix.lower()}" for path in paths}

    def copied_for(self, game: Game) -> list[Path]:
        looks = [one.look for one in self.covers_in(game.id)]
        on_covers = [one for look in looks for one in (look.cover, look.emblem) if one]
        return [
            *site_copies(game if game.id else self.project.home or game),
            *(site_copy(picture) for picture in on_covers if not picture.is_icon),
            *(font for look in looks for font in own_fonts(look.fonts)),
        ]
