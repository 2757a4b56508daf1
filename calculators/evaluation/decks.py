"""A table as a deck of cards."""

from collections.abc import Sequence

from calculators.handful import faces_of
from calculators.language.syntax import DiceTerm, Literal
from calculators.model.rules import Table


def deck_of(table: Table) -> Sequence[int]:
    """Each face of the table's one plain die is a card. With any other roll it has none."""
    match table.roll.tree if table.roll else None:
        case DiceTerm(Literal(1), Literal(int(die)) | (str() | tuple() as die), ()):
            return faces_of(die)
    return ()
