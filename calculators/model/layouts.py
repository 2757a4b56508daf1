"""A kind's `layout`: the parts of its stat block, and the phrases that put fields into words."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

LAYOUT_STYLES = (
    *("subtitle", "lines", "boxes", "inline", "tags", "paragraphs", "table", "hidden"),
    *("badge", "footer"),
)
NUMBER_FORMS = ("signed", "fraction", "thousands")


class Gap(NamedTuple):
    """`{speed.walk}` or `{cost:thousands}`: a field, or one within it, and a number's form."""

    path: tuple[str, ...]
    form: str = ""


class Clause(NamedTuple):
    """Words and gaps. One written in square brackets is left out if a gap in it is empty."""

    pieces: tuple[str | Gap, ...]
    is_optional: bool = False


Pattern: TypeAlias = tuple[Clause, ...]


def gaps_in(pattern: Pattern) -> list[Gap]:
    return [piece for clause in pattern for piece in clause.pieces if isinstance(piece, Gap)]


@dataclass(frozen=True)
class LayoutPhrase:
    """With `each`, it is said of every row of that group, and its gaps are the row's fields."""

    text: Pattern
    label: Pattern = ()
    each: str = ""

    @property
    def fields(self) -> list[str]:
        """Those of the entry that it prints."""
        return [self.each] if self.each else [g.path[0] for g in gaps_in(self.text + self.label)]


@dataclass(frozen=True)
class LayoutPart:
    """Part of a stat block. With no `style`, each field takes the one that suits its type."""

    items: tuple[str | LayoutPhrase, ...]
    style: str = ""
    title: str = ""

    @property
    def fields(self) -> list[str]:
        return [name for item in self.items for name in fields_of(item)]


def fields_of(item: str | LayoutPhrase) -> list[str]:
    return item.fields if isinstance(item, LayoutPhrase) else [item]
