"""HTML in which text is always escaped. Jinja2 would slow the browser's start."""

from collections.abc import Iterable
from typing import TypeAlias

# Importing html.escape would add a tenth to the time that the browser spends on our code.
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;"})


class Html(str):
    """Markup that is safe as it stands, to Jinja2 as well."""

    __slots__ = ()

    def __html__(self) -> str:
        return self


Content: TypeAlias = "str | Iterable[Content]"


def html(*content: Content) -> Html:
    def one(part: Content) -> str:
        if isinstance(part, str):
            return part if isinstance(part, Html) else part.translate(_ESCAPES)
        return html(*part)

    return Html("".join(map(one, content)))


def tag(name: str, *content: Content, **attributes: str | float) -> Html:
    """`aria_label="x"` gives aria-label="x", and `class_` gives class."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{_attribute(value)}"'
        for key, value in attributes.items()
    )
    return Html(f"<{name}{written}>{html(*content)}</{name}>")


def table(headings: Iterable[Content], rows: Iterable[Iterable[Content]], style: str) -> Html:
    """The first cell of each row is its heading."""
    head = tag("tr", (tag("th", heading, scope="col") for heading in headings))
    body = (
        tag("tr", tag("th", first, scope="row"), (tag("td", cell) for cell in others))
        for first, *others in rows
    )
    return tag("table", tag("thead", head), tag("tbody", body), class_=style)


def sentence(words: str, **gaps: str) -> Html:
    """Fills the gaps of a sentence from the catalogue, with text or with markup."""
    return Html(html(words).format_map({name: html(gap) for name, gap in gaps.items()}))


def fold(summary: str, content: Html) -> Html:
    return tag("details", tag("summary", summary), content, class_="fold")


def unseen(words: str) -> Html:
    """Words for screen readers and for copying."""
    return tag("span", words, class_="unseen")


def _attribute(value: str | float) -> str:
    return value.translate(_ESCAPES) if isinstance(value, str) else f"{round(value, 2):g}"
