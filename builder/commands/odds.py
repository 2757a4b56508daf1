"""Work out the exact odds of a formula or a mechanic."""

import json
from argparse import ArgumentParser, Namespace

from builder.commands import question
from calculators.evaluation.solver import Solver
from calculators.model.rules import Table
from calculators.odds.distribution import spread
from calculators.odds.summary import Odds
from calculators.questions import odds_of
from calculators.views import terminal

EXAMPLES = ("4d6kh3", '"2d6 + 1 >= 8"', "--game d10-system attack weapon=Rapier dr=4")


def add_arguments(parser: ArgumentParser) -> None:
    question.add_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print every outcome as JSON")


def run(options: Namespace) -> int:
    asked = question.read_question(options)
    if asked is None:
        return 1
    rules, subject, inputs = asked
    if isinstance(subject, Table):
        results = {"result": Odds(subject.name, spread(Solver(rules).roll_on(subject)))}
    else:
        results = odds_of(rules, subject, inputs)
    print(json.dumps(terminal.as_data(results)) if options.json else terminal.histograms(results))
    return 0
