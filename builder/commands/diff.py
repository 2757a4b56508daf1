"""Say what has changed since an earlier version, as errata."""

import json
import sys
from argparse import ArgumentParser, Namespace

from builder.commands.loading import add_edition_argument, checked_project
from builder.diagnostics.problems import BuildError, Problems, tell
from builder.load.project import load_project
from builder.model.game import Game, Texts
from calculators.model.rules import Rules
from calculators.words import speaking

EXAMPLES = ("v1.0", "HEAD --game my-game --json", "../first-printing > errata.md")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("old", metavar="OLD", help="a project's folder, or a git revision")
    parser.add_argument("--game", metavar="ID", help="compare this game alone")
    parser.add_argument("--json", action="store_true", help="print the changes as JSON")
    add_edition_argument(parser)


def run(options: Namespace) -> int:
    # Slow to load, and only for this command.
    from builder.changes import breakage, comparing, errata, matching  # noqa: PLC0415

    project = checked_project(options, with_warnings=False)
    if project is None:
        return 1
    old_games = _old_games(options)
    new_games = {game.id: game for game in project.games}
    data, pages = list[dict[str, object]](), []
    for game_id, known in (old_games | new_games).items():
        old, new = (games.get(game_id) or _emptied(known) for games in (old_games, new_games))
        with speaking(known.settings.catalogue):
            successors = matching.successors(old, new)
            changes = list(comparing.changes_between(old, new, successors))
            data += filter(None, (change.as_data() for change in changes))
            pages.append(errata.errata(old, new, changes))
        for warning in breakage.warnings(old, new, successors):
            tell(f"warning: {warning}")
    print(json.dumps(data, indent=2, ensure_ascii=False) if options.json else "\n\n".join(pages))
    return 0


def _old_games(options: Namespace) -> dict[str, Game]:
    from builder.changes.old_version import old_project  # noqa: PLC0415

    with old_project(options.old, options.project) as root:
        if options.game and not (root / "content" / options.game).exists():
            return {}
        old = load_project(root, problems := Problems(), options.game, options.edition)
    if old is None:
        tell(problems.report(sys.stderr))
        message = f'The old version, "{options.old}", has the errors above.'
        raise BuildError(message, 'Compare with a version that passes "rulebinder check".')
    return {game.id: game for game in old.games}


def _emptied(game: Game) -> Game:
    """Stands for a game in the version that does not have it."""
    return Game(game.id, game.settings, Rules(), (), {}, Texts())
