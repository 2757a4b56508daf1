"""What the names in a formula stand for, and what a reader calls them."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from calculators.errors import RuleError
from calculators.functions.all_functions import function_of
from calculators.language import syntax
from calculators.language.syntax import Literal, Node
from calculators.model.rules import Mechanic, Rules
from calculators.model.values import Field
from calculators.names import label_for
from calculators.wording.pieces import Worded, just
from calculators.words import current_catalogue


@dataclass(frozen=True)
class Vocabulary:
    """`fields` are what the names stand for. `it` is the loop item that is called just that."""

    rules: Rules
    fields: Mapping[str, Field]
    it: str = ""

    def label(self, name: str) -> str:
        return (self.fields[name].label if name in self.fields else "") or label_for(name)

    def field_of(self, node: Node) -> Field | None:
        match node:
            case syntax.Name(name):
                return self.fields.get(name)
            case syntax.Pick(owner) if (rows := self.field_of(owner)) and rows.key:
                return rows
            case syntax.Call("lookup", [Literal(str(name)), *_]):
                return self.rules.table_names.find(name).field
            case syntax.Attribute(owner, name) if field := self.field_of(owner):
                holders = [field.fields, *(self.rules.kinds[kind].fields for kind in field.kinds)]
                return next((fields[name] for fields in holders if name in fields), None)
        return None

    def called(self, node: Node) -> Mechanic | None:
        """The mechanic, if the node is a call of one."""
        if isinstance(node, syntax.Call) and function_of(node) is None:
            return self.rules.callable[node.name]
        return None

    def entry(self, name: str, kinds: Sequence[str] | None = None) -> Worded:
        """The entry that quoted text names among those kinds, or else the text."""
        with suppress(RuleError):
            return just(
                self.rules.entry_names.find(name, [*self.rules.kinds] if kinds is None else kinds)
            )
        return just(name)

    def inside(self, loop: syntax.Loop) -> "Vocabulary":
        """An entry or a row is called "it", unless an outer loop has taken that word."""
        source = self.field_of(loop.source) or Field("any")
        item = replace(source, label=label_for(loop.name), many=False, optional=False)
        it = self.it or (loop.name if source.kinds or source.fields else "")
        return Vocabulary(self.rules, {**self.fields, loop.name: item}, it)


def in_sentence(label: str) -> str:
    """Lower case in English, unless it is an abbreviation or a title. Others may need capitals."""
    is_english = current_catalogue().language.lower().partition("-")[0] == "en"
    return label.lower() if is_english and label[1:].islower() else label
