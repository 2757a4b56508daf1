"""What a player sees of a roll at a glance: how it came out, and its dice."""

from collections.abc import Iterator, Sequence

from calculators.evaluation.roller import WorkingLine
from calculators.language import syntax
from calculators.model.pools import Pool
from calculators.model.rules import LONE_STEP
from calculators.model.values import show
from calculators.notation import local_dice
from calculators.numerals import show_modifier
from calculators.questions import Roll
from calculators.views.faces import all_throws, faces, own_throws
from calculators.views.markup import Html, html, sentence, tag
from calculators.views.working import value_of
from calculators.wording.arithmetic import is_sum
from calculators.words import _

_MOST_THROWS = 8


def verdict(roll: Roll) -> Html:
    """Of several results, each that came true is just named, and only the first can be a no."""
    results = [line for name in roll.shown for line in roll.lines if line.name == name]
    if not results:
        return html()
    first, *others = results
    is_named = first.value is True and others
    parts = [tag("span", tag("strong", first.label) if is_named else outcome_of(first))]
    if contest := _contest(first, roll.lines):
        parts.append(tag("span", contest, class_="contest"))
    for line in others:
        if line.value is True:
            parts.append(tag("span", line.label, class_="also"))
        elif line.value is not False and not was_skipped(line):
            parts.append(tag("span", outcome_of(line)))
    return tag("p", parts, class_="verdict")


def dice_of(lines: Sequence[WorkingLine]) -> Html:
    """A long duel's dice are left to its rounds."""
    groups = [(line, throws) for line in lines if (throws := list(all_throws(line)))]
    if not 0 < sum(len(throws) for _line, throws in groups) <= _MOST_THROWS:
        return html()
    drawn = (tag("div", _with_sums(line), _purpose(line)) for line, _throws in groups)
    return tag("div", drawn, class_="throws")


def outcome_of(line: WorkingLine, reason: str = "") -> Html:
    value = value_of(line).strip("[]") if isinstance(line.value, Pool) else value_of(line)
    gaps = {"step": line.label, "value": tag("strong", value)}
    if not reason:
        return sentence(_("{step}: {value}"), **gaps)
    if isinstance(line.value, bool):
        return sentence(_("{step}: {value}, as {reason}."), reason=reason, **gaps)
    return sentence(_("{step}: {value}, from {reason}."), reason=reason, **gaps)


def was_skipped(line: WorkingLine) -> bool:
    """Such as the damage of an attack that missed."""
    match line.formula:
        case syntax.Conditional(test=syntax.Name() as test) | syntax.Logic(
            syntax.Name() as test, [("and", _), *_]
        ):
            return (
                not line.value and line.played is not None and not line.played.values.get(id(test))
            )
    return False


def _contest(line: WorkingLine, lines: Sequence[WorkingLine]) -> str:
    """The two numbers whose comparison settled a step, such as a total and its target."""
    match line.formula:
        case syntax.Attribute(syntax.Name(owner), name):
            inner = [detail for one in lines if one.name == owner for detail in one.details]
            return next((_contest(one, inner) for one in inner if one.name == name), "")
        case syntax.Comparison(left, [("<" | "<=" | ">" | ">=", right)]) if line.played:
            total, target = (show(line.played.values[id(side)]) for side in (left, right))
            return _("{total} against {target}", total=total, target=target)
    return ""


def _with_sums(line: WorkingLine) -> Iterator[Html]:
    """Its dice, and what they came to wherever that is more than meets the eye."""
    if type(line.value) is not int:
        for detail in line.details:
            yield from _with_sums(detail)
        yield from map(faces, own_throws(line))
        return
    throws = list(all_throws(line))
    yield from map(faces, throws)
    if throws and (more := line.value - sum(throw.total for throw in throws)):
        is_added = len(throws) == 1 and any(own_throws(line)) and _is_plain_sum(line.formula)
        sign = f"{show_modifier(more)} =" if is_added else "→"
        yield tag("span", f"{sign} {show(line.value)}", class_="came-to")


def _is_plain_sum(node: syntax.Node) -> bool:
    """Dice with something added or taken off."""
    is_led_by_dice = isinstance(next(syntax.children(node), None), syntax.DiceTerm)
    return isinstance(node, syntax.Arithmetic) and is_sum(node) and is_led_by_dice


def _purpose(line: WorkingLine) -> Html:
    """Dice that were tapped or typed have no step to name them, so they are spelt out."""
    if line.played and not line.played.mechanic.name and line.name == LONE_STEP:
        return tag("small", local_dice(line.played.step.formula.text), class_="purpose notation")
    return tag("small", line.label, class_="purpose")
