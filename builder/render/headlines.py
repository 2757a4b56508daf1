"""A deck: the line in small type under a heading, which makes it a headline across the page."""

from collections.abc import Sequence

from markdown_it.token import Token
from markupsafe import Markup

from builder.prose.excerpts import groups
from builder.render.block import Block


def is_deck(block: Sequence[Token]) -> bool:
    """Whether it is a paragraph that lies wholly within one `<small>`."""
    if block[0].type != "paragraph_open":
        return False
    shown = [token for token in block[1].children or () if token.type != "text" or token.content]
    return [group[0].tag for group in groups(shown)] == ["small"]


def deck(words: Block) -> Block:
    html = Markup('<p class="deck">{}</p>\n').format(words)
    return Block.of(html, words.words, role="paragraph", is_wide=True)
