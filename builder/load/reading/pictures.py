"""From a picture's name, as it is written, to the file or icon that it stands for."""

import os
from pathlib import Path

from builder.diagnostics.source_text import Text
from builder.load.files.icons import find_icon
from builder.load.files.lookup import PICTURES, find_file
from builder.load.reading.reader import Reader
from builder.model.pictures import Icon, Illustration, PictureFile
from builder.prose.document import ICON_PREFIX, Picture, Placement
from calculators.model.values import Absent, Value
from calculators.names import listed


def read_picture(reader: Reader, address: Text | None, placement: Placement) -> Illustration | None:
    """For a picture that a YAML key names."""
    return find_picture(reader, Picture(address, placement=placement)) if address else None


def read_picture_field(reader: Reader, address: Text) -> Value:
    """The value is `icon:NAME`, or the file's path from the game's folder."""
    picture = read_picture(reader, address, "field")
    if picture is None:
        return Absent()
    if isinstance(picture.source, Icon):
        value = ICON_PREFIX + picture.source.name
    else:
        game = reader.folder.root.joinpath(*Path(address.place().file.name).parts[:2])
        value = Path(os.path.relpath(picture.source.path, game.resolve())).as_posix()
    reader.texts.field_pictures[value] = picture
    return value


def find_picture(reader: Reader, picture: Picture) -> Illustration | None:
    """Also adds it to the game's pictures. None if there is an error."""
    with reader.reporting(picture.address):
        source = _source(reader, picture.address)
        reader.texts.pictures[picture] = Illustration(
            source, picture.placement, picture.width, picture.description, picture.caption
        )
    return reader.texts.pictures.get(picture)


def _source(reader: Reader, address: Text) -> Icon | PictureFile:
    if address.value.startswith(ICON_PREFIX):
        return find_icon(address.value.removeprefix(ICON_PREFIX))
    # Pillow is slow to import, and many games have no picture files.
    from builder.load.files.picture_files import read_picture_file  # noqa: PLC0415

    file, removed = read_picture_file(find_file(reader.folder, address, PICTURES))
    if removed:
        message = f"This SVG is shown without its {listed(removed, 'and')}."
        hint = 'Export it again as "plain SVG", with its text turned into outlines.'
        reader.problems.warn("cleaned-picture", address, message, hint)
    return file
