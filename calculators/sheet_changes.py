"""What a roll offers to write on the live sheet, such as a new level or the healing of a rest."""

from collections.abc import Iterator, Mapping

from calculators import messages
from calculators.allowances import allowance_of
from calculators.characters import Character
from calculators.evaluation.scope import Scope
from calculators.evaluation.solver import Solver
from calculators.model.fields import fit, spell_value
from calculators.model.rules import Mechanic
from calculators.model.values import Absent, Field, Value, show


def sheet_changes(
    character: Character, mechanic: Mechanic, values: Mapping[str, Value]
) -> Iterator[messages.SheetChange]:
    """`values` are the roll's inputs and results. What rests on a blank is left as it is."""
    rules, scope = character.rules, Scope({**values, "sheet": character.link})
    for name, field in rules.fields_of(character.link).items():
        if name not in mechanic.to_sheet:
            continue
        computed = Solver(rules).records.certain(mechanic.to_sheet[name], scope)
        before = character.value(character.link, name)
        after = fit(field.unbounded, computed, rules.entry_names)
        if after != before and not isinstance(after, Absent):
            yield messages.SheetChange(
                name=name,
                value="" if _is_full(character, field, after) else spell_value(field, after)[0],
                label=field.label,
                before=show(before, field),
                after=show(after, field),
            )


def _is_full(character: Character, field: Field, value: Value) -> bool:
    """A full resource is not written, so that it follows its maximum up a level."""
    starts_full = bool(field.resets) and field.default is None
    return starts_full and value == allowance_of(character.rules, character.link, field).high
