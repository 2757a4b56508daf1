"""Reading chapters, in the order that `game.yml` gives."""

from collections.abc import Mapping
from pathlib import Path

from builder.load.reading.chapter_order import ListedChapter, read_order
from builder.load.reading.chapter_splits import read_splits
from builder.load.reading.forms import Form
from builder.load.reading.pictures import read_picture
from builder.load.reading.prose import read_prose
from builder.load.reading.reader import Reader
from builder.load.reading.secrets_in_prose import refuse_only_in_front_matter
from builder.model.game import Chapter
from builder.slugs import path_part
from calculators.names import label_for


def read_chapters(reader: Reader, files: Mapping[str, Path], form: Form) -> tuple[Chapter, ...]:
    order = read_order(reader, files, form)
    return tuple(filter(None, (read_chapter(reader, one, files[one.name]) for one in order)))


def read_chapter(reader: Reader, listed: ListedChapter, path: Path) -> Chapter | None:
    name, options, text = listed.name, listed.options, reader.folder.read(path)
    if text is None:
        reader.excuse_names_in(name)
        return None
    if not listed.editions:
        refuse_only_in_front_matter(text, reader.edition)
    prose = read_prose(reader, text, titled=True)
    document = reader.texts.documents[prose]
    own_title = document.title or label_for(path.stem)
    title = options.words("title", own_title) if options else own_title
    chapter = Chapter(
        path_part(name),
        title,
        (name, name.rpartition("/")[2], *{own_title} - {title}),
        prose,
        part=listed.part,
        is_front=listed.is_front,
        run_on=options.flag("run_on") if options else False,
        emblem=read_picture(reader, options.scalar("emblem"), "emblem") if options else None,
        tagline=options.words("tagline") if options else "",
        splits=read_splits(reader, options, document) if options else (),
    )
    if listed.editions:
        reader.texts.secrets[chapter] = listed.editions
    reader.places[chapter] = text.origin.place(0, 0)
    return chapter
