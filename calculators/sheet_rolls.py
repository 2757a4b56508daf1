"""The rolls of the live sheet: a row's mechanic, a field's own dice, or plain dice."""

from collections.abc import Collection, Sequence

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
    rules = character.rules
    mechanic = rules.mechanics[question["mechanic"]]
    typed = character.row_inputs(mechanic, *question["row"])
    filled = questions.from_sheet(rules, mechanic, typed, character.link)
    typed |= {name: spell_value(mechanic.inputs[name], value) for name, value in filled.items()}
    asked = {
        name: question.get("against", {}).get(name) or "".join(spell_value(field, field.default))
        for name, field in mechanic.inputs.items()
        if name not in typed and field.default and field.type in NUMERIC and not field.many
    }
    typed |= {name: [text] for name, text in asked.items()}
    roll = questions.roll(rules, mechanic, questions.read_inputs(rules, mechanic, typed), hand)
    answer = _answer(rules, roll)
    answer["inputs"] = typed
    answer["asked"] = [(name, mechanic.label(name), text) for name, text in asked.items()]
    own = _own_total(mechanic, roll.lines, asked) or _first_called_roll(roll.lines)
    if asked and own:
        answer["own"] = [(own.label, show(own.value))]
    return answer


def _own_total(
    mechanic: Mechanic, lines: Sequence[WorkingLine], asked: Collection[str]
) -> WorkingLine | None:
    """The last number that the first dice lead to, before the foe's numbers come into it."""
    theirs, rolled, total = set(asked), set[str](), None
    for line in (line for line in lines if line.name in mechanic.steps):
        mentions = set(mechanic.steps[line.name].formula.mentions)
        if mentions & theirs:
            if mentions & rolled:
                break
            theirs.add(line.name)
        elif type(line.value) is int and (mentions & rolled or (_has_dice(line) and not rolled)):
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


def _answer(rules: Rules, roll: questions.Roll) -> messages.PlayAnswer:
    results = [(line.label, show(line.value)) for line in roll.lines if line.name in roll.shown]
    return messages.PlayAnswer(
        own=[], results=results, working=story(rules, roll), asked=[], inputs={}
    )
