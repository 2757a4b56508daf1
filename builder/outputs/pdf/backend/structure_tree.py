"""Writing the pieces' tags as one tree, which is what a screen reader follows."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from builder.outputs.pdf.backend.pdf_file import PdfFile, Text
from builder.outputs.pdf.backend.tagging import CONTENT, FIELD, LINK, Tag

_CELL_ATTRIBUTES = ("Scope", "ColSpan", "RowSpan")
_KEPT_WHEN_EMPTY = ("TD", "TH")  # or their rows would be short


class Annotation(NamedTuple):
    """A link or a form field. `key` is its /StructParent."""

    reference: bytes
    key: int


class StructureTree:
    """`annotations` are by mark, page and number, as tags name them."""

    def __init__(
        self,
        file: PdfFile,
        pages: Sequence[bytes],
        annotations: Mapping[tuple[str, int, int], Annotation],
    ) -> None:
        self._file, self._pages, self._annotations = file, pages, annotations
        self._root, self._document = file.reserve(), file.reserve()
        self._children: list[object] = []
        self._content_owners: list[dict[int, bytes]] = [{} for _ in pages]
        self._annotation_owners: dict[int, bytes] = {}
        self._open_headings: list[str] = []

    def add(self, tags: Sequence[Tag], first_page: int) -> None:
        for tag in tags:
            self._children += self._write(tag, self._document, first_page)

    def finish(self) -> bytes:
        document = {"S": "/Document", "P": self._root, "K": self._children}
        self._file.put(self._document, document, packed=True)
        owners: list[object] = []
        for page, owned in enumerate(self._content_owners):
            owners += [page, [owned[number] for number in range(len(owned))]]
        for pair in sorted(self._annotation_owners.items()):
            owners += pair
        self._file.put(parents := self._file.reserve(), {"Nums": owners}, packed=True)
        root = {"Type": "/StructTreeRoot", "K": self._document, "ParentTree": parents}
        self._file.put(self._root, root)
        return self._root

    def _write(self, tag: Tag, parent: bytes, first_page: int) -> list[bytes]:
        """A reference to the tag, unless it is empty."""
        name, attributes, children = tag
        if not children and name not in _KEPT_WHEN_EMPTY:
            return []
        reference, kids = self._file.reserve(), list[object]()
        element: dict[str, object] = {"S": f"/{self._unskipped(name)}", "P": parent, "K": kids}
        for child in children:
            if child[0] not in (CONTENT, LINK, FIELD):
                kids += self._write(child, reference, first_page)
                continue
            mark, page, number = child[0], first_page + child[1], child[2]
            on_page = self._pages[page]
            if mark == CONTENT:
                self._content_owners[page][number] = reference
                is_home = element.setdefault("Pg", on_page) == on_page
                kids.append(number if is_home else {"Type": "/MCR", "Pg": on_page, "MCID": number})
            elif annotation := self._annotations.get((mark, page, number)):
                kids.append(self._annotation(mark, annotation, on_page, reference))
        if "Alt" in attributes:
            element["Alt"] = Text(attributes["Alt"])
        if cell := {key: attributes[key] for key in _CELL_ATTRIBUTES if key in attributes}:
            element["A"] = {"O": "/Table", **cell}
        self._file.put(reference, element, packed=True)
        return [reference]

    def _annotation(self, mark: str, annotation: Annotation, page: bytes, owner: bytes) -> object:
        kid = {"Type": "/OBJR", "Obj": annotation.reference, "Pg": page}
        if mark == LINK:
            self._annotation_owners[annotation.key] = owner
            return kid
        form = self._annotation_owners[annotation.key] = self._file.reserve()
        self._file.put(form, {"S": "/Form", "P": owner, "K": [kid]}, packed=True)
        return form

    def _unskipped(self, name: str) -> str:
        """PDF/UA lets no level of heading be skipped, as from a chapter's title to an entry's."""
        if name[0] != "H":
            return name
        self._open_headings = [*(above for above in self._open_headings if above < name), name]
        return f"H{len(self._open_headings)}"
