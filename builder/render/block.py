"""HTML that knows what it holds, so that layout never has to search it."""

from collections.abc import Iterable
from typing import Literal, Self, TypeAlias

from markupsafe import Markup, escape

Role: TypeAlias = Literal[
    "text", "paragraph", "heading", "table", "picture", "thing", "box", "page_break", "column_break"
]


class Block(Markup):
    """A phrase, a paragraph, a table or a whole stat block.

    Adding or formatting Blocks forgets these facts. `joined` and `around` keep them.
    """

    # What a reader sees of it, less any page numbers.
    words: str = ""
    role: Role = "text"
    # The role of everything within it.
    holds: tuple[Role, ...] = ()
    # Whether it needs the page's whole width, and whether it is kept in one piece.
    is_wide: bool = False
    is_brief: bool = False
    # A heading's level and anchor.
    level: int = 0
    id: str = ""

    @classmethod
    def of(
        cls,
        html: str,
        words: str = "",
        *,
        role: Role = "text",
        is_wide: bool = False,
        is_brief: bool = False,
    ) -> Self:
        block = str.__new__(cls, escape(html))  # Markup's own would copy it twice more
        block.words, block.role, block.is_wide, block.is_brief = words, role, is_wide, is_brief
        return block

    @classmethod
    def plain(cls, text: str) -> Self:
        return cls.of(text, text)

    @classmethod
    def around(
        cls, html: str, parts: Iterable[object], *, role: Role = "text", is_brief: bool = False
    ) -> Self:
        """HTML that was made from the parts. Those that are not Blocks are not counted."""
        inner = [part for part in parts if isinstance(part, Block)]
        words = " ".join([part.words for part in inner if part.words])
        return cls.of(html, words, role=role, is_brief=is_brief)._holding(inner)

    @classmethod
    def joined(cls, parts: Iterable["Block"], separator: str = "") -> "Block":
        parts = list(parts)
        if len(parts) == 1:
            return parts[0]
        words = separator.join([part.words for part in parts])
        return cls.of(escape(separator).join(parts), words)._holding(parts)

    def _holding(self, parts: Iterable["Block"]) -> Self:
        holds: list[Role] = []
        for part in parts:
            holds += part.roles
            self.is_wide |= part.is_wide
        self.holds = tuple(holds)
        return self

    @classmethod
    def heading(cls, level: int, text: "Block", anchor: str = "", style: str = "") -> Self:
        given = [pair for pair in (("id", anchor), ("class", style)) if pair[1]]
        attributes = Markup().join(Markup(' {}="{}"').format(*pair) for pair in given)
        html = Markup("<h{0}{1}>{2}</h{0}>").format(level, attributes, text)
        block = cls.of(html, text.words, role="heading")
        block.level, block.id = level, anchor
        return block

    @property
    def roles(self) -> tuple[Role, ...]:
        """Its own role and those within it, apart from mere text."""
        return self.holds if self.role == "text" else (self.role, *self.holds)

    @property
    def letters(self) -> int:
        return len(self.words)


def as_block(content: str) -> Block:
    """HTML that does not know its words has them read out of it."""
    if isinstance(content, Block):
        return content
    return Block.of(content, content.striptags() if isinstance(content, Markup) else content)


def paragraph(*pieces: Block) -> Block:
    words = Block.joined(filter(None, pieces), " ")
    return Block.around(Markup("<p>{}</p>\n").format(words), [words], role="paragraph")


def run_in(name: Block, aside: Block | None = None) -> Block:
    """A name in bold that opens a paragraph, with any aside in brackets and then a full stop."""
    if not name:
        return name
    if aside:
        html = Markup('<strong class="run">{}</strong> <span class="aside">({}).</span>')
        return Block.around(html.format(name, aside), [name, aside])
    stop = "" if name.words.endswith((".", "!", "?", ":", "…")) else "."
    return Block.around(Markup('<strong class="run">{}{}</strong>').format(name, stop), [name])
