"""One game's things as HTML, for one medium."""

from collections.abc import Collection, Iterator

from markupsafe import Markup

from builder.model.game import Chapter, Game, Target, Thing
from builder.prose.document import Listing, OddsBlock
from builder.render.block import Block
from builder.render.entries import entry_list
from builder.render.grid import Grid
from builder.render.mechanics import mechanic_view
from builder.render.medium import Medium
from builder.render.odds_tables import odds_view
from builder.render.prose import ProseWriter
from builder.render.stat_blocks import entry_view
from builder.render.tables import table_view
from builder.render.templates import Templates
from builder.render.values import ValueWriter
from calculators.model.rules import MECHANIC_PARTS, TABLE_PARTS, Mechanic, Table
from calculators.model.values import Link, Prose, Record


class Renderer:
    def __init__(self, game: Game, medium: Medium, templates: Templates) -> None:
        self.game = game
        self.medium = medium
        self.render = templates.for_game(game).render
        self.values = ValueWriter(self)

    def chapter(self, chapter: Chapter) -> Iterator[Block]:
        return ProseWriter(self, chapter.text).blocks()

    def thing(self, thing: Thing, *, titled: bool = True, implied: Collection[str] = ()) -> Block:
        """An entry, table or mechanic in full. On its own page it needs no title."""
        title = self.values.link(thing) if self.medium.interactive else Block.plain(thing.name)
        head = {
            "title": title if titled else "",
            "anchor": self.medium.anchor(thing),
            "aliases": thing.aliases,
        }
        match thing:
            case Link():
                entry = entry_view(self, thing, implied)
                html = self.render("things/entry.html", **head, **entry.variables)
                return Block.around(html, [title, *entry.contents], role="thing")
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

    def listing(self, listing: Listing) -> Iterator[Block]:
        listed = self.game.texts.listed[listing]
        if not listing.as_entries:
            kind = self.game.rules.kinds[listing.kind]
            yield self.grid(entry_list(self, kind, listed, listing.columns, listing.implied))
            return
        for link, depth in listed:
            block = self.thing(link, implied=listing.implied)
            nested = Markup('<div class="nested depth-{}">{}</div>').format(min(depth, 3), block)
            yield Block.around(nested, [block]) if depth else block

    def parts_of(self, thing: Table | Mechanic) -> Collection[str]:
        """The site shows all. A quick reference may name what the book leaves out."""
        if self.medium.interactive:
            return (*TABLE_PARTS, *MECHANIC_PARTS)
        return thing.printed or type(thing).printed

    def odds_table(self, block: OddsBlock) -> Block:
        odds = odds_view(self.game.texts.odds_tables[block], self.values.value)
        html = self.render("things/odds.html", odds=odds, interactive=self.medium.interactive)
        return Block.of(
            html, odds.words, role="table", is_wide=odds.is_wide, is_brief=odds.is_brief
        )

    def prose(self, prose: Prose | None, subject: Link | Record | None = None) -> Block:
        return ProseWriter(self, prose, subject).html() if prose else Block()

    def link(self, target: Target, label: Block) -> Block:
        return Block.around(self.medium.link(target, label), [label])

    def grid(self, grid: Grid) -> Block:
        html = self.render("things/grid.html", grid=grid, interactive=self.medium.interactive)
        return Block.of(
            html, grid.words, role="table", is_wide=grid.is_wide, is_brief=grid.is_brief
        )
