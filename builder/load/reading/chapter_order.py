"""Reading `front` and `chapters` in `game.yml`: the chapters' order, and their parts."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from builder.diagnostics.problems import Problems
from builder.load.files.game_files import chapter_name
from builder.load.files.yaml_tree import Node, Pairs, Scalar
from builder.load.reading import forms
from builder.load.reading.forms import Form
from builder.load.reading.pictures import read_picture
from builder.load.reading.reader import Reader
from calculators.names import fold, suggest

OPENER_KEYS = ("title", "emblem", "tagline", "run_on")
CHAPTER_KEYS = ("chapter", *OPENER_KEYS, "split")
_PART_NEEDS = ("part", "chapters")
PART_KEYS = (*_PART_NEEDS, "emblem")


class ListedChapter(NamedTuple):
    """`options` are the keys of an item such as `{chapter: basics, run_on: true}`."""

    name: str
    part: str = ""
    is_front: bool = False
    options: Form | None = None
    editions: tuple[str, ...] = ()


def read_order(reader: Reader, files: Mapping[str, Path], form: Form) -> list[ListedChapter]:
    """Every chapter that has a file. Those that are not listed come last."""
    order: dict[str, ListedChapter] = {}
    hints = ""
    for written, listed in _Lists(reader).items(form):
        if listed.name in order:
            message = f'"{listed.name}" is listed twice.'
            reader.problems.error("repeated-name", written, message, "Remove one.")
        elif listed.name in files:
            order[listed.name] = listed._replace(editions=reader.edition.secrets.get(written, ()))
        else:
            hint = suggest(listed.name, files) if files else "Add the file."
            hints += hint
            message = f"There is no chapters/{listed.name}.md."
            reader.problems.error("missing-chapter", written, message, hint)
    unlisted = [name for name in files if name not in order]
    for name in (name for name in unlisted if f'"{name}"' not in hints):
        at, hint = reader.folder.unread(files[name]), f'Add "{name}" to "chapters".'
        if reader.edition.names and {"chapters", "front"} & {*form.keys_written()}:
            message = "This chapter is not listed in game.yml, so it could be a secret one."
            reader.problems.error("unlisted-chapter", at, message, hint)
        elif "chapters" in form.keys_written():
            message = "This chapter is not listed in game.yml, so it comes last."
            reader.problems.warn("unlisted-chapter", at, message, hint)
    return [*order.values(), *map(ListedChapter, unlisted)]


class _Lists:
    """Each method gives chapters, with the place where each is named."""

    def __init__(self, reader: Reader) -> None:
        self._reader, self._problems = reader, reader.problems
        self._part_titles: set[str] = set()

    def items(self, game: Form) -> Iterator[tuple[Scalar, ListedChapter]]:
        for item in forms.items(game.get("front")):
            yield from self._chapter(item, is_front=True)
        for item in forms.items(game.get("chapters")):
            yield from self._part(item) if _is_part(item) else self._chapter(item)

    def _part(self, item: Node) -> Iterator[tuple[Scalar, ListedChapter]]:
        form = Form(item, "a part", PART_KEYS, self._problems)
        form.require(*_PART_NEEDS)
        title = form.words("part")
        if title and fold(title) in self._part_titles:
            message, hint = f'Two parts are called "{title}".', "Join them, or rename one."
            self._problems.error("repeated-name", form.at("part"), message, hint)
        self._part_titles.add(fold(title))
        if emblem := read_picture(self._reader, form.scalar("emblem"), "emblem"):
            self._reader.texts.part_emblems[title] = emblem
        for inner in forms.items(form.get("chapters")):
            yield from self._chapter(inner, part=title)

    def _chapter(
        self, item: Node, *, part: str = "", is_front: bool = False
    ) -> Iterator[tuple[Scalar, ListedChapter]]:
        if _is_part(item):
            message = "A part cannot go in the front matter, or in another part."
            self._problems.error("wrong-shape", item, message, 'List it straight under "chapters".')
            yield from self._part(item)
            return
        written, options = name_with_options(
            item, CHAPTER_KEYS, self._problems, alone="Each chapter", mapped="a chapter's item"
        )
        if written:
            name = chapter_name(written)
            yield written, ListedChapter(name, part, is_front, options)


def name_with_options(
    item: Node, keys: tuple[str, ...], problems: Problems, *, alone: str, mapped: str
) -> tuple[Scalar | None, Form | None]:
    """A name, or a map that has it under the first key. Messages call them `alone` and `mapped`."""
    if not isinstance(item, Pairs):
        return forms.scalar(item, alone, problems), None
    options = Form(item, mapped, keys, problems)
    options.require(keys[0])
    return options.scalar(keys[0]), options


def _is_part(item: Node) -> bool:
    return isinstance(item, Pairs) and any(key in item.pairs for key in _PART_NEEDS)
