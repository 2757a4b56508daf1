"""A list item that starts with `[ ]` or `[x]` has a box to tick."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

_BOX = re.compile(r"\[([ xX])\](?:\s+|$)")


def tick_box_plugin(parser: MarkdownIt) -> None:
    parser.core.ruler.after("text_join", "tick_boxes", _tick_boxes)


def _tick_boxes(state: StateCore) -> None:
    item = None
    for token in state.tokens:
        if item and token.children and (box := _BOX.match(token.content)):
            first = token.children[0]
            if first.type == "text":
                first.content = first.content[3:].lstrip()
                token.children.insert(0, Token("tick_box", "", 0, markup=box[1].strip()))
                item.attrSet("class", "task")
        if token.type not in ("paragraph_open", "anchor"):
            item = token if token.type == "list_item_open" else None
