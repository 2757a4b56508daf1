"""The page's way into the engine: JSON in, JSON out. It runs in Pyodide, in a worker."""

import json
import pickle
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from calculators import questions
from calculators.characters import SAVED_KEY, Character
from calculators.errors import RuleError
from calculators.evaluation.throws import Hand
from calculators.model.fields import spell_value
from calculators.model.rules import Mechanic, Rules
from calculators.model.values import Link
from calculators.questions import InputError
from calculators.views import working
from calculators.views.panel import Setting, panel, problem

FORMULA_INPUT = "formula"
PACKED_RULES = "rules.pickle"


def pack(rules: Rules) -> bytes:
    """The checked rules for `open_game`.

    A pickle spares the browser a second reader of the format. It is only ever read by the copy of
    this package that the same build put beside it, and is never stored.
    """
    return pickle.dumps(rules, protocol=4)


def open_game(home: str) -> "PageEngine":
    """`home` is the archive, or the folder, that this package was imported from."""
    packed = __loader__.get_data(f"{home}/{PACKED_RULES}")  # type: ignore[name-defined]
    return PageEngine(pickle.loads(packed))  # noqa: S301


class PageEngine:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def answer(self, question: str) -> str:
        request = json.loads(question)
        replies = {"odds": self._odds, "roll": self._roll, "fill": self._fill, "sheet": self._sheet}
        reply = replies[request["ask"]]
        try:
            return json.dumps(reply(request))
        except InputError as bad:
            flags = {name: error.with_hint() for name, error in bad.errors.items()}
            return json.dumps({"flags": flags})
        except RuleError as error:
            return json.dumps({"problem": problem(error)})

    def _odds(self, request: Mapping[str, Any]) -> Mapping[str, object]:
        now = self._setting(request, request["inputs"])
        pinned = self._setting(request, request["pinned"]) if request.get("pinned") else None
        return asdict(panel(self._rules, now, pinned, request.get("sweep")))

    def _roll(self, request: Mapping[str, Any]) -> Mapping[str, object]:
        hand = Hand(typed=request.get("dice", ""))
        typed = self._from_row(request) if "row" in request else request.get("inputs", {})
        if "table" in request:
            roll = questions.roll(self._rules, self._rules.tables[request["table"]], {}, hand)
        else:
            roll = questions.roll(self._rules, *self._setting(request, typed), hand)
        rows = [line.row for line in roll.lines if line.row]
        return {"working": working.as_html(roll), "rows": rows, "inputs": typed}

    def _from_row(self, request: Mapping[str, Any]) -> Mapping[str, Sequence[str]]:
        mechanic = self._rules.mechanics[request["mechanic"]]
        character = self._character(request)
        typed = character.row_inputs(mechanic, *request["row"])
        return typed | _filled(character.rules, mechanic, typed, character.link)

    def _fill(self, request: Mapping[str, Any]) -> Mapping[str, object]:
        mechanic = self._rules.mechanics[request["mechanic"]]
        typed = {
            name: texts
            for name, texts in request["inputs"].items()
            if name in request["edited"] or not mechanic.inputs[name].from_sheet
        }
        if isinstance(request["character"], str):  # a ready-made one's key
            rules, link = self._rules, self._rules.entry_names.find(request["character"])
        else:
            character = self._character(request)
            rules, link = character.rules, character.link
        return {"inputs": _filled(rules, mechanic, typed, link)}

    def _sheet(self, request: Mapping[str, Any]) -> Mapping[str, object]:
        character = self._character(request)
        return {
            "derived": character.derived(request["inFull"]),
            "unmet": character.unmet(),
            "flags": character.flags,
            "missing": character.missing,
            "chosen": character.chosen,
        }

    def _character(self, request: Mapping[str, Any]) -> Character:
        typed = request["character"]
        return Character(self._rules, typed[SAVED_KEY]["kind"], typed)

    def _setting(self, request: Mapping[str, Any], typed: Mapping[str, Sequence[str]]) -> Setting:
        if not request.get("mechanic"):
            return Setting(questions.free_formula(self._rules, typed[FORMULA_INPUT][0]), {})
        mechanic = self._rules.mechanics[request["mechanic"]]
        return Setting(mechanic, questions.read_inputs(self._rules, mechanic, typed))


def _filled(
    rules: Rules, mechanic: Mechanic, typed: Mapping[str, Sequence[str]], character: Link
) -> dict[str, list[str]]:
    filled = questions.from_sheet(rules, mechanic, typed, character)
    return {name: spell_value(mechanic.inputs[name], value) for name, value in filled.items()}
