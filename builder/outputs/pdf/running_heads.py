"""Which chapter's name heads each page."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from builder.outputs.pdf.backend.book_pages import page_numbers_of
from builder.outputs.pdf.backend.pieces import Piece
from builder.outputs.pdf.chapters import BookChapter, BookPart


class RunningHead(NamedTuple):
    """It heads that many pages. With `run_on`, the first starts with the chapter before."""

    title: str
    pages: int
    part: BookPart | None = None
    run_on: bool = False
    number: int = 0


def heads_of(chapters: Sequence[BookChapter], piece: Piece) -> Iterator[RunningHead]:
    """A page that chapters share goes to the last of them."""
    pages = page_numbers_of(piece.page_facts)
    starts = [1, *(pages[chapter.anchor] for chapter in chapters[1:]), len(piece.page_facts) + 1]
    for chapter, start, end in zip(chapters, starts, starts[1:], strict=False):
        if end > start:
            yield RunningHead(chapter.title, end - start, chapter.part, start > 1, chapter.number)
