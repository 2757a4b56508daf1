"""Naming the gaps between a table's rows, so that a roll can point at one as it does at a row."""

from calculators.model.rules import Table
from calculators.numerals import Number


def gap_number(table: Table, key: Number) -> int:
    """Rows are numbered up from 0, and the gaps around them down from -1."""
    return -1 - sum(row.key.low is not None and row.key.low < key for row in table.rows)
