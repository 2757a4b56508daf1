"""Text to tree, with Python's precedence."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from calculators import limits
from calculators.errors import RuleError, Source, Span
from calculators.language import syntax
from calculators.language.cursor import Cursor, plain_sign
from calculators.language.dice_terms import DIE, DiceReader
from calculators.language.hints import hint_for, refuse_chat_marks
from calculators.language.syntax import Chain, Formula, Literal, Node
from calculators.numerals import VULGAR, read_number, show_number
from calculators.words import _

_WORD = rf"[^\W\d{VULGAR}][\w\u0300-\u036f\u0900-\u0dff]*"
_NUMBER = rf"[0-9]*[{VULGAR}]|[0-9]*\.[0-9]+|[0-9]+"
_TEXT = r"""[“"]([^"”]*)["”]|'([^']*)'|‘([^’]*)’"""
_CONSTANTS = {"true": True, "false": False, "none": None}
_KEYWORDS = ("and", "or", "not", "in", "if", "else", "for")


def parse(text: str) -> Formula:
    try:
        if len(text) > limits.FORMULA_LENGTH:
            message = _(
                "This formula is longer than {limit} characters.",
                limit=show_number(limits.FORMULA_LENGTH, grouped=True),
            )
            raise RuleError("too-large", message, _("Split it into steps."))
        return Formula(text, _tree(text))
    except RuleError as error:
        error.source = Source(text)
        raise


@lru_cache(maxsize=10_000)
def _tree(text: str) -> Node:
    return _Parser(text).formula()


def is_name(word: str) -> bool:
    """Whether a formula would read the word as a name, and not as dice or a keyword."""
    try:
        return parse(word).tree == syntax.Name(word)
    except RuleError:
        return False


class _Parser:
    def __init__(self, text: str) -> None:
        self._cursor = Cursor(text)
        self._depth = 0

    def formula(self) -> Node:
        refuse_chat_marks(self._cursor.text)
        tree = self._expression()
        if self._cursor.peek(r"\S"):
            raise self._unexpected(_("an operator such as + or *"))
        return tree

    def _expression(self) -> Node:
        start = self._cursor.next_start()
        value = self._nested(self._either)
        if not self._cursor.take(r"if\b"):
            return value
        test = self._either()
        self._expect(r"else\b", _('"else" and the value when the test fails'))
        otherwise = self._nested(self._expression)
        return syntax.Conditional(value, test, otherwise, span=self._cursor.since(start))

    def _either(self) -> Node:
        return self._chain(syntax.Logic, r"or\b", self._both)

    def _both(self) -> Node:
        return self._chain(syntax.Logic, r"and\b", self._negation)

    def _negation(self) -> Node:
        if word := self._cursor.take(r"not\b"):
            operand = self._nested(self._negation)
            return syntax.Unary("not", operand, span=self._cursor.since(word.start()))
        return self._chain(syntax.Comparison, r"[=!<>]=|[<>≥≤≠]|(?:not\s+)?in\b", self._sum)

    def _sum(self) -> Node:
        return self._chain(syntax.Arithmetic, r"[-+−–—]", self._product)

    def _product(self) -> Node:
        return self._chain(syntax.Arithmetic, r"//|\*(?!\*)|[/%×÷]", self._power)

    def _chain(self, kind: type[Chain], signs: str, operand: Callable[[], Node]) -> Node:
        start = self._cursor.next_start()
        first, rest = operand(), []
        while sign := self._cursor.take(signs):
            rest.append((plain_sign(sign[0]), operand()))
        return kind(first, tuple(rest), span=self._cursor.since(start)) if rest else first

    def _power(self) -> Node:
        cursor, start = self._cursor, self._cursor.next_start()
        if sign := cursor.take(r"[-+−–—]"):
            operand = self._nested(self._power)
            return syntax.Unary(plain_sign(sign[0]), operand, span=cursor.since(start))
        base = self._parts_of(self._atom(), start)
        if cursor.take(r"\*\*"):
            exponent = self._nested(self._power)
            return syntax.Arithmetic(base, (("**", exponent),), span=cursor.since(start))
        return base

    def _parts_of(self, owner: Node, start: int) -> Node:
        part: Node
        if self._cursor.take(r"\."):
            name = self._expect(_WORD, _("the name of a field"))
            part = syntax.Attribute(owner, name, span=self._cursor.since(start))
        elif self._cursor.take(r"\["):
            key = self._expression()
            self._expect(r"\]", _('a closing "]"'))
            part = syntax.Pick(owner, key, span=self._cursor.since(start))
        else:
            return owner
        return self._nested(lambda: self._parts_of(part, start))

    def _atom(self) -> Node:
        cursor, start = self._cursor, self._cursor.next_start()
        if cursor.peek(DIE):
            return DiceReader(cursor, start, self._bracketed).term(Literal(1))
        if cursor.peek(rf"\(|{_NUMBER}"):
            digits = cursor.take(_NUMBER)
            value = (
                Literal(read_number(digits[0]), span=cursor.since(start))
                if digits
                else self._bracketed()
            )
            if cursor.peek(DIE, adjacent=True):
                return DiceReader(cursor, start, self._bracketed).term(value)
            return value
        if quoted := cursor.take(_TEXT):
            return Literal(quoted[quoted.lastindex or 0], span=cursor.since(start))
        if cursor.peek("[\"'“‘]"):
            raise cursor.error(_("This quotation is never closed."), _("Add the closing quote."))
        if cursor.take(r"\["):
            return replace(self._list(), span=cursor.since(start))
        return self._word()

    def _word(self) -> Node:
        cursor = self._cursor
        word = cursor.peek(_WORD)
        if word is None or word[0] in _KEYWORDS:
            raise self._unexpected(_("a number, dice or a name"))
        cursor.take(_WORD)
        if word[0].lower() in _CONSTANTS:
            return Literal(_CONSTANTS[word[0].lower()], span=Span(*word.span()))
        if cursor.take(r"\("):
            return replace(self._call(word[0]), span=cursor.since(word.start()))
        return syntax.Name(word[0], span=Span(*word.span()))

    def _bracketed(self) -> Node:
        self._cursor.take(r"\(")
        inner = self._expression()
        self._expect(r"\)", _('a closing ")"'))
        return inner

    def _list(self) -> Node:
        items = []
        while not self._cursor.take(r"\]"):
            items.append(self._item())
            self._separator(r"\]", _('"," or a closing "]"'))
        if len(items) == 1 and isinstance(items[0], syntax.Loop):
            return items[0]
        return syntax.ListOf(tuple(items))

    def _call(self, name: str) -> Node:
        arguments: list[Node] = []
        inputs: dict[str, Node] = {}
        while not self._cursor.take(r"\)"):
            if named := self._cursor.take(rf"({_WORD})\s*=(?!=)"):
                if named[1] in inputs:
                    message = _('"{name}" is given twice.', name=named[1])
                    raise RuleError(
                        "formula-syntax", message, _("Remove one."), Span(*named.span(1))
                    )
                inputs[named[1]] = self._expression()
            else:
                arguments.append(self._item())
            self._separator(r"\)", _('"," or a closing ")"'))
        return syntax.Call(name, tuple(arguments), tuple(inputs.items()))

    def _item(self) -> Node:
        start = self._cursor.next_start()
        item = self._expression()
        if not self._cursor.take(r"for\b"):
            return item
        name = self._expect(rf"(?!{DIE}){_WORD}", _("a name for each item"))
        self._expect(r"in\b", _('"in" and a list'))
        source = self._nested(self._either)
        test = self._nested(self._either) if self._cursor.take(r"if\b") else None
        return syntax.Loop(item, name, source, test, span=self._cursor.since(start))

    def _separator(self, closing: str, wanted: str) -> None:
        if not self._cursor.peek(closing):
            self._expect(",", wanted)

    def _expect(self, pattern: str, wanted: str) -> str:
        if match := self._cursor.take(pattern):
            return match[0]
        raise self._unexpected(wanted)

    def _unexpected(self, wanted: str) -> RuleError:
        found = self._cursor.peek(r"\w+|\S")
        if found is None:
            return self._cursor.error(
                _("The formula ends too soon."), _("It needs {wanted}.", wanted=wanted)
            )
        hint = hint_for(self._cursor.text, found.start()) or _(
            "This place needs {wanted}.", wanted=wanted
        )
        return self._cursor.error(_('"{word}" does not belong here.', word=found[0]), hint)

    def _nested(self, read: Callable[[], Node]) -> Node:
        self._depth += 1
        if self._depth > limits.FORMULA_DEPTH:
            message = _(
                "This formula nests more than {limit} levels deep.", limit=limits.FORMULA_DEPTH
            )
            raise self._cursor.error(message, _("Split it into steps."), "too-large")
        node = read()
        self._depth -= 1
        return node
