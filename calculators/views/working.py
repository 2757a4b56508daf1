"""A roll's working. The page and the terminal print the same words."""

from collections.abc import Iterator, Sequence

from calculators.evaluation.roller import WorkingLine
from calculators.evaluation.throws import Die, Hand, Throw
from calculators.handful import Handful
from calculators.language.spelling import pieces, spell
from calculators.model.values import Absent, show
from calculators.numerals import show_number
from calculators.questions import Roll
from calculators.views.markup import Html, html, tag, unseen
from calculators.words import _, ngettext

_ARROW = " → "
_LONGEST_FORMULA = 60


def as_text(roll: Roll) -> str:
    def lines(working: Sequence[WorkingLine], indent: str) -> Iterator[str]:
        for line in working:
            yield from lines(line.details, f"{indent}  ")
            stages = dict.fromkeys((_formula(line), _working_text(line), _value(line)))
            yield f"{indent}{line.label}: {_ARROW.join(stages)}"

    return "\n".join(filter(None, [*lines(roll.lines, ""), _note(roll.hand)]))


def as_html(roll: Roll) -> Html:
    results = [line for name in roll.shown for line in roll.lines if line.name == name]
    verdict = (tag("span", f"{line.label} ", tag("strong", _value(line))) for line in results)
    note = _note(roll.hand)
    return html(
        tag("p", verdict, class_="verdict") if results else (),
        _lines(roll.lines),
        tag("p", note, class_="note") if note else (),
    )


def _lines(lines: Sequence[WorkingLine]) -> Html:
    def item(line: WorkingLine) -> Html:
        worked = (_throw(p) if isinstance(p, Throw) else str(p) for p in pieces(line.working))
        stages = {
            _formula(line): tag("span", _formula(line), class_="formula"),
            _working_text(line): html(worked),
            _value(line): tag("strong", _value(line)),
        }
        steps = Html(_ARROW.join(stages.values()))
        details = _lines(line.details) if line.details else ()
        return tag("li", details, tag("span", f"{line.label}: ", class_="label"), steps)

    return tag("ol", map(item, lines), class_="working")


def _formula(line: WorkingLine) -> str:
    """A long formula would bury its working, and the rule is printed nearby."""
    written = spell(line.formula)
    return written if len(written) <= _LONGEST_FORMULA else _working_text(line)


def _value(line: WorkingLine) -> str:
    missing = isinstance(line.value, Absent) and line.value.reason
    return f"{show(line.value)} ({missing})" if missing else show(line.value)


def _working_text(line: WorkingLine) -> str:
    def throw(thrown: Throw) -> str:
        return f"[{', '.join(''.join(_marks(die, thrown.handful)) for die in thrown.dice)}]"

    return "".join(throw(p) if isinstance(p, Throw) else str(p) for p in pieces(line.working))


def _throw(thrown: Throw) -> Html:
    def one(index: int, die: Die) -> Html:
        before, face, after = _marks(die, thrown.handful)
        states = [state for state in ("exploded", "dropped", "counted") if getattr(die, state)]
        body = tag("small", before), tag("b", face), tag("small", after)
        return html(
            unseen(", " if index else ""), tag("span", body, class_=" ".join(["die", *states]))
        )

    return html(unseen("["), (one(*place) for place in enumerate(thrown.dice)), unseen("]"))


def _marks(die: Die, handful: Handful) -> tuple[str, str, str]:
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


def _note(hand: Hand) -> str:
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
