"""What a sheet can show once one link, such as a playbook, is chosen and nothing else is."""

import re
from dataclasses import replace

from builder.model.game import Game
from calculators.evaluation.solver import Solver
from calculators.model.rules import Entry, Kind, Rules
from calculators.model.values import Link, Value

# It reads every link of the character, though it mentions no field.
_HAS = re.compile(r"\bhas\s*\(")


def with_draft(game: Game, kind: Kind, playbook: Link) -> Game:
    """The game, with a nameless draft character who has only that playbook."""
    draft = Entry(Link(kind.name, "", ""), {kind.sheet_per: playbook})
    return replace(game, rules=game.rules.with_entry(draft))


def settled_by(kind: Kind, chosen: str) -> set[str]:
    """The chosen field, and the computed fields that rest on nothing else."""
    known = {chosen}
    while more := {
        name
        for name, field in kind.fields.items()
        if name not in known
        and field.formula
        and known.issuperset(field.formula.mentions)
        and not _HAS.search(field.formula.text)
    }:
        known |= more
    return known


def is_open_to(rules: Rules, option: Value, playbook: Value) -> bool:
    """Whether the option names this playbook, or names no playbook at all."""
    if not (isinstance(option, Link) and isinstance(playbook, Link)):
        return True
    named = [link for link in Solver(rules).records.links(option) if link.kind == playbook.kind]
    return not named or playbook in named
