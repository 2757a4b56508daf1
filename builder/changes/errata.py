"""A game's changes as Markdown that its players can read."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from builder.changes.comparing import Change
from builder.changes.facts import Fact
from builder.model.game import Game, Thing
from calculators.model.values import Link
from calculators.words import _

_CONTEXT = 6  # words on each side of a rewording
_MARKDOWN_SIGNS = re.compile(r"[\\`*_\[\]<>~|#&$]|(?<=%)%|(?<==)=")


def errata(game: Game, changes: Sequence[Change]) -> str:
    title = _escaped(game.settings.title)
    lines = [f"# {_('Changes to {game}', game=title)}"]
    if not changes:
        lines += ["", _("Nothing has changed.")]
    sections: dict[str, dict[Thing, list[Change]]] = defaultdict(lambda: defaultdict(list))
    for change in changes:
        sections[_heading(change)][change.thing].append(change)
    for heading, things in sections.items():
        lines += ["", f"## {_escaped(heading)}", ""]
        for thing, its_changes in things.items():
            first, *others = (line for change in its_changes for line in _sentences(change))
            name = f"- **{_escaped(thing.name)}.**"
            lines += (
                [name, *(f"  - {one}" for one in (first, *others))]
                if others
                else [f"{name} {first}"]
            )
    return "\n".join(lines)


def _heading(change: Change) -> str:
    if isinstance(change.thing, Link):
        return change.game.rules.kinds[change.thing.kind].plural
    return {"chapter": _("Chapters"), "table": _("Tables"), "mechanic": _("Rules")}[
        change.thing.kind
    ]


def _sentences(change: Change) -> Iterator[str]:
    before, after = change.before, change.after
    if change.change == "added":
        yield _("New.")
    elif change.change == "removed":
        yield _("Removed.")
    elif change.field == "id":
        yield _("Its page has a new address.")
    elif before and after and before.is_prose and after.is_prose:
        for excerpt in _rewordings(before.words, after.words):
            yield _("{label}: {text}", label=_escaped(after.label), text=excerpt)
    elif before and after:
        yield _from_and_to(change, before, after)
    elif after:
        yield _("{label} is new: {value}", label=_escaped(after.label), value=_escaped(after.words))
    elif before:
        label, words = _escaped(before.label), _escaped(before.words)
        yield _("{label} is removed. It was: {value}", label=label, value=words)


def _from_and_to(change: Change, before: Fact, after: Fact) -> str:
    gaps = {
        "label": _escaped(after.label),
        "before": _escaped(before.words),
        "after": _escaped(after.words),
    }
    if change.change == "renamed":
        return _("It was called {before}.", **gaps)
    if change.change == "odds" and before.words == after.words:
        return _("Odds of {label}: still {after}, but spread differently.", **gaps)
    if change.change == "odds":
        return _("Odds of {label}, with the usual numbers: {before} → **{after}**", **gaps)
    if after.is_computed:
        return _("{label}, as a result: {before} → **{after}**", **gaps)
    return _("{label}: {before} → **{after}**", **gaps)


def _rewordings(before: str, after: str) -> Iterator[str]:
    """Each changed run of words among its neighbours, the old struck out and the new in bold."""
    old, new = before.split(), after.split()
    for group in SequenceMatcher(None, old, new, autojunk=False).get_grouped_opcodes(_CONTEXT):
        pieces = ["…"] if group[0][3] > 0 else []
        for action, old_start, old_end, new_start, new_end in group:
            gone = _escaped(" ".join(old[old_start:old_end]))
            come = _escaped(" ".join(new[new_start:new_end]))
            pieces += (
                [come] if action == "equal" else [gone and f"~~{gone}~~", come and f"**{come}**"]
            )
        if group[-1][4] < len(new):
            pieces.append("…")
        yield " ".join(filter(None, pieces))


def _escaped(words: str) -> str:
    return _MARKDOWN_SIGNS.sub(r"\\\g<0>", words)
