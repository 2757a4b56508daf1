"""Things that are printed across a page's columns, alone or two abreast."""

from dataclasses import replace

from markupsafe import Markup

from builder.render.block import Block
from builder.render.stat_blocks import EntryView, PartView

_MOST_BOXES = 12  # in a strip across the page
_CAPITALS = 1.2  # how much wider a box's label is than a table's letters
_CARD_SIZED = 450  # letters


def spanning(thing: Block) -> Block:
    block = Block.around(Markup('<div class="spanning">{}</div>').format(thing), [thing])
    block.is_wide = True
    return block


def with_long_strips(entry: EntryView, width: float) -> EntryView:
    """Its rows of boxes are joined, as far as they fit in that many letters."""
    parts: list[PartView] = []
    for part in entry.parts:
        boxes = [*parts[-1].fields, *part.fields] if parts else []
        follows = boxes and parts[-1].style == part.style == "boxes" and not part.title
        fits = sum(box.box_width for box in boxes) * _CAPITALS <= width
        if follows and fits and len(boxes) <= _MOST_BOXES:
            key_boxes = parts[-1].key_boxes or len(parts[-1].fields)
            parts[-1] = replace(parts[-1], fields=boxes, key_boxes=key_boxes)
        else:
            parts.append(part)
    return replace(entry, parts=parts)


def with_sections(entry: EntryView) -> EntryView:
    """It knows where its titled parts start, if there are several and each fits a column."""
    titled = [place for place, part in enumerate(entry.parts) if part.title]
    if len(titled) < 2 or not all(map(_fits_a_column, entry.parts[titled[0] :])):
        return entry
    return replace(entry, sections_from=titled[0])


def _fits_a_column(part: PartView) -> bool:
    return part.style != "boxes" and not any(field.value.is_wide for field in part.fields)


def is_card_sized(entry: EntryView) -> bool:
    """Whether it is a stat block so short that it leaves no great hole beside another such."""
    return entry.is_stat_block and entry.letters < _CARD_SIZED


def abreast(things: list[Block]) -> Block:
    """One or two stat blocks in a row, with level feet."""
    html = Markup('<div class="abreast">{}</div>').format(Markup().join(things))
    block = Block.around(html, things)
    block.is_wide = True
    return block
