"""A chapter's Markdown table whose first heading is dice, as a table that can be rolled."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import TypeAlias

from markdown_it.token import Token

from builder.diagnostics.source_text import Text, line_starts
from builder.load.files.yaml_tree import Node, Pair, Pairs, Scalar
from builder.load.reading.identity import Identity
from builder.load.reading.reader import Reader
from builder.load.reading.table_keys import RANGE
from builder.load.reading.tables import read_tables
from builder.model.game import Chapter, Thing
from builder.prose.document import Document, Heading, TableInPlace
from builder.prose.excerpts import groups
from builder.prose.markdown import walk
from builder.slugs import slug
from calculators.language.parser import is_name
from calculators.model.rules import Table
from calculators.names import Directory
from calculators.notation import local_dice, standard_dice

_Rows: TypeAlias = Sequence[Sequence[Scalar]]
_DICE = re.compile(
    r"[*`_]*(?:dice: *)?((?:[1-9]\d?)?d(?:[1-9]\d{0,2}|%)(?: ?[-+] ?\d+)?)[*`_]*", re.IGNORECASE
)
# A cell is one line of prose, so these must not start a list, a quotation or a heading.
_BLOCK_SIGN = re.compile(r"^(\d*)([-+*#.)](?= |$)|>)")


def read_prose_tables(
    reader: Reader, chapters: Sequence[Chapter], others: Sequence[Thing]
) -> dict[str, Table]:
    """Each takes its table's place in the chapter. It never takes a name that the game uses."""
    tables: dict[str, Table] = {}
    for chapter in chapters:
        document = reader.texts.documents[chapter.text]
        title, tokens, marks = chapter.name, list[Token](), dict(document.marks)
        for block in groups(document.tokens):
            mark = document.mark_of(block[0])
            title = mark.title if isinstance(mark, Heading) and mark.title else title
            rows = _rollable_rows(document, block) if block[0].type == "table_open" else None
            if rows is None:
                tokens += block
                continue
            known = Directory([*others, *chapters, *tables.values()])
            names = _names(title, local_dice(rows[0][0].value))
            name = next(n for n in names if not _is_taken(n, known))
            identity = Identity(_as_yaml(name, rows), slug(name), name, ())
            tables |= read_tables(reader, [identity])
            reader.texts.prose_tables.add(tables[identity.id])
            if editions := reader.texts.secrets.get(chapter):
                reader.texts.secrets[tables[identity.id]] = editions
            for token in walk(block):
                marks.pop(id(token), None)
            tokens.append(block[0].copy(type="wiki_link", nesting=0))
            marks[id(tokens[-1])] = TableInPlace(rows[0][0], f"table:{identity.id}", embeds=True)
        reader.texts.documents[chapter.text] = replace(document, tokens=tokens, marks=marks)
    return tables


def _rollable_rows(document: Document, block: Sequence[Token]) -> _Rows | None:
    """None unless every row has a number or a range, and can be read apart from its chapter."""
    heading = next(token for token in block if token.type == "inline")
    if not (dice := _DICE.fullmatch(standard_dice(heading.content))):
        return None
    rows = list(_cells(document.source, block))
    rows[0][0] = replace(rows[0][0], value=dice[1].lower())
    is_doubled = any(_DICE.fullmatch(standard_dice(cell.value)) for cell in rows[0][1:])
    needs_chapter = any(
        re.search(r"\[\^|\^\[|\]\[|\[\[#|\]\(#|<\w[^>]* id=", cell.value)
        for row in rows
        for cell in row
    )
    has_keys = len(rows) > 1 and all(_is_key(row[0].value) for row in rows[1:])
    return rows if has_keys and rows[0][1:] and not (is_doubled or needs_chapter) else None


def _cells(source: Text, block: Sequence[Token]) -> Iterator[list[Scalar]]:
    starts = [min(start, len(source.value)) for start in line_starts(source.value)]
    for number, opening in enumerate(block):
        if opening.type == "tr_open" and opening.map:
            at, end, row = starts[opening.map[0]], starts[opening.map[0] + 1], []
            for cell in (token for token in next(groups(block[number:])) if token.type == "inline"):
                found = source.value.find(cell.content, at, end)
                start, at = (at, at) if found < 0 else (found, found + len(cell.content))
                row.append(Scalar(cell.content, source, start, end if found < 0 else at))
            yield row


def _is_key(text: str) -> bool:
    ends = RANGE.split(text.removesuffix("+"), maxsplit=1)
    if not all(re.fullmatch(r"[0-9]{1,6}", end) for end in ends):
        return False
    return int(ends[0]) <= int(ends[-1]) or ends[-1] == "00"


def _names(title: str, dice: str) -> Iterator[str]:
    yield from (title, f"{title} ({dice})")
    yield from (f"{title} ({dice}) {number}" for number in count(2))


def _is_taken(name: str, known: Directory[Thing]) -> bool:
    return known.knows(name) or known.knows(slug(name))


def _as_yaml(name: str, rows: _Rows) -> Pairs:
    """It is `partial`, so that a chapter with a gap in its table still builds."""
    (roll, *headings), *body = rows

    def mapping(at: Scalar, members: Mapping[str, Node | str]) -> Pairs:
        def node(value: Node | str) -> Node:
            return replace(at, value=value) if isinstance(value, str) else value

        return Pairs(at, {k: Pair(replace(at, value=k), node(v)) for k, v in members.items()})

    names: list[str] = []
    for number, heading in enumerate(headings, 1):
        word = slug(heading.value).replace("-", "_")
        is_free = is_name(word) and word not in (*names, "key", "text", "then", "self")
        names.append(word if is_free else f"column_{number}")
    columns = {
        column: mapping(at, {"type": "markdown", "optional": "true", "label": at.value.strip("*_")})
        for column, at in zip(names, headings, strict=True)
    }
    lines = {}
    for number, (key, *cells) in enumerate(body):
        texts = (replace(cell, value=_BLOCK_SIGN.sub(r"\1\\\2", cell.value)) for cell in cells)
        lines[str(number)] = Pair(key, mapping(key, dict(zip(names, texts, strict=True))))
    keys: dict[str, Node | str] = {"name": name, "roll": roll, "partial": "true"}
    return mapping(roll, keys | {"columns": mapping(roll, columns), "rows": Pairs(roll, lines)})
