"""Reading the entries of a kind."""

from collections.abc import Sequence

from builder.load.reading.fields import has_unread_field
from builder.load.reading.forms import Form
from builder.load.reading.identity import IDENTITY_KEYS, Identity
from builder.load.reading.pictures import read_picture
from builder.load.reading.reader import Reader
from builder.load.reading.saved_characters import read_overrides
from builder.load.reading.values import read_cells, read_text
from calculators.characters import SAVED_KEY
from calculators.model.rules import Entry, Kind
from calculators.model.values import Link


def link_to(kind: str, identity: Identity) -> Link:
    return Link(kind, identity.id, identity.name, identity.aliases)


def read_entries(reader: Reader, kind: Kind, identities: Sequence[Identity]) -> dict[Link, Entry]:
    entries = {}
    keys = list(dict.fromkeys((*IDENTITY_KEYS, *kind.fields, "emblem", SAVED_KEY)))
    for identity in identities:
        errors, link = reader.problems.errors_met, link_to(kind.name, identity)
        what = (
            f'the {kind.label.lower()} "{identity.name}"'
            if identity.name
            else f"this {kind.label.lower()}"
        )
        form = Form(identity.node, what, keys, reader.problems)
        form.require("name")
        if form.get(SAVED_KEY):
            reader.texts.overrides[link] = read_overrides(reader, form)
        written = None if "emblem" in kind.fields else form.scalar("emblem")
        if emblem := read_picture(reader, written, "emblem"):
            reader.texts.entry_emblems[link] = emblem
        cells = read_cells(reader, kind.fields, form)
        if reader.problems.errors_met > errors or has_unread_field(kind.fields):
            reader.unsound.add(link)
        entry = Entry(link, cells, read_text(reader, form))
        if identity.id:
            entries[link], reader.places[link] = entry, identity.at
            reader.places.update({(link, name): form.at(name) for name in cells})
    return entries
