"""Finding the file or icon of each picture in prose."""

from builder.load.reading.pictures import find_picture
from builder.load.reading.reader import Reader
from builder.model.game import Game
from builder.prose.document import Picture


def resolve(game: Game, reader: Reader) -> None:
    for document in game.texts.documents.values():
        for picture in document.marked(Picture):
            find_picture(reader, picture)
