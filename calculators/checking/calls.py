"""Checking a call, of a function or of another mechanic."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.checking.inferred_types import InferredType, Names, check_fits
from calculators.errors import RuleError, not_found
from calculators.functions.all_functions import FUNCTIONS, function_of
from calculators.language.syntax import Call
from calculators.names import label_for, listed, suggest
from calculators.words import _

if TYPE_CHECKING:
    from calculators.checking.checker import Checker


def check_call(checker: Checker, call: Call, names: Names) -> InferredType:
    function = FUNCTIONS.get(call.name)
    if function is None or (call.name in checker.rules.callable and not function_of(call)):
        return _mechanic(checker, call, names)
    fewest, most = function.takes
    if call.inputs or not fewest <= len(call.arguments) <= most:
        message = _('"{function}" cannot take these values.', function=call.name)
        hint = _("Write it like {example}.", example=function.example)
        raise RuleError("wrong-arguments", message, hint)
    return function.check(checker, call, names)


def _mechanic(checker: Checker, call: Call, names: Names) -> InferredType:
    mechanic = checker.rules.callable.get(call.name)
    if mechanic is None:
        hint = suggest(call.name, [*FUNCTIONS, *checker.rules.callable])
        raise not_found(
            "unknown-name",
            label_for(call.name),
            _('No function or mechanic is called "{name}".', name=call.name),
            hint,
        )
    if call.arguments:
        hint = f"Write {call.name}({next(iter(mechanic.inputs), 'input')}=...)."
        raise RuleError("wrong-arguments", "A mechanic takes its inputs by name.", hint)
    rolled = False
    for name, node in call.inputs:
        if name not in mechanic.inputs:
            message = f'{mechanic.name} has no input "{name}".'
            raise RuleError("unknown-name", message, suggest(name, mechanic.inputs))
        given = checker.inferred(node, names)
        check_fits(given.field, mechanic.inputs[name], checker.rules)
        rolled |= given.rolled
    if missing := [name for name in mechanic.required if name not in dict(call.inputs)]:
        message = f"{mechanic.name} needs {listed(missing, 'and')}."
        raise RuleError("wrong-arguments", message, f"Add {missing[0]}=... to the call.")
    checker.steps_of(mechanic)
    return InferredType(mechanic.field, rolled)
