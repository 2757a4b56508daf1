"""The table of formula functions is whole, and takes no name from a game."""

import re
from importlib import import_module
from string import Formatter

import pytest

from calculators.functions.all_functions import FUNCTIONS
from calculators.functions.function import Function
from calculators.language.syntax import Call, Name
from tests.support import ROOT, chances

MANUAL = (ROOT / "docs/formulas.md").read_text(encoding="utf-8")


def test_every_function_that_is_written_is_in_the_table():
    files = (ROOT / "calculators/functions").glob("*.py")
    modules = [import_module(f"calculators.functions.{file.stem}") for file in files]
    written = {one for module in modules for one in vars(module).values() if type(one) is Function}
    assert written == set(FUNCTIONS.values())


@pytest.mark.parametrize("name", FUNCTIONS)
def test_each_function_has_a_row_in_the_manual(name):
    assert re.search(rf"^\|.*(`{name}`|\b{name}\()", MANUAL, re.MULTILINE)


@pytest.mark.parametrize("function", FUNCTIONS.values(), ids=FUNCTIONS)
def test_each_functions_words_hold_all_its_arguments(function):
    fewest, most = function.takes
    assert fewest >= 1
    for number in range(fewest, min(most, 4) + 1):
        arguments = tuple(Name(f"argument_{place}") for place in range(number))
        sentence, gaps = function.words(Call(function.name, arguments))
        assert {gap for _, gap, _, _ in Formatter().parse(sentence) if gap} == set(gaps)
        assert all(argument.name in repr(gaps) for argument in arguments)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_mechanic_input_or_step_may_have_a_functions_name(blank, name):
    blank.write(
        "mechanics/all.yml",
        f"""
        - name: {name.title()}
          inputs: {{{name}: {{type: integer, default: 1}}}}
          steps: {{more: {name} + 1}}
        - name: Caller
          steps:
            {name}: {name}({name}=4).more + {name}().more
            last: max({name}, 0) + round(1 / 3)
          show: [last]
        """,
    )
    assert chances(blank.odds("Caller")["last"]) == {7: 1}
