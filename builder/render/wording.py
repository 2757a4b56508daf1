"""Formulas and conditions in a reader's words: labels for names, and links for entries."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from markupsafe import Markup, escape

from builder.model.game import Thing
from calculators.functions.table import function_of
from calculators.language import syntax
from calculators.language.spelling import pieces
from calculators.language.syntax import Literal, Node, Shown
from calculators.model.rules import Rules
from calculators.model.values import Field
from calculators.names import label_for
from calculators.numerals import show_number

_BOUNDS = {
    ">=": "{} {}+",
    "<=": "{} {} or less",
    ">": "{} over {}",
    "<": "{} under {}",
    "==": "{} {}",
}
_FOLDS = {
    "sum": "the total of",
    "min": "the least",
    "max": "the greatest",
    "any": "at least once,",
    "all": "always",
}


class Wording:
    """`fields` are what the formula's names stand for."""

    def __init__(
        self, rules: Rules, fields: Mapping[str, Field], link: Callable[[Thing], str]
    ) -> None:
        self._rules = rules
        self._fields = fields
        self._link = link

    def formula(self, node: Node) -> Markup:
        return Markup().join(
            " is " if piece == " == " else escape(piece) for piece in pieces(self._labelled(node))
        )

    def test(self, node: Node, *, nested: bool = False) -> Markup:
        match node:
            case syntax.Logic(_, [(word, _), *_]):
                parts = [self.test(part, nested=True) for part in syntax.children(node)]
                joined = Markup(", " if word == "and" and not nested else f" {word} ").join(parts)  # noqa: S704
                return Markup("({})").format(joined) if nested else joined
            case syntax.Unary("not", operand):
                return Markup("not {}").format(self.test(operand, nested=True))
            case syntax.Call("has", [Literal(str(name))]):
                return self._entry(name, Field("group", fields=self._fields).linkable)
            case syntax.Comparison(left, [("==" | "!=" as sign, Literal(str(name)))]):
                field = self._field_of(left)
                value = self._entry(name, field.kinds if field else ())
                return Markup("{}: {}{}").format(self.formula(left), "not " * (sign == "!="), value)
            case syntax.Comparison(left, [(sign, Literal(int(number)))]) if sign in _BOUNDS:
                return Markup(_BOUNDS[sign]).format(self.formula(left), show_number(number))  # noqa: S704
        return self.formula(node)

    def _labelled(self, node: Node) -> Node:
        match node:
            case syntax.Name(name):
                return Shown(self._fields[name].label if name in self._fields else label_for(name))
            case syntax.Pick(owner, Literal(str(name))) if (
                rows := self._field_of(owner)
            ) and rows.key:
                return Shown(self._entry(name, rows.fields[rows.key].kinds))
            case syntax.Attribute():
                return Shown(self._part(node))
            case syntax.Call("entry", [Literal(str(name))]):
                return Shown(self._entry(name, list(self._rules.kinds)))
            case syntax.Call("lookup", [Literal(str(name)), *keys]):
                table = self._link(self._rules.table_names.find(name))
                words = Markup("{} for {}") if keys else Markup("a roll on {}")
                return Shown(words.format(table, *map(self._enclosed, keys)))
            case syntax.Call(name, [syntax.Loop() as loop]) if name in _FOLDS:
                return Shown(self._fold(name, loop))
            case syntax.Call() if not function_of(node):
                return Shown(self._call(node))
            case syntax.Loop(item, name, source, test):
                item, source = self._labelled(item), self._labelled(source)
                return syntax.Loop(item, label_for(name), source, test and self._labelled(test))
        return syntax.with_children(node, self._labelled)

    def _part(self, node: syntax.Attribute) -> Markup:
        field, words = self._field_of(node), self._enclosed(node.owner)
        label = field.label if field else label_for(node.name)
        match node.owner:
            case syntax.Pick() as row if self._is_main_column(row, node.name):
                return words
            case syntax.Call("lookup"):
                return Markup("({} in {})").format(label, words)
            case syntax.Call(name) if not function_of(node.owner):
                mechanic = self._rules.callable[name]
                if mechanic.show == (node.name,) or mechanic.label(node.name) == mechanic.name:
                    return words
                return Markup("{} from {}").format(mechanic.label(node.name), words)
        return Markup("{}’s {}").format(words, _in_sentence(label))

    def _fold(self, name: str, loop: syntax.Loop) -> Markup:
        field = self._field_of(loop.source)
        each = {loop.name: replace(field or Field("any"), label=label_for(loop.name), many=False)}
        inner = Wording(self._rules, {**self._fields, **each}, self._link)
        what = (
            "one for each"
            if (name, loop.item) == ("sum", Literal(1))
            else Markup("{} {} for each").format(_FOLDS[name], inner.formula(loop.item))
        )
        test = Markup(" where {}").format(inner.formula(loop.test)) if loop.test else ""
        source = self.formula(loop.source)
        return Markup("({} {} in {}{})").format(what, label_for(loop.name), source, test)

    def _enclosed(self, node: Node) -> Markup:
        is_compound = isinstance(node, syntax.Chain | syntax.Conditional | syntax.Unary)
        return Markup("({})").format(self.formula(node)) if is_compound else self.formula(node)

    def _call(self, call: syntax.Call) -> Markup:
        """An input that is simply handed on goes without saying."""
        mechanic = self._rules.callable[call.name]
        inputs = [
            Markup("{} = {}").format(mechanic.label(name), self.formula(value))
            for name, value in call.inputs
            if value != syntax.Name(name)
        ]
        details = Markup(" (with {})").format(Markup(", ").join(inputs)) if inputs else ""
        return escape(self._link(mechanic)) + details

    def _is_main_column(self, row: syntax.Pick, name: str) -> bool:
        """`skills["Dodge"].level` reads best as just Dodge."""
        rows = self._field_of(row.owner)
        return rows is not None and name == next((n for n in rows.fields if n != rows.key), None)

    def _field_of(self, node: Node) -> Field | None:
        match node:
            case syntax.Name(name):
                return self._fields.get(name)
            case syntax.Pick(owner) if (rows := self._field_of(owner)) and rows.key:
                return rows
            case syntax.Attribute(owner, name) if field := self._field_of(owner):
                holders = [field.fields, *(self._rules.kinds[kind].fields for kind in field.kinds)]
                return next((fields[name] for fields in holders if name in fields), None)
        return None

    def _entry(self, name: str, kinds: Sequence[str]) -> Markup:
        return escape(self._link(self._rules.entry_names.find(name, kinds)) if kinds else name)


def _in_sentence(label: str) -> str:
    """Lower case, unless the label is an abbreviation or a title."""
    return label.lower() if label[1:].islower() else label
