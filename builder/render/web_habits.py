"""What a manuscript does for a screen, or for want of headings, and a book does otherwise."""

import re
from collections.abc import Sequence

from markdown_it.token import Token

from builder.model.game import Texts
from builder.prose.document import Anchor, Document, Heading, Picture, Reference
from builder.prose.excerpts import groups

_INSTRUCTION = re.compile(
    r"""(?: (?:click(?:\ here)?|tap\ here)\ to\ (?:expand|open|read|reveal|see|show|view)(?:\ for)?
          | (?:click(?:\ here)?|expand)(?:\ (?:for|to\ (?:read|see))|\W*$)
        )\b(?:\ (?:an?|the)\b)?\W*""",
    re.IGNORECASE | re.VERBOSE,
)
_LONGEST_LABEL = 50  # letters
_LONGEST_SIGNPOST = 4  # words; a longer link has something to say


def without_instruction(summary: str) -> str:
    """Of "Click to see an example", only "Example" is true on paper."""
    found = _INSTRUCTION.match(summary.strip())
    if found is None:
        return summary
    rest = summary.strip()[found.end() :]
    return rest[:1].upper() + rest[1:]


def leads_back_up(block: Sequence[Token], document: Document, texts: Texts) -> bool:
    """Whether it is just a link to its own page's top, or to a place above the first heading."""
    parts = _parts_of(block)
    worded = [part for part in parts if part[0].type != "text" or re.search(r"\w", part[0].content)]
    link = document.mark_of(worded[0][0]) if len(worded) == 1 else None
    if not (isinstance(link, Reference) and link.name.startswith("#")):
        return False
    is_long = len(" ".join(token.content for token in worded[0]).split()) > _LONGEST_SIGNPOST
    if is_long or any(isinstance(document.mark_of(token), Picture) for token in worded[0]):
        return False
    place = texts.targets[link].heading
    for mark in document.marks.values():
        if mark is link or (isinstance(mark, Heading) and not isinstance(mark, Anchor)):
            break
        if mark is place:
            return True
    return place is None


def opens_with_label(block: Sequence[Token], following: Sequence[Token]) -> bool:
    """Whether its first line is a few words in bold, which head the lines or the list below."""
    label, *rest = _parts_of(block) or [block]
    letters = sum(len(token.content) for token in label)
    if label[0].tag != "strong" or letters > _LONGEST_LABEL:
        return False
    if rest:
        return rest[0][0].type == "hardbreak"
    return bool(following) and following[0].tag in ("ul", "ol")


def has_line_breaks(block: Sequence[Token]) -> bool:
    return any(part[0].type == "hardbreak" for part in _parts_of(block))


def _parts_of(block: Sequence[Token]) -> list[Sequence[Token]]:
    """A paragraph's words, links and spans. Any other block has none."""
    inside = block[1].children or () if block[0].type == "paragraph_open" else ()
    return [part for part in groups(inside) if part[0].type != "text" or part[0].content.strip()]
