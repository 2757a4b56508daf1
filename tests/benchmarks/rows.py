"""One line of the table of results, for each sort of target."""

from typing import NamedTuple

HEADING = "| Work | Against | Ours | Baseline | Ratio | Target | Held |\n" + "|---" * 7 + "|"


class Row(NamedTuple):
    work: str
    against: str
    ours: str
    baseline: str
    ratio: str
    target: str
    held: bool

    def __str__(self):
        return f"| {' | '.join(self[:-1])} | {'yes' if self.held else '**no**'} |"


def faster(work, against, ours, baseline, *, times):
    """`ours` and `baseline` are seconds. With no `times`, the row has no target of its own."""
    ratio = baseline / ours
    figures = duration(ours), duration(baseline), f"{ratio:.1f}x faster"
    if times is None:
        return Row(work, against, *figures, "", held=True)
    return Row(work, against, *figures, f"{times}x faster", ratio >= times)


def at_most(work, against, ours, baseline, *, times):
    ratio = ours / baseline
    figures = duration(ours), duration(baseline), f"{ratio:.2f}x"
    return Row(work, against, *figures, f"at most {times}x", ratio <= times)


def smaller(work, against, ours, baseline):
    """`ours` and `baseline` are bytes."""
    figures = f"{ours / 1e6:.1f} MB", f"{baseline / 1e6:.1f} MB", f"{ours / baseline:.2f}x"
    return Row(work, against, *figures, "smaller", ours < baseline)


def memory(work, peak, *, gigabytes):
    """`peak` is bytes."""
    figure = f"{peak / 1e6:,.0f} MB"
    return Row(work, "", figure, "", "", f"under {gigabytes} GB", peak < gigabytes * 1e9)


def duration(seconds):
    return f"{seconds:.1f} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"
