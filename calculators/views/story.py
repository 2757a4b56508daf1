"""A roll as a player reads it: the result, the dice, a few sentences, and every step folded."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from calculators.checking.step_fields import fields_in
from calculators.evaluation.roller import WorkingLine
from calculators.language import syntax
from calculators.model.rules import Mechanic, Rules, Table
from calculators.model.values import Record
from calculators.questions import Roll
from calculators.views.faces import all_throws, faces, own_throws
from calculators.views.headline import dice_of, outcome_of, verdict, was_skipped
from calculators.views.markup import Html, fold, html, tag
from calculators.views.reasons import ReasonWords
from calculators.views.working import note, value_of
from calculators.wording.names import Vocabulary
from calculators.words import _

_MOST_SENTENCES = 5
_LONGEST_REASON = 110  # letters; a longer one is left to the fold
_SENTENCE_END = re.compile(r"(?<=[.!?])\s")


def story(rules: Rules, roll: Roll) -> Html:
    told, remark = _worth_telling(roll), note(roll.hand)
    untold = [line for line in roll.lines if line.name not in {one.name for one in told}]
    sentences = [_told(rules, line, untold) for line in told]
    has_more = max(len(told), 1) < len(roll.lines) or any(line.details for line in roll.lines)
    return html(
        verdict(roll),
        dice_of(roll.lines),
        tag("div", sentences, class_="story") if told else (),
        tag("p", remark, class_="note") if remark else (),
        fold(_("Every step"), _every_step(rules, roll.lines)) if has_more else (),
    )


def next_throw(roll: Roll) -> str:
    """What a player with real dice must do after those that they typed, if anything."""
    if not roll.hand.rolled:
        return ""
    if not (handful := roll.hand.next_throw):
        return _("Next, draw a card and type its number.")
    dice = f"{handful.count}{handful.die_name}"
    step = next((one for one in roll.lines if one.played and not one.played.is_typed), None)
    if step and step.played and step.played.mechanic.name and not step.played.mechanic.repeat:
        return _("Next, throw {dice} for {step}.", dice=dice, step=step.label)
    return _("Next, throw {dice}.", dice=dice)


def _worth_telling(roll: Roll) -> list[WorkingLine]:
    """The steps that the author wrote sentences for, or else a few. All of a table's lines."""
    if not roll.shown:
        return list(roll.lines)
    steps = [line for line in roll.lines if line.played and not was_skipped(line)]
    chosen = [line for line in steps if line.played and line.played.step.text]
    chosen = [line for line in chosen if not _is_idle_no(line, roll.shown)]
    if len(chosen) > _MOST_SENTENCES:
        chosen = [line for line in chosen if line.name in roll.shown or not _adds_nothing(line)]
    if not chosen:
        chosen = [line for line in steps if not _goes_without_saying(line)]
        if len(chosen) > _MOST_SENTENCES:
            chosen = [line for line in chosen if line.name in roll.shown]
    return [told for line in chosen for told in _with_rows(line)]


def _with_rows(line: WorkingLine) -> Iterator[WorkingLine]:
    """What a table said is told in place of a step that is only its row."""
    rows = [detail for detail in line.details if not detail.played]
    if len(rows) <= _MOST_SENTENCES:
        yield from rows
    if not (rows and isinstance(line.value, Record)):
        yield line


def _goes_without_saying(line: WorkingLine) -> bool:
    """Plain dice, which are drawn, and whatever is only looked up for later steps."""
    has_news = any(all_throws(line)) or not all(detail.played for detail in line.details)
    is_looked_up = isinstance(line.value, Record) and not has_news
    return is_looked_up or isinstance(line.formula, syntax.DiceTerm)


def _is_idle_no(line: WorkingLine, shown: Sequence[str]) -> bool:
    """A lesser result that did not come about, and took no dice to settle."""
    return line.value is False and line.name in shown[1:] and not any(all_throws(line))


def _adds_nothing(line: WorkingLine) -> bool:
    return type(line.value) is int and line.value == 0 and not any(all_throws(line))


def _told(rules: Rules, line: WorkingLine, untold: Sequence[WorkingLine]) -> Html:
    outcome = _brief(rules, line, untold)
    if not (line.played and line.played.step.text):
        return tag("p", outcome)
    opening = _SENTENCE_END.split(str(line.played.step.text).strip())[0]
    for kind in (Mechanic.kind, Table.kind, *rules.kinds):
        opening = re.sub(rf"\b{re.escape(kind)}:(?=\S)", "", opening)  # as in [[table:Wounds]]
    if isinstance(line.value, Record):
        return tag("p", tag("em", opening), ((" ", _brief(rules, one)) for one in _gist(line)))
    return tag("p", tag("em", opening), " ", outcome)


def _gist(line: WorkingLine) -> list[WorkingLine]:
    """Of a step that is a whole mechanic: its first roll, and its main result."""
    steps = [one for one in line.details if one.played and not was_skipped(one)]
    rolled = [one for one in steps if any(all_throws(one))][:1]
    main = [one for one in steps if one.played and one.name in one.played.mechanic.show[:1]]
    return [one for one in steps if any(one is told for told in rolled + main)]


def _brief(rules: Rules, line: WorkingLine, untold: Sequence[WorkingLine] = ()) -> Html:
    reason = _reason(rules, line, untold)
    return outcome_of(line, reason if len(reason) <= _LONGEST_REASON else "")


def _every_step(rules: Rules, lines: Sequence[WorkingLine]) -> Html:
    def item(line: WorkingLine) -> Html:
        outcome = (
            line.label
            if line.details and isinstance(line.value, Record)
            else outcome_of(line, _reason(rules, line))
        )
        details = _every_step(rules, line.details) if line.details else ()
        return tag("li", outcome, " ", map(faces, own_throws(line)), details)

    return tag("ol", map(item, lines), class_="working")


def _reason(rules: Rules, line: WorkingLine, untold: Sequence[WorkingLine] = ()) -> str:
    """A step that only repeats another mechanic's, or an `untold` one, gives that one's reason."""
    if not line.played:
        return ""
    words = ReasonWords(_vocabulary(rules, line.played.mechanic), line.played.values)
    if borrowed := words.borrowed_step(line.formula):
        sources = [detail for detail in line.details if detail.name == borrowed]
        return _reason(rules, sources[-1], line.details) if sources else ""
    if repeated := words.repeated_name(line.formula):
        for place, source in enumerate(untold):
            if source.name == repeated:
                return _reason(rules, source, untold[:place])
    reason = words.reason(line.formula)
    return "" if reason in (line.label, value_of(line)) else reason


@lru_cache(maxsize=100)
def _vocabulary(rules: Rules, mechanic: Mechanic) -> Vocabulary:
    return Vocabulary(rules, fields_in(rules, mechanic))
