"""Reading Markdown, with the dice, formulas and lists in it."""

from builder.diagnostics.source_text import Text
from builder.load.reading.listings import read_listing
from builder.load.reading.reader import Reader
from builder.load.reading.secrets_in_prose import without_secrets
from builder.prose.comments import without_comments
from builder.prose.document import ICON_PREFIX, Document, Mark, Picture, Reference
from builder.prose.marks import Code, Found, scan
from builder.prose.table_rolls import RolledReference, rolled_reference
from calculators.language.syntax import Formula
from calculators.model.dice import Dice
from calculators.model.values import Prose, TableRoll
from calculators.names import fold


def read_prose(reader: Reader, text: Text, *, titled: bool = False) -> Prose:
    text = without_secrets(without_comments(text, reader.problems), reader.edition)
    found = scan(text, titled=titled)
    reader.problems.include(found.problems)
    marks = {token: mark for token, one in found.marks.items() if (mark := _read(reader, one))}
    live = {token: part for token, mark in marks.items() if (part := _for_engine(mark))}
    prose = Prose(tuple([live.get(token, words) for token, words in found.words]))
    reader.texts.documents[prose] = Document(text, found.tokens, marks, found.title)
    return prose


def _for_engine(mark: Mark) -> Dice | Formula | TableRoll | None:
    if isinstance(mark, RolledReference):
        return TableRoll(mark.name)
    return mark if isinstance(mark, Dice | Formula) else None


def _is_own_entry(reader: Reader, picture: Picture) -> bool:
    """A game may have a kind called "icon", and then `![[icon:NAME]]` embeds that entry."""
    name = picture.address.value
    if picture.placement != "column" or not name.startswith(ICON_PREFIX):
        return False
    return "icon" in map(fold, reader.kinds) and reader.entries.knows(name)


def _read(reader: Reader, found: Found) -> Mark | None:
    if isinstance(found, Picture) and _is_own_entry(reader, found):
        return Reference(found.address, found.address.value, found.description, embeds=True)
    if not isinstance(found, Code):
        return found
    if found.category == "formula":
        return reader.formula(found.text)
    if found.category == "list":
        return read_listing(reader, found.text)
    if reference := rolled_reference(found.text):
        return reference
    with reader.reporting(found.text):
        return Dice.read(found.text.value)
    return None
