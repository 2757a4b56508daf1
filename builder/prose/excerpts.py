"""Runs of a passage's tokens: its blocks, and the part that an embed asks for."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from markdown_it.token import Token

from builder.prose.document import Anchor, Document, Heading
from builder.prose.markdown import walk


class Stretch(NamedTuple):
    """Some of a passage's blocks, under a title. Their headings go so many levels `deeper`."""

    title: str
    tokens: Sequence[Token]
    deeper: int = 0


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


def top_headings(document: Document) -> list[Heading]:
    """Those of the second level, which is the highest under a title."""
    marks = (document.mark_of(block[0]) for block in groups(document.tokens))
    return [mark for mark in marks if isinstance(mark, Heading) and mark.level == 2]


def is_just_words(document: Document, heading: Heading) -> bool:
    """Whether it holds no link, value, picture, id or footnote."""
    inside = walk(next(groups(excerpt(document, heading)))[1:])
    return not any(document.mark_of(token) or token.type == "footnote_ref" for token in inside)


def cut_at(document: Document, headings: Collection[Heading]) -> list[Sequence[Token]]:
    """What comes before the first of them, and then each with all that follows, up to the next."""
    tokens = document.tokens
    starts = [number for number, token in enumerate(tokens) if document.mark_of(token) in headings]
    return [tokens[start:end] for start, end in pairwise([0, *starts, len(tokens)])]


def under_heading(document: Document, title: str, tokens: Sequence[Token]) -> Stretch:
    """Less their first heading. If no other is as high, the rest move up into its place."""
    heading = next(groups(tokens))
    rest, tops = tokens[len(heading) :], top_headings(document)
    has_peers = any(document.mark_of(token) in tops for token in rest)
    return Stretch(title, rest, 0 if has_peers else -1)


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
