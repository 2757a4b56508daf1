"""Cutting a writer's comments from a passage before it is read, so that no output can hold them."""

import re
from functools import lru_cache

from builder.diagnostics.problems import Problems
from builder.diagnostics.source_text import Text

_ENDS = {"%%": "%%", "<!--": "-->"}
# Code and escapes are matched only to be stepped over. Jekyll's `{: .style }` and `{:toc}` are
# notes to another program, so they go with the comments.
_NEXT = re.compile(
    r"""^[>\ \t]*(?P<fence>`{3,}(?=[^`\n]*$)|~{3,})(?s:.*?)(?:^[>\ \t]*(?P=fence)[`~]*[\ \t]*$|\Z)
    | (?<!`)(?P<ticks>`+)(?!`)(?:.|\n(?![>\ \t]*(?:\n|[-*+|\#]|\d+[.)]))){1,2000}?
      (?<!`)(?P=ticks)(?!`)
    | \\.
    | (?P<opening>%%|<!--)
    | (?P<jekyll>(?:^[-*1.]{1,2}\ .*\n)?\{:toc\} | \{:\ ?(?:[.\#]|\w+=)[^{}\n]*\})""",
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
        if opening := found["opening"]:
            ending = _ENDS[opening]
            end = text.value.find(ending, at)
            if end < 0:
                hint = f'End it with "{ending}". To print the sign itself, write "\\{opening}".'
                place = text.part(*found.span())
                problems.error("open-comment", place, "This comment is never closed.", hint)
            at = len(text.value) if end < 0 else end + len(ending)
        if opening or found["jekyll"]:
            spans.append(_with_its_space(text.value, found.start(), at))
    return text.without(spans), problems


def _with_its_space(text: str, start: int, end: int) -> tuple[int, int]:
    """A comment takes its own lines with it, since a blank one would end a table or a callout."""
    line = text.rfind("\n", 0, start) + 1
    line_end = text.find("\n", end) + 1 or len(text)
    before, after = text[line:start], text[end:line_end]
    if before.strip("> \t"):
        is_before_word = after[:1].isalnum()
        return (start if is_before_word else line + len(before.rstrip())), end
    return (start, line_end - len(after.lstrip())) if after.strip() else (line, line_end)
