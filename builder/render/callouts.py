"""Callouts, and HTML's `details`, which is a callout on paper."""

from markupsafe import Markup

from builder.render.block import Block
from builder.render.secrets import marked
from builder.render.web_habits import without_instruction
from calculators.words import pgettext

_BRIEF = 1000  # letters; a longer one may break across columns


def callout(kind: str, title: Block, body: Block, secret: Block) -> Block:
    """One whose kind is an edition has that edition's mark, in place of a default title."""
    title = marked(title, secret) or Block.plain(_default_title(kind))
    if title:
        html = Markup('<p class="sidebar-title">{}</p>\n').format(title)
        body = Block.joined([Block.around(html, [title], role="paragraph"), body])
    is_brief = body.letters < _BRIEF
    html = Markup('<aside class="sidebar sidebar-{}{}">{}</aside>\n')
    html = html.format(kind, " brief" if is_brief else "", body)
    return Block.around(html, [body], role="box", is_brief=is_brief)


def folding_box(summary: Block, body: Block, *, interactive: bool) -> Block:
    """It is left out if it has nothing to unfold."""
    if not body:
        return body
    untitled = Block.plain(pgettext("callout", "Details"))
    if not interactive:
        words = without_instruction(summary.words)
        title = summary if words == summary.words else Block.plain(words)
        is_example = words.casefold() == _default_title("example").casefold()
        return callout("example" if is_example else "note", title or untitled, body, Block())
    summary = summary or untitled
    html = Markup('<details class="folding"><summary>{}</summary>{}</details>\n')
    return Block.around(html.format(summary, body), [summary, body], role="box")


def _default_title(kind: str) -> str:
    titles = {
        "note": pgettext("callout", "Note"),
        "tip": pgettext("callout", "Tip"),
        "example": pgettext("callout", "Example"),
        "warning": pgettext("callout", "Warning"),
        "important": pgettext("callout", "Important"),
        "caution": pgettext("callout", "Caution"),
        "read": "",
        "quote": "",
    }
    return titles.get(kind, kind.capitalize())
