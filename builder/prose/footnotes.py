"""Footnotes. Each definition stays where it was written, and is gathered when it is printed."""

import re
from collections.abc import Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from builder.diagnostics.problems import Problems
from builder.diagnostics.source_text import Text

DEFINITION = "footnote_reference_open"
# The "^" of 2^[rank] and of x^[[Rank]].
_POWER = re.compile(r"(?<=\d)\^(?=\[[^\s\]]*\])|\^(?=\[\[[^\[\]]*\]\](?!\]))")


def footnotes_plugin(parser: MarkdownIt) -> None:
    parser.use(footnote_plugin, move_to_end=False, always_match_refs=True)
    parser.inline.ruler.before("footnote_inline", "power", _power)
    parser.core.ruler.after("inline", "inline_notes", _keep_inline_notes)


def label_of(token: Token) -> str:
    """Of a mark or a definition. A note that is written in place, as `^[text]`, has none."""
    return str(token.meta.get("label", "")).casefold()


def definitions(tokens: Sequence[Token]) -> Iterator[tuple[Token, Sequence[Token]]]:
    """Each definition's opening token, and its text."""
    for start, token in enumerate(tokens):
        if token.type == DEFINITION:
            end = start + 1
            while (tokens[end].type, tokens[end].level) != (
                "footnote_reference_close",
                token.level,
            ):
                end += 1
            yield token, tokens[start + 1 : end]


def check_footnotes(every_token: Sequence[Token], text: Text, problems: Problems) -> None:
    def place(token: Token, sign: str = "") -> Text:
        written = f"[^{token.meta['label']}]{sign}"
        start = max(0, text.value.rfind(written) if sign else text.value.find(written))
        return text.part(start, start + len(written))

    marks = {label_of(token): token for token in every_token if token.type == "footnote_ref"}
    defined = {""}
    for token in (token for token in every_token if token.type == DEFINITION):
        if label_of(token) in defined:
            message = "This footnote is written twice, so this text is left out."
            problems.warn("lost-text", place(token, ":"), message, "Give each its own label.")
        elif label_of(token) not in marks:
            message = "Nothing refers to this footnote, so it is left out."
            hint = f'Write "{place(token).value}" in the text, below the title.'
            problems.warn("lost-text", place(token, ":"), message, hint)
        defined.add(label_of(token))
    for at in (place(token) for label, token in marks.items() if label not in defined):
        hint = f'Add a line that starts "{at.value}: ".'
        problems.warn("unknown-link", at, "This footnote has no text.", hint)


def _power(state: StateInline, silent: bool) -> bool:  # noqa: FBT001
    if not _POWER.match(state.src, state.pos, state.posMax):
        return False
    if not silent:
        state.pending += "^"
    state.pos += 1
    return True


def _keep_inline_notes(state: StateCore) -> None:
    """The plugin keeps their words aside. As the mark's children, they are read like others."""
    notes = state.env.get("footnotes", {}).get("list", {})
    lines = [token.children or [] for token in state.tokens] if notes else []
    for line in (*lines, *(note.get("tokens", []) for note in notes.values())):
        for token in line:
            if token.type == "footnote_ref" and not label_of(token):
                token.children = notes[token.meta["id"]]["tokens"]
            elif token.type == "text_special":
                token.type = "text"
