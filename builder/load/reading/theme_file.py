"""Reading a game's `theme.css`, which sets some of its theme's colours.

It is read, and not passed on as CSS, so that the drawn ornaments take the same colours.
"""

from collections.abc import Iterator
from dataclasses import fields, replace
from typing import Any

import tinycss2
from tinycss2.color3 import RGBA, parse_color

from builder.diagnostics.problems import Problems
from builder.diagnostics.source_text import Place, Text, line_starts
from builder.model.colours import Colours, written
from builder.model.themes import Theme
from calculators.names import suggest

_SCHEMES = {
    ":root": ("print", "light"),
    ".print": ("print",),
    ".light": ("light",),
    ".dark": ("dark",),
}
_VARIABLES = {f"--{one.name.replace('_', '-')}": one.name for one in fields(Colours)}
_EXAMPLE = "Write it like :root { --fill: #243b2a; }"


def with_own_colours(theme: Theme, text: Text, problems: Problems) -> Theme:
    schemes = {"print": theme.print, "light": theme.light, "dark": theme.dark}
    for scheme, role, colour in _settings(text, problems):
        schemes[scheme] = replace(schemes[scheme], **{role: colour})
    return replace(theme, print=schemes["print"], light=schemes["light"], dark=schemes["dark"])


def _settings(text: Text, problems: Problems) -> Iterator[tuple[str, str, str]]:
    def ignore(node: Any, message: str, hint: str) -> None:  # noqa: ANN401  (tinycss2 has no types)
        problems.warn(
            "ignored-style", _place(text, node.source_line, node.source_column), message, hint
        )

    for rule in tinycss2.parse_stylesheet(text.value, skip_comments=True, skip_whitespace=True):
        selector = tinycss2.serialize(rule.prelude).strip() if rule.type == "qualified-rule" else ""
        if selector not in _SCHEMES:
            ignore(rule, f"This file holds only rules for {', '.join(_SCHEMES)}.", _EXAMPLE)
            continue
        for one in tinycss2.parse_blocks_contents(
            rule.content, skip_comments=True, skip_whitespace=True
        ):
            if one.type != "declaration":
                ignore(one, "This does not set a variable.", _EXAMPLE)
            elif one.lower_name not in _VARIABLES:
                hint = suggest(one.name, list(_VARIABLES))
                ignore(one, f'"{one.name}" is not one of a theme\'s colours.', hint)
            elif colour := _solid_colour(tinycss2.serialize(one.value)):
                yield from (
                    (name, _VARIABLES[one.lower_name], colour) for name in _SCHEMES[selector]
                )
            else:
                hint = "Write one like #243b2a, without quotes, and end it with a semicolon."
                ignore(one, f"The value of {one.name} is not a solid colour.", hint)


def _solid_colour(css: str) -> str:
    colour = parse_color(css)
    if isinstance(colour, RGBA) and colour.alpha == 1:
        return written(*(min(1, max(0, channel)) for channel in colour[:3]))
    return ""


def _place(text: Text, line: int, column: int) -> Place:
    start = line_starts(text.value)[line - 1] + column - 1
    return text.place(start, start + 1)
