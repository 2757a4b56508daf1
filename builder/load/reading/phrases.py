"""Reading a phrase in a layout, such as `{label: Speed, text: "{walk}[, fly {fly}]"}`."""

import re
from collections.abc import Iterator, Mapping

from builder.diagnostics.problems import Problems
from builder.load.files.yaml_tree import Node, Scalar
from builder.load.reading import forms
from builder.load.reading.forms import Form
from calculators.model.field_types import NUMERIC
from calculators.model.layouts import NUMBER_FORMS, Clause, Gap, LayoutPhrase, Pattern, gaps_in
from calculators.model.values import Field
from calculators.names import suggest

PHRASE_KEYS = ("label", "text", "each")
_CLAUSE = re.compile(r"\[(?P<optional>[^\[\]]*)\]|[^\[\]]+|(?P<stray>.)", re.DOTALL)
_PIECE = re.compile(r"\{(?P<path>[^{}:]*)(?::(?P<form>[^{}]*))?\}|[^{}]+|(?P<stray>.)", re.DOTALL)


def read_phrase(node: Node, fields: Mapping[str, Field], problems: Problems) -> LayoutPhrase | None:
    errors = problems.errors_met
    form = Form(node, "a phrase in a layout", PHRASE_KEYS, problems)
    form.require("text")
    groups = [name for name, field in fields.items() if field.type in ("group", "any")]
    each = form.choice("each", groups, "a group of this kind") or ""
    if problems.errors_met > errors or (each and fields[each].type == "any"):
        return None
    reader = _PatternReader(fields[each].fields if each else fields, problems)
    phrase = LayoutPhrase(reader.read(form.scalar("text")), reader.read(form.scalar("label")), each)
    if problems.errors_met == errors and not gaps_in(phrase.text + phrase.label):
        hint = 'Put a field\'s name in braces, as in "{speed} ft".'
        problems.error("bad-value", form.at("text"), "This phrase names no field.", hint)
    return phrase if problems.errors_met == errors else None


def paths_in(node: Node) -> list[list[str]]:
    """The fields that a phrase mentions, from its kind's own. Nothing is reported."""
    written = {key: forms.member(node, key) for key in PHRASE_KEYS}
    texts = {key: one.value for key, one in written.items() if isinstance(one, Scalar)}
    each = [texts.pop("each")] if "each" in texts else []
    paths = [gap["path"] or "" for text in texts.values() for gap in _PIECE.finditer(text)]
    return [[name.strip() for name in (*each, *path.split("."))] for path in paths]


class _PatternReader:
    def __init__(self, fields: Mapping[str, Field], problems: Problems) -> None:
        self._fields, self._problems = fields, problems

    def read(self, written: Scalar | None) -> Pattern:
        return tuple(self._clauses(written)) if written else ()

    def _clauses(self, written: Scalar) -> Iterator[Clause]:
        for found in self._matches(_CLAUSE, written, 0, len(written.value)):
            is_optional = found["optional"] is not None
            pieces = self._pieces(written, *found.span("optional" if is_optional else 0))
            yield Clause(tuple(pieces), is_optional)

    def _pieces(self, written: Scalar, start: int, end: int) -> Iterator[str | Gap]:
        for found in self._matches(_PIECE, written, start, end):
            yield found[0] if found["path"] is None else self._gap(written, found)

    def _matches(
        self, pattern: re.Pattern[str], written: Scalar, start: int, end: int
    ) -> Iterator[re.Match[str]]:
        for found in pattern.finditer(written.value, start, end):
            if found["stray"]:
                hint = 'Write a field as "{name}", and words that may be left out as "[...]".'
                at, message = written.part(*found.span()), f'This "{found[0]}" has no partner.'
                self._problems.error("bad-value", at, message, hint)
                return
            yield found

    def _gap(self, written: Scalar, found: re.Match[str]) -> Gap:
        at, form = written.part(*found.span()), (found["form"] or "").strip()
        gap = Gap(tuple(name.strip() for name in found["path"].split(".")), form)
        field = Field("group", fields=self._fields)
        for name in gap.path:
            if field.type == "any":  # its own mistake has been reported
                return gap
            if name not in field.fields:
                message = f'"{name}" is not a field here.'
                self._problems.error("unknown-choice", at, message, suggest(name, field.fields))
                return gap
            field = field.fields[name]
        if form and form not in NUMBER_FORMS:
            message = f'"{form}" is not a way to write a number.'
            self._problems.error("unknown-choice", at, message, suggest(form, NUMBER_FORMS))
        elif form and field.type not in (*NUMERIC, "any"):
            message = f'"{field.name}" is not a number.'
            self._problems.error("wrong-type", at, message, f'Remove ":{form}".')
        return gap
