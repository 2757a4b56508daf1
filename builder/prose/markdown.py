"""CommonMark with tables, and Obsidian's links, embeds and callouts.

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

_WIKI_LINK = re.compile(r"(!?)\[\[((?:[^\[\]]|\[[^\[\]]*\]){1,1000})\]\]")
_CALLOUT = re.compile(r"\[!([\w-]+)\][-+]?[ \t]*(.*)\n?")
_UNTITLED_CALLOUTS = ("read", "quote")  # unless the author gives one a title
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


def _callouts(state: StateCore) -> None:
    """Turns `> [!note] Title` into an aside whose first paragraph is its title."""
    tokens: list[Token] = []
    quotes: list[Token] = []
    for token in state.tokens:
        opens_quote = [t.type for t in tokens[-2:]] == ["blockquote_open", "paragraph_open"]
        if opens_quote and (callout := _CALLOUT.match(token.content)):
            tokens[-2].tag, tokens[-2].attrs = (
                "aside",
                {"class": f"sidebar sidebar-{callout[1].lower()}"},
            )
            is_bare = callout[1].lower() in _UNTITLED_CALLOUTS and not callout[2]
            if not is_bare:
                words = callout[2] or callout[1].capitalize()
                tokens[-1:-1] = [
                    Token("paragraph_open", "p", 1, attrs={"class": "sidebar-title"}, block=True),
                    Token("inline", "", 0, content=words, map=token.map, children=[]),
                    Token("paragraph_close", "p", -1, block=True),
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
MARKDOWN.core.ruler.after("block", "callouts", _callouts)
