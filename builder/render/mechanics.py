"""A mechanic as a rule: its text, procedure and examples, and on the site its calculator."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

from builder.prose.document import Document
from builder.render.block import Block
from builder.render.calculator import calculator
from builder.render.printed_odds import PrintedOdds, printed_odds, settings
from builder.render.procedures import Procedure, told, worded
from builder.render.prose import ProseWriter
from builder.render.tallies import TallyItem, tally_of
from calculators.checking.step_fields import fields_in
from calculators.model.rules import Mechanic

if TYPE_CHECKING:
    from builder.render.renderer import Renderer

# Within a chapter on the site, more formulas than this are folded away.
_MOST_UNFOLDED = 5
_BRIEF_EXAMPLE = 1000  # letters; a longer one may break across columns


class ExampleView(NamedTuple):
    """`given` and `expect` are its bare values, for a template that would rather list them."""

    text: Block
    given: str
    expect: str
    tally: Sequence[TallyItem]
    is_dialogue: bool

    @property
    def is_brief(self) -> bool:
        return self.text.letters < _BRIEF_EXAMPLE


@dataclass(frozen=True)
class MechanicView:
    """What the medium does not show is empty. `is_alone` if it has a page to itself.

    `formulas` are each step's name and exact formula.
    """

    id: str
    name: str
    text: Block
    requires: Block
    procedure: Procedure
    examples: Sequence[ExampleView]
    formulas: Sequence[tuple[str, str]]
    calculator: Markup
    odds: PrintedOdds | None
    is_alone: bool
    worded_steps: WordedSteps

    @property
    def is_folded(self) -> bool:
        is_long = self.procedure.is_worded and len(self.procedure.lines) > _MOST_UNFOLDED
        return is_long and bool(self.calculator) and not self.is_alone

    @property
    def contents(self) -> list[Block]:
        examples = (example.text for example in self.examples)
        return [self.text, self.requires, *self.procedure.contents, *examples]

    @property
    def variables(self) -> dict[str, object]:
        """The view, and the loose variables that projects' own templates rely on."""
        return {
            "mechanic": self,
            "text": self.text,
            "requires": self.requires,
            "steps": self.worded_steps,
            "examples": self.examples,
            "calculator": self.calculator,
            "odds": self.odds,
            "unfolded": self.is_alone or not self.calculator,
        }


class WordedSteps:
    """Every step's label and formula in words. Our template needs none, so they wait to be read."""

    def __init__(self, make: Callable[[], list[tuple[str, Block]]]) -> None:
        self._make = make

    @cached_property
    def _steps(self) -> list[tuple[str, Block]]:
        return self._make()

    def __len__(self) -> int:
        return len(self._steps)

    def __getitem__(self, index: int) -> tuple[str, Block]:
        return self._steps[index]


def mechanic_view(renderer: Renderer, mechanic: Mechanic, *, alone: bool) -> MechanicView:
    game, medium, parts = renderer.game, renderer.medium, renderer.parts_of(mechanic)
    odds, has_steps = game.texts.odds.get(mechanic), "steps" in parts
    needs = mechanic.requires if has_steps else None
    examples = [
        ExampleView(
            renderer.prose(example.text),
            settings(mechanic, example.given),
            settings(mechanic, example.expect),
            () if medium.interactive else tally_of(renderer, mechanic, example.text),
            _is_dialogue(game.texts.documents[example.text]),
        )
        for example in mechanic.examples
        if example.text and "examples" in parts
    ]
    formulas, form, printed = [], Markup(), None
    if medium.interactive:
        formulas = [(s.name, " ".join(s.formula.text.split())) for s in mechanic.every_step]
        controls = calculator(game.rules, mechanic, odds, alone=alone)
        form = renderer.render("things/calculator.html", **controls)
    elif odds and "odds" in parts:
        printed = printed_odds(mechanic, odds.values(), medium.ink)
    return MechanicView(
        mechanic.id,
        mechanic.name,
        renderer.prose(mechanic.text if "text" in parts else None),
        renderer.values.condition(needs, mechanic.inputs) if needs else Block(),
        _procedure(renderer, mechanic) if has_steps else Procedure(),
        examples,
        formulas,
        form,
        printed,
        alone,
        WordedSteps(lambda: _worded_steps(renderer, mechanic) if has_steps else []),
    )


def _is_dialogue(text: Document) -> bool:
    """Whether its paragraphs, but for one that sets the scene, each open with a bold "Name:"."""
    speakers = text.bold_openings[1:]
    return len(speakers) > 1 and all(name and name.endswith(":") for name in speakers)


def _procedure(renderer: Renderer, mechanic: Mechanic) -> Procedure:
    wording = renderer.values.wording(fields_in(renderer.game.rules, mechanic))
    if any(step.text for step in mechanic.every_step):
        documents = renderer.game.texts.documents
        return told(mechanic, documents, lambda text: ProseWriter(renderer, text).inline(), wording)
    return worded(mechanic, wording)


def _worded_steps(renderer: Renderer, mechanic: Mechanic) -> list[tuple[str, Block]]:
    wording = renderer.values.wording(fields_in(renderer.game.rules, mechanic))
    return [(step.label, wording.formula(step.formula.tree)) for step in mechanic.every_step]
