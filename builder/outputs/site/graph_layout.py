"""Arranging a graph in columns, so that every arrow points right and few of them cross."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import combinations, pairwise
from statistics import fmean
from typing import NamedTuple, TypeAlias

Edge: TypeAlias = tuple[Hashable, Hashable]
_SWEEPS = 8
_BEND_HEIGHT = 10


class GraphLayout(NamedTuple):
    """A long edge's route has a bend, which is a node of its own, in each column that it passes."""

    columns: Sequence[Sequence[Hashable]]
    middles: Mapping[Hashable, float]
    routes: Mapping[Edge, Sequence[Hashable]]


def lay_out(heights: Mapping[Hashable, float], edges: Iterable[Edge]) -> GraphLayout:
    """An edge that would close a loop is left out."""
    column, edges = _columns_of(heights, list(edges))
    routes = {}
    for start, end in edges:
        bends = {(start, end, place): place for place in range(column[start] + 1, column[end])}
        column.update(bends.items())
        routes[start, end] = [start, *bends, end]
    steps = [step for route in routes.values() for step in pairwise(route)]
    columns: list[list[Hashable]] = [[] for _ in range(max(column.values()) + 1)]
    for node, place in column.items():
        columns[place].append(node)
    columns = _untangled(columns, steps)
    sizes = {node: heights.get(node, _BEND_HEIGHT) for node in column}
    return GraphLayout(columns, _middles(columns, steps, sizes), routes)


def _columns_of(
    nodes: Iterable[Hashable], edges: list[Edge]
) -> tuple[dict[Hashable, int], list[Edge]]:
    before, after = _neighbours(edges)
    try:
        order = list(TopologicalSorter({node: before[node] for node in nodes}).static_order())
    except CycleError as loop:
        return _columns_of(nodes, [edge for edge in edges if edge != tuple(loop.args[1][:2])])
    column: dict[Hashable, int] = {}
    for node in order:
        column[node] = max((column[other] + 1 for other in before[node]), default=0)
    for node in reversed(order):  # moving right shortens more edges than it lengthens
        if len(after[node]) > len(before[node]):
            column[node] = min(column[other] for other in after[node]) - 1
    return column, edges


def _neighbours(
    edges: Iterable[Edge],
) -> tuple[dict[Hashable, list[Hashable]], dict[Hashable, list[Hashable]]]:
    before, after = defaultdict(list), defaultdict(list)
    for start, end in edges:
        before[end].append(start)
        after[start].append(end)
    return before, after


def _untangled(columns: list[list[Hashable]], steps: Sequence[Edge]) -> list[list[Hashable]]:
    """Sorts each column by where its neighbours are, back and forth, and keeps the best."""
    sides, tried = _neighbours(steps), []
    row = {node: n / len(column) for column in columns for n, node in enumerate(column)}
    for sweep in range(_SWEEPS):
        side = sides[sweep % 2]
        for column in columns[:: -1 if sweep % 2 else 1]:
            wanted = {node: fmean([row[one] for one in side[node] or [node]]) for node in column}
            column.sort(key=wanted.__getitem__)
            row |= {node: n / len(column) for n, node in enumerate(column)}
        crossings = sum(
            (row[one] - row[other]) * (row[its] - row[others]) < 0
            for column in columns
            for one, other in combinations([node for node in column if sides[1][node]], 2)
            for its in sides[1][one]
            for others in sides[1][other]
        )
        if not crossings:
            return columns
        tried.append((crossings, sweep, [list(column) for column in columns]))
    return min(tried)[2]


def _middles(
    columns: Sequence[Sequence[Hashable]], steps: Sequence[Edge], sizes: Mapping[Hashable, float]
) -> dict[Hashable, float]:
    before, after = _neighbours(steps)
    numbers = {node: number for number, node in enumerate(sizes)}  # which are quicker to look up
    near = [[numbers[other] for other in before[node] + after[node] or [node]] for node in sizes]
    stacks = [([numbers[n] for n in column], [sizes[n] for n in column]) for column in columns]
    middles = dict.fromkeys(numbers.values(), 0.0)
    for stack, heights in (*stacks, *stacks[::-1]) * _SWEEPS:
        wanted = [fmean([middles[other] for other in near[number]]) for number in stack]
        middles.update(zip(stack, _spread(wanted, heights), strict=True))
    top = min(middles[number] - sizes[node] / 2 for node, number in numbers.items())
    return {node: middles[number] - top for node, number in numbers.items()}


def _spread(wanted: Sequence[float], sizes: Sequence[float]) -> list[float]:
    """The nearest places that keep the order and do not overlap. Boxes that touch move as one."""
    offsets, total = [], 0.0
    for size in sizes:
        offsets.append(total + size / 2)
        total += size
    runs: list[tuple[float, int]] = []
    for place, offset in zip(wanted, offsets, strict=True):
        shift, count = place - offset, 1
        while runs and runs[-1][0] > shift:
            earlier, many = runs.pop()
            shift, count = (earlier * many + shift * count) / (many + count), many + count
        runs.append((shift, count))
    shifts = (shift for shift, count in runs for _ in range(count))
    return [shift + offset for shift, offset in zip(shifts, offsets, strict=True)]
