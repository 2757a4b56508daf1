"""Warnings for the designer about changes that break players' bookmarks or saved characters."""

from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher

from builder.model.game import Chapter, Game, Thing, path_of
from builder.prose.document import Anchor, Heading
from calculators.model.values import Field, Link
from calculators.names import fold


def warnings(old: Game, new: Game, successors: Mapping[Thing, Thing]) -> Iterator[str]:
    yield from _lost_pages(old, successors)
    for was in old.chapters:
        if isinstance(now := successors.get(was), Chapter) and now.id == was.id:
            before, after = old.texts.documents[was.text], new.texts.documents[now.text]
            page = f"{old.id}/{path_of(was)}"
            yield from _lost_headings(page, before.marked(Heading), after.marked(Heading))
    for name in old.sheets:
        if name in new.sheets:
            for lost in _lost_values(old.rules.kinds[name].fields, new.rules.kinds[name].fields):
                yield f"Saved characters can no longer use {lost} of {name}."
        else:
            yield f"Saved characters cannot be opened, since {name} no longer has a sheet."


def _lost_pages(old: Game, successors: Mapping[Thing, Thing]) -> Iterator[str]:
    held = {kind for name in old.sheets for kind in old.rules.kinds[name].linkable}
    for was in old.things:
        now = successors.get(was)
        if now and now.id == was.id:
            continue
        broken = f"bookmarks of {old.id}/{path_of(was)}"
        if isinstance(was, Link) and was.kind in held:
            broken += " and saved characters that have it"
        if now is None:
            yield f'"{was.name}" is gone, which breaks {broken}.'
        elif isinstance(was, Chapter):
            yield f'"{now.name}" has moved, which breaks {broken}. Keep the file\'s old name.'
        else:
            yield f'"{now.name}" has a new id, which breaks {broken}. Add "id: {was.id}" to it.'


def _lost_headings(page: str, old: list[Heading], new: list[Heading]) -> Iterator[str]:
    """A heading that stands where a lost one stood is taken to be its new wording."""
    kept = {place.id for place in new}
    before, after = ([one for one in both if not isinstance(one, Anchor)] for both in (old, new))
    matcher = SequenceMatcher(None, [one.id for one in before], [one.id for one in after])
    for _, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        gone, come = before[old_start:old_end], after[new_start:new_end]
        for number, was in enumerate(gone):
            if was.id not in kept:
                heir = f'"{come[number].title}"' if len(come) == len(gone) else "what replaces it"
                broken = f'The heading "{was.title}" is gone, which breaks bookmarks of {page}'
                yield f'{broken}#{was.id}. Add <a id="{was.id}"></a> to {heir}.'


def _lost_values(
    old: Mapping[str, Field], new: Mapping[str, Field], within: str = ""
) -> Iterator[str]:
    for name, was in old.items():
        now, path = new.get(name), within + name
        if was.is_fixed:
            continue
        if now is None or now.is_fixed or _shape(was) != _shape(now):
            yield f'what they hold in "{path}"'
            continue
        offered = set(map(fold, now.options))
        for option in was.options if offered else ():
            if fold(option) not in offered:
                yield f'the choice "{option}" in "{path}"'
        yield from _lost_values(was.fields, now.fields, f"{path}.")


def _shape(field: Field) -> tuple[bool, bool]:
    return field.many, bool(field.fields)
