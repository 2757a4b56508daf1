"""Cutting a writer's comments from a passage before it is read, so that no output can hold them."""

import re
from functools import lru_cache

from builder.diagnostics.problems import Problems
from builder.diagnostics.source_text import Text
from builder.prose import markdown
from builder.prose.unknown_markup import PERCENTAGE, PLAIN_PERCENT_SIGNS

_ENDS = {"%%": "%%", "<!--": "-->"}
# Code, addresses and escapes are matched only to be stepped over. A fence in a quotation ends with
# it. Jekyll's `{: .style }` and `{:toc}` are notes to another program, so they go as comments do.
_NEXT = re.compile(
    r"""^(?P<quoted>[\ \t]*>)?[>\ \t]*(?P<fence>`{3,}(?=[^`\n]*$)|~{3,})(?s:.*?)
      (?:^[>\ \t]*(?P=fence)[`~]*[\ \t]*$ | \Z | (?(quoted)\n(?![\ \t]*>)|(?!)))
    | (?<!`)(?P<ticks>`+)(?!`)(?:.|\n(?![>\ \t]*(?:\n|[-*+|\#]|\d+[.)]))){1,2000}?
      (?<!`)(?P=ticks)(?!`)
    | \]\(https?://[^\s()<>]*\) | <https?://[^\s<>]*>
    | \\.
    | (?P<jekyll>(?:^[-*1.]{1,2}\ .*\n)?\{:toc\} | \{:\ ?(?:[.\#]|\w+=)[^{}\n]*\})"""
    rf"| {PLAIN_PERCENT_SIGNS.pattern} | (?P<opening>%%|<!--)",
    re.VERBOSE | re.MULTILINE,
)


def without_comments(text: Text, problems: Problems) -> Text:
    if not any(sign in text.value for sign in (*_ENDS, "{:")):
        return text
    public, found = _cut(text)
    problems.include(found)
    return public


@lru_cache(maxsize=2000)
def _cut(text: Text) -> tuple[Text, Problems]:
    problems, spans, at = Problems(), [], 0
    while found := _NEXT.search(text.value, at):
        at = found.end()
        end = _end_of_comment(text, found, problems) if found["opening"] else None
        if end or found["jekyll"]:
            at = end or at
            spans.append(_with_its_space(text.value, found.start(), at))
    return text.without(spans), problems


def _end_of_comment(text: Text, opening: re.Match[str], problems: Problems) -> int | None:
    """None if it is never closed, and stands where it need not be a comment at all."""
    sign, place = opening[0], text.part(*opening.span())
    end = text.value.find(_ENDS[sign], opening.end())
    is_percentage = PERCENTAGE.match(text.value, opening.start())
    to_print = f'To print the sign itself, write "\\{sign}".'
    if end >= 0:
        if is_percentage and PERCENTAGE.match(text.value, end):
            message = 'All from here to the next "%%" is a comment, and is left out.'
            problems.warn("lost-text", place, message, f"If it is one, add a space. {to_print}")
        return end + len(_ENDS[sign])
    if is_percentage:  # it is reported as it is printed
        return None
    if _is_in_indented_code(text.value, opening.start()):
        message = "This prints as it is typed, since it is indented as code and never closed."
        hint = f'End a comment with "{_ENDS[sign]}". Put code between lines of "```".'
        problems.warn("unknown-markup", place, message, hint)
        return None
    hint = f'End it with "{_ENDS[sign]}". {to_print}'
    problems.error("open-comment", place, "This comment is never closed.", hint)
    return len(text.value)


def _is_in_indented_code(text: str, at: int) -> bool:
    line = text.count("\n", 0, at)
    blocks = (token.map for token in markdown.parse(text) if token.type == "code_block")
    return any(lines and lines[0] <= line < lines[1] for lines in blocks)


def _with_its_space(text: str, start: int, end: int) -> tuple[int, int]:
    """A comment takes its own lines with it, since a blank one would end a table or a callout."""
    line = text.rfind("\n", 0, start) + 1
    line_end = text.find("\n", end) + 1 or len(text)
    before, after = text[line:start], text[end:line_end]
    if before.strip("> \t"):
        is_before_word = after[:1].isalnum()
        return (start if is_before_word else line + len(before.rstrip())), end
    return (start, line_end - len(after.lstrip())) if after.strip() else (line, line_end)
