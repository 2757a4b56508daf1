"""Warnings for the designer about changes that break players' bookmarks or saved characters."""

from collections.abc import Iterator, Mapping

from builder.model.game import Chapter, Game, Thing, path_of
from calculators.model.values import Field, Link


def warnings(old: Game, new: Game, successors: Mapping[Thing, Thing]) -> Iterator[str]:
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
    for name in old.sheets:
        if name in new.sheets:
            lost = _lost_fields(old.rules.kinds[name].fields, new.rules.kinds[name].fields)
            for field in lost:
                yield f'Saved characters can no longer use what they hold in "{field}" of {name}.'
        else:
            yield f"Saved characters cannot be opened, since {name} no longer has a sheet."


def _lost_fields(old: Mapping[str, Field], new: Mapping[str, Field]) -> Iterator[str]:
    for name, was in old.items():
        now = new.get(name)
        if was.formula:
            continue
        if (
            now is None
            or now.formula
            or (was.many, bool(was.fields)) != (now.many, bool(now.fields))
        ):
            yield name
        else:
            yield from (f"{name}.{inner}" for inner in _lost_fields(was.fields, now.fields))
