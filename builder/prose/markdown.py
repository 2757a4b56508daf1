"""CommonMark with tables, Obsidian's links, embeds and callouts, and the plugins beside this.

Python-Markdown, which MkDocs uses, flattens lists nested by two spaces, so it never sees content.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from builder.prose.block_ids import block_id_plugin
from builder.prose.footnotes import footnotes_plugin
from builder.prose.html_tags import html_plugin
from builder.prose.tick_boxes import tick_box_plugin
from builder.prose.unknown_markup import unknown_markup_plugin

_WIKI_LINK = re.compile(r"(!?)\[\[((?:[^\[\]]|\[[^\[\]]*\]){1,1000})\]\]")
# After a bar come hints for Obsidian's themes, as in [!note|wide].
_CALLOUT = re.compile(r"\[!([\w-]+)(?:\|[^\]\n]*)?\][-+]?[ \t]*(.*)\n?")
_BREAK = re.compile(r"\\(page|column)(?:break)?\s*")
_FRONT_MATTER = re.compile(r"---[ \t]*\n(?=[\w-]+:)(?:.*\n)*?---[ \t]*(?:\n|$)")
_BAR = re.compile(r"(?<!\\)\|")
# Stands for a link's "|" while tables are split into cells. Unicode reserves it for such uses.
_PIPE = "\ufdd0"


@lru_cache(maxsize=5000)
def parse(text: str) -> Sequence[Token]:
    """The tokens are shared, since most passages are as the preview last read them."""
    if front := _FRONT_MATTER.match(text):
        text = "\n" * front[0].count("\n") + text[front.end() :]
    tokens = MARKDOWN.parse(_WIKI_LINK.sub(lambda link: _BAR.sub(_PIPE, link[0]), text))
    for token in walk(tokens):
        token.content = token.content.replace(_PIPE, "|")
        if token.type == "image" and (title := token.attrs.get("title")):
            token.meta["caption"] = MARKDOWN.parseInline(str(title).replace(_PIPE, "|"))
    return tokens


def caption_of(token: Token) -> Sequence[Token]:
    """A picture's title, parsed as prose so that it can hold links."""
    caption: Sequence[Token] = token.meta.get("caption", ())
    return caption


def count_cells(row: str) -> int:
    bare = _WIKI_LINK.sub("link", row).lstrip("> \t").rstrip().removeprefix("|").removesuffix("|")
    return len(_BAR.split(bare))


def walk(tokens: Sequence[Token]) -> Iterator[Token]:
    for token in tokens:
        yield token
        yield from walk(token.children or ())
        if token.meta:
            yield from walk(caption_of(token))


def _wiki_link(state: StateInline, silent: bool) -> bool:  # noqa: FBT001
    found = _WIKI_LINK.match(state.src, state.pos, state.posMax)
    if found is None:
        return False
    if not silent:
        token = state.push("wiki_link", "", 0)
        token.markup, token.content = found[1], found[2]
    state.pos = found.end()
    return True


def _embed(state: StateBlock, line: int, _last: int, silent: bool) -> bool:  # noqa: FBT001
    text = state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]
    found = _WIKI_LINK.fullmatch(text.rstrip())
    if found is None or not found[1] or state.is_code_block(line):
        return False
    if not silent:
        token = state.push("wiki_link", "", 0)
        token.markup, token.content, token.map = found[1], found[2], [line, line + 1]
        state.line = line + 1
    return True


def _break(state: StateBlock, line: int, _last: int, silent: bool) -> bool:  # noqa: FBT001
    found = _BREAK.fullmatch(state.src, state.bMarks[line] + state.tShift[line], state.eMarks[line])
    if found is None or state.is_code_block(line):
        return False
    if not silent:
        token = state.push(f"{found[1]}_break", "", 0)
        token.hidden, state.line = True, line + 1
    return True


def _callouts(state: StateCore) -> None:
    """Turns `> [!note] Title` into an aside whose `info` is its kind. Any title comes first."""
    tokens: list[Token] = []
    quotes: list[Token] = []
    for token in state.tokens:
        opens_quote = [t.type for t in tokens[-2:]] == ["blockquote_open", "paragraph_open"]
        if opens_quote and (callout := _CALLOUT.match(token.content)):
            tokens[-2].tag, tokens[-2].info = "aside", callout[1].lower()
            if callout[2]:
                tokens[-1:-1] = [
                    Token("title_open", "p", 1, block=True),
                    Token("inline", "", 0, content=callout[2], map=token.map, children=[]),
                    Token("title_close", "p", -1, block=True),
                ]
            token.content = token.content[callout.end() :]
        elif token.type == "blockquote_open":
            quotes.append(token)
        elif token.type == "blockquote_close":
            token.tag = quotes.pop().tag
        tokens.append(token)
    state.tokens = tokens


MARKDOWN = MarkdownIt("commonmark", {"html": False, "maxNesting": 50}).enable(
    ["table", "strikethrough"]
)
MARKDOWN.inline.ruler.before("link", "wiki_link", _wiki_link)
MARKDOWN.block.ruler.before("lheading", "embed", _embed, {"alt": ["paragraph", "blockquote"]})
MARKDOWN.block.ruler.before("lheading", "break", _break, {"alt": ["paragraph", "blockquote"]})
MARKDOWN.core.ruler.after("block", "callouts", _callouts)
MARKDOWN.use(html_plugin).use(block_id_plugin).use(footnotes_plugin)
MARKDOWN.use(tick_box_plugin).use(unknown_markup_plugin)
