"""A picture's options, as in `![[map.png|A map|40%]]` and `![A map|wide](map.png)`."""

import re
from collections.abc import Iterator, Mapping, Sequence

from markdown_it.token import Token

from builder.diagnostics.problems import Problems
from builder.diagnostics.source_text import Text
from builder.prose.document import ICON_PREFIX, PICTURE_SUFFIXES, Picture, Placement, Width

_PLACEMENTS: dict[str, Placement] = {
    "wide": "wide",
    "page": "page",
    "opener": "opener",
    "icon": "inline",
}
# Obsidian also takes a height, as in 120x80. A picture always keeps its own shape here.
_WIDTH = re.compile(r"([0-9]{1,5}(?:[.,][0-9]+)?) ?(?:(%)|px|[x×] ?[0-9]+)?", re.IGNORECASE)
_BAR = re.compile(r"\\?\|")


def names_a_picture(name: str) -> bool:
    return name.lower().endswith(PICTURE_SUFFIXES) or bool(re.match(rf"{ICON_PREFIX}\S", name))


def picture_from(address: Text, label: str, caption: str, *, is_alone: bool) -> Picture:
    """`label` is the description, and then each option after a bar.

    What is neither a placement nor a width is more of the description.
    """
    description, *options = (" ".join(part.split()) for part in _BAR.split(label))
    words, width = [description], None
    placement: Placement | None = None
    for option in options:
        if option.lower() in _PLACEMENTS:
            placement = _PLACEMENTS[option.lower()]
        elif found := _WIDTH.fullmatch(option):
            width = Width(float(found[1].replace(",", ".")), "%" if found[2] else "px")
        else:
            words.append(option)
    if placement is None:
        is_inline = address.value.startswith(ICON_PREFIX) and not is_alone and not width
        placement = "inline" if is_inline else "column"
    return Picture(address, " | ".join(filter(None, words)), caption, placement, width)


def arranged(
    tokens: Sequence[Token], marks: Mapping[int, object], problems: Problems, *, is_chapter: bool
) -> Iterator[Token]:
    """The tokens, less a chapter's opener and the paragraph around each lone picture.

    Reports each picture that cannot have the place or the width that it asks for.
    """
    pictures = [mark for mark in marks.values() if isinstance(mark, Picture)]
    outermost, index = set[Picture](), 0
    while index < len(tokens):
        token, length = _unwrapped(tokens[index : index + 3])
        picture = marks.get(id(token))
        if not isinstance(picture, Picture) or picture.placement == "inline":
            token, length = tokens[index], 1
        elif is_chapter and tokens[index].level == 0:
            outermost.add(picture)
        if not (isinstance(picture, Picture) and picture.placement == "opener"):
            yield token
        index += length
    openers = [picture for picture in pictures if picture.placement == "opener"]
    for picture in pictures:
        if fault := _fault(picture, picture in outermost, picture in openers[1:]):
            problems.error("bad-picture", picture.address, *fault)


def _unwrapped(tokens: Sequence[Token]) -> tuple[Token, int]:
    """The only thing in the paragraph that starts here, or else the first token; and its length."""
    inside = tokens[1].children or () if tokens[0].type == "paragraph_open" else ()
    return (inside[0], 3) if len(inside) == 1 else (tokens[0], 1)


def _fault(picture: Picture, is_outermost: bool, is_second: bool) -> tuple[str, str] | None:  # noqa: FBT001
    width, placement = picture.width, picture.placement
    if placement in ("page", "opener") and not is_outermost:
        hint = "Give it a paragraph to itself, outside any list or callout."
        return f'A picture marked "{placement}" needs a line of its own in a chapter.', hint
    if is_second:
        return "This chapter already has an opener.", 'Mark this one "wide" or "page".'
    if width and placement in ("page", "opener", "inline"):
        return "A picture in this place cannot be given a width.", "Remove the width."
    if width and (width.number == 0 or (width.unit == "%" and width.number > 100)):
        return "A picture cannot have this width.", "Write pixels, or a share from 1% to 100%."
    return None
