"""How often a formula reads each name. A roll that is read only once need not be fixed first."""

from collections import Counter
from functools import lru_cache

from calculators.functions.all_functions import function_of
from calculators.language.syntax import Call, Conditional, Formula, Loop, Name, Node, children, walk


@lru_cache(maxsize=10_000)
def read_once(formula: Formula) -> frozenset[str]:
    return frozenset(name for name, times in _reads(formula.tree).items() if times == 1)


@lru_cache(maxsize=10_000)
def makes_pools(formula: Formula) -> bool:
    called = (function_of(node) for node in walk(formula.tree) if isinstance(node, Call))
    return any(function and function.makes_pool for function in called)


def _reads(node: Node) -> Counter[str]:
    if isinstance(node, Name):
        return Counter([node.name])
    if isinstance(node, Conditional):  # only one branch is taken
        yes, test, no = map(_reads, children(node))
        return test + (yes | no)
    counts = sum(map(_reads, children(node)), Counter[str]())
    function = function_of(node) if isinstance(node, Call) else None
    return counts + counts if isinstance(node, Loop) or (function and function.averages) else counts
