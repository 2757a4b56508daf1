"""Noticing the markup of other programs, which would otherwise print as typed without a word."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from builder.diagnostics.problems import Problems
from builder.diagnostics.source_text import Text

# Code blocks that Obsidian or GitHub would draw.
DRAWN_BLOCKS = re.compile(r"dataview(js)?|mermaid|statblock|base|query|leaflet|math|ad-\w+")
# Code that Obsidian's Meta Bind would turn into a control or a value.
DRAWN_CODE = re.compile(r"(INPUT|VIEW|BUTTON)\[")
# Percentile dice, and a line drawn in percent signs. Neither starts a comment.
PLAIN_PERCENT_SIGNS = re.compile(r"(?<=[dD])(?<![^\W\d].)(?<!['’].)%%+(?!\w)|^%{5,}$", re.MULTILINE)
PERCENTAGE = re.compile(r"(?<=\d)%%(?!\w)")
_SIGNS = re.compile(
    r"%%|<!--|<%|\{\{[\w,#-]*|\{%|\{#[\w-]+\}|\$\$|^(?::::+|!!!(?= \w)|\\[a-z]{3,}\w*)",
    re.MULTILINE | re.IGNORECASE,
)
_HINTS = {
    "%%": 'To print it, write "\\%%". To hide what follows, end that with "%%" too.',
    "<img": "Write a picture as ![A map](map.png).",
    "<table": "Write the table in Markdown, with a bar between cells.",
    "<a ": "Write a link as [[Name]] or [words](address).",
    "<": 'Close it in the same paragraph, or remove it. To print a "<", write "\\<".',
    "{{": 'For a box, write "> [!note]". "rulebinder import" converts a Homebrewery document.',
    ":::": 'For a box, write "> [!note]".',
    "!!!": 'For a box, write "> [!note]".',
    "\\": 'A break is "\\page" or "\\column", on a line of its own.',
}


def unknown_markup_plugin(parser: MarkdownIt) -> None:
    parser.inline.ruler.before("escape", "unknown_markup", _unknown)


def unknown_token(written: str) -> Token:
    """It prints nothing itself, and goes before the text that it is about."""
    return Token("unknown_markup", "", 0, markup=written, hidden=True)


def report_missed_comment(at: Text, problems: Problems) -> None:
    """Comments are cut before parsing, so one that is still here was taken for code."""
    message = "This comment could be taken for code, and so be published."
    problems.error("open-comment", at, message, 'Look for a "`" above it that is not closed.')


def report_unknown(at: Text, problems: Problems) -> None:
    hints = (hint for start, hint in _HINTS.items() if at.value.lower().startswith(start))
    message = "Rulebinder does not know this markup, so it prints as it is typed."
    problems.warn("unknown-markup", at, message, next(hints, "Remove it, or rewrite it as prose."))


def _unknown(state: StateInline, silent: bool) -> bool:  # noqa: FBT001
    found = _SIGNS.match(state.src, state.pos, state.posMax)
    if found is None:
        return False
    if plain := PLAIN_PERCENT_SIGNS.match(state.src, state.pos, state.posMax):
        found = plain
    elif not silent:
        is_comment = found[0] in ("%%", "<!--") and not PERCENTAGE.match(state.src, state.pos)
        token = state.push("missed_comment" if is_comment else "unknown_markup", "", 0)
        token.markup, token.hidden = found[0], True
    if not silent:
        state.pending += found[0]
    state.pos = found.end()
    return True
