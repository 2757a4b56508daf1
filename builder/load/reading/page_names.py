"""Kinds and chapters have their pages side by side, so each needs a name of its own."""

from collections.abc import Sequence

from builder.diagnostics.problems import Located
from builder.load.files.yaml_tree import Scalar
from builder.load.reading.reader import Reader
from builder.model.game import Chapter
from builder.slugs import path_part
from calculators.names import tidy

RESERVED_PAGES = ("table", "mechanic", "sheet", "downloads", "a-z")


def check_page_names(reader: Reader, kinds: Sequence[Scalar], chapters: Sequence[Chapter]) -> None:
    taken = dict.fromkeys(RESERVED_PAGES, "Rulebinder's own pages")
    named: list[tuple[str, str, Located]] = [("kind", path_part(key.value), key) for key in kinds]
    named += [("chapter", chapter.id, reader.places[chapter]) for chapter in chapters]
    for category, name, at in named:
        if tidy(name) in taken or (category, name) == ("kind", "chapter"):
            message = f'The name "{name}" is taken by {taken.get(tidy(name), "links to chapters")}.'
            reader.problems.error("bad-name", at, message, f"Give this {category} another name.")
        taken[tidy(name)] = f"a {category}"
