"""Cutting from a passage the callouts that its edition does not hold, such as `> [!gm]`."""

import re

from builder.diagnostics.source_text import Text, line_starts
from builder.load.reading.editions import Edition
from builder.model.editions import CALLOUT_KINDS
from builder.prose import markdown
from builder.prose.footnotes import DEFINITION, label_of
from calculators.names import fold, suggest

_LABEL = re.compile(r"\[\s*!\s*([\w-]+)\s*\](?![(\[])")


def without_secrets(text: Text, edition: Edition) -> Text:
    if not edition.names or "!" not in text.value:
        return text
    starts = line_starts(text.value)
    ends = {
        starts[token.map[0]]: starts[token.map[1]]
        for token in markdown.parse(text.value)
        if token.tag == "aside" and token.map
    }
    names, secrets = {fold(name): name for name in edition.names}, []
    for label in _LABEL.finditer(text.value):
        line, name = text.value.rfind("\n", 0, label.start()) + 1, names.get(fold(label[1]))
        opens_callout = line in ends and "[" not in text.value[line : label.start()]
        at = text.part(*label.span(1))
        if opens_callout and name:
            if not edition.holds([name]):
                secrets.append((line, ends[line]))
        elif opens_callout and fold(label[1]) not in CALLOUT_KINDS:
            message = f'"{label[1]}" is neither an edition in game.yml nor a kind of callout.'
            edition.problems.error("unknown-choice", at, message, suggest(label[1], edition.names))
        elif name:
            message = "This does not start a callout, so what follows would be published."
            hint = f'Leave a blank line, then start the next with "> [!{name}]".'
            edition.problems.error("loose-secret", at, message, hint)
    return _without_unused_notes(text.without(secrets)) if secrets else text


def _without_unused_notes(text: Text) -> Text:
    """A footnote that only a secret refers to is part of that secret."""
    tokens, starts = list(markdown.walk(markdown.parse(text.value))), line_starts(text.value)
    used = {label_of(token) for token in tokens if token.type == "footnote_ref"}
    unused = [
        (starts[token.map[0]], starts[token.map[1]])
        for token in tokens
        if token.type == DEFINITION and token.map and label_of(token) not in used
    ]
    return _without_unused_notes(text.without(unused)) if unused else text
