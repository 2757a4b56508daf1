"""A parsed passage, and the marks in it that mean something to Rulebinder."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from markdown_it.token import Token

from builder.diagnostics.source_text import Text
from calculators.language import syntax
from calculators.language.syntax import Formula
from calculators.model.dice import Dice

PICTURE_SUFFIXES = (
    *(".png", ".jpg", ".jpeg", ".jfif", ".gif", ".webp", ".svg"),
    *(".avif", ".heic", ".heif", ".tif", ".tiff", ".bmp"),
)
ICON_PREFIX = "icon:"
# Prose can ask for the first five. The others belong to a key or a field.
Placement: TypeAlias = Literal[
    "column", "wide", "page", "opener", "inline", "field", "emblem", "cover"
]


@dataclass(frozen=True, eq=False)
class Reference:
    """`[[name#heading|label]]`; with `embeds`, `![[name]]`; if `plain`, `[label](address)`.

    `path` is a plain link's file, as it was written.
    """

    at: Text
    name: str
    label: str = ""
    embeds: bool = False
    plain: bool = False
    path: str = ""


class TableInPlace(Reference):
    """Stands where a Markdown table was, once that has become a table to roll on."""


@dataclass(frozen=True, eq=False)
class Heading:
    id: str
    title: str
    level: int
    github_id: str


class Anchor(Heading):
    """A place that links can reach as they do a heading: a block's `^id`, or an `id` in HTML."""


class Width(NamedTuple):
    """In CSS pixels, or as a share of the column."""

    number: float
    unit: Literal["px", "%"]


@dataclass(frozen=True, eq=False)
class Picture:
    """As it is written. `address` names a file, or is `icon:NAME`."""

    address: Text
    description: str = ""
    caption: str = ""
    placement: Placement = "column"
    width: Width | None = None


@dataclass(frozen=True, eq=False)
class Listing:
    """A `list` block. A `sort` field that starts with a minus sorts downward.

    `style` is `table`, `entries`, or `notes` for whatever the tables leave unsaid.
    """

    at: Text
    kind: str
    where: Formula | None
    sort: tuple[str, ...]
    columns: tuple[str, ...]
    style: str
    under: str
    group: str = ""
    without: tuple[str, ...] = ()
    is_rolled: bool = False

    @property
    def as_entries(self) -> bool:
        return self.style != "table"

    @property
    def implied(self) -> set[str]:
        """The fields not to print: `where` fixes them, headings show them, or `without` says so."""
        tree = self.where.tree if self.where else None
        joined = isinstance(tree, syntax.Logic) and tree.rest[0][0] == "and"
        fixed = {self.under, self.group, *self.without}
        for test in syntax.children(tree) if tree and joined else [tree]:
            match test:
                case syntax.Comparison(syntax.Name(name), [("==", syntax.Literal())]):
                    fixed.add(name)
        return fixed


@dataclass(frozen=True, eq=False)
class OddsBlock:
    """An `odds` block, still as YAML."""

    at: Text


Mark: TypeAlias = Reference | Heading | Picture | Listing | OddsBlock | Dice | Formula
M = TypeVar("M", bound=Mark)


@dataclass(frozen=True, eq=False)
class Document:
    """`marks` holds each mark under the `id` of the token that stands for it."""

    source: Text
    tokens: Sequence[Token]
    marks: Mapping[int, Mark]
    title: str = ""

    def mark_of(self, token: Token) -> Mark | None:
        return self.marks.get(id(token))

    def marked(self, sort: type[M]) -> list[M]:
        return [mark for mark in self.marks.values() if isinstance(mark, sort)]

    @property
    def bold_openings(self) -> list[str | None]:
        """For each paragraph, the bold words that it opens with, if it does."""
        return [_bold_opening(token.children) for token in self.tokens if token.children]


def _bold_opening(inline: Sequence[Token]) -> str | None:
    tokens = (token for token in inline if token.content or token.type != "text")
    if next((token.type for token in tokens), "") != "strong_open":
        return None
    return "".join(one.content for one in takewhile(lambda one: one.type != "strong_close", tokens))
