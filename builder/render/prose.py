"""Markdown tokens to HTML, with each mark in its place."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING
from urllib.parse import unquote

from markdown_it.token import Token
from markupsafe import Markup

from builder.model.game import Chapter, Target, is_printed
from builder.model.passages import embedded_prose
from builder.prose.document import (
    Anchor,
    Heading,
    Listing,
    OddsBlock,
    Picture,
    Reference,
    TableInPlace,
)
from builder.prose.excerpts import Stretch, excerpt, groups
from builder.prose.footnotes import DEFINITION, definitions, label_of
from builder.prose.markdown import MARKDOWN, caption_of
from builder.prose.table_rolls import RolledReference
from builder.render.bare_tables import bare_grid
from builder.render.block import Block, Role, paragraph
from builder.render.callouts import callout, folding_box
from builder.render.figures import figure_block
from builder.render.footnotes import Footnotes
from builder.render.grid import Cell, Grid, GridRow
from builder.render.headlines import deck, is_deck
from builder.render.pictures import picture_block
from builder.render.secrets import secret_mark
from builder.render.tag_rows import highlights_alone, tag_row
from builder.render.typography import Typesetter
from builder.render.web_habits import has_line_breaks, leads_back_up, opens_with_label
from calculators.evaluation.scope import Scope
from calculators.language.syntax import Formula
from calculators.model.dice import Dice
from calculators.model.values import Link, Prose, Record
from calculators.names import fold
from calculators.words import _

if TYPE_CHECKING:
    from builder.render.renderer import Renderer

_TOP_HEADING = 2
_INNER_HEADING = 5
_SHORT_ADDRESS = 30  # letters; in a chapter of the book, a longer one becomes a footnote
_BREAKS: Mapping[str, Block] = {
    "page_break": Block.of(Markup("<!-- new page -->"), role="page_break"),
    "column_break": Block.of(Markup('<div class="column-break"></div>'), role="column_break"),
}


class ProseWriter:
    """Writes one passage. `subject` is whose fields its computed values read."""

    def __init__(
        self, renderer: Renderer, prose: Prose, subject: Link | Record | None = None
    ) -> None:
        self._renderer = renderer
        self._texts = renderer.game.texts
        self._document = self._texts.documents[prose]
        self._tokens = self._document.tokens
        self._mark_of = self._document.mark_of
        self._footnotes = Footnotes()
        # Headings and blocks have ids in their own chapter, and not where they are embedded.
        self._has_ids = False
        self._subject = subject
        self._typesetter = Typesetter(renderer.game)

    def blocks(self, title: str, stretch: Stretch | None = None) -> Iterator[Block]:
        """As a chapter of that title, whose headings can be linked to. It may be one `stretch`."""
        title, tokens, deeper = stretch or (title, self._tokens, 0)
        self._has_ids = True
        self._footnotes = Footnotes(is_linked=self._renderer.medium.interactive)
        yield from self._blocks(tokens, Block.plain(title), _TOP_HEADING, deeper)
        yield from filter(None, [self._footnotes.listed()])

    def led_by(self, lead: Block) -> Block:
        """With words that its first paragraph follows on from."""
        if not lead:
            return self.html()
        if not (self._tokens and self._tokens[0].tag == "p"):
            return Block.joined([paragraph(lead), self.html()])
        first = paragraph(lead, self._single(self._tokens[1]))
        return Block.joined([first, self._with_notes(self._tokens[3:])])

    def html(self) -> Block:
        return self._with_notes(self._tokens)

    def inline(self) -> Block:
        """Without the paragraph around it, if it is just one."""
        return self._with_notes(_unwrapped(self._tokens))

    def _with_notes(self, tokens: Sequence[Token]) -> Block:
        return Block.joined(filter(None, [self._run(tokens), self._footnotes.listed()]))

    def _blocks(
        self, tokens: Sequence[Token], above: Block, level: int, deeper: int = 0
    ) -> Iterator[Block]:
        """`level` is that of the heading that they are under. Their own go so much `deeper`."""
        renderer = self._renderer
        on_paper = not renderer.medium.interactive
        for group, following in pairwise([*groups(tokens), ()]):
            renderer.start_passage()
            heading, above = above, Block()
            match self._mark_of(group[0]):
                case Anchor():
                    above = heading
                    yield self._run(group)
                case Heading() as mark:
                    level = min(6, mark.level + deeper)
                    yield (above := Block.heading(level, self._run(group[1:-1]), self._id(mark)))
                case Listing() as listing:
                    yield from renderer.listing(listing, heading, min(level, _INNER_HEADING - 1))
                case Reference(embeds=True) as reference:
                    yield from self._embed(reference, heading, level)
                case None if group[0].type in _BREAKS:
                    if self._has_ids and on_paper:
                        yield _BREAKS[group[0].type]
                case None if on_paper and leads_back_up(group, self._document, self._texts):
                    above = heading
                case None if on_paper and opens_with_label(group, following):
                    words = self._run(group[1:-1])
                    yield Block.around(Markup('<p class="labelled">{}</p>').format(words), [words])
                case None if tags := highlights_alone(group):
                    above = heading
                    yield tag_row(list(map(self._afresh, tags)))
                case None if heading.level == _TOP_HEADING and is_deck(group):
                    above = heading
                    yield deck(self._run(group[1:-1]))
                case None if on_paper and has_line_breaks(group):
                    # Such lines are no paragraph to open a chapter with a large initial.
                    yield Block.around(lines := self._run(group), [lines])
                case _:
                    yield self._run(group)

    def _id(self, place: Heading) -> str:
        return self._renderer.medium.anchor(place) if self._has_ids else ""

    def _run(self, tokens: Sequence[Token]) -> Block:
        written = []
        for group in groups(tokens):
            if group[0].nesting:
                written.append(self._enclosed(group[0], group[1:-1], group[-1]))
            else:
                written.append(self._single(group[0]))
                self._typesetter.follow(written[-1].words)
        return Block.joined(written)

    def _afresh(self, tokens: Sequence[Token]) -> Block:
        """Typeset as the start of a paragraph."""
        self._typesetter.start_paragraph()
        return self._run(tokens)

    def _enclosed(self, opening: Token, inner: Sequence[Token], closing: Token) -> Block:
        if opening.type == DEFINITION:
            return Block()
        if opening.type == "table_open":
            return self._table(inner)
        if opening.type == "link_open":
            return self._link(opening, self._run(inner))
        if opening.tag in ("aside", "details"):
            return self._box(opening, inner)
        if isinstance(mark := self._mark_of(opening), Heading):
            return Block.heading(_INNER_HEADING, self._run(inner), self._id(mark))
        body = self._run(inner)
        role: Role = "paragraph" if opening.tag == "p" and not opening.hidden else "text"
        return Block.around(_tag(opening) + body + _tag(closing), [body], role=role)

    def _box(self, opening: Token, inner: Sequence[Token]) -> Block:
        title = Block()
        if inner and inner[0].type in ("title_open", "summary_open"):
            first = next(groups(inner))
            title, inner = self._run(_unwrapped(first[1:-1])), inner[len(first) :]
        editions = self._renderer.game.editions
        secret = secret_mark([name for name in editions if fold(name) == fold(opening.info)])
        with self._footnotes.marking(secret):
            body = self._run(inner)
        if opening.tag == "details":
            return folding_box(title, body, interactive=self._renderer.medium.interactive)
        return callout(opening.info, title, body, secret)

    def _single(self, token: Token) -> Block:
        renderer = self._renderer
        match self._mark_of(token):
            case Reference(embeds=True) as reference:
                return Block.joined(self._embed(reference, Block(), _INNER_HEADING - 1))
            case Anchor() as anchor:
                return _anchor(self._id(anchor), is_block=token.block and not token.level)
            case RolledReference() as reference if self._has_buttons():
                return self._table_button(reference)
            case Reference() as reference:
                target = self._texts.targets[reference]
                return renderer.link(
                    target, renderer.words(reference.label or _label(reference, target))
                )
            case Listing() as listing:
                return Block.joined(renderer.listing(listing, Block(), _INNER_HEADING - 1))
            case Dice() as dice:
                return renderer.values.dice(dice)
            case OddsBlock() as block:
                return renderer.odds_table(block)
            case Formula() as formula if formula in self._texts.figures:
                return figure_block(self._texts.figures[formula], renderer.values.value)
            case Formula() as formula:
                return renderer.values.computed(formula, Scope({}, self._subject))
            case Picture() as picture:
                caption = self._run(caption_of(token))
                return picture_block(renderer, self._texts.pictures[picture], caption)
        return self._unmarked(token)

    def _unmarked(self, token: Token) -> Block:
        match token.type:
            case "inline":
                return self._afresh(token.children or ())
            case "text":
                return Block.plain(self._typesetter.typeset(token.content))
            case "footnote_ref":
                return self._footnote(token)
            case "tick_box":
                is_ticked = bool(token.markup)
                return _tick_box(is_ticked=is_ticked, interactive=self._renderer.medium.interactive)
        return Block.of(_tag(token), " " if token.type.endswith("break") else token.content)

    @cached_property
    def _notes(self) -> Mapping[str, Sequence[Token]]:
        return {label_of(token): text for token, text in reversed([*definitions(self._tokens)])}

    def _footnote(self, mark: Token) -> Block:
        label = label_of(mark)
        text = self._notes.get(label) if label else mark.children or ()
        if text is None:
            return Block.plain(f"[^{mark.meta['label']}]")

        def write() -> Block:
            self._renderer.start_passage()
            return self._afresh(_unwrapped(text))

        return self._footnotes.mark((self._document, label or id(mark)), write)

    def _has_buttons(self) -> bool:
        """In a row's text, a table is rolled along with the row, and so is only linked."""
        is_row = isinstance(self._subject, Record) and self._subject.owner is None
        return self._renderer.medium.interactive and not is_row

    def _table_button(self, reference: Reference) -> Block:
        table = self._texts.targets[reference].thing
        label, title = reference.label or table.name, _("Roll on {table}", table=table.name)
        button = Markup(
            '<button type="button" class="dice" data-roll-table data-table="{}" title="{}">'
            "{}</button>"
        )
        return Block.of(button.format(table.id, title, label), label)

    def _embed(self, reference: Reference, above: Block, level: int) -> Iterator[Block]:
        renderer, target = self._renderer, self._texts.targets[reference]
        if (prose := embedded_prose(renderer.game, target)) is not None:
            writer = ProseWriter(
                renderer, prose, target.thing if isinstance(target.thing, Link) else None
            )
            writer._footnotes = self._footnotes
            top = max(_TOP_HEADING, target.heading.level if target.heading else 0)
            tokens = excerpt(writer._document, target.heading)
            yield from writer._blocks(tokens, above, level, deeper=level + 1 - top)
        elif renderer.medium.interactive or is_printed(target.thing):
            # A table that is written here has the chapter's heading, and needs no title.
            if isinstance(reference, TableInPlace):
                above = Block.plain(target.thing.name)
            is_wide = fold(reference.label) == "wide" and not renderer.medium.interactive
            yield renderer.thing(target.thing, above=above, is_wide=is_wide)

    def _link(self, opening: Token, label: Block) -> Block:
        if isinstance(reference := self._mark_of(opening), Reference):
            return self._renderer.link(self._texts.targets[reference], label)
        address = str(opening.attrs["href"])
        note = self._renderer.medium.web_note(address, label.words)
        if note and self._has_ids and len(address) > _SHORT_ADDRESS:
            note = self._footnotes.mark(address, lambda: _web_address(address))
        return Block.of(_tag(opening) + label + Markup("</a>") + note, label.words)

    def _table(self, tokens: Sequence[Token]) -> Block:
        rows: list[list[Cell]] = []
        for before, token in pairwise(tokens):
            if token.type == "tr_open":
                rows.append([])
            elif token.type == "inline":
                align = str(before.attrs.get("style", "")).removeprefix("text-align:")
                self._renderer.start_passage()
                rows[-1].append(Cell(self._single(token), align=align))
        headings, body = [cell.html for cell in rows[0]], rows[1:]
        if body and not any(headings):
            return self._renderer.grid(bare_grid(body, self._renderer.medium.room))
        return self._renderer.grid(Grid(headings, list(map(GridRow, body))))


def _unwrapped(tokens: Sequence[Token]) -> Sequence[Token]:
    """Without the paragraph around them, if they are just one."""
    return tokens[1:2] if len(tokens) == 3 and tokens[0].tag == "p" else tokens


def _web_address(address: str) -> Block:
    readable = unquote(address).removeprefix("mailto:")
    return Block.of(Markup('<span class="address">{}</span>').format(readable), readable)


def _anchor(own_id: str, *, is_block: bool) -> Block:
    html = Markup('<{0} class="anchor" id="{1}"></{0}>').format(
        "div" if is_block else "span", own_id
    )
    return Block.of(html) if own_id else Block()


def _tick_box(*, is_ticked: bool, interactive: bool) -> Block:
    if not interactive:
        return Block.of(
            Markup('<span class="tick{}"></span>').format(" ticked" if is_ticked else "")
        )
    html = Markup('<input type="checkbox" class="tick" aria-label="{}"{}>')
    return Block.of(html.format(_("Done"), " checked" if is_ticked else ""))


def _tag(token: Token) -> Markup:
    html = MARKDOWN.renderer.render([token], MARKDOWN.options, {})
    return Markup(html.rstrip() if token.nesting > 0 else html)  # noqa: S704


def _label(reference: Reference, target: Target) -> str:
    """The author's own words where they are a name, so that a sentence keeps its case."""
    thing = target.thing
    if target.heading and target.heading.title:
        return target.heading.title
    names = {
        fold(name) for name in (thing.name, *(() if isinstance(thing, Chapter) else thing.aliases))
    }
    spellings = (reference.name, reference.name.partition(":")[2].strip())
    return next((words for words in spellings if fold(words) in names), thing.name)
