"""Markdown tokens to HTML, with each mark in its place."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from markdown_it.token import Token
from markupsafe import Markup

from builder.model.game import Chapter, Target, is_printed
from builder.prose.document import Heading, Listing, OddsBlock, Picture, Reference
from builder.prose.markdown import MARKDOWN, caption_of
from builder.prose.table_rolls import RolledReference
from builder.render.block import Block, Role, paragraph
from builder.render.figures import figure_block
from builder.render.grid import Cell, Grid, GridRow
from builder.render.pictures import picture_block
from builder.render.typography import Typesetter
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
_BRIEF_SIDEBAR = 700  # letters; keeping a taller one whole would leave a column half empty
_ROLES: Mapping[str, Role] = {"p": "paragraph", "aside": "box"}


class ProseWriter:
    """Writes one passage. `subject` is whose fields its computed values read."""

    def __init__(
        self, renderer: Renderer, prose: Prose, subject: Link | Record | None = None
    ) -> None:
        self._renderer = renderer
        self._texts = renderer.game.texts
        self._tokens = self._texts.documents[prose].tokens
        self._mark_of = self._texts.documents[prose].mark_of
        self._subject = subject
        self._typesetter = Typesetter(renderer.game)

    def blocks(self, title: str) -> Iterator[Block]:
        """As a chapter of that title, whose headings can be linked to."""
        renderer, above, level = self._renderer, Block.plain(title), _TOP_HEADING
        for group in _groups(self._tokens):
            renderer.start_passage()
            heading, above = above, Block()
            match self._mark_of(group[0]):
                case Heading() as mark:
                    level, anchor = mark.level, renderer.medium.anchor(mark)
                    yield (above := Block.heading(level, self._run(group[1:-1]), anchor))
                case Listing() as listing:
                    yield from renderer.listing(listing, heading, min(level, _INNER_HEADING - 1))
                case Reference(embeds=True) as reference:
                    yield self._embed(reference, heading)
                case _:
                    yield self._run(group, in_chapter=True)

    def led_by(self, lead: Block) -> Block:
        """With words that its first paragraph follows on from."""
        if not lead:
            return self.html()
        if not (self._tokens and self._tokens[0].tag == "p"):
            return Block.joined([paragraph(lead), self.html()])
        first = paragraph(lead, self._single(self._tokens[1]))
        return Block.joined([first, self._run(self._tokens[3:])])

    def html(self) -> Block:
        return self._run(self._tokens)

    def inline(self) -> Block:
        """Without the paragraph around it, if it is just one."""
        is_paragraph = len(self._tokens) == 3 and self._tokens[0].tag == "p"
        return self._run(self._tokens[1:2] if is_paragraph else self._tokens)

    def _run(self, tokens: Sequence[Token], *, in_chapter: bool = False) -> Block:
        written = []
        for group in _groups(tokens):
            first, inner = group[0], group[1:-1]
            mark = self._mark_of(first)
            if first.type == "table_open":
                written.append(self._table(inner))
            elif first.type == "link_open":
                written.append(self._link(first, self._run(inner)))
            elif isinstance(mark, Heading):
                anchor = self._renderer.medium.anchor(mark) if in_chapter else ""
                written.append(Block.heading(_INNER_HEADING, self._run(inner), anchor))
            elif first.nesting:
                written.append(_wrapped(first, self._run(inner, in_chapter=in_chapter), group[-1]))
            else:
                written.append(self._single(first))
                self._typesetter.follow(written[-1].words)
        return Block.joined(written)

    def _single(self, token: Token) -> Block:
        renderer = self._renderer
        match self._mark_of(token):
            case Reference(embeds=True) as reference:
                return self._embed(reference, Block())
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
        if token.type == "inline":
            self._typesetter.start_paragraph()
            return self._run(token.children or ())
        if token.type == "text":
            return Block.plain(self._typesetter.typeset(token.content))
        return Block.of(_tag(token), " " if token.type.endswith("break") else token.content)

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

    def _embed(self, reference: Reference, above: Block) -> Block:
        thing = self._texts.targets[reference].thing
        is_shown = self._renderer.medium.interactive or is_printed(thing)
        return self._renderer.thing(thing, above=above) if is_shown else Block()

    def _link(self, opening: Token, label: Block) -> Block:
        if isinstance(reference := self._mark_of(opening), Reference):
            return self._renderer.link(self._texts.targets[reference], label)
        address = str(opening.attrs["href"])
        note = self._renderer.medium.web_note(address, label.words)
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
        return self._renderer.grid(
            Grid([cell.html for cell in rows[0]], list(map(GridRow, rows[1:])))
        )


def _groups(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    """Each lone token, and each opening token with everything up to its closing one."""
    start = depth = 0
    for end, token in enumerate(tokens, 1):
        depth += token.nesting
        if depth == 0:
            yield tokens[start:end]
            start = end


def _wrapped(opening: Token, body: Block, closing: Token) -> Block:
    is_brief = opening.tag == "aside" and body.letters < _BRIEF_SIDEBAR
    if is_brief:
        opening = opening.copy(attrs={"class": f"{opening.attrs['class']} brief"})
    html = _tag(opening) + body + _tag(closing)
    role = "text" if opening.hidden else _ROLES.get(opening.tag, "text")
    return Block.around(html, [body], role=role, is_brief=is_brief)


def _tag(token: Token) -> Markup:
    html = MARKDOWN.renderer.render([token], MARKDOWN.options, {})
    return Markup(html.rstrip() if token.nesting > 0 else html)  # noqa: S704


def _label(reference: Reference, target: Target) -> str:
    """The author's own words where they are a name, so that a sentence keeps its case."""
    thing = target.thing
    if target.heading:
        return target.heading.title
    names = {
        fold(name) for name in (thing.name, *(() if isinstance(thing, Chapter) else thing.aliases))
    }
    spellings = (reference.name, reference.name.partition(":")[2].strip())
    return next((words for words in spellings if fold(words) in names), thing.name)
