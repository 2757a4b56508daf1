"""A step's sentence must not hold a number or dice that its formula does not use."""

import re
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

from builder.load.checks.used_figures import DICE, NUMBER, UsedFigures, standard_figures
from builder.load.reading.reader import Reader
from builder.model.game import Game
from calculators.errors import RuleError
from calculators.model.rules import Mechanic, Rules, Step
from calculators.numerals import read_number

# What is no figure of the rule: a link, a computed value, a comment, an ordinal, another step's
# number, or the end of a word such as THAC0.
_SKIPPED = (
    r"\[\[.*?\]\]|\]\([^)]*\)|`=[^`]*`|%%.*?%%|<[^<>\s][^<>]*>|&#?\w+;|\[\^\w+\]"
    r"|\d+(?:st|nd|rd|th)\b|\bsteps?\s+\d+|(?m:^\s*\d+[.)]\s)"
    r"|\b[^\W\d]{2,}\d+"
)
_FIGURE = re.compile(
    rf"{_SKIPPED}|(?P<dice>{DICE})|(?P<number>{NUMBER})(?P<unit>\s?%|\s+dice\b|-sided\b)?",
    re.IGNORECASE | re.DOTALL,
)


def check(game: Game, reader: Reader) -> None:
    rules = game.rules
    for mechanic in rules.mechanics.values():
        for step in mechanic.steps.values():
            if step.text and rules.unsound.isdisjoint((mechanic, step.formula)):
                sentence = game.texts.documents[step.text].source
                for figure in _unused(rules, mechanic, step, standard_figures(sentence.value)):
                    said = figure["dice"] or figure["number"]
                    message = f'The sentence says {said}, but "{step.name}" does not use it.'
                    at, hint = sentence.part(*figure.span()), "Correct the sentence or the formula."
                    reader.problems.warn("step-drift", at, message, hint)


def _unused(rules: Rules, mechanic: Mechanic, step: Step, sentence: str) -> Iterator[re.Match[str]]:
    figures = [found for found in _FIGURE.finditer(sentence) if found["dice"] or found["number"]]
    if not figures:
        return
    used = UsedFigures(rules, mechanic, step)
    for figure in figures:
        with suppress(RuleError):  # a run of digits too long to be a number
            if not _is_used(figure, used):
                yield figure


def _is_used(figure: re.Match[str], used: UsedFigures) -> bool:
    if figure["dice"]:
        return used.has_dice(figure["dice"])
    number, unit = read_number(figure["number"]), (figure["unit"] or "").strip().lower()
    if number is None or used.has_number(number):
        return True
    if unit == "%":
        return used.has_number(Fraction(number) / 100)
    return bool(unit) and used.has_dice(f"d{number}" if unit == "-sided" else f"{number}d")
