"""Working out every computed field and every computed value in prose."""

from builder.load.reading.reader import Reader
from builder.load.resolve.formulas import check_formula
from builder.load.resolve.walking import passages
from builder.model.game import Game
from calculators.checking.checker import Checker
from calculators.checking.inferred_types import Names
from calculators.evaluation.scope import Scope
from calculators.evaluation.solver import Solver
from calculators.language.syntax import Formula


def resolve(game: Game, reader: Reader) -> None:
    checker = Checker(game.rules)
    # An example's figures come from its own inputs and steps, and are worked out with those.
    examples = {one.text for rule in game.rules.mechanics.values() for one in rule.examples}
    found = [
        (formula, Scope({}, passage.subject))
        for passage in passages(game, reader)
        if passage.prose not in examples
        for formula in game.texts.documents[passage.prose].marked(Formula)
    ]
    for formula, scope in found:
        check_formula(reader, checker, formula, Names.of_owners(game.rules, scope.owners))
    for formula, scope in found:
        with reader.reporting(reader.places[formula], doubting=formula):
            Solver(game.rules).records.certain(formula, scope)
