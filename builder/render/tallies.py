"""The row under an example of play that shows its dice, and what they came to."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from builder.model.worked_results import Figure
from builder.render.block import Block
from builder.render.figures import faces_of, figure_block
from calculators.language import syntax
from calculators.model.field_types import type_of
from calculators.model.rules import Mechanic, Step
from calculators.model.values import Prose
from calculators.words import _

if TYPE_CHECKING:
    from builder.render.renderer import Renderer

_MOST_PLACES = 6  # dice and numbers that fit across a column
_MOST_ITEMS = 4


class TallyItem(NamedTuple):
    label: str
    shown: Block


def tally_of(renderer: Renderer, mechanic: Mechanic, text: Prose) -> list[TallyItem]:
    """Every roll that the text names, and as many of its last numbers as fit beside them.

    It is empty if there are no dice to show, or too many.
    """
    texts = renderer.game.texts
    named: dict[str, Figure] = {
        formula.tree.name: texts.figures[formula]
        for formula in texts.documents[text].marked(syntax.Formula)
        if isinstance(formula.tree, syntax.Name)
    }
    labels = {name: one.label for name, one in mechanic.inputs.items()}
    labels |= {name: one.label for name, one in mechanic.steps.items()}
    rolls = [name for name, figure in named.items() if figure.throws]
    dice = sum(len(faces_of(named[name])) for name in rolls)
    total = rolls[0] if len(rolls) == 1 and _is_sum(mechanic.steps.get(rolls[0])) else ""
    room = min(_MOST_PLACES - dice, _MOST_ITEMS - len(rolls)) - bool(total)
    numbers = [name for name in labels if name in named and _is_number(named[name])]
    if total:
        numbers = [name for name in numbers if name in mechanic.steps[total].formula.mentions]
    if not (rolls and (numbers or total)) or room < 1:
        return []
    # What the steps work out matters more than what they were given, so `labels` has it last.
    chosen = {*rolls, *numbers[-room:]}
    items = [(labels[name], figure) for name, figure in named.items() if name in chosen]
    if total:
        # The faces alone are not what the step came to.
        items = [(_("Dice") if one is named[total] else label, one) for label, one in items]
        items.append((labels[total], named[total]._replace(throws=())))
    return [
        TallyItem(renderer.typeset(label), figure_block(figure, renderer.values.value))
        for label, figure in items
    ]


def _is_sum(step: Step | None) -> bool:
    return step is not None and isinstance(step.formula.tree, syntax.Arithmetic)


def _is_number(figure: Figure) -> bool:
    return not figure.throws and type_of(figure.field).size == "digits"
