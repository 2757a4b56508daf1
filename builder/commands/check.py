"""Report every problem in the project."""

import json
import sys
from argparse import ArgumentParser, Namespace

from builder.diagnostics.problems import Problems, tell
from builder.load.project import check_every_edition, load_project, require_edition
from builder.model.editions import PUBLIC
from builder.model.game import Project

EXAMPLES = ("", "--strict --project my-game")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the problems as JSON")
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")


def run(options: Namespace) -> int:
    problems = Problems()
    check_every_edition(options.project, problems)
    if options.json:
        print(json.dumps([problem.as_data() for problem in problems], indent=2))
    else:
        print(problems.report(sys.stdout))
    return int(problems.errors_met > 0 or (options.strict and len(problems) > 0))


def add_edition_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--edition", default=PUBLIC, metavar="NAME", help="an edition in game.yml (default: public)"
    )


def checked_project(options: Namespace, *, with_warnings: bool = True) -> Project | None:
    """For the other commands, whose standard output is their result."""
    problems = Problems()
    project = load_project(options.project, problems, options.game, options.edition)
    if problems and (with_warnings or project is None):
        tell(problems.report(sys.stderr))
    if project:
        require_edition(project, options.edition)
    return project
