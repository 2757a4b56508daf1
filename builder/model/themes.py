"""The themes that come with Rulebinder. Each is a folder in `templates/themes/`."""

import tomllib
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from functools import cache
from importlib.resources import files
from typing import Any

from builder.model.fonts import Fonts

DEFAULT_THEME = "classic"
_FOLDER = files("rulebinder_templates") / "themes"


@dataclass(frozen=True)
class Colours:
    """Each is `#rrggbb`, and is the CSS variable of the same name. docs/theming.md says where."""

    text: str
    muted: str
    paper: str
    tint: str
    rule: str
    accent: str
    heading: str
    fill: str
    on_fill: str
    trim: str

    @property
    def css(self) -> str:
        """The declarations of the variables."""
        return " ".join(
            f"--{name.replace('_', '-')}: {colour};" for name, colour in asdict(self).items()
        )


_BLACK, _WHITE = "#000000", "#ffffff"
BLACK_ON_WHITE = Colours(
    **dict.fromkeys(("text", "muted", "rule", "accent", "heading", "on_fill", "trim"), _BLACK),
    **dict.fromkeys(("paper", "tint", "fill"), _WHITE),
)


@dataclass(frozen=True)
class Theme:
    """`columns` is the number on a large paper, and on a small one.

    `print` colours the book; `light` and `dark` colour the site.
    """

    name: str
    fonts: Fonts
    columns: tuple[int, int]
    print: Colours
    light: Colours
    dark: Colours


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
    return Theme(name, Fonts(**data["fonts"]), columns, *map(colours, ("print", "light", "dark")))


def mix(colour: str, base: str, share: float) -> str:
    """That share of the colour, in the base."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(base[1:]), strict=True)
    return f"#{bytes(round(one * share + other * (1 - share)) for one, other in pairs).hex()}"


@cache
def _data(name: str) -> Mapping[str, Any]:
    return tomllib.loads((_FOLDER / name / "theme.toml").read_text(encoding="utf-8"))
