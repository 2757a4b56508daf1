"""Named outcomes, such as "Miss" and "Hit", keep the order in which their designer wrote them."""

from collections.abc import Iterator
from fractions import Fraction

from calculators.functions.all_functions import function_of
from calculators.language import syntax
from calculators.model.rules import Mechanic, Rules
from calculators.model.values import Record, Value
from calculators.names import fold
from calculators.odds.distribution import Distribution
from calculators.odds.integers import Integers

_NUMBERS = {bool, int, Fraction}


def in_written_order(
    rules: Rules, mechanic: Mechanic, step: str, odds: Distribution
) -> Distribution:
    if isinstance(odds, Integers) or set(map(type, odds.chances)) <= _NUMBERS:
        return odds
    written = _Writing(rules).of_name(mechanic, step)
    places = {key: place for place, key in enumerate(dict.fromkeys(map(_key, written)))}
    values = sorted(odds.chances, key=lambda value: places.get(_key(value), len(places)))
    return Distribution({value: odds.chances[value] for value in values}, odds.cut)


def _key(value: Value) -> object:
    return value if isinstance(value, Record) else fold(str(value))


class _Writing:
    """The values that are written where a step's result could come from."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._visited: set[tuple[Mechanic, str]] = set()

    def of_name(self, mechanic: Mechanic, name: str) -> Iterator[Value]:
        if (mechanic, name) not in self._visited:
            self._visited.add((mechanic, name))
            yield from mechanic.inputs[name].options if name in mechanic.inputs else ()
            for step in mechanic.every_step:
                if step.name == name:
                    yield from self._of_node(mechanic, step.formula.tree)

    def _of_node(self, mechanic: Mechanic, node: syntax.Node, part: str = "") -> Iterator[Value]:
        match node:
            case syntax.Literal(str(text)):
                yield text
            case syntax.Name(name):
                yield from self.of_name(mechanic, name)
            case syntax.Conditional(then, _, otherwise):
                yield from (*self._of_node(mechanic, then), *self._of_node(mechanic, otherwise))
            case syntax.Attribute(owner, name):
                yield from self._of_node(mechanic, owner, name)
            case syntax.Call(name) if not function_of(node):
                called = self._rules.callable[name]
                for step in [part] if part else reversed(list(called.steps)):
                    yield from self.of_name(called, step)
            case syntax.Call(_, [syntax.Literal(str(name)), *_]) if self._rules.table_names.knows(
                name
            ):
                yield from self._of_table(name)
            case syntax.Comparison():
                return
            case _:
                for child in syntax.children(node):
                    yield from self._of_node(mechanic, child)

    def _of_table(self, name: str) -> Iterator[Value]:
        for row in self._rules.table_names.find(name).rows:
            yield from (row.record, *(value for _column, value in row.record.cells))
