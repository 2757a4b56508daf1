"""A formula with the dice and values of one roll filled in, as its working shows it."""

import dataclasses
from dataclasses import dataclass
from fractions import Fraction

from calculators.evaluation.throws import Throw
from calculators.functions.all_functions import function_of
from calculators.language import syntax
from calculators.language.syntax import Literal, Node, Shown
from calculators.model.values import Value, show


@dataclass
class Trace:
    """What happened while one node was evaluated."""

    children: list[tuple[Node, Node]] = dataclasses.field(default_factory=list)
    thrown: Throw | None = None
    pools: list[Node] = dataclasses.field(default_factory=list)


def filled_in(node: Node, value: Value, trace: Trace) -> Node:
    """The node as the working shows it."""
    worked = {id(child): result for child, result in trace.children}
    function = function_of(node) if isinstance(node, syntax.Call) else None
    style = function.working if function else "result"
    match node:
        case syntax.DiceTerm() if trace.thrown:
            return Shown(trace.thrown)
        case syntax.Conditional() if not _has_dice(worked[id(node.test)]):
            return trace.children[-1][1]
        case syntax.Call() if style == "dice" and _has_dice(trace.children[-1][1]):
            return trace.children[-1][1]
        case syntax.Call(name) if style == "pool":
            if len(trace.pools) > 1:
                return syntax.Call(name, tuple(trace.pools))
            return trace.pools[0] if trace.pools else value_node(value)
        case syntax.Loop():
            return syntax.ListOf(
                tuple(done for child, done in trace.children if child is node.item)
            )
        case syntax.Call(name, [syntax.Loop(item) | syntax.ListOf(item)]) if style == "call":
            items = item if isinstance(item, tuple) else (item,)
            done = (result for child, result in trace.children if any(child is i for i in items))
            return syntax.Call(name, tuple(done))
        case syntax.Call() if style != "call" and not any(map(_has_dice, worked.values())):
            return value_node(value)
        case syntax.Name() | syntax.Attribute() | syntax.Pick() if not any(
            map(_has_dice, worked.values())
        ):
            return value_node(value)

    def filled(child: Node) -> Node:
        return worked.get(id(child)) or syntax.with_children(child, filled)

    return syntax.with_children(node, filled)


def value_node(value: Value) -> Node:
    is_number = isinstance(value, int | Fraction) and not isinstance(value, bool)
    return Literal(value) if is_number else Shown(show(value))  # type: ignore[arg-type]


def _has_dice(node: Node) -> bool:
    return any(isinstance(n, Shown) and isinstance(n.piece, Throw) for n in syntax.walk(node))
