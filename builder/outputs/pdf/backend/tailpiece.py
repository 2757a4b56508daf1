"""The emblem that fills the foot of a chapter's last page, where the text leaves much of it empty.

It takes no room in the layout, and is sized and placed afterwards.
"""

from builder.outputs.pdf.backend.weasy import Box

_LEAST_EMPTY = 0.3  # of the page's height
_OF_SPACE, _OF_WIDTH = 0.55, 0.3  # the most that it takes


def place_tailpiece(page: Box) -> None:
    sheet = page._page_box
    empty = sheet.height - sheet.children[0].height
    size = min(_OF_SPACE * empty, _OF_WIDTH * sheet.width)
    for holder in filter(_is_tailpiece, list(sheet.descendants(placeholders=True))):
        if empty < _LEAST_EMPTY * sheet.height:
            holder.children = []
        for picture in holder.children:
            picture.width = picture.height = size
            picture.position_x = sheet.content_box_x() + (sheet.width - size) / 2
            picture.position_y = sheet.content_box_y() + sheet.height - (empty + size) / 2


def _is_tailpiece(box: Box) -> bool:
    return box.element is not None and box.element.get("class") == "tailpiece"
