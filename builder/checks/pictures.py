"""Finding each picture's file."""

from builder.files.folder import Folder
from builder.files.lookup import PICTURES, find_file
from builder.model import Game
from builder.prose.document import Picture
from builder.reading.reader import Reader


def check(game: Game, reader: Reader, folder: Folder) -> None:
    for document in game.texts.documents.values():
        for picture in document.marked(Picture):
            with reader.reporting(picture.address):
                game.texts.pictures[picture] = find_file(folder, picture.address, PICTURES)
