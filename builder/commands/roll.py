"""Roll a formula, a mechanic or a table once, and show the working."""

from argparse import ArgumentParser, Namespace

from builder.commands import question
from calculators.evaluation.throws import Hand
from calculators.questions import roll
from calculators.views import working

EXAMPLES = ("4d6kh3 --seed 7", '--game d10-system attack weapon=Rapier --dice "8 5"')


def add_arguments(parser: ArgumentParser) -> None:
    question.add_arguments(parser)
    parser.add_argument("--seed", type=int, metavar="N", help="give the same roll every time")
    parser.add_argument(
        "--dice", default="", metavar="FACES", help="faces of real dice, in the order rolled"
    )


def run(options: Namespace) -> int:
    asked = question.read_question(options)
    if asked is None:
        return 1
    print(working.as_text(roll(*asked, Hand(options.seed, options.dice))))
    return 0
