"""Reading a chapter's `split`: the headings at which the book starts further chapters."""

from builder.load.files.yaml_tree import Node, Scalar
from builder.load.reading import forms
from builder.load.reading.chapter_order import OPENER_KEYS, name_with_options
from builder.load.reading.forms import Form
from builder.load.reading.pictures import read_picture
from builder.load.reading.reader import Reader
from builder.model.game import Split
from builder.prose.document import Document, Heading
from builder.prose.excerpts import is_just_words, top_headings
from calculators.names import fold, suggest

SPLIT_KEYS = ("heading", *OPENER_KEYS)


def read_splits(reader: Reader, options: Form, document: Document) -> tuple[Split, ...]:
    splits = _listed(reader, options, document)
    for split in splits:
        if not (split.title or is_just_words(document, split.heading)):
            message = f'"{split.heading.title}" holds more than words, so it cannot be a title.'
            hint = 'List it with a "title" of its own.'
            reader.problems.error("bad-value", options.at("split"), message, hint)
    return splits


def _listed(reader: Reader, options: Form, document: Document) -> tuple[Split, ...]:
    """In the order of the text. `true` stands for all its top headings."""
    headings, node = top_headings(document), options.get("split")
    if isinstance(node, Scalar):
        return tuple(map(Split, headings)) if options.flag("split") else ()
    found: dict[Heading, Split] = {}
    for item in forms.items(node):
        if split := _read_split(reader, item, [one for one in headings if one not in found]):
            found[split.heading] = split
    return tuple(found[heading] for heading in headings if heading in found)


def _read_split(reader: Reader, item: Node, free: list[Heading]) -> Split | None:
    written, form = name_with_options(
        item, SPLIT_KEYS, reader.problems, alone='Each item of "split"', mapped='an item of "split"'
    )
    if written is None:
        return None
    heading = next((one for one in free if fold(one.title) == fold(written.value)), None)
    if heading is None:
        message = f'This chapter has no further top heading "{written.value}".'
        hint = suggest(written.value, [one.title for one in free])
        reader.problems.error("unknown-choice", written, message, hint)
        return None
    if form is None:
        return Split(heading)
    emblem = read_picture(reader, form.scalar("emblem"), "emblem")
    return Split(heading, form.words("title"), form.flag("run_on"), emblem, form.words("tagline"))
