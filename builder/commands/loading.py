"""Loading the project that a command is given."""

import sys
from argparse import ArgumentParser, Namespace

from builder.diagnostics.problems import Problems, tell
from builder.load.project import load_project, require_edition
from builder.model.editions import PUBLIC
from builder.model.game import Project


def add_edition_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--edition", default=PUBLIC, metavar="NAME", help="an edition in game.yml (default: public)"
    )


def checked_project(options: Namespace, *, with_warnings: bool = True) -> Project | None:
    """None if it has errors. Problems go to standard error, apart from the command's result."""
    problems = Problems()
    project = load_project(options.project, problems, options.game, options.edition)
    if problems and (with_warnings or project is None):
        tell(problems.report(sys.stderr))
    if project:
        require_edition(project, options.edition)
    return project
