"""A cell as the YAML for its field, and a guessed field as its definition."""

import re
from collections.abc import Mapping
from contextlib import suppress

from builder.importing.editing import as_block, on_one_line
from builder.importing.inference import DASHES, split_list
from builder.importing.records import Cell
from builder.model import Game
from calculators.errors import RuleError
from calculators.model.fields import read_value
from calculators.model.values import Field, show
from calculators.names import Directory, fold, label_for, suggest

# What Markdown would otherwise take for a link, code or emphasis. A whole [[link]] is tried first.
_SIGNS = re.compile(r"\[\[([^\[\]|]+)(?:\|[^\[\]]*)?\]\]|[\[`\\]|(?<=\w)\*(?=\w)")


def same_words(one: str, other: str) -> bool:
    return re.sub(r"[\W_]", "", fold(one)) == re.sub(r"[\W_]", "", fold(other))


def field_for(heading: str, fields: Mapping[str, Field]) -> Field | None:
    """Guessed fields are kept by heading; a game's own are found by name or label."""
    named = (shape for shape in fields.values() if same_words(heading, shape.name))
    labelled = (shape for shape in fields.values() if same_words(heading, shape.label))
    return fields.get(heading) or next(named, None) or next(labelled, None)


def definition(shape: Field) -> object:
    options: dict[str, object] = {"type": shape.type}
    if shape.label != label_for(shape.name):
        options["label"] = shape.label
    if shape.options:
        options["of"] = list(shape.options)
    if shape.units:
        options["units"] = shape.units.name
    options |= {flag: "true" for flag in ("many", "optional") if getattr(shape, flag)}
    if shape.fields:
        return options | {
            "fields": {inner.name: definition(inner) for inner in shape.fields.values()}
        }
    return on_one_line(options) if len(options) > 1 else shape.type


class CellWriter:
    def __init__(self, game: Game) -> None:
        self._entries = game.rules.entry_names
        self._things = Directory(game.things)

    def value(self, shape: Field, cell: Cell) -> object:
        """None for a dash. A cell that does not fit raises the error that `check` would give."""
        if cell in DASHES:
            return None
        if shape.type == "markdown" and not shape.many:
            return as_block(self._prose(cell))
        if not shape.many:
            return self._one(shape, cell)
        items = (
            split_list(cell)
            if isinstance(cell, str)
            else cell
            if isinstance(cell, list)
            else [cell]
        )
        values = [self._one(shape, item) for item in items]
        return values if shape.type in ("group", "markdown") else on_one_line(values)

    def _one(self, shape: Field, cell: Cell) -> object:
        if shape.type == "group" and isinstance(cell, dict):
            return dict(
                filter(
                    lambda pair: pair[1] is not None,
                    (self._member(shape, *pair) for pair in cell.items()),
                )
            )
        if not isinstance(cell, str) or shape.type == "group":
            raise RuleError("wrong-shape", f"This does not have the shape of {shape.label}.", "")
        if shape.type == "link":  # it may name another imported entry, so the last check judges it
            return cell
        value = read_value(shape, cell, self._entries)
        return show(value) if shape.type in ("boolean", "choice") else cell

    def _member(self, group: Field, heading: str, cell: Cell) -> tuple[str, object]:
        shape = field_for(heading, group.fields)
        if shape is None:
            raise RuleError(
                "unknown-key", f'{group.label} has no "{heading}".', suggest(heading, group.fields)
            )
        return shape.name, self.value(shape, cell)

    def _prose(self, cell: Cell) -> str:
        if isinstance(cell, dict):
            return "\n\n".join(
                f"**{self._prose(label_for(key))}:** {self._prose(inner)}"
                for key, inner in cell.items()
            )
        if isinstance(cell, list):
            # The rows of a table, given as separate paragraphs, must stay together.
            return "\n\n".join(map(self._prose, cell)).replace("|\n\n|", "|\n|")
        lines = re.sub(r"[^\S\n]*\r?\n(?![\n|*-])(?<!\n\n)", "\n\n", cell.replace("\r\n", "\n"))
        return _SIGNS.sub(self._escaped, lines)

    def _escaped(self, sign: re.Match[str]) -> str:
        with suppress(RuleError):
            if sign[1] and self._things.find(sign[1]):
                return sign[0]
        return re.sub(r"[\[`\\*]", r"\\\g<0>", sign[0])
