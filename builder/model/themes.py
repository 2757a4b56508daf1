"""The themes that come with Rulebinder. Each is a folder in `templates/themes/`."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from builder.model.colours import Colours, mix
from builder.model.fonts import Fonts

DEFAULT_THEME = "classic"
_FOLDER = files("rulebinder_templates") / "themes"


class Margins(NamedTuple):
    """Of the book's pages, in points."""

    top: float
    outer: float
    bottom: float
    inner: float


@dataclass(frozen=True)
class Theme:
    """`columns` and `margins` are for a large paper, and then for a small one.

    `print` colours the book; `light` and `dark` colour the site. A standfirst is a chapter's
    first paragraph, set apart across the page.
    """

    name: str
    fonts: Fonts
    columns: tuple[int, int]
    margins: tuple[Margins, Margins]
    print: Colours
    light: Colours
    dark: Colours
    has_standfirst: bool = False


@cache
def theme_names() -> tuple[str, ...]:
    return tuple(sorted(one.name for one in _FOLDER.iterdir() if (one / "theme.toml").is_file()))


def theme_named(name: str = DEFAULT_THEME, accent: str = "") -> Theme:
    """With a game's own accent, the colours that the theme derives from it change too."""
    data = _data(name)

    def colours(scheme: str) -> Colours:
        recipes = data["from_accent"][scheme] if accent else {}
        derived = {role: mix(accent, base, share) for role, (share, base) in recipes.items()}
        return replace(Colours(**data["colours"][scheme]), **derived)

    columns = data["columns"]["large"], data["columns"]["small"]
    margins = Margins(**data["margins"]["large"]), Margins(**data["margins"]["small"])
    schemes = colours("print"), colours("light"), colours("dark")
    standfirst = data["columns"].get("standfirst", False)
    return Theme(name, Fonts(**data["fonts"]), columns, margins, *schemes, standfirst)


@cache
def _data(name: str) -> Mapping[str, Any]:
    return tomllib.loads((_FOLDER / name / "theme.toml").read_text(encoding="utf-8"))
