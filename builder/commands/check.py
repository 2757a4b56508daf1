"""Report every problem in the project."""

import json
import sys
from argparse import ArgumentParser, Namespace

from builder.diagnostics.problems import Problems, tell
from builder.load.project import load_project
from builder.model.game import Project

EXAMPLES = ("", "--strict --project my-game")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the problems as JSON")
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")


def run(options: Namespace) -> int:
    problems = Problems()
    project = load_project(options.project, problems)
    if options.json:
        print(json.dumps([problem.as_data() for problem in problems], indent=2))
    else:
        print(problems.report(sys.stdout))
    return int(project is None or (options.strict and len(problems) > 0))


def checked_project(options: Namespace, *, with_warnings: bool = True) -> Project | None:
    """For the other commands, whose standard output is their result."""
    problems = Problems()
    project = load_project(options.project, problems, options.game)
    if problems and (with_warnings or project is None):
        tell(problems.report(sys.stderr))
    return project
