"""What the live sheet shows of a character: its values, its limits, and what is left to spend."""

from collections.abc import Collection
from contextlib import suppress

from calculators import messages
from calculators.allowances import Allowance, allowance_of, budget_of, passes, track_length
from calculators.characters import ROW_TEST, Character
from calculators.errors import RuleError
from calculators.model.amounts import Amount
from calculators.model.dice import Dice
from calculators.model.values import Link, Requirement, show
from calculators.numerals import Number
from calculators.words import _


def sheet_answer(character: Character, in_full: Collection[str]) -> messages.SheetAnswer:
    """`in_full` names the keyed groups that show a row for every key."""
    derived, linked, limits, flags = {}, {}, {}, dict(character.flags)
    for path, owner, field in character.places(in_full):
        if field.formula and (field.optional or not field.hidden):
            value = character.value(owner, field.name)
            derived[path] = show(value, field), isinstance(value, Dice) and not value.is_fixed
            if field.type == "link" and isinstance(value, tuple):
                linked[path] = [item.key for item in value if isinstance(item, Link)]
        if field.is_limited or field.resets:
            with suppress(RuleError):  # a limit may rest on a value that is not filled in yet
                allowance = allowance_of(character.rules, owner, field)
                limits[path] = _limit(allowance)
                if not allowance.is_short and (error := next(allowance.errors(), None)):
                    flags.setdefault(path, error.message)
    kind = character.rules.kinds[character.link.kind]
    return messages.SheetAnswer(
        derived=derived,
        linked=linked,
        limits=limits,
        requirements=[_standing(character, need) for need in kind.requires],
        tracks={
            label: track_length(character.rules, character.link, label) for label in kind.tracks
        },
        suited=_suited(character),
        unmet=character.unmet(),
        flags=flags,
        missing=character.missing,
        chosen=character.chosen,
        renamed=character.renamed,
    )


def _limit(allowance: Allowance) -> messages.Limit:
    amount, low, high = (
        None if number is None else float(number)
        for number in (next(iter(allowance.amounts), None), allowance.low, allowance.high)
    )
    return messages.Limit(amount=amount, low=low, high=high)


def _standing(character: Character, need: Requirement) -> messages.Standing:
    """A test that cannot be worked out yet is not met."""
    standing = messages.Standing(isMet=not need.test, words="", share=None)
    if not need.test:
        return standing
    with suppress(RuleError):
        standing["isMet"] = passes(character.rules, character.link, need.test)
    if budget := budget_of(character.rules, character.link, need.test):
        allowed, left = budget
        if _size(left) >= 0:
            standing["words"] = _("{left} left of {all}", left=show(left), all=show(allowed))
        elif standing["isMet"]:  # by another way than the budget
            return standing
        else:
            over = left.changed(lambda end: -end) if isinstance(left, Amount) else -left
            standing["words"] = _("{over} too many, of {all}", over=show(over), all=show(allowed))
        whole = _size(allowed)
        standing["share"] = float(1 - _size(left) / whole) if whole > 0 else 1 - float(_size(left))
    return standing


def _size(measure: Number | Amount) -> Number:
    return measure.worth[0] if isinstance(measure, Amount) else measure


def _suited(character: Character) -> dict[str, list[str]]:
    """For each mechanic with an `if`, the paths of the rows that pass it."""
    suited: dict[str, list[str]] = {}
    for mechanic in character.rules.mechanics.values():
        for name, formulas in mechanic.from_row.items():
            if ROW_TEST in formulas and name in character.rules.fields_of(character.link):
                suited.setdefault(mechanic.id, []).extend(
                    path
                    for path, row in character.rows(name).items()
                    if character.suits(row, formulas[ROW_TEST])
                )
    return suited
