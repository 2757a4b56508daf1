"""Finding a passage's marks, and where each was written. This needs nothing of the game."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias
from urllib.parse import unquote, urlsplit

from markdown_it.token import Token

from builder.diagnostics.problems import Problems
from builder.diagnostics.source_text import Text, line_starts
from builder.prose import markdown
from builder.prose.document import Anchor, Heading, OddsBlock, Picture, Reference
from builder.prose.footnotes import check_footnotes
from builder.prose.pictures import arranged, names_a_picture, picture_from
from builder.prose.unknown_markup import (
    DRAWN_BLOCKS,
    DRAWN_CODE,
    report_missed_comment,
    report_unknown,
)
from builder.slugs import slug

_CODE = re.compile(r"(?:(?P<dice>dice:)|=(?!=))\s*(?=\S)", re.IGNORECASE)
# These only tell Obsidian's Dice Roller how to draw a roll.
_ROLLER_FLAGS = re.compile(r"(?:\\?\|(?:avg|none|nodice|(?:no)?(?:form|render)|text\(.*\)))+\s*$")
_OPENER = re.compile(r"\|\s*opener\s*(\||$)", re.IGNORECASE)
_WEB = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]+:|//")


class Code(NamedTuple):
    """A mark that is still to be read."""

    category: Literal["dice", "formula", "list"]
    text: Text


Found: TypeAlias = Reference | Heading | Picture | OddsBlock | Code


class Scan(NamedTuple):
    """`marks` are under their tokens' ids. `words` are the plain words, each with its token's."""

    title: str
    tokens: Sequence[Token]
    marks: Mapping[int, Found]
    words: Sequence[tuple[int, str]]
    problems: Problems


@lru_cache(maxsize=5000)
def scan(text: Text, *, titled: bool) -> Scan:
    """With `titled`, a top-level heading at the start is the title and not part of the body."""
    tokens, title, problems = markdown.parse(text.value), "", Problems()
    start = _after_opener(tokens)
    if titled and tokens[start:] and tokens[start].tag == "h1":
        title, tokens = _words(tokens[start + 1]).strip(), [*tokens[:start], *tokens[start + 3 :]]
    marks = {id(token): mark for token, mark in _Marker(text, problems).marks(tokens)}
    if "[^" in text.value:
        check_footnotes(list(markdown.walk(tokens)), text, problems)
    if any(isinstance(mark, Picture) for mark in marks.values()):
        tokens = list(arranged(tokens, marks, problems, is_chapter=titled))
    words = []
    for block in (token for token in tokens if token.children):
        words += [(id(block), " "), *((id(one), _words(one)) for one in block.children or ())]
    return Scan(title, tokens, marks, words[1:], problems)


def _after_opener(tokens: Sequence[Token]) -> int:
    """An opener is shown above the title, so it may be written there too."""
    if tokens and tokens[0].type == "wiki_link":
        return 1 if _OPENER.search(tokens[0].content) else 0
    inside = tokens[1].children or () if tokens and tokens[0].type == "paragraph_open" else ()
    return 3 if len(inside) == 1 and _OPENER.search(inside[0].content) else 0


class _Marker:
    """Tokens know only their line, so each mark is sought in the text from there on."""

    def __init__(self, text: Text, problems: Problems) -> None:
        self._problems = problems
        self._text = text
        self._lines = line_starts(text.value)
        self._at = 0
        self._unknown_tags = set[str]()
        self._ids = Counter[tuple[str, str]]()
        self._heading_ids = set[str]()

    def marks(self, tokens: Sequence[Token]) -> Iterator[tuple[Token, Found]]:
        levels = [int(token.tag[1]) for token in tokens if token.type == "heading_open"]
        self._heading_ids = {
            slug(_words(inline).strip())
            for opening, inline in pairwise(tokens)
            if opening.type == "heading_open"
        }
        # The top headings are second-level, under the title. A stray "#" later on joins them.
        top = 1 if levels[:1] == [1] else max(2, min(levels, default=2))
        columns = 0
        for index, block in enumerate(tokens):
            if block.map:
                self._at = max(self._at, self._lines[min(block.map[0], len(self._lines) - 1)])
            if block.type == "heading_open":
                level = min(6, max(2, int(block.tag[1]) - top + 2))
                yield block, self._heading(tokens[index + 1], level)
            if block.type == "tr_open" and block.map:
                row = self._text.part(*self._lines[block.map[0] : block.map[0] + 2])
                columns = (
                    markdown.count_cells(row.value) if tokens[index + 1].tag == "th" else columns
                )
                self._check_row(row, columns)
            for token in markdown.walk([block]):
                is_alone = token.block or (
                    block.children == [token] and tokens[index - 1].type == "paragraph_open"
                )
                if mark := self._mark(token, is_alone=is_alone):
                    yield token, mark

    def _check_row(self, row: Text, columns: int) -> None:
        if markdown.count_cells(row.value.rstrip("| \n") + "|") > columns:
            message = "This row has more cells than the table has headings, so its end is left out."
            hint = 'Add a heading, or write "\\|" for a bar within a cell.'
            self._problems.warn("lost-text", row, message, hint)

    def _mark(self, token: Token, *, is_alone: bool) -> Found | None:
        match token.type:
            case "wiki_link":
                return self._wiki_link(token)
            case "anchor":
                name = slug(token.info)
                # A heading's address must not change when an id of the same name is added.
                own_id = f"block_{name}" if name in self._heading_ids else name
                return Anchor(self._unique(own_id, "--"), "", 0, token.info)
            case "code_inline" if code := _CODE.match(token.content):
                written = token.content[code.end() :]
                text = self._find(_ROLLER_FLAGS.sub("", written) if code["dice"] else written)
                return Code("dice" if code["dice"] else "formula", text)
            case "fence" if (language := token.info.strip()) in ("list", "odds") and token.map:
                lines = (
                    self._lines[min(n, len(self._lines) - 1)]
                    for n in (token.map[0] + 1, token.map[1])
                )
                text = Text(token.content, self._text, *lines)
                return Code("list", text) if language == "list" else OddsBlock(text)
            case "image":
                address, caption = (
                    unquote(str(token.attrs["src"])),
                    str(token.attrs.get("title", "")),
                )
                label = "".join(map(_words, token.children or ()))
                return picture_from(self._find(address), label, caption, is_alone=is_alone)
            case "link_open" if not _WEB.match(address := str(token.attrs["href"])):
                page, heading = map(unquote, urlsplit(address)[2::2])
                name = page.rstrip("/").rpartition("/")[2].removesuffix(".md")
                name = f"chapter:{name}" if page.endswith(".md") else name
                return Reference(
                    self._find(unquote(address)),
                    f"{name}#{heading}" if heading else name,
                    plain=True,
                    path=page,
                )
        self._check_markup(token)
        return None

    def _check_markup(self, token: Token) -> None:
        match token.type:
            case "missed_comment":
                report_missed_comment(self._find(token.markup), self._problems)
            case "unknown_markup" if not self._closes_unknown_tag(token.markup):
                report_unknown(self._find(token.markup), self._problems)
            case "fence" if DRAWN_BLOCKS.fullmatch(token.info.strip()):
                report_unknown(self._find(token.info.strip()), self._problems)
            case "code_inline" if DRAWN_CODE.match(token.content):
                report_unknown(self._find(token.content), self._problems)
            case "text" if (
                "[[" in token.content and "[[" in self._text.value[self._at :].partition("\n\n")[0]
            ):
                message = "This link is never closed, so it prints as it is."
                self._problems.warn("unknown-link", self._find("[["), message, 'End it with "]]".')

    def _closes_unknown_tag(self, written: str) -> bool:
        """One warning is enough for a pair of tags."""
        if written.startswith("</"):
            return written.strip("</> ").lower() in self._unknown_tags
        self._unknown_tags.update(re.findall(r"^<([\w-]+)", written.lower()))
        return False

    def _wiki_link(self, token: Token) -> Found:
        name, *label = (
            " ".join(part.split()) for part in re.split(r"\\?\|", token.content, maxsplit=1)
        )
        at = self._find(name, after="[[")
        if token.markup and names_a_picture(name):
            return picture_from(at, "|".join(["", *label]), "", is_alone=token.block)
        if token.markup and not token.block:
            hint = f"Move it to a line by itself, or link to it with [[{name}]]."
            self._problems.error("bad-embed", at, "An embed needs a line of its own.", hint)
        return Reference(at, name, "".join(label), embeds=token.block)

    def _heading(self, inline: Token, level: int) -> Heading:
        title = _words(inline).strip()
        ours, github = slug(title), re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
        # A slug never has two hyphens together, so a repeat cannot meet another heading's id.
        return Heading(self._unique(ours, "--"), title, level, self._unique(github, "-"))

    def _unique(self, name: str, joint: str) -> str:
        earlier = self._ids[name, joint]
        self._ids[name, joint] += 1
        return f"{name}{joint}{earlier}" if earlier else name

    def _find(self, words: str, after: str = "") -> Text:
        found = self._text.value.find(after + words, self._at)
        if found < 0:
            return Text(words, self._text, self._at, len(self._text.value))
        self._at = found + len(after + words)
        return self._text.part(found + len(after), self._at)


def _words(token: Token) -> str:
    if token.type == "image":
        return "".join(map(_words, token.children or ())).partition("|")[0]
    if token.markup == "!" and names_a_picture(token.content.partition("|")[0].rstrip("\\ ")):
        return ""
    if token.children and token.type != "footnote_ref":
        return "".join(map(_words, token.children))
    if token.type == "wiki_link":
        return token.content.rpartition("|")[2]
    return " " if token.type.endswith("break") else token.content
