"""Harmless HTML, and `==highlights==`, as tokens.

No HTML is ever passed on. A known tag becomes a token that is written afresh, without its
attributes, and any other stays text. So there is nothing left to sanitise.
"""

import re
from collections.abc import Iterator
from html import unescape

from markdown_it import MarkdownIt
from markdown_it.common.html_re import attribute, close_tag, open_tag
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from builder.prose.block_ids import anchor_token
from builder.prose.unknown_markup import unknown_token

# Each tag that may be within a line, and what it is written as. Some leave only their words.
_INLINE = {
    **{tag: tag for tag in ("sub", "sup", "u", "s", "mark", "small", "kbd", "code", "q", "em")},
    "b": "strong",
    "strong": "strong",
    "i": "em",
    "cite": "em",
    "var": "em",
    "ins": "u",
    "del": "s",
    "strike": "s",
    "tt": "code",
    "samp": "code",
    **dict.fromkeys(("a", "span", "font", "big", "abbr", "nobr"), ""),
}
_FOLDING = ("details", "summary")
_BLOCK_NAMES = "details|summary|div|p|center|section|article|hr"
_BLOCK_TAG = rf"</?(?:{_BLOCK_NAMES})(?:{attribute})*\s*/?>"
_BLOCK_TAG_OR_CODE = re.compile(rf"(`+).+?\1|\\.|(?P<tag>{_BLOCK_TAG})", re.IGNORECASE | re.DOTALL)
_LINE_OF_TAGS = re.compile(rf"{_BLOCK_TAG}(?:.*{_BLOCK_TAG})?\s*", re.IGNORECASE)
_TAG = re.compile(f"{open_tag}|{close_tag}")
_HIGHLIGHT = re.compile(r"(?P<opens>(?<![\w=])==(?=[^\s=]))|(?<=[^\s=])==(?![=\d])")
_LINKABLE = re.compile(r"https?://|mailto:|#", re.IGNORECASE)


def html_plugin(parser: MarkdownIt) -> None:
    interrupts = ["paragraph", "blockquote"]
    parser.block.ruler.before("code", "line_of_tags", _line_of_tags, {"alt": interrupts})
    parser.core.ruler.before("inline", "block_tags", _block_tags)
    parser.inline.ruler.after("autolink", "inline_tag", _inline_tag)
    parser.core.ruler.after("inline", "pair_tags", _pair_tags)


def _name_of(tag: str) -> str:
    return re.split(r"[\s/>]", tag.lstrip("</"), maxsplit=1)[0].lower()


def _attribute(tag: str, names: str) -> str:
    found = re.search(rf"""\s(?:{names})\s*=\s*("[^"]*"|'[^']*'|[^\s>]+)""", tag, re.IGNORECASE)
    return unescape(found[1].strip("\"'")) if found else ""


def _line_of_tags(state: StateBlock, line: int, _last: int, silent: bool) -> bool:  # noqa: FBT001
    """Makes it a paragraph of its own, so that it does not join a list or a table above it."""
    text = state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]
    if not _LINE_OF_TAGS.fullmatch(text):
        return False
    if state.is_code_block(line) and not (state.tokens and state.tokens[-1].info == "tags"):
        return False
    if not silent:
        state.push("paragraph_open", "p", 1).map = [line, line + 1]
        inline = state.push("inline", "", 0)
        inline.content, inline.map, inline.children = text, [line, line + 1], []
        state.push("paragraph_close", "p", -1).info = "tags"
        state.line = line + 1
    return True


def _block_tags(state: StateCore) -> None:
    if "<" not in state.src:
        return
    split: list[Token] = []
    tokens = iter(state.tokens)
    for token in tokens:
        if token.type == "paragraph_open":
            split += _split(token, next(tokens), next(tokens), state.src)
        else:
            split.append(token)
    _pair(split)
    state.tokens = []
    for token in split:
        if token.type == "tag":  # never paired, so the inline rule will report it
            state.tokens += _paragraph(token, token.content)
        elif token.type == "anchor" and state.tokens and state.tokens[-1].type == "details_open":
            state.tokens.insert(-1, token)
        else:
            state.tokens.append(token)


def _split(opening: Token, inline: Token, closing: Token, source: str) -> Iterator[Token]:
    """A paragraph as its block tags and the paragraphs between them. `div` and `p` only part it."""
    text, at = inline.content, 0
    for found in _BLOCK_TAG_OR_CODE.finditer(text) if "<" in text else ():
        if (tag := found["tag"]) and not _is_placeholder(found, source):
            yield from _paragraph(opening, text[at : found.start()])
            at, name = found.end(), _name_of(tag)
            if own_id := _attribute(tag, "id"):
                yield anchor_token(own_id, opening.level)
            if name in _FOLDING:
                yield opening.copy(type="tag", tag=name, nesting=0, content=tag, attrs={})
            elif name == "hr":
                yield Token("hr", "hr", 0, level=opening.level, block=True)
    yield from _paragraph(opening, text[at:]) if at else (opening, inline, closing)


def _is_placeholder(tag: re.Match[str], source: str) -> bool:
    """As in "see <Section> below": a bare word within a line, which nothing closes."""
    name = tag[0][1:-1].lower()
    is_within_line = tag.string[: tag.start()].rpartition("\n")[2].strip() != ""
    return is_within_line and name.isalpha() and name != "hr" and f"</{name}" not in source.lower()


def _paragraph(like: Token, text: str) -> list[Token]:
    if not text.strip():
        return []
    opening = like.copy(type="paragraph_open", tag="p", nesting=1, content="")
    inline = Token("inline", "", 0, map=like.map, content=text.strip(), children=[], block=True)
    return [opening, inline, opening.copy(type="paragraph_close", nesting=-1, map=None, attrs={})]


def _inline_tag(state: StateInline, silent: bool) -> bool:  # noqa: FBT001
    pattern = {"<": _TAG, "=": _HIGHLIGHT}.get(state.src[state.pos])
    found = pattern.match(state.src, state.pos, state.posMax) if pattern else None
    if found is None:
        return False
    if not silent:
        name = _name_of(found[0]) if pattern is _TAG else "=="
        if name == "br":
            state.push("hardbreak", "br", 0)
        elif name != "wbr":
            token = state.push("tag", name, 0)
            token.content = found[0]
            token.info = "closes" if name == "==" and not found["opens"] else ""
    state.pos = found.end()
    return True


def _pair_tags(state: StateCore) -> None:
    if "<" in state.src or "==" in state.src:
        _settle(state.tokens, state.md)


def _settle(tokens: list[Token], parser: MarkdownIt) -> None:
    for parent in (token for token in tokens if token.children):
        children = parent.children or []
        _settle(children, parser)
        _pair(children)
        parent.children = [one for child in children for one in _settled(child, parser)]


def _pair(tokens: list[Token]) -> None:
    """Gives nesting to each known tag that is closed within whatever it was opened in."""
    waiting: list[list[Token]] = [[]]
    for token in tokens:
        known = _FOLDING if token.block else (*_INLINE, "==")
        if token.nesting > 0:
            waiting.append([])
        elif token.nesting < 0:
            waiting.pop()
        elif token.type == "tag" and token.tag in known:
            opened = waiting[-1]
            same = [number for number, one in enumerate(opened) if one.tag == token.tag]
            closes = token.content.startswith("</") or token.info == "closes"
            if same and (closes or token.tag == "=="):
                opening = opened[same[-1]]
                opening.nesting, token.nesting = 1, -1
                for one, end in ((opening, "open"), (token, "close")):
                    one.type = f"{one.tag if one.block else 'tag'}_{end}"
                    one.meta, one.content = {"written": one.content}, ""
                del opened[same[-1] :]
            elif not closes:
                opened.append(token)


def _settled(token: Token, parser: MarkdownIt) -> Iterator[Token]:
    if token.type == "tag":
        if token.tag != "==":
            yield unknown_token(token.content)
        yield Token("text", "", 0, content=token.content)
        return
    if token.type in ("tag_open", "tag_close"):
        written = token.meta["written"]
        if own_id := _attribute(written, "id|name"):
            yield anchor_token(own_id)
        address = _attribute(written, "href") if token.tag == "a" else ""
        token.tag = _INLINE.get(token.tag, "mark")
        if _LINKABLE.match(address):
            token.type, token.tag = "link_open", "a"
            token.attrs = {"href": parser.normalizeLink(address)}
        elif address:
            yield unknown_token(written)
        token.hidden = not token.tag
    yield token
