"""The work allowed for one question."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from calculators import limits
from calculators.errors import RuleError
from calculators.numerals import show_number
from calculators.words import _

T = TypeVar("T")


class Budget:
    """Each piece of work is paid for before it is done, so a refusal comes early."""

    def __init__(self) -> None:
        self._work: float = limits.WORK
        self._items = limits.LOOP_ITEMS

    def spend(self, work: float) -> None:
        self._work -= work
        if self._work < 0:
            hint = _("Use fewer or smaller dice, or have fewer steps read the same roll.")
            raise RuleError("too-large", _("This is too large to work out exactly."), hint)

    def foresee_work(self, work: float) -> None:
        """Refuses at once what is sure to cost more than is left."""
        if work > self._work:
            self.spend(work)

    def growing(self, turns: Sequence[T]) -> Iterator[T]:
        """For a loop whose turns cost ever more, so that each tells what the rest must cost.

        Only half of the rest are counted, since the last few are often cheap.
        """
        for done, turn in enumerate(turns, 1):
            before = self._work
            yield turn
            self.foresee_work((before - self._work) * ((len(turns) - done) // 2))

    def visit(self, items: int) -> None:
        self.foresee(items)
        self._items -= items

    def foresee(self, items: int) -> None:
        """Refuses a list that no loop could finish, before it is made."""
        self.spend(min(items, limits.LOOP_ITEMS) / 2)
        if items > self._items:
            message = _(
                "The loops here visit more than {limit} items.",
                limit=show_number(limits.LOOP_ITEMS, grouped=True),
            )
            raise RuleError("too-large", message, _("Use shorter lists."))
