"""One game's things as HTML, for one medium."""

from collections.abc import Collection, Iterator

from markupsafe import Markup

from builder.model.game import Chapter, Game, Thing
from builder.prose.document import Listing
from builder.render.entries import entry_block, entry_list
from builder.render.grid import Grid
from builder.render.mechanics import mechanic_block
from builder.render.medium import Block, Medium
from builder.render.prose import ProseWriter
from builder.render.tables import table_block
from builder.render.templates import Templates
from builder.render.values import ValueWriter
from calculators.model.rules import Mechanic, Table
from calculators.model.values import Link, Prose, Record


class Renderer:
    def __init__(self, game: Game, medium: Medium, templates: Templates) -> None:
        self.game = game
        self.medium = medium
        self.render = templates.render
        self.values = ValueWriter(self)

    def chapter(self, chapter: Chapter) -> Iterator[Block]:
        return ProseWriter(self, chapter.text).blocks()

    def thing(self, thing: Thing, *, titled: bool = True, implied: Collection[str] = ()) -> Markup:
        """An entry, table or mechanic in full. On its own page it needs no title."""
        title = self.values.link(thing) if self.medium.interactive else thing.name
        head = {
            "title": title if titled else "",
            "anchor": self.medium.anchor(thing),
            "aliases": thing.aliases,
        }
        match thing:
            case Link():
                return self.render("things/entry.html", **head, **entry_block(self, thing, implied))
            case Table():
                return self.render("things/table.html", **head, **table_block(self, thing))
            case Mechanic():
                return self.render(
                    "things/mechanic.html", **head, **mechanic_block(self, thing, alone=not titled)
                )
        raise TypeError(thing)

    def listing(self, listing: Listing) -> Iterator[Markup]:
        listed = self.game.texts.listed[listing]
        if not listing.as_entries:
            yield self.grid(
                entry_list(
                    self,
                    self.game.rules.kinds[listing.kind],
                    listed,
                    listing.columns,
                    listing.implied,
                )
            )
            return
        for link, depth in listed:
            block = self.thing(link, implied=listing.implied)
            yield (
                Markup('<div class="nested depth-{}">{}</div>').format(min(depth, 3), block)
                if depth
                else block
            )

    def prose(self, prose: Prose | None, subject: Link | Record | None = None) -> Markup:
        return ProseWriter(self, prose, subject).html() if prose else Markup()

    def grid(self, grid: Grid) -> Markup:
        return self.render("things/grid.html", grid=grid, interactive=self.medium.interactive)
