"""Joining pieces into one PDF, with its page numbers, fonts, tags, links and bookmarks."""

import re
from collections.abc import Mapping, Sequence

from builder.outputs.pdf.backend.book_pages import BookPages
from builder.outputs.pdf.backend.embedded_fonts import EmbeddedFonts
from builder.outputs.pdf.backend.form_fields import field_of, form_of
from builder.outputs.pdf.backend.metadata import Metadata
from builder.outputs.pdf.backend.navigation import Navigation
from builder.outputs.pdf.backend.pdf_file import PdfFile, Text
from builder.outputs.pdf.backend.pieces import Piece
from builder.outputs.pdf.backend.resources import PdfPage, PieceResources
from builder.outputs.pdf.backend.structure_tree import Annotation, StructureTree
from builder.outputs.pdf.backend.tagging import FIELD, LINK

# WeasyPrint writes one instruction on each line.
_MARKS = re.compile(rb"^(?:/\w+ <</MCID \d+>> BDC|/Artifact BMC|EMC)$\n?", re.MULTILINE)
_TEXT = re.compile(rb"^BT$.*?^ET$", re.MULTILINE | re.DOTALL)
_FILLS = re.compile(rb"^(?:[fBb]\*?|[Ss])$", re.MULTILINE)
_PICTURES = re.compile(rb"^/\S+ (?:Do|sh)$", re.MULTILINE)
_BOXES = ("MediaBox", "BleedBox", "TrimBox")


def joined_for_reading(
    metadata: Metadata, parts: Mapping[str, str], pieces: Sequence[Piece], running_heads: Piece
) -> bytes:
    """A book, in one call that a worker can make."""
    return Joiner(pieces, running_heads).for_reading(metadata, parts=parts)


class Joiner:
    """It makes one file. `BookPages` says what `running_heads` holds."""

    def __init__(self, pieces: Sequence[Piece], running_heads: Piece | None = None) -> None:
        self._pieces, self._book = pieces, BookPages(pieces, running_heads)
        self._file = PdfFile()
        self._fonts = EmbeddedFonts(self._file)
        self._heads = running_heads and PieceResources(running_heads, self._file, self._fonts)
        self._references = [self._file.reserve() for _ in self._book.facts]
        self._annotations: dict[tuple[str, int, int], Annotation] = {}
        self._fields: list[bytes] = []
        self._backdrops: dict[int, bytes] = {}

    def for_reading(
        self, metadata: Metadata, *, parts: Mapping[str, str] | None = None, form_font: str = ""
    ) -> bytes:
        """Tagged, for screens and home printers.

        A book has `parts`: the title of each chapter's part, by the chapter's id. With a
        `form_font`, which is an address, the write-ins are form fields.
        """
        file, navigation = self._file, Navigation(self._book, self._references)
        pages = self._pages(keep_marks=True)
        for number, page in enumerate(pages):
            annotations = [self._annotate(LINK, number, *link) for link in navigation.links(number)]
            annotations += self._add_fields(number) if form_font else []
            page |= {"Annots": annotations, "StructParents": number, "Tabs": "/S"}
        is_accessible = all(piece.has_all_letters for piece in self._pieces)
        xmp = metadata.xmp(is_accessible=is_accessible)
        catalog = {
            "Lang": Text(metadata.language),
            "Metadata": file.add_raw_stream(xmp, {"Type": "/Metadata", "Subtype": "/XML"}),
            "MarkInfo": {"Marked": True},
            "ViewerPreferences": {"DisplayDocTitle": True},
            "StructTreeRoot": self._write_tags(),
            **navigation.write_bookmarks(file, parts or {}),
        }
        if parts is not None:
            # The cover is page 1, so a viewer's page numbers are the printed ones.
            catalog |= {"PageLayout": "/TwoPageRight", "PageLabels": {"Nums": [0, {"S": "/D"}]}}
        if self._fields:
            catalog["AcroForm"] = form_of(self._fields, self._fonts.use_whole(form_font))
        self._write_pages(pages)
        return file.finish(catalog, metadata.info(), pack=True)

    def for_printing(self) -> bytes:
        """The pages alone, as shops want them."""
        self._write_pages(self._pages(keep_marks=False))
        return self._file.finish({}, {}, pack=False)

    def one_piece(self, index: int) -> tuple[int, bytes]:
        """The number of that piece's first page, and its pages alone, for the preview."""
        first = sum(len(piece.page_facts) for piece in self._pieces[:index])
        resources = PieceResources(self._pieces[index], self._file, self._fonts)
        pages = [
            self._page(number, source, resources, keep_marks=False)
            for number, source in enumerate(resources.pages, first)
        ]
        self._references = self._references[: len(pages)]
        self._write_pages(pages)
        return first + 1, self._file.finish({}, {}, pack=False)

    def _pages(self, *, keep_marks: bool) -> list[dict[str, object]]:
        pages: list[dict[str, object]] = []
        for piece in self._pieces:
            resources = PieceResources(piece, self._file, self._fonts)
            for source in resources.pages:
                pages.append(self._page(len(pages), source, resources, keep_marks=keep_marks))
        return pages

    def _page(
        self, number: int, source: PdfPage, resources: PieceResources, *, keep_marks: bool
    ) -> dict[str, object]:
        shift = self._book.shift(number)
        drawing = self._book.numbers[number].write_into(source["/Contents"].get_data())
        used = resources.used_by(drawing, source["/Resources"], shift)
        drawing = b"q 1 0 0 1 %f 0 cm\n%s\nQ" % (shift, drawing)
        if self._heads and number in self._book.heads:
            used["XObject"] = used.get("XObject", {}) | self._stamps(self._heads, number)
            drawing = b"/Artifact BMC\n/Under Do\nEMC\n%s\n/Artifact BMC\n/Over Do\nEMC" % drawing
        if self._heads and number in self._book.backdrops:
            used["XObject"]["Backdrop"] = self._backdrop(self._heads, self._book.backdrops[number])
            drawing = b"/Artifact BMC\n/Backdrop Do\nEMC\n" + drawing
        return {
            "Type": "/Page",
            "Parent": self._file.page_tree,
            **{box: list(map(float, source[f"/{box}"])) for box in _BOXES},
            "Resources": {"Font": {}} | used,
            "Contents": self._file.add_stream(drawing if keep_marks else _MARKS.sub(b"", drawing)),
        }

    def _stamps(self, heads: PieceResources, number: int) -> dict[str, bytes]:
        """The page's ornament goes under its text, and its head and number over its pictures."""
        source = heads.pages[self._book.heads[number]]
        drawing = _MARKS.sub(b"", source["/Contents"].get_data())
        layers = {
            "Under": _TEXT.sub(b"", drawing),
            "Over": _FILLS.sub(b"n", _PICTURES.sub(b"", drawing)),
        }
        return {name: self._form(heads, source, layer) for name, layer in layers.items()}

    def _backdrop(self, heads: PieceResources, page: int) -> bytes:
        if page not in self._backdrops:
            source = heads.pages[page]
            drawing = _MARKS.sub(b"", source["/Contents"].get_data())
            self._backdrops[page] = self._form(heads, source, _TEXT.sub(b"", drawing))
        return self._backdrops[page]

    def _form(self, heads: PieceResources, source: PdfPage, drawing: bytes) -> bytes:
        keys = {"Type": "/XObject", "Subtype": "/Form", "BBox": list(map(float, source.mediabox))}
        resources = heads.used_by(drawing, source["/Resources"])
        return self._file.add_stream(drawing, keys | {"Resources": resources})

    def _annotate(self, mark: str, page: int, number: int, keys: dict[str, object]) -> bytes:
        annotation = Annotation(
            self._file.reserve(), len(self._references) + len(self._annotations)
        )
        self._annotations[mark, page, number] = annotation
        self._file.put(annotation.reference, keys | {"StructParent": annotation.key}, packed=True)
        return annotation.reference

    def _add_fields(self, page: int) -> list[bytes]:
        before = len(self._fields)
        for number, write_in in enumerate(self._book.facts[page].write_ins):
            field = field_of(self._file, write_in, len(self._fields) + 1)
            field |= {
                "Rect": self._book.rectangle(page, write_in.area),
                "P": self._references[page],
            }
            self._fields.append(self._annotate(FIELD, page, number, field))
        return self._fields[before:]

    def _write_tags(self) -> bytes:
        tree, first_page = StructureTree(self._file, self._references, self._annotations), 0
        for piece in self._pieces:
            tree.add(piece.tags, first_page)
            first_page += len(piece.page_facts)
        return tree.finish()

    def _write_pages(self, pages: Sequence[object]) -> None:
        for reference, page in zip(self._references, pages, strict=True):
            self._file.put(reference, page)
        tree = {"Type": "/Pages", "Kids": self._references, "Count": len(pages)}
        self._file.put(self._file.page_tree, tree)
        self._fonts.write()
