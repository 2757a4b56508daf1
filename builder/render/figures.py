"""A figure in an example of play: a value, or the faces of the dice that gave it."""

from collections.abc import Callable, Iterator

from markupsafe import Markup

from builder.model.worked_results import Figure
from builder.render.block import Block
from calculators.evaluation.throws import Throw
from calculators.model.values import Field, Value
from calculators.numerals import show_number


def figure_block(figure: Figure, write: Callable[[Value, Field], Block]) -> Block:
    faces = faces_of(figure)
    if faces:
        inner, style = Block.joined(faces, " "), "faces"
    else:
        inner, style = write(figure.value, figure.field), "figure"
    return Block.around(Markup('<span class="{}">{}</span>').format(style, inner), [inner])


def faces_of(figure: Figure) -> list[Block]:
    return [face for throw in figure.throws for face in _faces(throw)]


def _faces(throw: Throw) -> Iterator[Block]:
    """A face that does not count is struck out: one that was rerolled, or dropped."""
    for die in throw.dice:
        shown = [(face, True) for face in die.rerolled] + [(f, die.dropped) for f in die.faces]
        for face, is_struck in shown:
            style = f"die d{len(throw.handful.faces)}{' dropped' if is_struck else ''}"
            number = show_number(face)
            content = Markup("<s>{}</s>").format(number) if is_struck else number
            yield Block.of(Markup('<span class="{}">{}</span>').format(style, content), number)
