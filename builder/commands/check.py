"""Report every problem in the project."""

import json
import sys
from argparse import ArgumentParser, Namespace

from builder.diagnostics.problems import Problems
from builder.load.project import check_every_edition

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
