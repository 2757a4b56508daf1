"""Small symbols for the site's own menus and buttons, from the set that comes with Material."""

from functools import cache
from importlib.resources import files

from markupsafe import Markup


@cache
def symbol_svg(name: str) -> Markup:
    """A Material Design icon, 1em square, in the colour of the text."""
    svg = (files("material") / "templates/.icons/material" / f"{name}.svg").read_text("utf-8")
    shapes = Markup(svg.partition(">")[2])  # noqa: S704
    return Markup('<svg class="symbol" viewBox="0 0 24 24" aria-hidden="true">') + shapes
