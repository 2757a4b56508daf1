"""A roll's working for the terminal, with its formulas. `story.py` tells it to players."""

from collections.abc import Iterator, Sequence

from calculators.evaluation.roller import WorkingLine
from calculators.evaluation.throws import Die, Hand, Throw
from calculators.handful import Handful
from calculators.language.spelling import pieces, spell
from calculators.model.values import Absent, show
from calculators.numerals import show_number
from calculators.questions import Roll
from calculators.words import _, ngettext

_ARROW = " → "
_LONGEST_FORMULA = 60


def as_text(roll: Roll) -> str:
    def lines(working: Sequence[WorkingLine], indent: str) -> Iterator[str]:
        for line in working:
            yield from lines(line.details, f"{indent}  ")
            stages = dict.fromkeys((_formula(line), _working_text(line), value_of(line)))
            yield f"{indent}{line.label}: {_ARROW.join(stages)}"

    return "\n".join(filter(None, [*lines(roll.lines, ""), note(roll.hand)]))


def _formula(line: WorkingLine) -> str:
    """A long formula would bury its working, and the rule is printed nearby."""
    written = spell(line.formula)
    return written if len(written) <= _LONGEST_FORMULA else _working_text(line)


def value_of(line: WorkingLine) -> str:
    missing = isinstance(line.value, Absent) and line.value.reason
    return f"{show(line.value)} ({missing})" if missing else show(line.value)


def _working_text(line: WorkingLine) -> str:
    def throw(thrown: Throw) -> str:
        return f"[{', '.join(''.join(marks(die, thrown.handful)) for die in thrown.dice)}]"

    return "".join(throw(p) if isinstance(p, Throw) else str(p) for p in pieces(line.working))


def marks(die: Die, handful: Handful) -> tuple[str, str, str]:
    """What comes before the face, the face, and what comes after."""
    before = "".join(_("{face} rerolled:", face=show_number(face)) + " " for face in die.rerolled)
    face = "!+".join(map(show_number, die.faces))
    if die.exploded and len(die.faces) == 1:
        face += "!"
    notes = []
    if (clamped := handful.clamp(sum(die.faces))) != sum(die.faces):
        notes.append(_("as {face}", face=show_number(clamped)))
    if die.dropped:
        notes.append(_("dropped"))
    if die.counted:
        notes.append(_("counts"))
    if die.failed:
        notes.append(_("counts against"))
    return before, face, "".join(f" {note}" for note in notes)


def note(hand: Hand) -> str:
    if hand.unused:
        return _("Not needed: {faces}.", faces=", ".join(map(show_number, hand.unused)))
    if hand.typed and hand.rolled:
        return ngettext(
            "{number} more die was needed, and rolled for you.",
            "{number} more dice were needed, and rolled for you.",
            hand.rolled,
            number=hand.rolled,
        )
    return ""
