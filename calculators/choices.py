"""Keeping a calculator's inputs within the mechanic's `requires`.

Choosing a hammer while the damage type is slashing should change the damage type, and not be
refused. A choice that no such change can allow is not offered.
"""

from collections.abc import Collection, Iterator, Mapping
from itertools import islice

from calculators.errors import RuleError
from calculators.evaluation.operators import truth
from calculators.evaluation.scope import Scope
from calculators.evaluation.solver import Solver
from calculators.language.syntax import Formula
from calculators.model.field_types import NUMERIC
from calculators.model.rules import Mechanic, Rules
from calculators.model.values import Field, Value

_FARTHEST_NUMBER = 40  # how far a number is moved from its value
_TRIES = 3  # values of one input that are followed up, among those that pass a test
_REMEMBERED = 50_000


class Choices:
    """It remembers each test's results, so keep one for a mechanic."""

    def __init__(self, rules: Rules, mechanic: Mechanic) -> None:
        self._rules, self._fields = rules, mechanic.inputs
        needs = mechanic.requires.requirements if mechanic.requires else ()
        # Each test, with the inputs that it reads. Numbers come last, as the last to be changed.
        self._tests = {
            need.test: sorted(
                (name for name in need.test.mentions if name in self._fields),
                key=lambda name: self._fields[name].type in NUMERIC,
            )
            for need in needs
            if need.test
        }
        self._results: dict[tuple[object, ...], bool] = {}

    def suited(
        self, inputs: Mapping[str, Value], kept: Collection[str]
    ) -> Mapping[str, Value] | None:
        """The inputs, changed as far as the tests need. Entries and those `kept` never change."""
        return self._suited(inputs, frozenset(kept), list(self._tests))

    def nearest(self, inputs: Mapping[str, Value], kept: Collection[str]) -> Mapping[str, Value]:
        """As `suited`, but a test that no change can pass does not hold back the others."""
        fixed = frozenset(kept)
        tests = [test for test in self._tests if self._suited(inputs, fixed, [test]) is not None]
        return self._suited(inputs, fixed, tests) or inputs

    def refused(self, inputs: Mapping[str, Value], kept: Collection[str]) -> dict[str, list[Value]]:
        """For each input that is chosen or ticked, the options that nothing would suit."""
        found = {}
        for name, field in self._fields.items():
            if not any(name in reads for reads in self._tests.values()):
                continue
            # A test that another input fails already is not this one's fault.
            tests = [
                t for t, reads in self._tests.items() if name in reads or self._passes(t, inputs)
            ]
            fixed = frozenset({*kept, name})
            found[name] = [
                option
                for option, value in self._offers(field, inputs[name])
                if self._suited({**inputs, name: value}, fixed, tests) is None
            ]
        return found

    def _offers(self, field: Field, value: Value) -> list[tuple[Value, Value]]:
        """Each option, and the input's value once it is taken. One in a list can always go."""
        options = self._rules.options_of(field)
        if isinstance(value, tuple):
            return [(option, (*value, option)) for option in options if option not in value]
        if field.type == "boolean":
            options = [not value]
        return [(option, option) for option in options]

    def _suited(
        self, inputs: Mapping[str, Value], kept: frozenset[str], tests: list[Formula]
    ) -> Mapping[str, Value] | None:
        failed = next((test for test in tests if not self._passes(test, inputs)), None)
        if failed is None:
            return inputs
        for name in (name for name in self._tests[failed] if name not in kept):
            changed = ({**inputs, name: v} for v in _other_values(self._fields[name], inputs[name]))
            for passing in islice((one for one in changed if self._passes(failed, one)), _TRIES):
                # A number may have to move again, for a stricter test. The test that moved it
                # is not tried twice, so that two tests cannot push it to and fro.
                is_number = self._fields[name].type in NUMERIC
                later = [test for test in tests if test is not failed] if is_number else tests
                found = self._suited(passing, kept if is_number else kept | {name}, later)
                if found is not None and self._passes(failed, found):
                    return found
                if is_number:
                    break
        return None

    def _passes(self, test: Formula, inputs: Mapping[str, Value]) -> bool:
        key = (test, *[inputs[name] for name in self._tests[test]])
        if key not in self._results:
            if len(self._results) > _REMEMBERED:
                self._results.clear()
            try:
                self._results[key] = truth(Solver(self._rules).records.certain(test, Scope(inputs)))
            except RuleError:
                self._results[key] = False
        return self._results[key]


def _other_values(field: Field, value: Value) -> Iterator[Value]:
    """Nearest first."""
    if field.many:
        return
    if field.type == "boolean":
        yield not value
    elif field.type in NUMERIC and isinstance(value, int):
        for distance in range(1, _FARTHEST_NUMBER + 1):
            if field.max is None or value + distance <= field.max:
                yield value + distance
            if field.min is None or value - distance >= field.min:
                yield value - distance
    else:
        yield from (option for option in field.options if option != value)
