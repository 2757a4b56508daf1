"""Exact odds: dice give their whole distribution."""

from collections.abc import Iterable, Mapping

from calculators.evaluation.evaluator import Evaluator
from calculators.evaluation.records import Records
from calculators.evaluation.scope import Scope
from calculators.evaluation.steps import Steps
from calculators.handful import Handful
from calculators.language.syntax import Node
from calculators.model.rules import Mechanic, Play, Rules
from calculators.model.values import Record, Value
from calculators.odds.budget import Budget
from calculators.odds.distribution import Distribution, Outcome, as_tuple, spread
from calculators.odds.handfuls import handful_odds


class Solver(Evaluator):
    """One solver answers one question, within one budget of work."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules, Budget(), Records(rules, self.run))
        self._known: dict[Handful | Play, Outcome] = {}

    def throw(self, handful: Handful) -> Outcome:
        if (odds := self._known.get(handful)) is None:
            odds = self._known[handful] = handful_odds(handful, self.budget)
        return odds

    def weigh(self, node: Node, scope: Scope) -> Distribution:
        return spread(self.evaluate(node, scope))

    def play(self, call: Play) -> Outcome:
        def result(values: Value) -> Value:
            return Record(mechanic.field, tuple(zip(call.wanted, as_tuple(values), strict=True)))

        if (odds := self._known.get(call)) is None:
            mechanic, inputs = call.mechanic, dict(call.inputs)
            self.require(mechanic, inputs)
            joint = Steps(self, mechanic, inputs, call.parts).together(call.wanted)
            odds = self._known[call] = self.then(joint, result)
        return odds

    def odds(
        self, mechanic: Mechanic, given: Mapping[str, Value], wanted: Iterable[str]
    ) -> list[Distribution]:
        """Each step's own odds. `given` holds every input, and any steps that are fixed."""
        self.require(mechanic, given)
        steps = Steps(self, mechanic, given)
        return [spread(steps.alone(name)) for name in wanted]
