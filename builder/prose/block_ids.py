"""Obsidian's ids for blocks: `^id` at the end of a paragraph, or on a line below any block."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

_ID = re.compile(r"(?:^|\s)\^([A-Za-z0-9-]+)\s*$")
_POWER = re.compile(r"-?\d\d?")  # as in "rank ^2", which must still print


def block_id_plugin(parser: MarkdownIt) -> None:
    parser.block.ruler.before(
        "lheading", "block_id", _id_line, {"alt": ["paragraph", "blockquote"]}
    )
    parser.core.ruler.before("inline", "block_ids", _ids_ending_paragraphs)


def anchor_token(name: str, level: int | None = None) -> Token:
    """With a `level` it stands just before the block that it names. Without, it is in a line."""
    return Token("anchor", "", 0, info=name, level=level or 0, block=level is not None)


def _id_line(state: StateBlock, line: int, _last: int, silent: bool) -> bool:  # noqa: FBT001
    found = _ID.fullmatch(state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]])
    if found is None or state.is_code_block(line):
        return False
    if not silent:
        tokens = state.tokens
        start = len(tokens)
        if tokens and tokens[-1].level == state.level:
            start -= 1
            while tokens[start].level > state.level or tokens[start].nesting < 0:
                start -= 1
        if start and tokens[start - 1].type == "blockquote_open":  # it names the whole callout
            start -= 1
        level = tokens[start].level if start < len(tokens) else state.level
        tokens.insert(start, anchor_token(found[1], level))
        state.line = line + 1
    return True


def _ids_ending_paragraphs(state: StateCore) -> None:
    if "^" not in state.src:
        return
    tokens: list[Token] = []
    for token in state.tokens:
        is_paragraph = token.type == "inline" and tokens[-1].type == "paragraph_open"
        if is_paragraph and (found := _ID.search(token.content)):
            if not _POWER.fullmatch(found[1]):
                token.content = token.content[: found.start()].rstrip()
            tokens.insert(-1, anchor_token(found[1], tokens[-1].level))
        tokens.append(token)
    state.tokens = tokens
