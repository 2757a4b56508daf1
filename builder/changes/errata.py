"""A game's changes as Markdown that its players can read."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from builder.changes.comparing import Change
from builder.changes.facts import Fact, Facts
from builder.changes.rewording import escaped, marked_up, new_headings, rewordings
from builder.model.game import Chapter, Game, Thing
from calculators.model.rules import Kind, Mechanic, Table
from calculators.model.values import Link
from calculators.words import _

_LONGEST_REPEATED = 60  # letters of a value that is given whole, before and after
_ORDER = (Chapter, Kind, Link, Table, Mechanic)


def errata(old: Game, new: Game, changes: Sequence[Change]) -> str:
    lines = ["# " + _("Changes to {game}", game=escaped(new.settings.title))]
    was, now = escaped(old.settings.version), escaped(new.settings.version)
    if was and now and was != now:
        lines += ["", _("From version {old} to version {new}.", old=was, new=now)]
    sections: dict[str, dict[Thing | Kind, list[str]]] = defaultdict(lambda: defaultdict(list))
    for change in sorted(changes, key=lambda change: _ORDER.index(type(change.thing))):
        for sentence in _sentences(change):
            sections[_heading(change)][change.thing].append(sentence)
    if not sections:
        lines += ["", _("Nothing has changed.")]
    for heading, things in sections.items():
        lines += ["", f"## {escaped(heading)}", ""]
        for thing, sentences in things.items():
            title = _("In general") if isinstance(thing, Kind) else escaped(thing.name)
            name = f"- **{title}.**"
            if len(sentences) == 1:
                lines.append(f"{name} {sentences[0]}")
            else:
                lines += [name, *(f"  - {sentence}" for sentence in sentences)]
    return "\n".join(lines)


def _heading(change: Change) -> str:
    match change.thing:
        case Kind(plural=plural):
            return plural
        case Link(kind):
            return change.game.rules.kinds[kind].plural
        case Chapter():
            return _("Chapters")
        case Table():
            return _("Tables")
        case Mechanic():
            return _("Rules")


def _sentences(change: Change) -> Iterator[str]:
    before, after = change.before, change.after
    if change.change == "added":
        yield " ".join([_("New."), *_summary(change)])
    elif change.change == "removed":
        yield _("Removed.")
    elif change.field == "id":
        yield _("Its page has a new address.")
    elif all(map(_is_unseen, (before, after))):
        return
    elif any(fact and fact.sentences for fact in (before, after)):
        yield from _reworded(before, after)
    elif before and after:
        yield _from_and_to(change, before, after)
    elif after:
        yield _("{label} is new: {value}", label=escaped(after.label), value=escaped(after.words))
    elif before:
        label, words = escaped(before.label), escaped(before.words)
        yield _("{label} is removed. It was: {value}", label=label, value=words)


def _is_unseen(fact: Fact | None) -> bool:
    """A stat block prints neither a hidden field nor a false one."""
    return fact is None or fact.is_hidden or fact.data is False


def _summary(change: Change) -> Iterator[str]:
    """All of a new entry, so that players can use it, and what a new table or rule is for."""
    if isinstance(change.thing, Chapter):
        return
    for name, fact in Facts(change.game, {}).of(change.thing).items():
        if name == "text" or (isinstance(change.thing, Link) and not _is_unseen(fact)):
            words = _labelled(escaped(fact.words), fact.label)
            yield words if words.endswith((".", "!", "?")) else f"{words}."


def _reworded(before: Fact | None, after: Fact | None) -> Iterator[str]:
    label = next(fact.label for fact in (after, before) if fact)
    old, new = (fact.sentences if fact else () for fact in (before, after))
    found = [_labelled(words, label, section) for section, words in rewordings(old, new)]
    found = found or [_labelled(words, label, _("Heading")) for words in new_headings(old, new)]
    if found:
        yield from found
    elif before and after:  # a heading with no text of its own has changed
        yield _labelled(marked_up(before.words, after.words), label)


def _labelled(markdown: str, *labels: str) -> str:
    label = escaped(", ".join(filter(None, labels)))
    return _("{label}: {text}", label=label, text=markdown) if label else markdown


def _from_and_to(change: Change, before: Fact, after: Fact) -> str:
    gaps = {
        "label": escaped(after.label),
        "before": escaped(before.words),
        "after": escaped(after.words),
    }
    if change.change == "renamed":
        return _("It was called {before}.", **gaps)
    if change.change == "odds" and before.words == after.words:
        return _("Odds of {label}: still {after}, but spread differently.", **gaps)
    if change.change == "odds":
        return _("Odds of {label}, with the usual numbers: {before} → **{after}**", **gaps)
    if len(after.words) > _LONGEST_REPEATED:
        return _labelled(marked_up(before.words, after.words), after.label)
    if after.is_computed:
        return _("{label}, as a result: {before} → **{after}**", **gaps)
    return _("{label}: {before} → **{after}**", **gaps)
