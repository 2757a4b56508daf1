"""Finding a passage's marks, and where each was written. This needs nothing of the game."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Literal, NamedTuple, TypeAlias
from urllib.parse import unquote, urlsplit

from markdown_it.token import Token

from builder.diagnostics.problems import Problems
from builder.diagnostics.source_text import Text
from builder.prose import markdown
from builder.prose.document import PICTURE_SUFFIXES, Heading, OddsBlock, Picture, Reference
from builder.slugs import slug

_CODE = re.compile(r"(?:(?P<dice>dice:)|=(?!=))\s*(?=\S)", re.IGNORECASE)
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
    if titled and tokens and tokens[0].tag == "h1":
        title, tokens = _words(tokens[1]), tokens[3:]
    marks = {id(token): mark for token, mark in _Marker(text, problems).marks(tokens)}
    words = []
    for block in (token for token in tokens if token.children):
        words += [(id(block), " "), *((id(one), _words(one)) for one in block.children or ())]
    return Scan(title, tokens, marks, words[1:], problems)


class _Marker:
    """Tokens know only their line, so each mark is sought in the text from there on."""

    def __init__(self, text: Text, problems: Problems) -> None:
        self._problems = problems
        self._text = text
        self._lines = list(
            accumulate((len(line) + 1 for line in text.value.split("\n")), initial=0)
        )
        self._at = 0
        self._ids = Counter[tuple[str, str]]()

    def marks(self, tokens: Sequence[Token]) -> Iterator[tuple[Token, Found]]:
        levels = [int(token.tag[1]) for token in tokens if token.type == "heading_open"]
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
                if mark := self._mark(token):
                    yield token, mark

    def _check_row(self, row: Text, columns: int) -> None:
        if markdown.count_cells(row.value.rstrip("| \n") + "|") > columns:
            message = "This row has more cells than the table has headings, so its end is left out."
            hint = 'Add a heading, or write "\\|" for a bar within a cell.'
            self._problems.warn("lost-text", row, message, hint)

    def _mark(self, token: Token) -> Found | None:
        match token.type:
            case "wiki_link":
                return self._wiki_link(token)
            case "code_inline" if code := _CODE.match(token.content):
                text = self._find(token.content[code.end() :])
                return Code("dice" if code["dice"] else "formula", text)
            case "fence" if (language := token.info.strip()) in ("list", "odds") and token.map:
                lines = (
                    self._lines[min(n, len(self._lines) - 1)]
                    for n in (token.map[0] + 1, token.map[1])
                )
                text = Text(token.content, self._text, *lines)
                return Code("list", text) if language == "list" else OddsBlock(text)
            case "text" if (
                "[[" in token.content and "[[" in self._text.value[self._at :].partition("\n\n")[0]
            ):
                message = "This link is never closed, so it prints as it is."
                self._problems.warn("unknown-link", self._find("[["), message, 'End it with "]]".')
            case "image":
                address, caption = (
                    unquote(str(token.attrs["src"])),
                    str(token.attrs.get("title", "")),
                )
                return Picture(self._find(address), _words(token), caption)
            case "link_open" if not _WEB.match(address := str(token.attrs["href"])):
                page, heading = map(unquote, urlsplit(address)[2::2])
                name = page.rstrip("/").rpartition("/")[2].removesuffix(".md")
                name = f"chapter:{name}" if page.endswith(".md") else name
                return Reference(
                    self._find(unquote(address)),
                    f"{name}#{heading}" if heading else name,
                    plain=True,
                )
        return None

    def _wiki_link(self, token: Token) -> Found:
        name, *label = (
            " ".join(part.split()) for part in re.split(r"\\?\|", token.content, maxsplit=1)
        )
        at = self._find(name, after="[[")
        if token.markup and name.lower().endswith(PICTURE_SUFFIXES):
            return Picture(at, "".join(label))
        if token.markup and not token.block:
            hint = f"Move it to a line by itself, or link to it with [[{name}]]."
            self._problems.error("bad-embed", at, "An embed needs a line of its own.", hint)
        return Reference(at, name, "".join(label), embeds=token.block)

    def _heading(self, inline: Token, level: int) -> Heading:
        title = _words(inline)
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
    if token.children:
        return "".join(map(_words, token.children))
    if token.type == "wiki_link":
        return token.content.rpartition("|")[2]
    return " " if token.type.endswith("break") else token.content
