"""Reading chapters, in the order that `game.yml` gives."""

from collections.abc import Mapping
from pathlib import Path

from builder.load.files.folder import Folder
from builder.load.reading.chapter_order import ListedChapter, read_order
from builder.load.reading.forms import Form
from builder.load.reading.pictures import read_picture
from builder.load.reading.prose import read_prose
from builder.load.reading.reader import Reader
from builder.model.game import Chapter
from builder.slugs import path_part
from calculators.names import label_for


def read_chapters(
    reader: Reader, folder: Folder, files: Mapping[str, Path], form: Form
) -> tuple[Chapter, ...]:
    chapters = []
    for listed in read_order(reader, folder, files, form):
        if chapter := read_chapter(reader, folder, listed, files[listed.name]):
            chapters.append(chapter)
    return tuple(chapters)


def read_chapter(
    reader: Reader, folder: Folder, listed: ListedChapter, path: Path
) -> Chapter | None:
    name, options, text = listed.name, listed.options, folder.read(path)
    if text is None:
        reader.excuse_names_in(name)
        return None
    prose = read_prose(reader, text, titled=True)
    title = reader.texts.documents[prose].title or label_for(path.stem)
    chapter = Chapter(
        path_part(name),
        title,
        (name, name.rpartition("/")[2]),
        prose,
        part=listed.part,
        is_front=listed.is_front,
        run_on=options.flag("run_on") if options else False,
        emblem=read_picture(reader, options.scalar("emblem"), "emblem") if options else None,
        tagline=options.words("tagline") if options else "",
    )
    if listed.editions:
        reader.texts.secrets[chapter] = listed.editions
    reader.places[chapter] = text.origin.place(0, 0)
    return chapter
