"""Reading mechanics and their worked examples."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from builder.diagnostics.source_text import Text
from builder.load.files.yaml_tree import Items, Node, Pair, Pairs
from builder.load.reading import forms
from builder.load.reading.fields import check_name, has_unread_field, read_fields
from builder.load.reading.forms import Form
from builder.load.reading.identity import IDENTITY_KEYS, Identity
from builder.load.reading.printed_parts import read_printed_parts
from builder.load.reading.reader import Reader
from builder.load.reading.values import read_condition, read_field, read_text
from calculators.characters import ROW_TEST
from calculators.language.syntax import Formula, Literal
from calculators.model.rules import MECHANIC_PARTS, Example, Mechanic, Repeat, Step
from calculators.model.values import Field, Value
from calculators.names import label_for

MECHANIC_KEYS = (
    *IDENTITY_KEYS,
    "inputs",
    "requires",
    "repeat",
    "steps",
    "show",
    "examples",
    "from_row",
    "to_sheet",
    "print",
)
REPEAT_KEYS = ("start", "steps", "until")
STEP_KEYS = ("formula", "label", "text")


def read_mechanics(reader: Reader, identities: Sequence[Identity]) -> dict[str, Mechanic]:
    mechanics = [_read_mechanic(reader, identity) for identity in identities]
    return {mechanic.id: mechanic for mechanic in mechanics if mechanic.id}


def _read_mechanic(reader: Reader, identity: Identity) -> Mechanic:
    errors = reader.problems.errors_met
    form = Form(identity.node, f'the mechanic "{identity.name}"', MECHANIC_KEYS, reader.problems)
    form.require("name", "steps")
    inputs = read_fields(reader, form.pairs("inputs"), ("sheet",), inputs=True)
    steps = {pair.key.value: _read_step(reader, pair, inputs) for pair in form.pairs("steps")}
    repeat = _read_repeat(reader, form, inputs, steps) if form.get("repeat") else None
    show = form.choices("show", steps, f"a step of {identity.name}") if steps else ()
    requires = read_condition(reader, written) if (written := form.get("requires")) else None
    sound = reader.problems.errors_met == errors and not has_unread_field(inputs)
    examples = [
        _read_example(reader, node, inputs, steps) for node in forms.items(form.get("examples"))
    ]
    mechanic = Mechanic(
        identity.id,
        identity.name,
        inputs,
        steps,
        show or tuple(steps)[-1:],
        identity.aliases,
        read_text(reader, form),
        requires,
        tuple(examples),
        {pair.key.value: _read_row(reader, pair, inputs) for pair in form.pairs("from_row")},
        read_printed_parts(reader, form, MECHANIC_PARTS, Mechanic.printed),
        repeat,
        _read_changes(reader, form),
    )
    reader.places[mechanic] = identity.at
    for key, _node in (*form.pairs("to_sheet"), *form.pairs("from_row")):
        reader.places[mechanic, key.value] = key
    if not sound:
        reader.unsound.add(mechanic)
    return mechanic


def _read_repeat(
    reader: Reader, mechanic: Form, inputs: Collection[str], later: Collection[str]
) -> Repeat | None:
    form = mechanic.inner("repeat", '"repeat"', REPEAT_KEYS)
    form.require("until")
    taken = [*inputs, *later]
    start = {pair.key.value: _read_step(reader, pair, taken) for pair in form.pairs("start")}
    steps = {pair.key.value: _read_step(reader, pair, inputs) for pair in form.pairs("steps")}
    until = next((pair for pair in mechanic.pairs("repeat") if pair.key.value == "until"), None)
    if until is None:
        return None
    counter = "" if Repeat.counter in (*taken, *start, *steps) else Repeat.counter
    return Repeat(start, steps, _read_step(reader, until, [*start, *steps]), counter)


def _read_row(reader: Reader, written: Pair, inputs: Collection[str]) -> dict[str, Formula]:
    keys = (*inputs, ROW_TEST)
    form = Form(written.value, f'"from_row" for {written.key.value}', keys, reader.problems)
    texts = ((name, form.scalar(name)) for name in form.keys_written())
    return {name: reader.formula(text) for name, text in texts if text}


def _read_changes(reader: Reader, mechanic: Form) -> dict[str, Formula]:
    names = [key.value for key, _node in mechanic.pairs("to_sheet")]
    if not names:
        return {}
    mechanic.require("from_row")
    form = mechanic.inner("to_sheet", '"to_sheet"', names)
    return {name: reader.formula(text) for name in names if (text := form.scalar(name))}


def _read_step(reader: Reader, written: Pair, inputs: Collection[str]) -> Step:
    key, node = written
    check_name(reader, key, inputs)
    label, sentence = label_for(key.value), None
    text: Text | None
    if isinstance(node, Pairs):
        form = Form(node, f'the step "{key.value}"', STEP_KEYS, reader.problems)
        form.require("formula")
        text, label = form.scalar("formula"), form.words("label", label)
        sentence = read_text(reader, form)
    else:
        text = (
            key.part(len(key.value), len(key.value))
            if forms.is_blank(node)
            else forms.scalar(node, "A step", reader.problems)
        )
    formula = reader.formula(text) if text else Formula("", Literal(None))
    return Step(key.value, label, formula, sentence)


def _read_example(
    reader: Reader, node: Node, inputs: Mapping[str, Field], steps: Collection[str]
) -> Example:
    """A step's value stays text until the checker has found the step's type. A list is faces."""
    errors = reader.problems.errors_met
    form = Form(node, "an example", ("text", "given", "expect"), reader.problems)
    form.require("expect")
    fields = {**{name: Field("text", name) for name in steps}, **inputs}
    values: dict[str, dict[str, Value]] = {"given": {}, "expect": {}}
    places = {}
    for key, names in (("given", fields), ("expect", steps)):
        part = form.inner(key, f'"{key}"', names)
        for name in part.keys_written():
            if written := part.get(name):
                is_faces = key == "given" and name in steps and isinstance(written, Items)
                field = replace(fields[name], many=True) if is_faces else fields[name]
                values[key][name] = read_field(reader, field, written)
                places[key, name] = written
        if key == "given":
            part.require(*(name for name, field in inputs.items() if field.required))
    sound = reader.problems.errors_met == errors
    expect = {name: values["expect"][name] for name in steps if name in values["expect"]}
    example = Example(read_text(reader, form), values["given"], expect)
    reader.places.update({(example, *key): written for key, written in places.items()})
    reader.places[example] = node
    if not sound:
        reader.unsound.add(example)
    return example
