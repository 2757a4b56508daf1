"""A game's home page, and its place on the site's own."""

from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import NamedTuple

from markupsafe import Markup

from builder.model.game import Chapter, Game, path_of
from builder.outputs.game_file import GameFile
from builder.outputs.site.navigation import (
    CALCULATORS,
    ListPage,
    dice_path,
    kind_page,
    list_pages,
    main_kinds,
    sheet_pages,
)
from builder.outputs.site.page import Page
from builder.outputs.site.views import ListLink, PageLink
from builder.render.pictures import credits_html, emblem_html
from builder.render.secrets import listed_name
from builder.render.titles import split_title
from builder.render.typography import typeset
from calculators.model.rules import Kind
from calculators.words import _

_STARTS = 3
_TITLE_LINES = 3
_SHORTEST_LINE = 8  # letters; a shorter title is set no larger


class Cover(NamedTuple):
    """`number` picks its colours in the style sheet, and `letters` is its longest line's length."""

    number: int
    lead_in: str
    name: str
    letters: int
    emblem: Markup
    picture: str


class GameSummary(NamedTuple):
    title: str
    subtitle: str
    address: str
    accent: str
    description: Markup
    downloads: Sequence[PageLink]
    cover: Cover


class Start(NamedTuple):
    """A first thing for a new reader to do."""

    icon: str
    title: str
    note: str
    link: PageLink


class ChapterLink(NamedTuple):
    """Front matter has the number 0."""

    number: int
    title: str
    address: str


class PartLinks(NamedTuple):
    number: int
    title: str
    emblem: Markup
    chapters: Sequence[ChapterLink]


class Tile(NamedTuple):
    emblem: Markup
    link: ListLink


class FileLink(NamedTuple):
    """`emblem` is that of the kind that the file is about, if there is one."""

    title: str
    address: str
    note: str
    emblem: Markup


class GameHome(NamedTuple):
    """The first of `files` is the handbook."""

    first_chapter: PageLink | None
    starts: Sequence[Start]
    parts: Sequence[PartLinks]
    tiles: Sequence[Tile]
    other_lists: Sequence[ListLink]
    files: Sequence[FileLink]
    can_be_kept: bool


def site_home(page: Page) -> Iterator[Markup]:
    for chapter in page.game.chapters:
        yield from page.renderer.chapter(chapter)
    games = enumerate(page.plan.covers_in(""))
    summaries = [_summary(page.about(game), number) for number, game in games]
    yield page.render("site/home.html", games=summaries)


def game_home(page: Page) -> Iterator[Markup]:
    """A project's own template may know only the variables other than `home` and `cover`."""
    game = page.game
    tiles = [
        Tile(
            emblem_html(game.emblems.get(kind.name), page), _list_link(page, kind_page(game, kind))
        )
        for kind in main_kinds(game)
    ]
    lists = [_list_link(page, one) for one in list_pages(game)]
    first = _first_chapter(game)
    home = GameHome(
        first_chapter=_chapter_link(page, first) if first else None,
        starts=list(islice(_starts(page), _STARTS)),
        parts=list(_parts(page)),
        tiles=tiles,
        other_lists=[link for link in lists if link not in (tile.link for tile in tiles)],
        files=_featured_files(page),
        can_be_kept=not page.plan.is_embedded,
    )
    yield page.render(
        "site/game.html",
        **_summary(page, 0)._asdict(),
        home=home,
        chapters=[_chapter_link(page, chapter) for chapter in game.chapters],
        lists=lists,
        sheets=[PageLink(sheet.title, page.in_game(sheet.path)) for sheet in sheet_pages(game)],
        credits=credits_html(page.renderer),
    )


def _summary(page: Page, cover_number: int) -> GameSummary:
    settings, look = page.game.settings, page.game.look
    title, subtitle = (typeset(text, page.game) for text in (settings.title, settings.subtitle))
    lead_in, name = split_title(title)
    letters = max(_SHORTEST_LINE, len(name) // _TITLE_LINES + 2, *map(len, name.split()))
    picture = page.picture(look.cover) if look.cover else ""
    return GameSummary(
        title=title,
        subtitle=subtitle,
        address=page.in_game(""),
        accent=look.accent,
        description=page.renderer.prose(settings.description),
        downloads=[PageLink(file.title, file.address) for file in _featured_files(page)],
        cover=Cover(cover_number, lead_in, name, letters, emblem_html(look.emblem, page), picture),
    )


def _featured_files(page: Page) -> list[FileLink]:
    def link(file: GameFile) -> FileLink:
        emblem = page.game.emblems.get(file.about.name) if isinstance(file.about, Kind) else None
        address = page.in_game(file.path)
        return FileLink(file.title, address, file.description, emblem_html(emblem, page))

    return [link(file) for file in page.plan.downloads.get(page.game.id, ()) if file.is_featured]


def _starts(page: Page) -> Iterator[Start]:
    """The most useful first."""
    game = page.game
    if chapter := _first_chapter(game):
        note = _("Start with chapter one, and tap any rule to read it in place.")
        yield Start(
            "book-open-page-variant", _("Learn the game"), note, _chapter_link(page, chapter)
        )
    for sheet in sheet_pages(game)[:1]:
        link = PageLink(sheet.title, page.in_game(sheet.path))
        note = _("Fill in the blanks, and the sheet does the sums for you.")
        yield Start("feather", _("Make a character"), note, link)
    if game.rules.mechanics:
        link = PageLink(_("Calculators"), page.in_game(CALCULATORS))
        note = _("Roll any rule, or see your exact chance before you try.")
        yield Start("chart-bell-curve", _("Know the odds"), note, link)
    link = PageLink(_("Dice roller"), page.address(dice_path(page.plan.project)))
    note = _("Type any dice to see their exact odds, or roll them.")
    yield Start("dice-multiple", _("Roll some dice"), note, link)


def _parts(page: Page) -> Iterator[PartLinks]:
    numbers = count(1)
    for part in page.game.parts:
        chapters = [
            ChapterLink(0 if chapter.is_front else next(numbers), *_chapter_link(page, chapter))
            for chapter in part.chapters
        ]
        first = next((chapter.emblem for chapter in part.chapters if chapter.emblem), None)
        emblem = page.game.texts.part_emblems.get(part.title, first)
        yield PartLinks(
            part.number, typeset(part.title, page.game), emblem_html(emblem, page), chapters
        )


def _first_chapter(game: Game) -> Chapter | None:
    return next((chapter for chapter in game.chapters if not chapter.is_front), None)


def _chapter_link(page: Page, chapter: Chapter) -> PageLink:
    title = typeset(listed_name(page.game, chapter), page.game)
    return PageLink(title, page.in_game(path_of(chapter)))


def _list_link(page: Page, listed: ListPage) -> ListLink:
    return ListLink(listed.title, page.in_game(listed.path), listed.size)
