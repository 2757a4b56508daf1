"""Cutting from a passage the callouts that its edition does not hold, such as `> [!gm]`."""

import re

from builder.diagnostics.source_text import Text, line_starts
from builder.load.reading.editions import ONLY, Edition
from builder.model.editions import CALLOUT_KINDS
from builder.prose import markdown
from builder.prose.footnotes import DEFINITION, label_of
from calculators.names import fold, suggest

# All that was meant to open a callout, such as "[!gm, paid]" or "[!gm" too. "[![" is a badge.
_LABEL = re.compile(r"\[ *! *(?P<words>\w[^\[\]\n]*?) *(?:\](?P<link>[(\[])?|$)", re.MULTILINE)
# Slips at the start of a quotation. "> [GM] You see a door" is none, but an example of play.
_NEAR_MISS = re.compile(
    r"> *(?:[({]?! *\[?(?=[\w-]+(?![\w-]|\]\())|\[(?=[\w-]+ *(?:!|\] *$)))(?P<words>[\w-]+)",
    re.MULTILINE,
)
_ONLY_IN_FRONT_MATTER = re.compile(rf"\s*---[ \t]*\n(?:(?!---).*\n)*?({ONLY}) *:", re.IGNORECASE)


def without_secrets(text: Text, edition: Edition) -> Text:
    if not edition.names:
        return text
    for slip in _NEAR_MISS.finditer(text.value):
        _refuse_if_secret(text, slip, edition)
    labels = list(_LABEL.finditer(text.value))
    ends, secrets = _callout_ends(text) if labels else {}, []
    for label in labels:
        line = text.value.rfind("\n", 0, label.start()) + 1
        before, words = text.value[line : label.start()], label["words"]
        opens_callout = line in ends and "[" not in before
        if opens_callout and (name := edition.named(words)):
            if not edition.holds([name]):
                secrets.append((line, ends[line]))
        elif (label["link"] and not opens_callout) or _refuse_if_secret(text, label, edition):
            continue
        elif (opens_callout or before.rstrip().endswith(">")) and not _is_known_kind(words):
            message = f'"{words}" is neither an edition in game.yml nor a kind of callout.'
            at, hint = text.part(*label.span("words")), suggest(words, edition.names)
            edition.problems.error("unknown-choice", at, message, hint)
    return _without_unused_notes(text.without(secrets)) if secrets else text


def refuse_callouts_in_plain_text(text: Text, edition: Edition) -> None:
    for label in _LABEL.finditer(text.value) if edition.names else ():
        if edition.named(label["words"]):
            message = "A field of plain text has no callouts, so this would be published."
            hint = 'Give the field "type: markdown".'
            edition.problems.error("loose-secret", text.part(*label.span("words")), message, hint)


def refuse_only_in_front_matter(chapter: Text, edition: Edition) -> None:
    """An entry's note takes `only` there, so a designer may well try it in a chapter."""
    if edition.names and (found := _ONLY_IN_FRONT_MATTER.match(chapter.value)):
        message = "A chapter's front matter is skipped, so this chapter would be published."
        hint = f'In game.yml, list it as "{{chapter: NAME, {ONLY}: {edition.names[0]}}}".'
        edition.problems.error("loose-secret", chapter.part(*found.span(1)), message, hint)


def _callout_ends(text: Text) -> dict[int, int]:
    """By the start of the line that each opens on."""
    starts = line_starts(text.value)
    return {
        starts[token.map[0]]: starts[token.map[1]]
        for token in markdown.parse(text.value)
        if token.tag == "aside" and token.map
    }


def _refuse_if_secret(text: Text, label: re.Match[str], edition: Edition) -> bool:
    """Whether a label that opens no secret callout names an edition, which is then reported."""
    name = next(filter(None, map(edition.named, re.findall(r"[\w-]+", label["words"]))), None)
    if name:
        message = "This does not start a callout, so what follows would be published."
        hint = f'Leave a blank line, then start the next with just "> [!{name}]".'
        edition.problems.error("loose-secret", text.part(*label.span("words")), message, hint)
    return bool(name)


def _is_known_kind(words: str) -> bool:
    """Obsidian allows options after it, as in "note|wide"."""
    return fold(words.partition("|")[0]) in CALLOUT_KINDS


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
