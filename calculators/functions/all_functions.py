"""Every function, by name."""

from collections.abc import Mapping

from calculators.functions import arithmetic, lists, lookups, pool_making, pool_reading, rolls
from calculators.functions.function import Function
from calculators.language.syntax import Call

FUNCTIONS: Mapping[str, Function] = {
    function.name: function
    for module in (arithmetic, lists, lookups, pool_making, pool_reading, rolls)
    for function in vars(module).values()
    if isinstance(function, Function)
}


def function_of(call: Call) -> Function | None:
    """None for a call of a mechanic.

    A function takes its values in order, and a mechanic only by name. So a game can call a
    mechanic "Pool" or "Round", and still use both.
    """
    return FUNCTIONS.get(call.name) if call.arguments else None
