"""Reading Markdown, with the dice, formulas and lists in it."""

from builder.diagnostics.source_text import Text
from builder.load.reading.listings import read_listing
from builder.load.reading.reader import Reader
from builder.prose.document import Document, Mark
from builder.prose.marks import Code, Found, scan
from calculators.language.syntax import Formula
from calculators.model.dice import Dice
from calculators.model.values import Prose


def read_prose(reader: Reader, text: Text, *, titled: bool = False) -> Prose:
    found = scan(text, titled=titled)
    reader.problems.include(found.problems)
    marks = {token: mark for token, one in found.marks.items() if (mark := _read(reader, one))}
    live = {token: mark for token, mark in marks.items() if isinstance(mark, Dice | Formula)}
    prose = Prose(tuple([live.get(token, words) for token, words in found.words]))
    reader.texts.documents[prose] = Document(text, found.tokens, marks, found.title)
    return prose


def _read(reader: Reader, found: Found) -> Mark | None:
    if not isinstance(found, Code):
        return found
    if found.category == "formula":
        return reader.formula(found.text)
    if found.category == "list":
        return read_listing(reader, found.text)
    with reader.reporting(found.text):
        return Dice.read(found.text.value)
    return None
