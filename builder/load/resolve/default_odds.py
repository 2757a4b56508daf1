"""Solving each mechanic with its default inputs, which gives its calculator's first answer."""

from builder.load.reading.reader import Reader
from builder.model.game import Game
from calculators.questions import odds_of


def resolve(game: Game, reader: Reader) -> None:
    for mechanic in game.rules.mechanics.values():
        if known := reader.solved.odds.get(mechanic.id):
            game.texts.odds[mechanic] = known
        elif not mechanic.required:
            with reader.reporting(reader.places[mechanic]):
                game.texts.odds[mechanic] = odds_of(game.rules, mechanic, mechanic.defaults)
