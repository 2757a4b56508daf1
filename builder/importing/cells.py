"""A cell as the YAML for its field."""

import re
from contextlib import suppress

from builder.importing.editing import as_block, on_one_line, verbatim
from builder.importing.inference import DASHES, split_list
from builder.importing.records import Cell, Markdown
from builder.importing.report import Report
from builder.model.game import Game
from calculators.errors import RuleError
from calculators.model.fields import read_value
from calculators.model.values import Field, show
from calculators.names import Directory, label_for

# What Markdown would otherwise take for a link, code, emphasis or a comment.
_SIGNS = re.compile(r"\[\[([^\[\]|]+)(?:\|[^\[\]]*)?\]\]|[\[`\\]|(?<=\w)\*(?=\w)|%%|<!--")


class CellWriter:
    def __init__(self, game: Game, report: Report) -> None:
        self._report = report
        self._entries = game.rules.entry_names
        self._things = Directory(game.things)

    def value(self, field: Field, cell: Cell) -> object:
        """None for a dash. A cell that does not fit raises the error that `check` would give."""
        if cell in DASHES:
            return None
        if field.type == "markdown" and isinstance(cell, Markdown) and not field.many:
            return verbatim(cell)
        if field.type == "markdown" and not field.many:
            return as_block(self._prose(cell))
        if not field.many:
            return self._one(field, cell)
        items = (
            split_list(cell)
            if isinstance(cell, str)
            else cell
            if isinstance(cell, list)
            else [cell]
        )
        values = [self._one(field, item) for item in items]
        return values if field.type in ("group", "markdown") else on_one_line(values)

    def _one(self, field: Field, cell: Cell) -> object:
        if field.type == "group" and isinstance(cell, dict):
            members = ((field.fields[heading], inner) for heading, inner in cell.items())
            values = {member.name: self.value(member, inner) for member, inner in members}
            return {name: value for name, value in values.items() if value is not None}
        if not isinstance(cell, str) or field.type == "group":
            raise RuleError("wrong-shape", f"This does not have the shape of {field.label}.", "")
        if field.type == "link":  # it may name another imported entry, so the last check judges it
            link = _SIGNS.fullmatch(cell)
            return link[1] if link and link[1] else str(cell)
        value = read_value(field, cell, self._entries)
        return show(value) if field.type in ("boolean", "choice") else str(cell)

    def _prose(self, cell: Cell) -> str:
        if isinstance(cell, Markdown):
            return str(cell)
        if isinstance(cell, dict):
            return "\n\n".join(
                f"**{self._prose(label_for(key))}:** {self._prose(inner)}"
                for key, inner in cell.items()
            )
        if isinstance(cell, list) and any(isinstance(inner, list) for inner in cell):
            return "\n\n".join(
                ", ".join(map(self._prose, inner))
                if isinstance(inner, list)
                else self._prose(inner)
                for inner in cell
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
        if sign[1]:
            self._report.say(f"{sign[0]} stays plain text, since nothing has that name yet.")
        return re.sub(r"[\[`\\*%<]", r"\\\g<0>", sign[0])
