"""A paragraph of nothing but highlights, which is set as a row of tags."""

from collections.abc import Sequence

from markdown_it.token import Token
from markupsafe import Markup

from builder.prose.excerpts import groups
from builder.render.block import Block


def highlights_alone(block: Sequence[Token]) -> list[Sequence[Token]]:
    """What each holds, if the block is a paragraph of several with only spaces between them."""
    inline = block[1].children if block[0].type == "paragraph_open" else None
    found = [run for run in groups(inline or ()) if not _is_space(run[0])]
    are_tags = len(found) > 1 and all(run[0].tag == "mark" and run[0].nesting for run in found)
    return [run[1:-1] for run in found] if are_tags else []


def tag_row(tags: Sequence[Block]) -> Block:
    spans = Markup(" ").join(Markup('<span class="tag">{}</span>').format(tag) for tag in tags)
    html = Markup('<p class="tags tag-row">{}</p>\n').format(spans)
    return Block.around(html, tags, role="paragraph")


def _is_space(token: Token) -> bool:
    return token.type in ("text", "softbreak") and not token.content.strip()
