"""The prose that belongs to a thing, and that an embed can take from it."""

from builder.model.game import Chapter, Game, Target, Thing
from calculators.model.values import Link, Prose


def text_of(game: Game, thing: Thing) -> Prose | None:
    return game.rules.entries[thing].text if isinstance(thing, Link) else thing.text


def embedded_prose(game: Game, target: Target) -> Prose | None:
    """None where the embed prints a whole entry, table or mechanic."""
    is_prose = target.heading or isinstance(target.thing, Chapter)
    return text_of(game, target.thing) if is_prose else None
