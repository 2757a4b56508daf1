"""The dice behind a step in an example: the faces that are listed, or that its value implies."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from calculators.errors import RuleError
from calculators.evaluation.roller import Roller, WorkingLine
from calculators.evaluation.throws import Hand, Throw
from calculators.handful import EXPLOSIONS
from calculators.language import syntax
from calculators.model.rules import Mechanic, Play, Rules
from calculators.model.values import Value

_MOST_EXPLOSIONS = 10


class RolledStep(NamedTuple):
    value: Value
    throws: Sequence[Throw]


def with_faces(
    rules: Rules, mechanic: Mechanic, known: Mapping[str, Value], name: str, faces: Sequence[Value]
) -> RolledStep:
    """The step, rolled with just those faces. `known` holds all that its formula reads."""
    hand = Hand(0, " ".join(map(str, faces)))
    try:
        rolled = _roll(rules, mechanic, known, name, hand)
    except RuleError as error:
        error.source = error.span = None  # the faces are at fault, and not the formula
        raise
    if hand.rolled or hand.unused:
        amount = "few" if hand.rolled else "many"
        message = f'These are too {amount} faces for the step "{name}".'
        hint = "List each die that it rolls, in order, with any rerolls and explosions."
        raise RuleError("wrong-example", message, hint)
    return rolled


def implied_throws(
    rules: Rules, mechanic: Mechanic, known: Mapping[str, Value], name: str, value: Value
) -> Sequence[Throw]:
    """The die, if the step is a single one. Several dice could make a total in several ways."""
    tree = mechanic.steps[name].formula.tree
    is_roll = isinstance(tree, syntax.Call) and tree.name == "roll"
    if type(value) is not int or not (is_roll or isinstance(tree, syntax.DiceTerm)):
        return ()
    with suppress(RuleError):
        trial = _roll(rules, mechanic, known, name, Hand(0)).throws
        if trial and (die := trial[0].handful).count == 1:
            top = die.faces[-1]
            explosions = min(value // top, _MOST_EXPLOSIONS) if die.rule(*EXPLOSIONS) and top else 0
            faces = [*[top] * explosions, value - top * explosions]
            rolled = with_faces(rules, mechanic, known, name, faces)
            return rolled.throws if rolled.value == value else ()
    return ()


def _roll(
    rules: Rules, mechanic: Mechanic, known: Mapping[str, Value], name: str, hand: Hand
) -> RolledStep:
    lone = Mechanic(mechanic.id, mechanic.name, mechanic.inputs, {name: mechanic.steps[name]}, ())
    line = Roller(rules, hand).roll(Play(lone, tuple(known.items()), (name,)))[-1]
    return RolledStep(line.value, list(_throws(line)))


def _throws(line: WorkingLine) -> Iterator[Throw]:
    for detail in line.details:
        yield from _throws(detail)
    for node in syntax.walk(line.working):
        if isinstance(node, syntax.Shown) and isinstance(node.piece, Throw):
            yield node.piece
