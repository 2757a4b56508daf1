"""Reading a `list` block."""

from builder.diagnostics.source_text import Text
from builder.load.files.yaml_tree import read_yaml
from builder.load.reading.forms import Form
from builder.load.reading.reader import Reader
from builder.prose.document import Listing

_KEYS = ("kind", "where", "sort", "columns", "as", "under", "group", "without", "roll")


def read_listing(reader: Reader, text: Text) -> Listing | None:
    """Its fields are checked later, since a kind's own text can hold a list."""
    node = read_yaml(text, reader.problems)
    if node is None:
        return None
    form = Form(node, "a list block", _KEYS, reader.problems)
    form.require("kind")
    kind = form.choice("kind", reader.kinds, "a kind in game.yml")
    style = form.choice("as", ("table", "entries", "notes"), "a way to show a list")
    if kind is None:
        return None
    where = form.scalar("where")
    fields = {key: form.scalars(key) for key in ("sort", "columns", "under", "group", "without")}
    names = {key: tuple(one.value for one in words) for key, words in fields.items()}
    listing = Listing(
        text,
        kind,
        reader.formula(where) if where else None,
        names["sort"],
        names["columns"],
        style or "table",
        under="".join(names["under"][:1]),
        group="".join(names["group"][:1]),
        without=names["without"],
        is_rolled=form.flag("roll"),
    )
    if listing.is_rolled and (listing.as_entries or listing.under):
        message = "Only a plain table of entries can be rolled on."
        hint = 'Remove "roll", or else "as" and "under".'
        reader.problems.error("wrong-shape", form.at("roll"), message, hint)
    for words in fields.values():
        reader.places.update({(listing, word.value): word for word in words})
    return listing
