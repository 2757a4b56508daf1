"""Reducing an SVG file to its drawing, so that it runs no script and fetches nothing.

An `img` would be safe without this, but a reader can also open the site's copy by itself.
"""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple
from xml.etree import ElementTree as ET

import tinycss2

from calculators.errors import RuleError

_SVG = "{http://www.w3.org/2000/svg}"
_HREFS = ("href", "{http://www.w3.org/1999/xlink}href")
_XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_DRAWING = re.compile(
    "svg|g|a|defs|symbol|use|switch|view|title|desc|style|image|path|rect|circle|ellipse|line"
    "|polyline|polygon|text|tspan|textPath|marker|pattern|mask|clipPath|linearGradient"
    "|radialGradient|stop|filter|fe[A-Z][A-Za-z]+"
)
_INSIDE_THE_FILE = ("#", "data:")
_FETCHING_FUNCTIONS = ("url", "src", "image", "image-set", "-webkit-image-set")
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_DEFAULT_SIZE = (300, 150)  # as in browsers


class Drawing(NamedTuple):
    """`removed` names the sorts of thing that were taken out and might be missed."""

    svg: bytes
    width: int
    height: int
    removed: list[str]


def read_svg(content: bytes) -> Drawing:
    """Raises ValueError or SyntaxError for what is no SVG."""
    root = ET.fromstring(content)  # noqa: S314  (expat limits entities, and fetches none)
    if root.tag not in ("svg", f"{_SVG}svg"):
        raise ValueError(root.tag)
    removed = set[str]()
    _clean(root, removed)
    width, height = _size(root)
    # Without a viewBox, a drawing is cut off instead of being scaled.
    root.attrib.setdefault("viewBox", f"0 0 {width:g} {height:g}")
    root.set("xmlns", _SVG[1:-1])
    svg = ET.tostring(root, encoding="utf-8")
    return Drawing(svg, max(1, round(width)), max(1, round(height)), sorted(removed))


def _clean(element: ET.Element, removed: set[str]) -> None:
    element.tag = element.tag.removeprefix(_SVG)
    for name, value in list(element.attrib.items()):
        if name in _HREFS:
            _check_link(element, name)
        elif name.lower().startswith("on"):
            removed.add("scripts")
            del element.attrib[name]
        elif name.startswith("{") and name != _XML_SPACE:  # an editor's own notes
            del element.attrib[name]
        elif "(" in value:
            element.set(name, _clean_css(value, removed))
    if element.tag == "style":
        element.text, element[:] = _clean_css(element.text or "", removed), []
    for child in list(element):
        tag = child.tag.removeprefix(_SVG)
        if _DRAWING.fullmatch(tag):
            _clean(child, removed)
            continue
        element.remove(child)
        if tag == "script":
            removed.add("scripts")
        elif tag == "foreignObject" and element.tag != "switch":  # which has a fallback
            removed.add("HTML")


def _check_link(element: ET.Element, attribute: str) -> None:
    address = element.attrib[attribute].strip()
    is_embedded = element.tag in ("image", "feImage") and address.startswith("data:")
    if element.tag == "a" or not address:
        del element.attrib[attribute]
    elif not address.startswith("#") and not is_embedded:
        message = (
            f'This SVG loads "{address[:80]}", but only files in the project that your text names '
            "are used."
        )
        raise RuleError("bad-picture", message, "Export it again, with its pictures embedded.")


def _clean_css(css: str, removed: set[str]) -> str:
    tokens = tinycss2.parse_component_value_list(css)
    if not _fetches(tokens):
        return css
    removed.add("fonts or styles from other files")
    # In a style sheet only the rules that fetch are dropped, and in an attribute only declarations.
    parts = tinycss2.parse_blocks_contents(tokens, skip_comments=True, skip_whitespace=True)
    texts = (
        part.serialize() + (";" if part.type == "declaration" else "")
        for part in parts
        if part.type != "error"
    )
    kept = "".join(t for t in texts if not _fetches(tinycss2.parse_component_value_list(t)))
    return "" if _fetches(tinycss2.parse_component_value_list(kept)) else kept


def _fetches(tokens: Iterable[Any]) -> bool:
    for token in tokens:
        inner = getattr(token, "arguments", None) or getattr(token, "content", None) or ()
        addresses = [token.value] if token.type == "url" else []
        if token.type == "function" and token.lower_name in _FETCHING_FUNCTIONS:
            addresses = [one.value for one in inner if one.type == "string"]
        is_import = token.type == "at-keyword" and token.lower_value == "import"
        if is_import or _fetches(inner):
            return True
        if not all(address.startswith(_INSIDE_THE_FILE) for address in addresses):
            return True
    return False


def _size(root: ET.Element) -> tuple[float, float]:
    width, height = (_length(root.get(name, "")) for name in ("width", "height"))
    box = [float(number) for number in root.get("viewBox", "").replace(",", " ").split()][2:]
    across, down = box if len(box) == 2 and min(box) > 0 else _DEFAULT_SIZE
    width = width or (height * across / down if height else across)
    return width, height or width * down / across


def _length(written: str) -> float:
    """In CSS pixels, or 0 if it is a share of something else."""
    found = re.fullmatch(r"\s*(\d*\.?\d+)\s*([a-z]*)\s*", written)
    return float(found[1]) * _PIXELS.get(found[2], 0) if found else 0
