"""A mechanic's steps for a reader: the author's sentences, or else each formula in words."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from builder.prose.document import Document
from builder.render import words
from builder.render.block import Block
from builder.render.wording import Wording
from calculators.language import syntax
from calculators.model.rules import Mechanic, Repeat, Step
from calculators.model.values import Prose
from calculators.wording import arithmetic, conditions

_LEAD = Markup('<strong class="step-lead">')
_STRIP_TERMS = range(3, 6)
# In letters: the longest words of a strip's terms must fit across a column, and so must a note.
_STRIP_WIDTH = 42
_LONGEST_NOTE = 26


class Term(NamedTuple):
    """Part of a sum. `note` says how it is found, if that takes only a few words."""

    sign: str
    name: Block
    note: Block


class Sum(NamedTuple):
    total: str
    terms: Sequence[Term]


@dataclass(frozen=True)
class Procedure:
    """`is_worded` if the lines are formulas. The last step may be set apart as a `sum`."""

    lines: Sequence[Block] = ()
    is_worded: bool = False
    sum: Sum | None = None

    @property
    def contents(self) -> list[Block]:
        return [*self.lines, *(term.name for term in (self.sum.terms if self.sum else ()))]


def told(
    mechanic: Mechanic,
    documents: Mapping[Prose, Document],
    inline: Callable[[Prose], Block],
    wording: Wording,
) -> Procedure:
    """From the steps that have a sentence. Among several, each opens with a few bold words."""
    sentences = [(step.label, step.text) for step in mechanic.every_step if step.text]
    lines = []
    for label, text in sentences:
        sentence = inline(text)
        html: Markup = sentence
        if next(iter(documents[text].bold_openings), None) is not None:
            html = sentence.replace(Markup("<strong>"), _LEAD, 1)
        elif len(sentences) > 1:
            html = Markup("{} {}").format(_lead(words._("{step}.", step=label)), sentence)
        lines.append(Block.around(_with_title(html), [sentence], role="paragraph"))
    return Procedure(lines, sum=_sum_of_told_steps(mechanic, wording))


def _sum_of_told_steps(mechanic: Mechanic, wording: Wording) -> Sum | None:
    """The last step, if it is a result with no sentence that adds up steps which have one."""
    *earlier, last = mechanic.steps.values()
    told_steps = {syntax.Name(step.name) for step in earlier if step.text}
    terms = _terms(last, wording) if last.name in mechanic.show and not last.text else []
    if sum(node in told_steps for _, node in terms) < _STRIP_TERMS.start:
        return None
    return Sum(last.label, [Term(sign, wording.formula(node), Block()) for sign, node in terms])


def worded(mechanic: Mechanic, wording: Wording) -> Procedure:
    """From the formulas alone."""
    *earlier, last = steps = list(mechanic.steps.values())
    if mechanic.repeat:
        lines = [*_rounds(mechanic.repeat, wording), *(_line(step, wording) for step in steps)]
        return Procedure(lines, is_worded=True)
    terms = _terms(last, wording)
    if not terms:
        return Procedure([_line(step, wording) for step in steps], is_worded=True)
    # A short step that only the sum reads goes under its term, and needs no line of its own.
    reads = Counter(name for step in steps for name in step.formula.mentions)
    notes: dict[syntax.Node, Block] = {
        syntax.Name(step.name): wording.formula(step.formula.tree)
        for step in earlier
        if reads[step.name] == 1
        and any(node == syntax.Name(step.name) for _, node in terms)
        and len(str(wording.words.formula(step.formula.tree))) <= _LONGEST_NOTE
    }
    strip = [Term(sign, wording.formula(node), notes.get(node, Block())) for sign, node in terms]
    lines = [_line(step, wording) for step in earlier if syntax.Name(step.name) not in notes]
    return Procedure(lines, is_worded=True, sum=Sum(last.label, strip))


def _rounds(repeat: Repeat, wording: Wording) -> Iterator[Block]:
    def line(sentence: Callable[..., Markup], parts: Sequence[Block]) -> Block:
        return Block.around(sentence(Markup("; ").join(parts)), parts, role="paragraph")

    if repeat.start:
        start = [_line(step, wording) for step in repeat.start.values()]
        yield line(lambda values: words._("Start with {values}", values=values), start)
    if repeat.steps:
        steps = [_line(step, wording) for step in repeat.steps.values()]
        yield line(lambda steps: words._("Each round: {steps}", steps=steps), steps)
    until = [wording.formula(repeat.until.formula.tree)]
    yield line(lambda test: words._("Play another round until {test}", test=test), until)


def _with_title(line: Markup) -> Markup:
    """Bold words that end in a full stop are a title, which a theme may set on its own line."""
    lead, end, rest = line.partition(Markup("</strong>"))
    if not (lead.startswith(_LEAD) and lead.endswith(".") and rest):
        return line
    return lead[:-1] + Markup('<span class="stop">.</span>') + end + rest


def _lead(text: str) -> Markup:
    return _LEAD + text + Markup("</strong>")


def _line(step: Step, wording: Wording) -> Block:
    tree, label = step.formula.tree, _lead(step.label)
    value = wording.formula(tree)
    if conditions.is_statement(wording.words, tree):
        html = words._("{step} if {test}", step=label, test=value)
    else:
        html = Markup("{} = {}").format(label, value)
    return Block.around(html, [Block.plain(step.label), value], role="paragraph")


def _terms(step: Step, wording: Wording) -> list[tuple[str, syntax.Node]]:
    """The step's terms with their signs, if it is a plain sum that suits a strip."""
    tree = step.formula.tree
    if not (isinstance(tree, syntax.Arithmetic) and arithmetic.is_sum(tree)):
        return []
    terms = [("=", tree.first), *((arithmetic.SIGNS[sign], node) for sign, node in tree.rest)]
    are_plain = all(
        isinstance(node, syntax.Name | syntax.Literal | syntax.Attribute | syntax.DiceTerm)
        and not conditions.is_yes_or_no(wording.words, node)
        for _, node in terms
    )
    names = [step.label, *(str(wording.words.formula(node)) for _, node in terms)]
    width = sum(max(map(len, name.split()), default=0) for name in names)
    fits = width <= _STRIP_WIDTH and max(map(len, names)) <= _LONGEST_NOTE
    return terms if are_plain and fits and len(terms) in _STRIP_TERMS else []
