"""Reading an `odds` block. It names a mechanic's inputs, so it is read after the mechanics."""

from builder.diagnostics.source_text import Text
from builder.load.files.yaml_tree import Node, Scalar, read_yaml
from builder.load.reading import forms
from builder.load.reading.forms import Form
from builder.load.reading.reader import Reader
from builder.load.reading.table_keys import RANGE
from builder.load.reading.values import read_field
from builder.model.worked_results import Axis, OddsTableRequest
from calculators.errors import RuleError
from calculators.model.field_types import NUMERIC
from calculators.model.fields import fit
from calculators.model.rules import Mechanic, Rules
from calculators.model.values import Field, Value
from calculators.names import Directory, fold
from calculators.numerals import read_number

_KEYS = ("mechanic", "result", "rows", "columns", "given", "title", "note")
_MOST_VALUES = {"rows": 200, "columns": 20}
_ALL = "all"


def read_odds_block(reader: Reader, rules: Rules, text: Text) -> OddsTableRequest | None:
    """None if it has a mistake, which has then been reported."""
    errors = reader.problems.errors_met
    node = read_yaml(text, reader.problems)
    if node is None:
        return None
    form = Form(node, "an odds block", _KEYS, reader.problems)
    form.require("mechanic", "result", "rows")
    mechanic = _mechanic(reader, rules, form)
    if mechanic is None:
        return None
    result = form.choice("result", mechanic.steps, f"a step of {mechanic.name}")
    rows, columns = (_axis(reader, rules, mechanic, form, key) for key in ("rows", "columns"))
    fixed = form.inner("given", '"given"', mechanic.inputs)
    given = {
        name: read_field(reader, mechanic.inputs[name], written)
        for name in fixed.keys_written()
        if (written := fixed.get(name))
    }
    if not (result and rows) or reader.problems.errors_met > errors:
        return None
    title, note = form.words("title"), form.words("note")
    question = OddsTableRequest(mechanic, result, rows, columns, given, title, note)
    _check_inputs(reader, form, question)
    return question if reader.problems.errors_met == errors else None


def _mechanic(reader: Reader, rules: Rules, form: Form) -> Mechanic | None:
    if name := form.scalar("mechanic"):
        with reader.reporting(name):
            mechanic = Directory(rules.mechanics.values()).find(name.value, ["mechanic"])
            rules.vouch_for(mechanic)
            return mechanic
    return None


def _axis(reader: Reader, rules: Rules, mechanic: Mechanic, form: Form, key: str) -> Axis | None:
    inner = form.inner(key, f'"{key}"', mechanic.inputs)
    names = inner.keys_written()
    if len(names) > 1:
        message = f'"{key}" can vary only one input.'
        reader.problems.error("wrong-shape", inner.at(names[1]), message, 'Move this to "given".')
    if len(names) != 1:
        return None
    inner.require(names[0])
    field, values = mechanic.inputs[names[0]], list[Value]()
    for item in forms.items(inner.get(field.name)):
        with reader.reporting(item):
            values += _values(reader, rules, field, item, _MOST_VALUES[key])
    if len(values) > _MOST_VALUES[key]:
        message = f"An odds table can have at most {_MOST_VALUES[key]} {key}."
        reader.problems.error("too-large", inner.at(field.name), message, "List fewer values.")
    elif not values and inner.get(field.name) and not reader.problems.errors_met:
        message = f"There is no {field.label} to list."
        reader.problems.error("bad-value", inner.at(field.name), message, "Vary another input.")
    return Axis(field, values)


def _values(reader: Reader, rules: Rules, field: Field, item: Node, most: int) -> list[Value]:
    """One value, a range of them, or all. A long run stops just past `most`."""
    words = item.value.strip() if isinstance(item, Scalar) else ""
    ends = list(map(read_number, RANGE.split(words, maxsplit=1)))
    run: list[Value]
    if field.type in NUMERIC and len(ends) == 2:
        run = _range(ends[0], ends[1], most)
    elif fold(words) == _ALL and not any(fold(str(o)) == _ALL for o in rules.options_of(field)):
        run = _every_value(rules, field, most)
    else:
        return [read_field(reader, field, item)]
    return [fit(field, value, rules.entry_names) for value in run]


def _range(low: object, high: object, most: int) -> list[Value]:
    if not (isinstance(low, int) and isinstance(high, int) and low <= high):
        message = "A range must run upward, between whole numbers."
        raise RuleError("bad-value", message, "Write it like 0-5, or list the values.")
    return list(range(low, min(high, low + most) + 1))


def _every_value(rules: Rules, field: Field, most: int) -> list[Value]:
    if field.type == "boolean":
        return [False, True]
    if field.type in ("link", "choice"):
        return rules.options_of(field)
    if field.min is None or field.max is None:
        message = f'{field.label} has no end of values, so "all" cannot list them.'
        raise RuleError("bad-value", message, "Give a range such as 0-5, or a list.")
    return _range(field.min, field.max, most)


def _check_inputs(reader: Reader, form: Form, question: OddsTableRequest) -> None:
    """Each input is set at most once, and one with no default must be set."""
    mechanic, named = question.mechanic, [question.rows.input.name]
    others = [("columns", question.columns.input.name)] if question.columns else []
    for key, name in [*others, *(("given", name) for name in question.given)]:
        if name in named:
            message = f'"{name}" is set twice in this block.'
            reader.problems.error("repeated-key", form.at(key), message, "Keep one of them.")
        named.append(name)
    for name in (name for name in mechanic.required if name not in named):
        message = f'{mechanic.name} has no default for "{name}".'
        reader.problems.error("missing-key", form.at("mechanic"), message, 'Set it under "given".')
