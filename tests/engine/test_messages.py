"""The messages between a page and the engine keep their shapes, and the game's language."""

import json
import pickle

import pytest

from builder.outputs.site.packing import pack
from calculators import messages
from calculators.browser import PageEngine
from calculators.model.rules import Rules
from calculators.words import ENGLISH, Catalogue


def ask(catalogue=ENGLISH, **question):
    engine = PageEngine(*pickle.loads(pack(Rules(), catalogue)))
    answer = json.loads(engine.answer(json.dumps(question)))
    messages.check(answer, json.loads(engine.shapes())[question["ask"]]["answer"], "answer")
    return answer


@pytest.mark.parametrize(
    "misfit",
    [
        {},
        {"inputs": {"formula": "d6"}},
        {"inputs": {"formula": ["d6"]}, "pined": None},
        {"inputs": {"formula": ["d6"]}, "sweep": ["one"]},
    ],
)
def test_a_question_of_the_wrong_shape_is_refused(misfit):
    with pytest.raises(TypeError, match="does not fit"):
        ask(ask="odds", **misfit)


def test_the_engine_answers_in_the_words_packed_with_the_rules():
    words = {"on average": ["im Mittel"], "The formula ends too soon.": ["Da fehlt etwas."]}
    german = Catalogue("de", words)
    answer = ask(german, ask="odds", inputs={"formula": ["2d6"]})
    assert answer["outputs"] == {"result": ["7", "im Mittel"]}
    assert "Da fehlt etwas." in ask(german, ask="roll", inputs={"formula": ["2 +"]})["problem"]
    assert ask(ask="odds", inputs={"formula": ["2d6"]})["outputs"]["result"][1] == "on average"
