"""The page's way into the engine: JSON in, JSON out. It runs in Pyodide, in a worker."""

import json
import pickle
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from calculators import messages, questions
from calculators.calculator import FORMULA_INPUT, answer_odds, setting_of
from calculators.characters import SAVED_KEY, Character
from calculators.errors import RuleError
from calculators.evaluation.throws import Hand
from calculators.model.fields import spell_value
from calculators.model.rules import Mechanic, Rules
from calculators.model.values import Link
from calculators.questions import InputError
from calculators.sheet_answers import sheet_answer
from calculators.sheet_rolls import sheet_roll
from calculators.views.panel import problem
from calculators.views.story import next_throw, story
from calculators.words import ENGLISH, Catalogue, speaking

PACKED_RULES = "rules.pickle"


def open_game(home: str) -> "PageEngine":
    """`home` is the archive, or the folder, that this package was imported from."""
    packed = __loader__.get_data(f"{home}/{PACKED_RULES}")  # type: ignore[name-defined]
    return PageEngine(*pickle.loads(packed))  # noqa: S301


class PageEngine:
    """Answers the questions that `messages` describes."""

    def __init__(self, rules: Rules, catalogue: Catalogue = ENGLISH) -> None:
        self._rules = rules
        self._catalogue = catalogue

    def shapes(self) -> str:
        """For the page to check its own end of each message."""
        return json.dumps(messages.SHAPES)

    def answer(self, text: str) -> str:
        question = json.loads(text)
        ask = question.pop("ask")
        messages.check(question, messages.SHAPES[ask]["question"], ask)
        with speaking(self._catalogue):
            return json.dumps(self._reply(ask, question))

    def _reply(self, ask: str, question: Mapping[str, Any]) -> Mapping[str, object]:
        replies: Mapping[str, Callable[[Any], Mapping[str, object]]] = {
            "odds": self._odds,
            "roll": self._roll,
            "fill": self._fill,
            "sheet": self._sheet,
            "play": self._play,
        }
        try:
            return replies[ask](question)
        except InputError as bad:
            flags = {name: error.with_hint() for name, error in bad.errors.items()}
            return messages.BadInputs(flags=flags)
        except RuleError as error:
            is_typed = not question.get("mechanic") and FORMULA_INPUT in question.get("inputs", ())
            return messages.Refusal(problem=problem(self._rules, error, is_typed=is_typed))

    def _odds(self, question: messages.OddsQuestion) -> messages.OddsAnswer:
        return answer_odds(self._rules, question)

    def _roll(self, question: messages.RollQuestion) -> messages.RollAnswer:
        hand = Hand(question.get("seed"), question.get("dice", ""))
        typed = question.get("inputs", {})
        if "table" in question:
            roll = questions.roll(self._rules, self._rules.tables[question["table"]], {}, hand)
        else:
            setting = setting_of(self._rules, question.get("mechanic"), typed)
            roll = questions.roll(self._rules, *setting, hand)
        rows = [line.row for line in roll.lines if line.row]
        working = story(self._rules, roll)
        return messages.RollAnswer(working=working, next=next_throw(roll), rows=rows)

    def _fill(self, question: messages.FillQuestion) -> messages.FillAnswer:
        mechanic = self._rules.mechanics[question["mechanic"]]
        typed = {
            name: texts
            for name, texts in question["inputs"].items()
            if name in question["edited"] or not mechanic.inputs[name].from_sheet
        }
        if isinstance(question["character"], str):
            rules, link = self._rules, self._rules.entry_names.find(question["character"])
        else:
            character = self._character(question["character"])
            rules, link = character.rules, character.link
        return messages.FillAnswer(inputs=_filled(rules, mechanic, typed, link))

    def _sheet(self, question: messages.SheetQuestion) -> messages.SheetAnswer:
        return sheet_answer(self._character(question["character"]), question["inFull"])

    def _play(self, question: messages.PlayQuestion) -> messages.PlayAnswer:
        return sheet_roll(self._character(question["character"]), question)

    def _character(self, saved: messages.SavedCharacter) -> Character:
        return Character(self._rules, saved[SAVED_KEY]["kind"], saved)


def _filled(
    rules: Rules, mechanic: Mechanic, typed: Mapping[str, Sequence[str]], character: Link
) -> dict[str, list[str]]:
    filled = questions.from_sheet(rules, mechanic, typed, character)
    return {name: spell_value(mechanic.inputs[name], value) for name, value in filled.items()}
