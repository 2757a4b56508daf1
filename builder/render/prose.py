"""Markdown tokens to HTML, with each mark in its place."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from markdown_it.token import Token
from markupsafe import Markup, escape

from builder.model.game import Chapter, Target
from builder.prose.document import Heading, Listing, Picture, Reference
from builder.prose.markdown import MARKDOWN
from builder.render.grid import Cell, Grid, GridRow
from builder.render.medium import Block
from calculators.evaluation.scope import Scope
from calculators.language.syntax import Formula
from calculators.model.dice import Dice
from calculators.model.values import Link, Prose, Record
from calculators.names import fold

if TYPE_CHECKING:
    from builder.render.renderer import Renderer

_INNER_HEADING = 5
_BRIEF_SIDEBAR = 700  # letters; keeping a taller one whole would leave a column half empty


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

    def blocks(self) -> Iterator[Block]:
        """As a chapter, whose headings can be linked to."""
        for group in _groups(self._tokens):
            match self._mark_of(group[0]):
                case Heading() as heading:
                    yield Block(
                        self._run(group[1:-1]),
                        heading.level,
                        self._renderer.medium.anchor(heading),
                        heading.title,
                    )
                case Listing(as_entries=True) as listing:
                    yield from map(Block, self._renderer.listing(listing))
                case _:
                    yield Block(self._run(group, in_chapter=True))

    def html(self) -> Markup:
        return self._run(self._tokens)

    def inline(self) -> Markup:
        """Without the paragraph around it, if it is just one."""
        is_paragraph = len(self._tokens) == 3 and self._tokens[0].tag == "p"
        return self._run(self._tokens[1:2] if is_paragraph else self._tokens)

    def _run(self, tokens: Sequence[Token], *, in_chapter: bool = False) -> Markup:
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
                written.append(escape(Block(self._run(inner), _INNER_HEADING, anchor)))
            elif first.nesting:
                body = self._run(inner, in_chapter=in_chapter)
                if first.tag == "aside" and len(body.striptags()) < _BRIEF_SIDEBAR:
                    first = first.copy(attrs={"class": f"{first.attrs['class']} brief"})
                written.append(_plain(first) + body + _plain(group[-1]))
            else:
                written.append(self._single(first))
        return Markup().join(written)

    def _single(self, token: Token) -> Markup:
        renderer = self._renderer
        match self._mark_of(token):
            case Reference(embeds=True) as reference:
                return renderer.thing(self._texts.targets[reference].thing)
            case Reference() as reference:
                target = self._texts.targets[reference]
                return renderer.medium.link(target, reference.label or _label(reference, target))
            case Listing() as listing:
                return Markup().join(renderer.listing(listing))
            case Dice() as dice:
                return renderer.values.dice(dice)
            case Formula() as formula:
                return renderer.values.computed(formula, Scope({}, self._subject))
            case Picture() as picture:
                source = renderer.medium.picture(self._texts.pictures[picture])
                return renderer.render(
                    "things/picture.html",
                    source=source,
                    description=picture.description,
                    caption=picture.caption,
                )
        return self._run(token.children or ()) if token.type == "inline" else _plain(token)

    def _link(self, opening: Token, label: Markup) -> Markup:
        if isinstance(reference := self._mark_of(opening), Reference):
            return self._renderer.medium.link(self._texts.targets[reference], label)
        address = str(opening.attrs["href"])
        note = self._renderer.medium.web_note(address, label.striptags())
        return _plain(opening) + label + Markup("</a>") + note

    def _table(self, tokens: Sequence[Token]) -> Markup:
        rows: list[list[Cell]] = []
        for before, token in pairwise(tokens):
            if token.type == "tr_open":
                rows.append([])
            elif token.type == "inline":
                align = str(before.attrs.get("style", "")).removeprefix("text-align:")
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


def _plain(token: Token) -> Markup:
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
