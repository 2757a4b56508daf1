"""A joined PDF's links and bookmarks."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from builder.outputs.pdf.backend.book_pages import BookPages
from builder.outputs.pdf.backend.pdf_file import PdfFile, Text


@dataclass
class _Bookmark:
    title: str
    destination: list[object]
    children: list["_Bookmark"] = field(default_factory=list)


class Navigation:
    def __init__(self, book: BookPages, references: Sequence[bytes]) -> None:
        self._book, self._references = book, references

    def links(self, page: int) -> Iterator[tuple[int, dict[str, object]]]:
        """Each link that leads somewhere, with its number on the page."""
        book = self._book
        for number, (link_type, to, area, words) in enumerate(book.facts[page].links):
            link = {
                "Type": "/Annot",
                "Subtype": "/Link",
                "Rect": book.rectangle(page, book.numbers[page].closed_up(area)),
                "Border": [0, 0, 0],
                "Contents": Text(words or to),
            }
            if link_type == "external":
                yield number, link | {"A": {"S": "/URI", "URI": Text(to)}}
            elif to in book.page_numbers:
                there = book.page_numbers[to] - 1
                yield (
                    number,
                    link | {"Dest": self._destination(there, book.facts[there].anchors[to])},
                )

    def write_bookmarks(self, file: PdfFile, parts: Mapping[str, str]) -> dict[str, object]:
        """`parts` has the title of each chapter's part, by its id. Gives the catalog's entry."""
        if not (bookmarks := self._bookmarks(parts)):
            return {}
        root = file.reserve()
        file.put(root, _write_level(file, bookmarks, root) | {"Count": len(bookmarks)})
        return {"Outlines": root}

    def _destination(self, page: int, start: Sequence[float]) -> list[object]:
        return [self._references[page], "/XYZ", *self._book.point(page, *start), 0]

    def _bookmarks(self, parts: Mapping[str, str]) -> list[_Bookmark]:
        top, part = list[_Bookmark](), ""
        open_levels = [(-1, top)]  # a part is at level 0, and a chapter at 1
        for page, facts in enumerate(self._book.facts):
            for level, title, start in facts.bookmarks:
                destination, opened = self._destination(page, start), [(level, title)]
                if level == 1:
                    above = [
                        at
                        for at in facts.anchors
                        if at in parts and facts.anchors[at][1] <= start[1]
                    ]
                    was, part = part, parts[above[-1]] if above else ""
                    if part != was:
                        open_levels = open_levels[:1]
                        opened = [(0, part), *opened] if part else opened
                for depth, words in opened:
                    open_levels = [one for one in open_levels if one[0] < depth]
                    open_levels[-1][1].append(bookmark := _Bookmark(words, destination))
                    open_levels.append((depth, bookmark.children))
        return top


def _write_level(file: PdfFile, bookmarks: Sequence[_Bookmark], parent: bytes) -> dict[str, object]:
    """Gives the keys by which the parent holds them, folded shut."""
    references = [file.reserve() for _ in bookmarks]
    for place, bookmark in enumerate(bookmarks):
        item = {"Title": Text(bookmark.title), "Dest": bookmark.destination, "Parent": parent}
        if place:
            item["Prev"] = references[place - 1]
        if place + 1 < len(references):
            item["Next"] = references[place + 1]
        if bookmark.children:
            item |= _write_level(file, bookmark.children, references[place])
        file.put(references[place], item, packed=True)
    return {"First": references[0], "Last": references[-1], "Count": -len(references)}
