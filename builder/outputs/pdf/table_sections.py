"""Sections that are nothing but tables under subheadings, such as a game's lists of names.

In flowing columns they leave holes and uneven rows. So they span the page, and narrow ones pair up.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from markupsafe import Markup

from builder.render.block import Block
from builder.render.grid import NarrowTable

_Headed = tuple[Block, Block]


def with_tables_abreast(blocks: Sequence[Block]) -> Iterator[Block]:
    starts = [index for index, block in enumerate(blocks) if block.level == 2]
    for start, end in pairwise([0, *starts, len(blocks)]):
        section = blocks[start:end]
        roles = [block.role for block in section[1:]]
        are_tables = len(roles) > 2 and roles == ["heading", "table"] * (len(roles) // 2)
        if are_tables and start in starts:
            yield section[0]
            yield from _rows(list(zip(section[1::2], section[2::2], strict=True)))
        else:
            yield from section


def _rows(tables: Sequence[_Headed]) -> Iterator[Block]:
    for are_narrow, group in groupby(tables, lambda headed: isinstance(headed[1], NarrowTable)):
        run = list(group)
        pairs = len(run) // 2 if are_narrow else 0
        for left, right in zip(run[: 2 * pairs : 2], run[1::2], strict=False):
            html = Markup('<div class="table-pair"><div>{}{}</div><div>{}{}</div></div>')
            yield _wide(Block.around(html.format(*left, *right), [*left, *right]))
        for headed in run[2 * pairs :]:
            yield _wide(Block.joined(headed))


def _wide(block: Block) -> Block:
    block.is_wide = True
    return block
