"""Working out every computed field and every computed value in prose."""

from builder.checks.contents import passages
from builder.checks.formulas import check_formula
from builder.model import Game
from builder.reading.reader import Reader
from calculators.checking.checker import Checker
from calculators.evaluation.scope import Scope
from calculators.evaluation.solver import Solver
from calculators.language.syntax import Formula


def check(game: Game, reader: Reader) -> None:
    checker = Checker(game.rules)
    found = [
        (passage, formula)
        for passage in passages(game, reader)
        for formula in game.texts.documents[passage.prose].marked(Formula)
    ]
    for passage, formula in found:
        check_formula(reader, checker, formula, passage.names)
    for passage, formula in found:
        with reader.reporting(reader.places[formula], doubting=formula):
            Solver(game.rules).records.certain(formula, Scope({}, passage.subject))
