"""A theme's colours, and arithmetic on them. Each colour is written `#rrggbb`."""

import colorsys
from dataclasses import asdict, dataclass


@dataclass(frozen=True)
class Colours:
    """Each is the CSS variable of the same name. docs/theming.md says where each is used."""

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

    def shade(self, share: float) -> str:
        """That share of the accent, on the paper."""
        return mix(self.accent, self.paper, share)


_BLACK, _WHITE = "#000000", "#ffffff"
BLACK_ON_WHITE = Colours(
    **dict.fromkeys(("text", "muted", "rule", "accent", "heading", "on_fill", "trim"), _BLACK),
    **dict.fromkeys(("paper", "tint", "fill"), _WHITE),
)


def mix(colour: str, base: str, share: float) -> str:
    """That share of the colour, in the base."""
    pairs = zip(_channels(colour), _channels(base), strict=True)
    return written(*(one * share + other * (1 - share) for one, other in pairs))


def luminance(colour: str) -> float:
    """From 0 for black to 1 for white, as WCAG defines it."""
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in _channels(colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def brightened(colour: str, least: float) -> str:
    """The same hue with at least that luminance, so that it shows on a dark ground."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*_channels(colour))
    while luminance(colour) < least and lightness < 1:
        lightness = min(1, lightness + 0.01)
        colour = written(*colorsys.hls_to_rgb(hue, lightness, saturation))
    return colour


def _channels(colour: str) -> list[float]:
    return [byte / 255 for byte in bytes.fromhex(colour[1:])]


def written(*channels: float) -> str:
    """Red, green and blue, each from 0 to 1."""
    return f"#{bytes(round(channel * 255) for channel in channels).hex()}"
