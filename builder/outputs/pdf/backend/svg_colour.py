"""Letting an inline SVG's `currentColor` follow the CSS `color` around it, as in a browser."""

from typing import Any

from weasyprint import html

_SVG = "{http://www.w3.org/2000/svg}svg"


def install() -> None:
    html.HTML_HANDLERS[_SVG] = _handle_svg


def _handle_svg(element: Any, box: Any, *arguments: Any) -> Any:  # noqa: ANN401
    channels = box.style["color"].to("srgb").coordinates
    colour = bytes(round(255 * min(1, max(0, channel))) for channel in channels)
    element.attrib.setdefault("color", f"#{colour.hex()}")
    return html.handle_svg(element, box, *arguments)
