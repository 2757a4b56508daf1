"""Finding each picture's file."""

from builder.load.files.folder import Folder
from builder.load.files.lookup import PICTURES, find_file
from builder.load.reading.reader import Reader
from builder.model.game import Game
from builder.prose.document import Picture


def check(game: Game, reader: Reader, folder: Folder) -> None:
    for document in game.texts.documents.values():
        for picture in document.marked(Picture):
            with reader.reporting(picture.address):
                game.texts.pictures[picture] = find_file(folder, picture.address, PICTURES)
