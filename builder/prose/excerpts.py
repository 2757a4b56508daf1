"""Runs of a passage's tokens: its blocks, and the part that an embed asks for."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from markdown_it.token import Token

from builder.prose.document import Anchor, Document, Heading


def groups(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    """Each lone token, and each opening token with everything up to its closing one."""
    start = depth = 0
    for end, token in enumerate(tokens, 1):
        depth += token.nesting
        if depth < 0:
            return
        if depth == 0:
            yield tokens[start:end]
            start = end


def excerpt(document: Document, place: Heading | None) -> Sequence[Token]:
    """A heading with all that is under it, or the block that has an id, or else everything."""
    tokens = document.tokens
    if place is None:
        return tokens
    start = next(
        (number for number, token in enumerate(tokens) if document.mark_of(token) is place), None
    )
    if start is None:  # an id within a line names no block
        return ()
    blocks = groups(tokens[start:])
    first = next(blocks)
    if isinstance(place, Anchor):
        return next(blocks, ())

    def is_under(block: Sequence[Token]) -> bool:
        mark = document.mark_of(block[0])
        return isinstance(mark, Anchor) or not isinstance(mark, Heading) or mark.level > place.level

    return [*first, *(token for block in takewhile(is_under, blocks) for token in block)]
