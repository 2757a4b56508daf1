"""The joint odds of steps that share a roll."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from calculators.odds.budget import Budget
from calculators.odds.distribution import PAIR_COST, Distribution

Case: TypeAlias = tuple[Any, ...]


class Cluster(NamedTuple):
    """Each case holds the steps' values, in the order of `names`."""

    names: tuple[str, ...]
    cases: Mapping[Case, float]
    cut: float


def joined(
    clusters: Sequence[Cluster], lone: Mapping[str, Distribution], budget: Budget
) -> Cluster:
    """Independent clusters and steps, as one cluster."""
    singles = [
        Cluster((name,), {(value,): p for value, p in roll.chances.items()}, roll.cut)
        for name, roll in lone.items()
    ]
    joint, *others = [*clusters, *singles] or [Cluster((), {(): 1.0}, 0.0)]
    for other in others:
        budget.spend(len(joint.cases) * len(other.cases) * PAIR_COST)
        cases = {a + b: p * q for a, p in joint.cases.items() for b, q in other.cases.items()}
        joint = Cluster(joint.names + other.names, cases, joint.cut + other.cut)
    return joint
