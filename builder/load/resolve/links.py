"""Resolving links and embeds."""

from contextlib import suppress

from builder.load.reading.reader import Reader
from builder.load.resolve.link_paths import FileDirectory
from builder.model.game import Chapter, Game, Target, Thing
from builder.model.passages import text_of
from builder.prose.document import Anchor, Heading, Reference
from builder.prose.excerpts import excerpt
from builder.prose.table_rolls import RolledReference
from builder.slugs import slug
from calculators.errors import AmbiguousError, RuleError
from calculators.model.rules import Table
from calculators.model.values import Link
from calculators.names import Directory, suggest


def resolve(game: Game, reader: Reader) -> None:
    finder = _Finder(game, reader)
    owners = {text_of(game, thing): thing for thing in game.things}
    for prose, document in game.texts.documents.items():
        for reference in document.marked(Reference):
            with reader.reporting(reference.at):
                game.texts.targets[reference] = finder.target(reference, owners.get(prose))


class _Finder:
    def __init__(self, game: Game, reader: Reader) -> None:
        self._game = game
        self._problems = reader.problems
        self._things = Directory(game.things)
        self._files = FileDirectory(game, reader)

    def target(self, reference: Reference, here: Thing | None) -> Target:
        if isinstance(reference, RolledReference):
            return Target(self._rolled_table(reference.name))
        page, _, title = reference.name.partition("#")
        if not title or self._things.knows(reference.name):  # a name may have a "#", as in C#
            return Target(self._thing(reference.name, reference))
        owner = self._thing(page, reference, prefers_chapter=True) if page else here
        if owner is None:
            hint = f"Write [[chapter#{title}]]."
            raise RuleError("unknown-link", "This heading has no chapter.", hint)
        place = self._place(owner, title.rpartition("#")[2] or title, reference)
        # Only a chapter's headings have addresses. A link to any other leads to its owner.
        return Target(owner, place if reference.embeds or isinstance(owner, Chapter) else None)

    def _rolled_table(self, name: str) -> Thing:
        table = self._things.find(name, ["table"])
        if isinstance(table, Table) and table.roll is None:
            raise RuleError(
                "missing-key", f"{table.name} has no roll.", 'Give that table a "roll".'
            )
        return table

    def _thing(self, name: str, reference: Reference, *, prefers_chapter: bool = False) -> Thing:
        """A plain link is a path before it is a name, and `[[this]]` is a name first."""
        path = reference.path
        if ("/" in path or path.endswith(".md")) and (file := self._files.find(path, reference)):
            return file
        try:
            if prefers_chapter:
                with suppress(RuleError):
                    return self._things.find(name, ["chapter"])
            return self._things.find(name)
        except RuleError as error:
            # Sharing a name with something of another kind is for the author to settle.
            if isinstance(error, AmbiguousError) and len(set(error.kinds)) > 1:
                raise
            if found := self._files.find(path or name, reference) or self._moved_note(path or name):
                return found
            raise

    def _moved_note(self, path: str) -> Link | None:
        """A note that was imported as an entry has left its folder, but kept its name."""
        with suppress(RuleError):
            found = self._things.find(path.rpartition("/")[2].removesuffix(".md"))
            return found if isinstance(found, Link) else None
        return None

    def _place(self, owner: Thing, title: str, reference: Reference) -> Heading | None:
        text = text_of(self._game, owner)
        document = self._game.texts.documents[text] if text is not None else None
        places = document.marked(Heading) if document else []
        headings = [place for place in places if not isinstance(place, Anchor)]
        anchors = [place for place in places if isinstance(place, Anchor)]
        found = [heading for heading in headings if reference.plain and heading.github_id == title]
        if not title.startswith("^"):
            found += [heading for heading in headings if heading.id in (title, slug(title))]
        found += [one for one in anchors if one.github_id.lower() == title.lstrip("^").lower()]
        if found and document and reference.embeds and not excerpt(document, found[0]):
            hint = 'Put the "^id" at the end of a paragraph, or on the line below a block.'
            raise RuleError("bad-embed", "This id names no block to embed.", hint)
        if not found and slug(title) != slug(owner.name):
            # On GitHub such a link still reaches the page, and so it does here.
            report = self._problems.warn if reference.plain else self._problems.error
            what, known = "heading", [heading.title for heading in headings]
            if title.startswith("^"):
                what, known = "block", [f"^{anchor.github_id}" for anchor in anchors]
            message = f'{owner.name} has no {what} "{title}".'
            report("unknown-link", reference.at, message, suggest(title, known))
        return found[0] if found else None
