"""The book's chapters as its templates get them, and an appendix for whatever they left out."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from markupsafe import Markup

from builder.model.game import Chapter, Split, Thing, is_printed
from builder.outputs.pdf.columns import Run, runs
from builder.outputs.pdf.medium import BookMedium
from builder.prose.excerpts import Stretch, cut_at, under_heading
from builder.render.block import Block
from builder.render.pictures import emblem_html, opener_html
from builder.render.renderer import Renderer
from builder.render.secrets import listed_name
from calculators.model.values import Prose
from calculators.words import _


class BookPart(NamedTuple):
    """One with an emblem opens with a page of its own."""

    number: int
    label: str
    title: str
    emblem: Markup


class BookChapter(NamedTuple):
    """Front matter and the appendix have the `number` 0. `picture` goes above the title."""

    anchor: str
    title: str
    headings: Sequence[tuple[str, str]]
    runs: Sequence[Run]
    label: str = ""
    number: int = 0
    part: BookPart | None = None
    opens_part: bool = False
    is_front: bool = False
    run_on: bool = False
    emblem: Markup = Markup()
    picture: Markup = Markup()
    tagline: str = ""
    other_anchor: str = ""

    @property
    def follows_part_page(self) -> bool:
        return bool(self.opens_part and self.part and self.part.emblem)


def page_starting_groups(renderer: Renderer, book: BookMedium) -> Iterator[list[BookChapter]]:
    """Each chapter that starts a page, with those that run on from it."""
    group: list[BookChapter] = []
    for chapter in _chapters(renderer, book):
        runs_on = chapter.run_on and not chapter.follows_part_page
        if group and runs_on and chapter.is_front == group[0].is_front:
            group.append(chapter)
            continue
        if group:
            yield group
        group = [chapter._replace(run_on=False)]
    if group:
        yield group


def _chapters(renderer: Renderer, book: BookMedium) -> Iterator[BookChapter]:
    numbers = count(1)
    for part in renderer.game.parts:
        label = _("Part {number}", number=part.number)
        emblem = emblem_html(renderer.game.texts.part_emblems.get(part.title), book)
        book_part = BookPart(part.number, label, renderer.typeset(part.title), emblem)
        written = (one for chapter in part.chapters for one in _split(renderer, book, chapter))
        for place, one in enumerate(written):
            number = 0 if one.is_front else next(numbers)
            yield one._replace(
                label=_("Chapter {number}", number=number) if number else "",
                number=number,
                part=book_part if part.number else None,
                opens_part=bool(part.number) and not place,
            )
    if left_out := list(_left_out(renderer, book)):
        yield _of_blocks("appendix", _("Reference"), left_out)._replace(label=_("Appendix"))


def _split(renderer: Renderer, book: BookMedium, chapter: Chapter) -> list[BookChapter]:
    """The chapters that one file makes, not yet numbered."""
    game = renderer.game
    document = game.texts.documents[chapter.text]
    standfirst = game.look.theme.has_standfirst and not chapter.is_front

    def opened(head: Chapter | Split, anchor: str, text: Stretch) -> BookChapter:
        blocks = list(filter(None, renderer.chapter(chapter, text)))
        if chapter.splits and len(blocks) == bool(renderer.secret_mark(chapter)):
            blocks = []  # a secret's mark alone is no text
        title = renderer.typeset(listed_name(game, chapter, text.title))
        return _of_blocks(anchor, title, blocks, standfirst=standfirst)._replace(
            is_front=chapter.is_front,
            run_on=head.run_on,
            emblem=emblem_html(head.emblem, book),
            tagline=renderer.typeset(head.tagline),
        )

    opening, *rest = cut_at(document, [split.heading for split in chapter.splits])
    anchor, picture = book.anchor(chapter), opener_html(renderer, chapter)
    found = [opened(chapter, anchor, Stretch(chapter.name, opening))]
    for split, tokens in zip(chapter.splits, rest, strict=True):
        heading = split.heading
        if split.title:
            found.append(opened(split, f"{book.id_of(heading)}-top", Stretch(split.title, tokens)))
        else:
            text = under_heading(document, heading.title, tokens)
            found.append(opened(split, book.anchor(heading), text))
    if chapter.splits and not found[0].runs:  # the file's title would have a page to itself
        found[:2] = [_in_place_of(*found[:2])]
    if picture:
        found[0] = found[0]._replace(picture=picture, run_on=False)
    return found


def _in_place_of(empty: BookChapter, following: BookChapter) -> BookChapter:
    return following._replace(
        anchor=empty.anchor,
        other_anchor=following.anchor,
        run_on=following.run_on or empty.run_on,
        emblem=following.emblem or empty.emblem,
        tagline=following.tagline or empty.tagline,
    )


def _of_blocks(
    anchor: str, title: str, blocks: Iterable[Block], *, standfirst: bool = False
) -> BookChapter:
    blocks = list(blocks)
    headings = [(block.id, block.words) for block in blocks if block.level == 2]
    return BookChapter(anchor, title, headings, runs(blocks, standfirst=standfirst))


def _left_out(renderer: Renderer, book: BookMedium) -> Iterator[Block]:
    """One appendix with a heading for each kind, since each on its own page could be one line."""
    rules = renderer.game.rules
    groups: list[tuple[str, Prose | None, Iterable[Thing]]] = [
        *((kind.plural, kind.text, rules.links_of(kind.name)) for kind in rules.kinds.values()),
        (_("Tables"), None, rules.tables.values()),
        (_("Mechanics"), None, rules.mechanics.values()),
    ]
    for number, (title, text, things) in enumerate(groups):
        unprinted = [
            renderer.remainder(thing)
            for thing in things
            if is_printed(thing) and thing not in book.printed
        ]
        if unprinted:
            yield Block.heading(2, renderer.words(title), f"left-out-{number}")
            yield renderer.prose(text)
            yield from unprinted
