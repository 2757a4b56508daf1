"""One game's things as HTML, for one medium."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from builder.model.game import Chapter, Game, Target, Thing
from builder.prose.document import Listing, OddsBlock
from builder.prose.excerpts import Stretch
from builder.render.block import Block, paragraph
from builder.render.entries import tabulated
from builder.render.grid import Grid, NarrowTable
from builder.render.lists import list_blocks
from builder.render.mechanics import mechanic_view
from builder.render.medium import Medium
from builder.render.notes import note_block
from builder.render.odds_tables import odds_view
from builder.render.pictures import emblem_html
from builder.render.prose import ProseWriter
from builder.render.secrets import secret_mark
from builder.render.spanning import is_card_sized, spanning, with_long_strips, with_sections
from builder.render.stat_blocks import StatBlockWriter
from builder.render.tables import table_view
from builder.render.templates import Templates
from builder.render.typography import typeset
from builder.render.values import ValueWriter
from calculators.model.rules import MECHANIC_PARTS, TABLE_PARTS, Mechanic, Table
from calculators.model.values import Link, Prose, Record
from calculators.names import fold


class Renderer:
    def __init__(self, game: Game, medium: Medium, templates: Templates) -> None:
        self.game = game
        self.medium = medium
        self.render = templates.for_game(game).render
        self.values = ValueWriter(self)
        self._linked: set[Target] = set()

    def chapter(self, chapter: Chapter, stretch: Stretch | None = None) -> Iterator[Block]:
        if mark := self.secret_mark(chapter):
            yield paragraph(mark)
        yield from ProseWriter(self, chapter.text).blocks(chapter.name, stretch)

    def thing(
        self,
        thing: Thing,
        *,
        titled: bool = True,
        implied: Collection[str] = (),
        above: Block | None = None,
        is_wide: bool = False,
    ) -> Block:
        """An entry, table or mechanic in full.

        It needs no title on its own page, nor where the heading `above` it is its name.
        """
        block = self._thing(thing, titled=titled, implied=implied, above=above, is_wide=is_wide)
        return spanning(block) if is_wide and self.medium.room.has_columns else block

    def _thing(
        self,
        thing: Thing,
        *,
        titled: bool,
        implied: Collection[str],
        above: Block | None,
        is_wide: bool,
    ) -> Block:
        self.start_passage()
        title = self._name(thing)
        names = {fold(self.typeset(name)) for name in (thing.name, *thing.aliases)}
        head = {
            "title": title if titled else "",
            "is_under_its_name": bool(above and fold(self.typeset(above.words)) in names),
            "anchor": self.medium.anchor(thing),
            "secret": self.secret_mark(thing),
            "aliases": tuple(map(self.typeset, thing.aliases)),
        }
        match thing:
            case Link():
                entry = StatBlockWriter(self, thing, implied).view()
                if is_wide:
                    entry = with_sections(with_long_strips(entry, self.medium.room.page))
                has_emblem = entry.is_stat_block or thing in self.game.texts.entry_emblems
                if has_emblem and not self.medium.interactive:
                    head["emblem"] = emblem_html(self.game.emblem_of(thing), self.medium)
                html = self.render("things/entry.html", **head, **entry.variables)
                parts = [title, *entry.contents]
                return Block.around(html, parts, role="thing", is_brief=is_card_sized(entry))
            case Table():
                table = table_view(self, thing)
                html = self.render("things/table.html", **head, table=table, **vars(table))
                parts = [title, table.text, table.grid]
                return Block.around(html, parts, role="thing", is_brief=table.grid.is_brief)
            case Mechanic():
                rule = mechanic_view(self, thing, alone=not titled)
                html = self.render("things/mechanic.html", **head, **rule.variables)
                return Block.around(html, [title, *rule.contents], role="thing")
        raise TypeError(thing)

    def note(self, link: Link, implied: Collection[str] = ()) -> Block:
        """The entry's text and whatever else the chapters' tables left out. It may be empty."""
        self.start_passage()
        return note_block(self, link, self._name(link), implied)

    def remainder(self, thing: Thing) -> Block:
        """As much of the thing as no table of entries has printed."""
        if isinstance(thing, Link) and thing in tabulated(self.game):
            return self.note(thing)
        return self.thing(thing)

    def listing(self, listing: Listing, heading: Block, level: int) -> Iterator[Block]:
        return list_blocks(self, listing, heading, level)

    def parts_of(self, thing: Table | Mechanic) -> Collection[str]:
        """The site shows all. A quick reference may name what the book leaves out."""
        if self.medium.interactive:
            return (*TABLE_PARTS, *MECHANIC_PARTS)
        return thing.printed or type(thing).printed

    def odds_table(self, block: OddsBlock) -> Block:
        odds = odds_view(self, self.game.texts.odds_tables[block])
        html = self.render("things/odds.html", odds=odds, interactive=self.medium.interactive)
        return Block.of(
            html, odds.words, role="table", is_wide=odds.is_wide, is_brief=odds.is_brief
        )

    def prose(self, prose: Prose | None, subject: Link | Record | None = None) -> Block:
        return ProseWriter(self, prose, subject).html() if prose else Block()

    def typeset(self, text: str) -> str:
        return typeset(text, self.game)

    def words(self, text: str) -> Block:
        """A name, label or value as it is printed."""
        return Block.plain(self.typeset(text))

    def link(self, target: Target, label: Block) -> Block:
        html = self.medium.link(target, label, is_repeat=target in self._linked)
        self._linked.add(target)
        return Block.around(html, [label])

    def start_passage(self) -> None:
        """One page number for each target is enough in one paragraph, stat block or cell."""
        self._linked.clear()

    def grid(self, grid: Grid) -> Block:
        self.start_passage()
        return Block.joined(map(self._one_grid, replace(grid, room=self.medium.room).pieces()))

    def _one_grid(self, grid: Grid) -> Block:
        html = self.render("things/grid.html", grid=grid, interactive=self.medium.interactive)
        return (NarrowTable if grid.is_narrow else Block).of(
            html, grid.words, role="table", is_wide=grid.is_wide, is_brief=grid.is_brief
        )

    def secret_mark(self, thing: Thing) -> Block:
        return secret_mark(self.game.texts.secrets.get(thing, ()))

    def _name(self, thing: Thing) -> Block:
        return self.values.link(thing) if self.medium.interactive else self.words(thing.name)
