"""What a screen reader gets of a laid-out document: its headings, lists, tables and links.

WeasyPrint can tag, but it starts again on each page, tags every line and counts running heads as
content. This makes one tag for each HTML element, however many columns and pages it runs over.
"""

from typing import Any, TypeAlias

from builder.outputs.pdf.backend.weasy import Box, Document

# [name, attributes, children]. A child is a tag, or [MARK, page, number] for something on a page.
Tag: TypeAlias = list[Any]
CONTENT, LINK, FIELD = "content", "link", "field"

_NAMES = {
    **dict.fromkeys(("section", "aside", "nav"), "Sect"),
    **dict.fromkeys(("ul", "ol", "dl"), "L"),
    **dict.fromkeys(("caption", "figcaption"), "Caption"),
    **{name: name.upper() for name in ("p", "tr", "th", "td", "h1", "h2", "h3", "h4", "h5", "h6")},
    "table": "Table",
    "thead": "THead",
    "tbody": "TBody",
    "tfoot": "TFoot",
    "blockquote": "BlockQuote",
    "a": "Link",
}
_HOLDS_PARAGRAPHS = ("Document", "Sect", "BlockQuote")
_HOLDS_NO_TEXT = ("L", "Table", "THead", "TBody", "TFoot", "TR")
_SVG_TITLE = "{http://www.w3.org/2000/svg}title"


class Tagger:
    """It numbers each box that is content. Whatever else is drawn is marked as ornament.

    `links` and `write_ins` hold each page's boxes of those sorts, in reading order.
    """

    def __init__(self, document: Document) -> None:
        self.root: Tag = ["Document", {}, []]
        self.links: list[list[Box]] = []
        self.write_ins: list[list[Box]] = []
        self._tags: dict[object, Tag] = {}  # by HTML element
        self._labels: dict[object, Tag] = {}  # of list items
        self._paragraph: tuple[object, Tag] = (None, [])
        for number, page in enumerate(document.pages):
            self._page, self._count = number, 0
            self._link_boxes = {id(link[3]) for link in page.links if link[3].element_tag == "a"}
            self.links.append([])
            self.write_ins.append([])
            for box in page._page_box.descendants(placeholders=True):
                getattr(box, "_box", box).content_number = None
            for box in page._page_box.children:
                self._visit(box, self.root, None)

    def _visit(self, box: Box, parent: Tag, block: object) -> None:
        """`block` is the nearest element around the box that is not part of a line."""
        box = getattr(box, "_box", box)  # a positioned box stands in the tree by a placeholder
        if hasattr(box, "text"):
            if box.text.strip() and parent[0] not in _HOLDS_NO_TEXT:
                self._add_content(box, self._for_text(parent, block))
        elif self._is_ornament(box):
            return
        elif hasattr(box, "replacement"):
            if (words := _description(box)) and parent[0] not in _HOLDS_NO_TEXT:
                self._add_content(box, _add(parent, "Figure", Alt=words))
        else:
            block = block if box.style["display"][0] == "inline" else box.element
            tag = self._tag_for(box, parent, block)
            if id(box) in self._link_boxes:
                self._add_annotation(LINK, self.links[-1], box, tag)
            elif box.element_tag == "write-in":
                self._add_annotation(FIELD, self.write_ins[-1], box, self._for_text(tag, block))
            for child in box.children:
                self._visit(child, tag, block)

    def _is_ornament(self, box: Box) -> bool:
        is_repeated_head = getattr(box, "is_header", False) and box.element in self._tags
        # A running head belongs to no element.
        is_hidden = box.element is None or box.element.get("aria-hidden") == "true"
        return bool(is_repeated_head or is_hidden or box.is_leader)

    def _tag_for(self, box: Box, parent: Tag, block: object) -> Tag:
        name, element = box.element_tag, box.element
        if name == "li::marker" and element in self._labels:
            return self._labels[element]
        if element not in self._tags:
            if name in ("li", "dt", "dd") and parent[0] == "L":
                self._tags[element] = self._list_item(box, parent)
            elif name in _NAMES:
                within = self._for_text(parent, block) if name == "a" else parent
                self._tags[element] = _add(within, _NAMES[name], **_attributes(box, parent))
        return self._tags.get(element, parent)

    def _list_item(self, box: Box, parent: Tag) -> Tag:
        """A term is the label of an item, and its value is the body."""
        item = parent[2][-1] if box.element_tag == "dd" and parent[2] else _add(parent, "LI")
        if box.element_tag == "dt":
            return _add(item, "Lbl")
        if box.element_tag == "li":
            self._labels[box.element] = _add(item, "Lbl")
        return _add(item, "LBody")

    def _for_text(self, parent: Tag, block: object) -> Tag:
        """Words that are in no paragraph get one."""
        if parent[0] not in _HOLDS_PARAGRAPHS:
            return parent
        last_block, paragraph = self._paragraph
        if not (last_block is block and parent[2] and parent[2][-1] is paragraph):
            self._paragraph = (block, _add(parent, "P"))
        return self._paragraph[1]

    def _add_content(self, box: Box, tag: Tag) -> None:
        box.content_number = self._count
        tag[2].append([CONTENT, self._page, self._count])
        self._count += 1

    def _add_annotation(self, mark: str, boxes: list[Box], box: Box, tag: Tag) -> None:
        tag[2].append([mark, self._page, len(boxes)])
        boxes.append(box)


def _add(parent: Tag, name: str, **attributes: object) -> Tag:
    tag: Tag = [name, attributes, []]
    parent[2].append(tag)
    return tag


def _attributes(box: Box, parent: Tag) -> dict[str, object]:
    if box.element_tag == "tr":
        return {"in_head": parent[0] == "THead"}
    if box.element_tag not in ("th", "td"):
        return {}
    spans = {"ColSpan": getattr(box, "colspan", 1), "RowSpan": getattr(box, "rowspan", 1)}
    found: dict[str, object] = {key: span for key, span in spans.items() if span > 1}
    if box.element_tag == "th":
        heads_column = parent[1].get("in_head") or box.element.get("scope") == "col"
        found["Scope"] = "/Column" if heads_column else "/Row"
    return found


def _description(box: Box) -> str:
    element = box.element
    return str(element.get("alt") or element.get("aria-label") or element.findtext(_SVG_TITLE, ""))
