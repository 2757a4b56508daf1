"""Turn a manuscript into chapters, or a spreadsheet or a folder of notes into entries."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from builder.commands.loading import checked_project
from builder.diagnostics.problems import BuildError
from builder.model.editions import EVERY_EDITION
from builder.model.game import Game
from builder.outputs.schemas.editors import refresh_schemas
from builder.slugs import is_safe, slug
from calculators.names import fold

EXAMPLES = (
    "draft.docx --game my-game",
    "vault/Spells --game my-game --kind spell",
    "weapons.csv --game my-game --kind weapon",
    "gear.xlsx --sheet Armour --game my-game --kind armour --dry-run",
)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--game", required=True, metavar="ID", help="the game's folder name")
    parser.add_argument("--kind", help="a kind of entry, new or not; none for a manuscript")
    parser.add_argument("--name", metavar="COLUMN", help="the column that holds the names")
    parser.add_argument("--sheet", metavar="NAME", help="the worksheet, if there are several")
    parser.add_argument("--encoding", metavar="NAME", help="how the text is saved, such as cp1250")
    parser.add_argument("--dry-run", action="store_true", help="report, but write nothing")
    parser.set_defaults(edition=EVERY_EDITION)


def run(options: Namespace) -> int:
    # Slow to load, and only for this command.
    from builder.importing import merging, notes, report, sources, staging  # noqa: PLC0415

    project = checked_project(options, with_warnings=False)
    if project is None:
        return 1
    game, account = project.games[0], report.Report()
    if options.kind is None:
        manuscript = sources.read_manuscript(options.file, account, options.encoding)
        changes = staging.import_manuscript(project.root, game, manuscript, account)
    else:
        kind = _kind_called(options.kind, game)
        if not is_safe(kind):
            raise BuildError(f'"{kind}" cannot be the name of a kind.', f"Try --kind {slug(kind)}")
        if options.file.is_dir():
            found, pictures = notes.read_notes(options.file, account)
            batch = merging.Batch(kind, found, options.name, is_prose=True, pictures=pictures)
        else:
            found = sources.read_records(options.file, account, options.encoding, options.sheet)
            batch = merging.Batch(kind, found, options.name)
        account.stop_if_refused()
        if not found:
            hint = "A sheet needs a row of headings, then a row for each. A folder needs .md files."
            raise BuildError(f"{options.file} has no entries.", hint)
        changes = staging.import_records(project.root, game, batch, account)
    if not options.dry_run:
        staging.write_all(changes)
        refresh_schemas(project.root)
    verb = "Would write" if options.dry_run else "Wrote"
    print(
        *account.lines,
        *(f"{verb} {path.relative_to(project.root).as_posix()}" for path in changes),
        sep="\n",
    )
    return 0


def _kind_called(word: str, game: Game) -> str:
    kinds = game.rules.kinds.values()
    named = [kind.name for kind in kinds if fold(kind.name) == fold(word)]
    labelled = [kind.name for kind in kinds if fold(word) in (fold(kind.label), fold(kind.plural))]
    return [*named, *labelled, word][0]
