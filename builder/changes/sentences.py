"""A passage as plain sentences, which are what errata quote."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from markdown_it.token import Token

from builder.model.game import Game
from builder.prose.document import Heading, Picture, Reference
from calculators.evaluation.scope import Scope
from calculators.evaluation.solver import Solver
from calculators.language.syntax import Formula
from calculators.model.dice import Dice
from calculators.model.values import Field, Link, Prose, Record, show

_SENTENCE_END = re.compile(r"(?:(?<=[.!?…])|(?<=[.!?…][\"”“»)])) (?![a-zß-ÿ])")


class Sentence(NamedTuple):
    """`section` is the heading above it. A table's row, or an item of a field, counts as one."""

    words: str
    section: str = ""
    is_item: bool = False


class PlainProse:
    """Computed values are worked out, since those can move too."""

    def __init__(self, game: Game, prose: Prose, subject: Link | Record | None) -> None:
        self._rules = game.rules
        self._document = game.texts.documents[prose]
        self._scope = Scope({}, subject)

    def words(self) -> str:
        """All of it, with its headings."""
        blocks = (token for token in self._document.tokens if token.children)
        return " ".join(filter(None, map(self._line, blocks)))

    def sentences(self) -> Iterator[Sentence]:
        section, cells, opening = "", list[str](), ""
        for token in self._document.tokens:
            if isinstance(mark := self._document.mark_of(token), Heading) and mark.title:
                section = mark.title
            elif token.type == "tr_close":
                yield Sentence(" · ".join(cells), section, is_item=True)
                cells.clear()
            elif token.type == "inline" and opening in ("th_open", "td_open"):
                cells.append(self._line(token))
            elif token.type == "inline" and opening in ("title_open", "summary_open"):
                yield Sentence(f"{self._line(token)}:", section)
            elif token.type == "inline" and opening != "heading_open":
                parts = _SENTENCE_END.split(self._line(token))
                yield from (Sentence(words, section) for words in parts if words)
            opening = token.type

    def _line(self, block: Token) -> str:
        return " ".join("".join(map(self._words, block.children or ())).split())

    def _words(self, token: Token) -> str:
        match mark := self._document.mark_of(token):
            case Formula():
                return show(Solver(self._rules).records.certain(mark, self._scope), Field("number"))
            case Dice():
                return show(mark)
            case Reference(plain=False):
                return mark.label or re.sub(r"^\w+:(?=\S)|^.*#(?=.)", "", mark.name)
            case Picture():
                return ""
        if token.type == "footnote_ref" and token.children:
            return f" ({self._line(token)})"
        return " " if token.type.endswith("break") else token.content
