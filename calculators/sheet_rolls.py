"""The rolls of the live sheet: a mechanic for a row or a value, a field's dice, or plain dice."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from calculators import messages, questions
from calculators.characters import Character
from calculators.evaluation.roller import WorkingLine
from calculators.evaluation.scope import Scope
from calculators.evaluation.solver import Solver
from calculators.evaluation.throws import Hand, Throw
from calculators.language.spelling import pieces
from calculators.model.field_types import NUMERIC
from calculators.model.fields import fit, spell_value
from calculators.model.rules import Mechanic, Rules, Step
from calculators.model.values import Field, Value, show
from calculators.sheet_changes import sheet_changes
from calculators.views.story import story


def sheet_roll(character: Character, question: messages.PlayQuestion) -> messages.PlayAnswer:
    hand = Hand(question["seed"])
    if "row" in question:
        return _roll_row(character, question, hand)
    if "field" in question:
        return _roll_field(character, question["field"], hand)
    mechanic = questions.free_formula(character.rules, question["formula"])
    return _answer(character.rules, questions.roll(character.rules, mechanic, {}, hand))


def _roll_row(
    character: Character, question: messages.PlayQuestion, hand: Hand
) -> messages.PlayAnswer:
    """Whatever rests on a number that the player has not given yet is held back."""
    rules, mechanic = character.rules, character.rules.mechanics[question["mechanic"]]
    typed = _from_character(character, mechanic, question["row"])
    usual = _to_ask(mechanic, typed)
    given = {name: question.get("against", {}).get(name, "").strip() for name in usual}
    assumed = {name: given[name] or usual[name] for name in usual}
    typed |= {name: [text] for name, text in assumed.items()}
    inputs = questions.read_inputs(rules, mechanic, typed)
    roll = questions.roll(rules, mechanic, inputs, hand)

    numbers = [name for name in usual if mechanic.inputs[name].type in NUMERIC]
    blank = [name for name in numbers if not given[name]]
    own = _own_total(mechanic, roll.lines, numbers) or _first_called_roll(roll.lines)
    unknown = _resting_on(mechanic, blank)
    if mechanic.repeat or not (own or set(roll.shown) - unknown):
        # Nothing could be told without them, so the defaults are used, in plain sight.
        unknown = set()
    lead = [own] if own and numbers else []
    lines = _to_tell(roll, own, unknown) or lead
    told = {line.name: line for line in lines if line not in lead}
    results = [told[name] for name in roll.shown if name in told]
    known = roll._replace(lines=lines, shown=[line.name for line in results or lead])
    values = inputs | {line.name: line.value for line in roll.lines if line.name in roll.shown}
    return messages.PlayAnswer(
        own=_figures(lead),
        results=_figures(results),
        working=story(rules, known),
        asked=[
            _asked(rules, mechanic.inputs[name], "" if name in unknown else text)
            for name, text in assumed.items()
        ],
        inputs=typed,
        changes=[] if unknown else list(sheet_changes(character, mechanic, values)),
    )


def _from_character(character: Character, mechanic: Mechanic, row: str) -> dict[str, list[str]]:
    """A blank on the sheet is left out, to be asked for like the foe's numbers."""
    typed = {
        name: texts
        for name, texts in character.row_inputs(mechanic, row).items()
        if texts or not mechanic.inputs[name].default
    }
    filled = questions.from_sheet(character.rules, mechanic, typed, character.link)
    return typed | {name: spell_value(mechanic.inputs[name], one) for name, one in filled.items()}


def _to_ask(mechanic: Mechanic, typed: messages.Typed) -> Mapping[str, str]:
    """The numbers and choices that no sheet knows, each with its default. A 0 changes nothing."""
    return {
        name: "".join(spell_value(field, field.default))
        for name, field in mechanic.inputs.items()
        if field.type in (*NUMERIC, "choice") and field.default and not field.many
        if not typed.get(name)
    }


def _asked(rules: Rules, field: Field, value: str) -> messages.Asked:
    choices = rules.options_of(field) if field.type == "choice" else ()
    options = [(spell_value(field, choice)[0], str(choice)) for choice in choices]
    return messages.Asked(name=field.name, label=field.label, value=value, options=options)


def _to_tell(
    roll: questions.Roll, own: WorkingLine | None, unknown: Collection[str]
) -> list[WorkingLine]:
    """While a result is held back, the lines after the player's total are cut, but for a "yes"."""
    lines = [line for line in roll.lines if line.name not in unknown]
    if not own or own not in lines or not any(name in unknown for name in roll.shown):
        return lines
    end = lines.index(own) + 1
    later = (line for line in lines[end:] if line.name in roll.shown and line.value is not False)
    return [*lines[:end], *later]


def _resting_on(mechanic: Mechanic, inputs: Iterable[str]) -> set[str]:
    """Those inputs, and every step that needs one of them."""
    names = set(inputs)
    for step in mechanic.steps.values():
        if names.intersection(step.formula.mentions):
            names.add(step.name)
    return names


def _own_total(
    mechanic: Mechanic, lines: Sequence[WorkingLine], asked: Collection[str]
) -> WorkingLine | None:
    """The last number that the first dice lead to, before the foe's numbers come into it."""
    theirs, rolled, total = _resting_on(mechanic, asked), set[str](), None
    for line in (line for line in lines if line.name in mechanic.steps):
        follows = rolled.intersection(mechanic.steps[line.name].formula.mentions)
        if line.name in theirs:
            if follows:
                break
        elif type(line.value) is int and (follows or (_has_dice(line) and not rolled)):
            rolled.add(line.name)
            total = line
    return total


def _first_called_roll(lines: Sequence[WorkingLine]) -> WorkingLine | None:
    """For a mechanic that leaves its rolling to another."""
    inner = (detail for line in lines for detail in line.details)
    return next((line for line in inner if type(line.value) is int and _has_dice(line)), None)


def _has_dice(line: WorkingLine) -> bool:
    return any(isinstance(piece, Throw) for piece in pieces(line.working))


def _roll_field(character: Character, path: str, hand: Hand) -> messages.PlayAnswer:
    """The fields that its `roll` mentions become the inputs of a mechanic with one step."""
    rules = character.rules
    owner, field, formula = next(
        (owner, field, field.roll)
        for at, owner, field in character.places(rules.fields_of(character.link))
        if at == path and field.roll
    )
    scope = Scope({}, owner)
    fields: dict[str, Field] = {}
    for holder in reversed(scope.owners):
        fields |= rules.fields_of(holder)
    inputs: dict[str, Value] = {
        name: Solver(rules).records.find(name, scope) for name in formula.mentions if name in fields
    }
    steps = {"the roll": Step("the roll", field.label, formula)}
    mechanic = Mechanic("", "", {name: fields[name] for name in inputs}, steps, tuple(steps))
    roll = questions.roll(rules, mechanic, inputs, hand)
    answer = _answer(rules, roll)
    value = fit(field.unbounded, roll.lines[-1].value, rules.entry_names)
    answer["value"] = "".join(spell_value(field, value))
    return answer


def _figures(lines: Iterable[WorkingLine]) -> list[tuple[str, str]]:
    return [(line.label, show(line.value)) for line in lines]


def _answer(rules: Rules, roll: questions.Roll) -> messages.PlayAnswer:
    results = _figures(line for line in roll.lines if line.name in roll.shown)
    return messages.PlayAnswer(
        own=[], results=results, working=story(rules, roll), asked=[], inputs={}, changes=[]
    )
