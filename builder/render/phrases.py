"""A layout's phrases, with an entry's values in their gaps."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from builder.render.block import Block, run_in
from builder.render.rows import RowWriter
from builder.render.typography import Typesetter
from builder.render.values import is_worth_showing
from calculators.model.layouts import Clause, Gap, LayoutPhrase, Pattern, gaps_in
from calculators.model.values import Field, Link, Record, Value, items_in
from calculators.numerals import Number, show_exactly, show_modifier, show_number

if TYPE_CHECKING:
    from builder.render.renderer import Renderer

_NUMBER_FORMS: Mapping[str, Callable[[Number], str]] = {
    "signed": show_modifier,
    "fraction": lambda number: show_exactly(Fraction(number)),
    "thousands": lambda number: show_number(number, grouped=True),
}


class _Found(NamedTuple):
    owner: Link | Record
    field: Field
    value: Value


class PhraseWriter:
    def __init__(self, renderer: Renderer, link: Link) -> None:
        self._renderer, self._link = renderer, link
        self._rows = RowWriter(renderer)

    def labelled(self, phrase: LayoutPhrase) -> list[tuple[Block, Sequence[Block]]]:
        """Each label with its texts. Rows share one label, unless it has a gap to tell them by."""
        said = [
            (self._filled(phrase.label, owner), self._filled(phrase.text, owner))
            for owner in self._owners(phrase)
        ]
        if gaps_in(phrase.label):
            return [(label, [text]) for label, text in said if label or text]
        texts = [text for _label, text in said if text]
        return [(said[0][0], texts)] if texts else []

    def paragraphs(self, phrase: LayoutPhrase) -> Block:
        """A text that is just one field keeps that field's own paragraphs."""
        match phrase.text:
            case (Clause((Gap((name,), ""),)),) if gaps_in(phrase.label) or not phrase.each:
                return Block.joined(
                    self._rows.paragraph(self._filled(phrase.label, owner), owner, [name])
                    for owner in self._owners(phrase)
                )
        return Block.joined(
            self._rows.sentence(run_in(label), Block.joined(texts, ", "))
            for label, texts in self.labelled(phrase)
        )

    def _owners(self, phrase: LayoutPhrase) -> Sequence[Link | Record]:
        if not phrase.each:
            return [self._link]
        rows = items_in(self._renderer.values.get(self._link, phrase.each))
        return [row for row in rows if isinstance(row, Record)]

    def _filled(self, pattern: Pattern, owner: Link | Record) -> Block:
        """It is empty if it has gaps and none of them is worth showing."""
        found = {gap: list(self._found(owner, gap.path)) for gap in gaps_in(pattern)}
        wanted = {
            gap for gap in found if any(is_worth_showing(v.value, v.field) for v in found[gap])
        }
        if found and not wanted:
            return Block()
        typesetter, written = Typesetter(self._renderer.game), []
        for clause in pattern:
            if clause.is_optional and not wanted.issuperset(gaps_in((clause,))):
                continue
            for piece in clause.pieces:
                if isinstance(piece, Gap):
                    items = (item for one in found[piece] for item in self._items(one, piece.form))
                    written.append(Block.joined(items, ", "))
                    typesetter.follow(written[-1].words)
                else:
                    written.append(Block.plain(typesetter.typeset(piece)))
        return Block.joined(written)

    def _found(self, owner: Link | Record, path: Sequence[str]) -> Iterator[_Found]:
        """A path through a group's rows finds a value in each."""
        name, *within = path
        value = self._renderer.values.get(owner, name)
        if not within:
            yield _Found(owner, self._renderer.game.rules.fields_of(owner)[name], value)
            return
        for row in (row for row in items_in(value) if isinstance(row, Record)):
            yield from self._found(row, within)

    def _items(self, found: _Found, form: str) -> list[Block]:
        words = self._renderer.words
        if isinstance(found.value, bool):
            return [words(found.field.label)] if found.value else []
        if form:
            numbers = (one for one in items_in(found.value) if isinstance(one, int | Fraction))
            return [words(_NUMBER_FORMS[form](number)) for number in numbers]
        return self._rows.items(*found)
