"""Reading what `game.yml` says of the game as a whole."""

import re
from collections.abc import Iterator

from builder.diagnostics.problems import Problems
from builder.load.files.yaml_tree import Node, Scalar
from builder.load.reading import forms
from builder.load.reading.forms import Form
from builder.load.reading.isbn import read_isbn
from builder.load.reading.reader import Reader
from builder.load.reading.values import read_text
from builder.model.game import Settings
from calculators.model.rules import Mechanic, Rules, Table
from calculators.names import Directory

FORMAT = 1
GAME_KEYS = (
    *("format", "title", "subtitle", "language", "words", "description", "credits"),
    *("author", "version", "copyright", "isbn", "blurb", "front"),
    *("theme", "accent", "paper", "cover", "emblem", "fonts"),
    *("editions", "quick_reference", "chapters", "units", "kinds"),
)


def is_readable_format(node: Node, problems: Problems) -> bool:
    """Asked first, since a newer format would otherwise look like a heap of unknown keys."""
    written = forms.member(node, "format")
    if not isinstance(written, Scalar) or written.is_blank or written.value == str(FORMAT):
        return True
    if re.fullmatch(r"[1-9][0-9]*", written.value):
        message = (
            f"This game is in format {written.value}, and this Rulebinder reads format {FORMAT}."
        )
        problems.error("newer-format", written, message, "Upgrade Rulebinder.")
        return False
    problems.error(
        "bad-value", written, f'"{written.value}" is not a format.', f'Write "format: {FORMAT}".'
    )
    return True


def read_settings(reader: Reader, form: Form, rules: Rules) -> Settings:
    form.require("format", "title")
    form.scalar("format")
    return Settings(
        form.words("title"),
        form.words("subtitle"),
        reader.catalogue,
        read_text(reader, form, "description"),
        read_text(reader, form, "credits"),
        tuple(_quick_reference(reader, form, rules)),
        author=", ".join(" ".join(name.value.split()) for name in form.scalars("author")),
        version=form.words("version"),
        copyright=read_text(reader, form, "copyright"),
        isbn=read_isbn(reader, form),
        blurb=read_text(reader, form, "blurb"),
    )


def _quick_reference(reader: Reader, form: Form, rules: Rules) -> Iterator[Table | Mechanic]:
    named = Directory[Table | Mechanic]([*rules.tables.values(), *rules.mechanics.values()])
    for name in form.scalars("quick_reference"):
        with reader.reporting(name):
            yield named.find(name.value, ("table", "mechanic"))
