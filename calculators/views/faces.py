"""Thrown dice, drawn as their faces."""

from collections.abc import Iterator

from calculators.evaluation.roller import WorkingLine
from calculators.evaluation.throws import Die, Throw
from calculators.handful import Handful
from calculators.language import syntax
from calculators.views.markup import Html, html, tag, unseen
from calculators.views.working import marks

_STATES = ("exploded", "dropped", "counted", "failed")
_SHAPES = (4, 6, 8, 10, 12, 20)
# Where the pips of each face of a d6 lie, on a grid of three by three.
_PIPS = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))


def own_throws(line: WorkingLine) -> Iterator[Throw]:
    for node in syntax.walk(line.working):
        if isinstance(node, syntax.Shown) and isinstance(node.piece, Throw):
            yield node.piece


def all_throws(line: WorkingLine) -> Iterator[Throw]:
    """With those of the mechanics and tables that the line calls on."""
    for detail in line.details:
        yield from all_throws(detail)
    yield from own_throws(line)


def faces(thrown: Throw) -> Html:
    return tag("span", (_die(die, thrown.handful) for die in thrown.dice), class_="thrown")


def _die(die: Die, handful: Handful) -> Html:
    before, face, after = marks(die, handful)
    shape = f"d{handful.die}" if handful.die in _SHAPES else "other"
    has_pips = handful.die == 6 and len(die.faces) == 1
    drawn = html(_pips(die.faces[0]), unseen(face)) if has_pips else face
    return tag(
        "span",
        tag("small", before) if before else (),
        tag("b", drawn, class_=shape if len(die.faces) == 1 else "other"),
        tag("small", after) if after else (),
        unseen(" "),
        class_=" ".join(["face", *(state for state in _STATES if getattr(die, state))]),
    )


def _pips(face: int) -> Html:
    pips = (
        tag("circle", cx=3 + 3 * (at % 3), cy=3 + 3 * (at // 3), r=1.1) for at in _PIPS[face - 1]
    )
    return tag("svg", pips, viewBox="0 0 12 12", aria_hidden="true")
