"""A part of something: an entry's field, a table's cell or a mechanic's step."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.language import syntax
from calculators.language.syntax import Literal, Node
from calculators.names import label_for
from calculators.wording.names import in_sentence
from calculators.wording.pieces import Grip, Worded, say
from calculators.words import _

if TYPE_CHECKING:
    from calculators.wording.formulas import FormulaWords


def attribute(wording: FormulaWords, node: syntax.Attribute) -> Worded:
    names, owner, label = wording.names, wording.formula(node.owner), label_of(wording, node)
    if mechanic := names.called(node.owner):
        if mechanic.show == (node.name,) or mechanic.label(node.name) == mechanic.name:
            return owner
        step = mechanic.label(node.name)
        return say(_("{step} from {rule}"), owner.grip, step=step, rule=owner)
    if (whole := names.field_of(node.owner)) and whole.type in ("pool", "cards"):
        return say(_("the {field} values of {pool}"), field=label, pool=owner)
    match node.owner:
        case syntax.Name(name) if name == names.it:
            return say(_("its {field}"), field=label)
        case syntax.Pick() as row if _is_main_column(wording, row, node.name):
            return owner
        case syntax.Call("lookup"):
            return say(_("the {field} from {row}"), owner.grip, field=label, row=owner)
    return say(_("{owner}’s {field}"), owner=owner.within(Grip.WHOLE), field=label)


def pick(wording: FormulaWords, node: syntax.Pick) -> Worded:
    rows, owner = wording.names.field_of(node.owner), wording.formula(node.owner)
    key = wording.formula(node.key).within(Grip.WHOLE)
    if node.owner == syntax.Name("self") and rows is None:
        return say(_("the figure for {key}"), Grip.PRODUCT, key=key)
    if not (rows and rows.key):
        sentence = _("{owner}’s figure for {key}")
        return say(sentence, Grip.PRODUCT, owner=owner.within(Grip.WHOLE), key=key)
    match node.key:
        case Literal(str(name)):
            return wording.names.entry(name, rows.fields[rows.key].kinds)
    return say(_("{rows} for {key}"), Grip.PRODUCT, rows=owner, key=key)


def presence(wording: FormulaWords, node: Node, *, absent: bool) -> Worded:
    """That a value which may be missing is there, or is not."""
    if isinstance(node, syntax.Attribute):
        sentence = _("{owner} has no {field}") if absent else _("{owner} has any {field}")
        owner = wording.formula(node.owner).within(Grip.PRODUCT)
        return say(sentence, Grip.STATEMENT, owner=owner, field=label_of(wording, node))
    sentence = _("{value} is missing") if absent else _("{value} is present")
    return say(sentence, Grip.STATEMENT, value=wording.formula(node).within(Grip.PRODUCT))


def label_of(wording: FormulaWords, node: syntax.Attribute) -> str:
    """As it stands in the middle of a sentence."""
    field = wording.names.field_of(node)
    return in_sentence((field.label if field else "") or label_for(node.name))


def _is_main_column(wording: FormulaWords, row: syntax.Pick, name: str) -> bool:
    """`skills["Dodge"].level` reads best as just Dodge."""
    rows = wording.names.field_of(row.owner)
    return rows is not None and name == next((n for n in rows.fields if n != rows.key), None)
