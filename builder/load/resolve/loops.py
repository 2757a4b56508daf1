"""Finding things that lead back to themselves."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


def loops(leads_to: Mapping[T, Iterable[T]]) -> Iterator[list[T]]:
    """Loops that share no member. Each ends with the member that it starts with."""
    remaining = dict(leads_to)
    while True:
        try:
            TopologicalSorter(remaining).prepare()
        except CycleError as error:
            loop: list[T] = error.args[1][::-1]
            remaining = {start: ends for start, ends in remaining.items() if start not in loop}
            yield loop
        else:
            return


def spell_loop(names: Iterable[str]) -> str:
    return " → ".join(names)
