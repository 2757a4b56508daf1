"""The page's way into the engine: JSON in, JSON out. It runs in Pyodide, in a worker."""

import json
import pickle
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from calculators import questions
from calculators.errors import RuleError
from calculators.evaluation.throws import Hand
from calculators.model.fields import spell_value
from calculators.model.rules import Rules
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


def open_game(folder: str) -> "Game":
    return Game(pickle.loads(Path(folder, PACKED_RULES).read_bytes()))  # noqa: S301


class Game:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def answer(self, question: str) -> str:
        request = json.loads(question)
        reply = {"odds": self._odds, "roll": self._roll, "fill": self._fill}[request["ask"]]
        try:
            return json.dumps(reply(request))
        except InputError as bad:
            flags = {name: f"{error} {error.hint}".strip() for name, error in bad.errors.items()}
            return json.dumps({"flags": flags})
        except RuleError as error:
            return json.dumps({"problem": problem(error)})

    def _odds(self, request: Mapping[str, Any]) -> Mapping[str, object]:
        now = self._setting(request, request["inputs"])
        pinned = self._setting(request, request["pinned"]) if request.get("pinned") else None
        return asdict(panel(self._rules, now, pinned, request.get("sweep")))

    def _roll(self, request: Mapping[str, Any]) -> Mapping[str, object]:
        hand = Hand(typed=request.get("dice", ""))
        if "table" in request:
            roll = questions.roll(self._rules, self._rules.tables[request["table"]], {}, hand)
        else:
            roll = questions.roll(self._rules, *self._setting(request, request["inputs"]), hand)
        rows = [line.row for line in roll.lines if line.row]
        return {"working": working.as_html(roll), "rows": rows}

    def _fill(self, request: Mapping[str, Any]) -> Mapping[str, object]:
        mechanic = self._rules.mechanics[request["mechanic"]]
        typed = {
            name: texts
            for name, texts in request["inputs"].items()
            if name in request["edited"] or not mechanic.inputs[name].from_sheet
        }
        character = self._rules.entry_names.find(request["character"])
        filled = questions.from_sheet(self._rules, mechanic, typed, character)
        return {
            "inputs": {
                name: spell_value(mechanic.inputs[name], value) for name, value in filled.items()
            }
        }

    def _setting(self, request: Mapping[str, Any], typed: Mapping[str, Sequence[str]]) -> Setting:
        if not request.get("mechanic"):
            return Setting(questions.free_formula(self._rules, typed[FORMULA_INPUT][0]), {})
        mechanic = self._rules.mechanics[request["mechanic"]]
        return Setting(mechanic, questions.read_inputs(self._rules, mechanic, typed))
