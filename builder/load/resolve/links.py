"""Resolving links and embeds."""

from builder.load.reading.reader import Reader
from builder.model.game import Chapter, Game, Target, Thing
from builder.prose.document import Heading, Reference
from builder.prose.table_rolls import RolledReference
from builder.slugs import slug
from calculators.errors import RuleError
from calculators.model.rules import Table
from calculators.names import Directory, suggest


def resolve(game: Game, reader: Reader) -> None:
    things = Directory(game.things)
    chapters = {chapter.text: chapter for chapter in game.chapters}
    for prose, document in game.texts.documents.items():
        for reference in document.marked(Reference):
            with reader.reporting(reference.at):
                target = _target_of(reader, things, reference, chapters.get(prose))
                if reference.embeds and isinstance(target.thing, Chapter):
                    message = "Only an entry, a table or a mechanic can be embedded."
                    raise RuleError("bad-embed", message, 'Remove the "!" to link to the chapter.')
                game.texts.targets[reference] = target


def _target_of(
    reader: Reader, things: Directory[Thing], reference: Reference, here: Chapter | None
) -> Target:
    if isinstance(reference, RolledReference):
        table = things.find(reference.name, ["table"])
        if isinstance(table, Table) and table.roll is None:
            raise RuleError(
                "missing-key", f"{table.name} has no roll.", 'Give that table a "roll".'
            )
        return Target(table)
    page, _, title = reference.name.partition("#")
    if not title or things.knows(reference.name):  # the "#" may be part of a name, as in C#
        return Target(things.find(reference.name))
    chapter = things.find(page, ["chapter"]) if page else here
    if not isinstance(chapter, Chapter):
        raise RuleError(
            "unknown-link", "This heading has no chapter.", f"Write [[chapter#{title}]]."
        )
    title = title.rpartition("#")[2] or title
    headings = reader.texts.documents[chapter.text].marked(Heading)
    found = [heading for heading in headings if reference.plain and heading.github_id == title]
    found += [heading for heading in headings if heading.id in (title, slug(title))]
    if not found and slug(title) != slug(chapter.name):
        # On GitHub a plain link may aim at an id in raw HTML. Here it can still reach the chapter.
        report = reader.problems.warn if reference.plain else reader.problems.error
        hint = suggest(title, (heading.title for heading in headings))
        report("unknown-link", reference.at, f'{chapter.name} has no heading "{title}".', hint)
    return Target(chapter, *found[:1])
