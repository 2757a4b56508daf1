"""How a passage or a list changed, as the instructions that errata give."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from builder.changes.sentences import Sentence
from calculators.words import _

_MARKDOWN_SIGNS = re.compile(r"[\\`*_\[\]<>~|#&$]|(?<=%)%|(?<==)=")
_MOSTLY_THE_SAME = 0.7
# In words.
_SHORT = 12
_CONTEXT = 8
_QUOTED_END = 5
_SHORTEST_KEPT = 3  # fewer between two changes would only chop them up


def escaped(words: str) -> str:
    return _MARKDOWN_SIGNS.sub(r"\\\g<0>", words)


def rewordings(before: Sequence[Sentence], after: Sequence[Sentence]) -> Iterator[tuple[str, str]]:
    """Each run of changed sentences as Markdown, with the section that it is in."""
    old, new = ([one.words for one in version] for version in (before, after))
    matcher = SequenceMatcher(None, old, new, autojunk=False)
    for action, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        if action != "equal":
            yield from _changed_run(before[old_start:old_end], after[new_start:new_end])


def new_headings(before: Sequence[Sentence], after: Sequence[Sentence]) -> Iterator[str]:
    """For passages whose sentences are the same."""
    old, new = (
        [Sentence(title, is_item=True) for title in _by_section(version) if title]
        for version in (before, after)
    )
    return (words for _section, words in rewordings(old, new))


def _changed_run(
    before: Sequence[Sentence], after: Sequence[Sentence]
) -> Iterator[tuple[str, str]]:
    if len(before) == len(after) and all(one.is_item for one in (*before, *after)):
        for old, new in zip(before, after, strict=True):
            yield new.section, marked_up(old.words, new.words)
        return
    gone, come = _by_section(before), _by_section(after)
    if len(gone) == len(come) == 1:  # then a new heading is no reason to part them
        gone = dict(zip(come, gone.values(), strict=True))
    for section in come | gone:
        yield section, _instruction(gone.get(section, []), come.get(section, []))


def marked_up(before: str, after: str) -> str:
    """The changed words among their neighbours, the old struck out and the new in bold."""
    old, new = before.split(), after.split()
    kept = [
        block
        for block in SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()
        if block.size >= _SHORTEST_KEPT
        or block.a == block.b == 0
        or block.a + block.size == len(old)
    ]
    pieces, old_at, new_at = [], 0, 0
    for old_start, new_start, size in kept:
        gone, come = _phrase(old[old_at:old_start]), _phrase(new[new_at:new_start])
        pieces += [gone and f"~~{gone}~~", come and f"**{come}**"]
        old_at, new_at = old_start + size, new_start + size
        follows = old_start > 0 or new_start > 0
        precedes = old_at < len(old) or new_at < len(new)
        head, tail = (_CONTEXT if is_beside else 0 for is_beside in (follows, precedes))
        pieces.append(_shortened(new[new_start:new_at], head, tail))
    return " ".join(filter(None, pieces))


def _by_section(sentences: Sequence[Sentence]) -> dict[str, list[str]]:
    """The words in each."""
    texts: dict[str, str] = {}
    for words, section, is_item in sentences:
        joint = "; " if is_item else " "
        texts[section] = texts[section] + joint + words if section in texts else words
    return {section: text.split() for section, text in texts.items()}


def _instruction(old: Sequence[str], new: Sequence[str]) -> str:
    quoted = _shortened(old, _QUOTED_END, _QUOTED_END)
    if not old:
        return _("Add “{new}”", new=_phrase(new))
    if not new:
        return _("Remove “{old}”", old=quoted)
    likeness = SequenceMatcher(None, old, new, autojunk=False).ratio()
    if likeness >= _MOSTLY_THE_SAME or max(len(old), len(new)) <= _SHORT:
        return marked_up(" ".join(old), " ".join(new))
    return _("Replace “{old}” with “{new}”", old=quoted, new=_phrase(new))


def _shortened(words: Sequence[str], head: int, tail: int) -> str:
    """Its first and last words, if that saves more than a few."""
    if len(words) <= head + tail + _SHORTEST_KEPT:
        return _phrase(words)
    return _phrase([*words[:head], "…", *words[len(words) - tail :]])


def _phrase(words: Sequence[str]) -> str:
    return escaped(" ".join(words))
