"""How much fits on a line, which differs from paper to paper."""

from typing import NamedTuple

# In points.
_LETTER = 4.1  # the mean width of one, in a table's type
_GAP = 20  # between columns


class Room(NamedTuple):
    """The widths of a column and of the page, in letters of a table's type."""

    column: float
    page: float

    @classmethod
    def of(cls, points: float, columns: int = 1) -> "Room":
        """For text that is so many points across."""
        column = (points - _GAP * (columns - 1)) / columns
        return cls(column / _LETTER, points / _LETTER)

    @property
    def has_columns(self) -> bool:
        return self.column < self.page


# Its tables scroll and its strips wrap, so a screen is never too narrow.
SCREEN = Room(float("inf"), float("inf"))
