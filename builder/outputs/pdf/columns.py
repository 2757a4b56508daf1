"""Sorting a chapter's blocks into runs of two columns and runs that span the page.

In WeasyPrint, `column-span` and floats can silently lose text. Sibling blocks do not.
"""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from builder.outputs.pdf.table_sections import with_tables_abreast
from builder.render.block import Block
from builder.render.spanning import abreast

_LEAD_IN = 450  # letters that may come between a heading and a wide table, and go with them
# The letters that a paragraph needs to wrap round a large initial: in a column, and across a page.
_DROP_CAP, _WIDE_DROP_CAP = 95, 135
_FEWEST_CARDS = 4  # short stat blocks in a row, for them to be set two abreast
_TOO_SHORT = 320  # letters that would make two stubs of columns


class Run(NamedTuple):
    wide: bool
    html: Markup
    starts_page: bool = False
    is_standfirst: bool = False


def runs(blocks: Iterable[Block], *, standfirst: bool = False) -> list[Run]:
    blocks = list(_cards_abreast(with_tables_abreast(list(filter(None, blocks)))))
    blocks[:1] = map(_as_opening, blocks[:1])
    lead: list[Run] = []
    if standfirst and len(blocks) > 1 and _can_stand_first(blocks[0]):
        lead = [Run(wide=True, html=blocks.pop(0), is_standfirst=True)]
    found: list[Run] = []
    for is_break, page in groupby(blocks, lambda block: block.role == "page_break"):
        if not is_break:
            first, *rest = _unbroken_runs(list(page))
            found += [first._replace(starts_page=bool(found)), *rest]
    return [*lead, *found]


def _can_stand_first(block: Block) -> bool:
    return block.role == "paragraph" and block.letters <= _LEAD_IN and not block.is_wide


def _unbroken_runs(blocks: list[Block]) -> list[Run]:
    wide = [block.is_wide for block in blocks]
    for index in [index for index, is_wide in enumerate(wide) if is_wide]:
        start = _lead_in(blocks, index)
        wide[start:index] = [True] * (index - start)
    found = []
    for is_wide, group in groupby(zip(wide, blocks, strict=True), lambda pair: pair[0]):
        run = [block for _, block in group]
        html = Markup("\n").join(run)
        found.append(Run(is_wide or _is_stub(run) or _is_lone_table(run), html))
    return found


def _cards_abreast(blocks: Iterable[Block]) -> Iterator[Block]:
    for are_cards, group in groupby(blocks, _is_card):
        cards = list(group)
        if are_cards and len(cards) >= _FEWEST_CARDS:
            yield from (abreast(cards[start : start + 2]) for start in range(0, len(cards), 2))
        else:
            yield from cards


def _is_card(block: Block) -> bool:
    return block.role == "thing" and block.is_brief and "table" not in block.holds


def _as_opening(block: Block) -> Block:
    """Marks a first paragraph that can take a large initial, which some themes give it."""
    # A word in capitals is a label, or an abbreviation.
    starts_plainly = block.words[:2].rstrip().isalpha() and not block.words[1:2].isupper()
    if block.role != "paragraph" or block.letters < _DROP_CAP or not starts_plainly:
        return block
    html = Markup('<div class="opening-paragraph{}" data-initial="{}">{}</div>').format(
        " long" if block.letters >= _WIDE_DROP_CAP else "", block.words[0], block
    )
    return Block.around(html, [block], role="paragraph")


def _is_stub(run: list[Block]) -> bool:
    roles = {role for block in run for role in block.roles}
    letters = sum(block.letters for block in run)
    return letters < _TOO_SHORT and roles.isdisjoint({"table", "thing", "picture", "column_break"})


def _is_lone_table(run: list[Block]) -> bool:
    """Half a page would stand empty beside a lone table that cannot be split."""
    roles = [role for block in run for role in block.roles]
    is_brief = all(block.is_brief for block in run if "table" in block.roles)
    return is_brief and roles.count("table") == 1 and "paragraph" not in roles


def _lead_in(blocks: list[Block], index: int) -> int:
    """Where the headings and opening words of the wide block start."""
    start, letters = index, 0
    for earlier in reversed(range(index)):
        if blocks[earlier].level:
            start = earlier
        else:
            letters += blocks[earlier].letters
            if start < index or letters > _LEAD_IN or blocks[earlier].role != "paragraph":
                break
    return start
