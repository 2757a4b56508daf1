"""Formulas and conditions in a reader's words, as HTML with links to what they name."""

from collections.abc import Callable, Mapping

from builder.model.game import Thing
from builder.render.block import Block, as_block
from calculators.language.spelling import spell
from calculators.language.syntax import Node
from calculators.model.rules import Rules
from calculators.model.values import Field
from calculators.notation import local_dice
from calculators.wording.conditions import prerequisite
from calculators.wording.dice import is_notation
from calculators.wording.formulas import FormulaWords
from calculators.wording.names import Vocabulary
from calculators.wording.pieces import Worded


class Wording:
    """`fields` are what the formula's names stand for."""

    def __init__(
        self, rules: Rules, fields: Mapping[str, Field], link: Callable[[Thing], str]
    ) -> None:
        self.words = FormulaWords(Vocabulary(rules, fields))
        self._link = link

    def formula(self, node: Node) -> Block:
        return self.linked(self.words.formula(node))

    def test(self, node: Node) -> Block:
        """Tersely, as a prerequisite."""
        return self.linked(prerequisite(self.words, node))

    def roll(self, node: Node) -> str:
        """Dice as players write them where they can be, and otherwise in words."""
        return local_dice(spell(node)) if is_notation(node) else str(self.words.formula(node))

    def linked(self, worded: Worded) -> Block:
        return Block.joined(
            as_block(piece if isinstance(piece, str) else self._link(piece))
            for piece in worded.pieces
        )
