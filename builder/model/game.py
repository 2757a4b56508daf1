"""A checked project: all that the site, the handbook and the sheets are made from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count, groupby
from pathlib import Path
from typing import ClassVar, NamedTuple, TypeAlias

from builder.model.fonts import Fonts
from builder.model.pictures import Illustration
from builder.model.themes import Theme, theme_named
from builder.model.worked_results import Figure, OddsTable
from builder.prose.document import Document, Heading, Listing, OddsBlock, Picture, Reference
from builder.slugs import path_part
from calculators.language.syntax import Formula
from calculators.model.amounts import Units
from calculators.model.rules import Example, Kind, Mechanic, Rules, Table
from calculators.model.values import Link, Prose, Value
from calculators.odds.summary import Odds
from calculators.words import ENGLISH, Catalogue, _


class Split(NamedTuple):
    """A heading at which the book starts another chapter. With a `title`, it stays a heading."""

    heading: Heading
    title: str = ""
    run_on: bool = False
    emblem: Illustration | None = None
    tagline: str = ""


@dataclass(frozen=True, eq=False)
class Chapter:
    """`part` is its part's title, if it has one. One that runs on starts no new page."""

    kind: ClassVar[str] = "chapter"
    id: str
    name: str
    aliases: tuple[str, ...]
    text: Prose
    part: str = ""
    is_front: bool = False
    run_on: bool = False
    emblem: Illustration | None = None
    tagline: str = ""
    splits: tuple[Split, ...] = ()


class Part(NamedTuple):
    """Chapters under one title. Those outside every part come with the number 0 and no title."""

    number: int
    title: str
    chapters: tuple[Chapter, ...]


Thing: TypeAlias = Link | Table | Mechanic | Chapter


class Target(NamedTuple):
    """What a link leads to."""

    thing: Thing
    heading: Heading | None = None


@dataclass(frozen=True)
class Section:
    """Part of a sheet. `lines` is the room left for writing.

    `main` pairs each field that is printed large with its shape.
    """

    title: str
    fields: tuple[str, ...]
    lines: int = 0
    columns: tuple[str, ...] = ()
    all: bool = False
    tracks: tuple[tuple[str, int], ...] = ()
    main: tuple[tuple[str, str], ...] = ()
    emblem: Illustration | None = None


@dataclass(frozen=True)
class Settings:
    title: str
    subtitle: str = ""
    catalogue: Catalogue = ENGLISH
    description: Prose | None = None
    credits: Prose | None = None
    quick_reference: tuple[Table | Mechanic, ...] = ()
    author: str = ""
    version: str = ""
    copyright: Prose | None = None
    isbn: str = ""
    blurb: Prose | None = None

    @property
    def language(self) -> str:
        return self.catalogue.language


@dataclass(frozen=True)
class Look:
    """`theme` already has the game's own accent and fonts."""

    theme: Theme = field(default_factory=theme_named)
    paper: str = "letter"
    cover: Illustration | None = None
    emblem: Illustration | None = None

    @property
    def accent(self) -> str:
        return self.theme.light.accent

    @property
    def fonts(self) -> Fonts:
        return self.theme.fonts


class Printing(NamedTuple):
    """What one build asks of its PDFs, over each game's own look.

    A shop wants text `safe_edge` inches from the trim, and `safe_gutter` from the spine.
    """

    paper: str | None = None
    bleed: bool = False
    save_ink: bool = False
    full_resolution: bool = False
    safe_edge: float = 0
    safe_gutter: float = 0


class Listed(NamedTuple):
    """An entry in a list, at its depth of nesting."""

    link: Link
    depth: int = 0


@dataclass(frozen=True, eq=False)
class Texts:
    """Each passage as parsed, and what its marks were found to mean.

    `relations` holds what leads to each thing, in order, under headings. `needs` holds the entries
    that each entry requires, and whether each is a must or just one way to qualify.
    `overrides` holds the keys of the entries whose prerequisites each character may ignore.
    `pictures` holds every picture of the game, and `field_pictures` those of fields, by value.
    `odds` holds the odds of each mechanic that has a default for every input.
    `given` holds each example's inputs and fixed steps, and `figures` the values in its text.
    """

    documents: dict[Prose, Document] = field(default_factory=dict)
    # The editions that hold each thing which the public one lacks.
    secrets: dict[Thing, tuple[str, ...]] = field(default_factory=dict)
    # The tables that are written in a chapter, as Markdown.
    prose_tables: set[Table] = field(default_factory=set)
    targets: dict[Reference, Target] = field(default_factory=dict)
    listed: dict[Listing, list[Listed]] = field(default_factory=dict)
    relations: dict[Thing, dict[str, dict[Thing, None]]] = field(default_factory=dict)
    needs: dict[Link, dict[Link, bool]] = field(default_factory=dict)
    overrides: dict[Link, set[str]] = field(default_factory=dict)
    pictures: dict[Picture, Illustration] = field(default_factory=dict)
    field_pictures: dict[str, Illustration] = field(default_factory=dict)
    part_emblems: dict[str, Illustration] = field(default_factory=dict)
    entry_emblems: dict[Link, Illustration] = field(default_factory=dict)
    odds: dict[Mechanic, Mapping[str, Odds]] = field(default_factory=dict)
    odds_tables: dict[OddsBlock, OddsTable] = field(default_factory=dict)
    given: dict[Example, Mapping[str, Value]] = field(default_factory=dict)
    figures: dict[Formula, Figure] = field(default_factory=dict)

    @property
    def has_icons(self) -> bool:
        return any(picture.is_icon for picture in self.pictures.values())

    @cached_property
    def unlocks(self) -> Mapping[Link, list[Link]]:
        """The entries that need each entry."""
        found: dict[Link, list[Link]] = {}
        for link, needs in self.needs.items():
            for needed in needs:
                found.setdefault(needed, []).append(link)
        return found


@dataclass(frozen=True, eq=False)
class Game:
    id: str
    settings: Settings
    rules: Rules
    chapters: tuple[Chapter, ...]
    sheets: Mapping[str, tuple[Section, ...]]
    texts: Texts
    look: Look = field(default_factory=Look)
    units: Mapping[str, Units] = field(default_factory=dict)
    folder: str = ""
    emblems: Mapping[str, Illustration] = field(default_factory=dict)  # by kind
    editions: tuple[str, ...] = ()  # all that it has, besides the public one

    @property
    def things(self) -> list[Thing]:
        rules = self.rules
        return [*self.chapters, *rules.entries, *rules.tables.values(), *rules.mechanics.values()]

    @property
    def parts(self) -> list[Part]:
        """Every chapter in order, the front matter first."""
        numbers = count(1)
        return [
            Part(next(numbers) if title else 0, title, tuple(chapters))
            for title, chapters in groupby(self.chapters, lambda chapter: chapter.part)
        ]

    def emblem_of(self, link: Link) -> Illustration | None:
        """The entry's own, or else its kind's."""
        return self.texts.entry_emblems.get(link) or self.emblems.get(link.kind)

    def category_of(self, thing: Thing) -> str:
        """What a reader calls such a thing."""
        if isinstance(thing, Link):
            return self.rules.kinds[thing.kind].label
        if isinstance(thing, Mechanic):
            return _("Calculator")
        return _("Table") if isinstance(thing, Table) else _("Chapter")


@dataclass(frozen=True, eq=False)
class Project:
    """`home` holds the optional `content/index.md`, as a game whose only chapter it is."""

    root: Path
    games: tuple[Game, ...]
    home: Game | None

    @property
    def title(self) -> str:
        if self.home and self.home.settings.title:
            return self.home.settings.title
        return self.games[0].settings.title if len(self.games) == 1 else _("Games")


def is_printed(thing: Thing) -> bool:
    """Whether the book may hold it. `print: none` keeps a table or a mechanic out."""
    return not isinstance(thing, Table | Mechanic) or bool(thing.printed)


def path_of(thing: Thing | Kind) -> str:
    """The folder of the thing's page, within its game's."""
    if isinstance(thing, Kind):
        return f"{path_part(thing.name)}/"
    return f"{thing.id}/" if isinstance(thing, Chapter) else f"{path_part(thing.kind)}/{thing.id}/"
