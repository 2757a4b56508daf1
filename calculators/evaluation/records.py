"""Reading the fields of entries, groups and rows, and computing those that have a formula."""

from collections.abc import Callable, Collection, Iterator, Mapping

from calculators.errors import RuleError
from calculators.evaluation.scope import Scope
from calculators.language.syntax import Formula
from calculators.model.amounts import Amount
from calculators.model.fields import fit
from calculators.model.rules import Rules
from calculators.model.values import (
    Absent,
    Field,
    KeyedRows,
    Link,
    Prose,
    Record,
    Value,
    describe,
    items_in,
    show,
)
from calculators.names import named_by, suggest
from calculators.odds.distribution import Outcome, certain
from calculators.words import _

AMOUNT_ENDS = ("low", "high")


class Records:
    def __init__(self, rules: Rules, run: Callable[[Formula, Scope], Outcome]) -> None:
        self._rules = rules
        self._run = run
        self._computing: list[tuple[Link | Record, str]] = []

    def certain(self, formula: Formula, scope: Scope) -> Value:
        """The value of a formula that does not roll."""
        return certain(self._run(formula, scope))

    def find(self, name: str, scope: Scope) -> Value:
        """A bare name: a field of the subject, or of something that holds the subject."""
        for owner in scope.owners:
            if name in self._rules.fields_of(owner):
                return self.part(name, owner)
        return scope.owners[-1] if name == "self" else self.part(name, scope.owners[-1])

    def part(self, name: str, owner: Value) -> Value:
        """`owner.name`, as a formula sees it."""
        match owner:
            case Absent():
                return owner
            case Amount() if name in AMOUNT_ENDS:
                return owner.end(AMOUNT_ENDS.index(name))
            case Link() if name in ("name", "id"):
                return owner.name if name == "name" else owner.id
            case Link() if name == "text":
                return self._text_of(owner)
            case Link() | Record():
                value = self.field(owner, name)
                return self.words(value, owner) if isinstance(value, Prose) else value
        message = f'There is no "{name}" in {describe(owner)}.'
        raise RuleError("wrong-type", message, "Only entries, groups and rows have fields.")

    def pick(self, owner: Value, key: Value) -> Value:
        """`owner[key]`: a keyed row, or the field that a choice names."""
        if isinstance(key, Absent):
            return key
        if isinstance(owner, KeyedRows):
            key_field = owner.field.fields[owner.field.key]
            return owner.row(fit(key_field, key, self._rules.entry_names))
        fields = self._rules.fields_of(owner) if isinstance(owner, Link | Record) else {}
        return self.part(named_by(show(key), fields), owner)

    def field(self, owner: Link | Record, name: str) -> Value:
        """What is written, or else computed, or else the default."""
        written, fields = self._written(owner), self._rules.fields_of(owner)
        if name not in fields:
            if name in written:
                return written[name]
            raise RuleError(
                "unknown-name", f'{owner} has no field "{name}".', suggest(name, fields)
            )
        field = fields[name]
        if name not in written and field.formula:
            return self._computed(owner, field, field.formula)
        if name not in written and field.resets and field.default is None:  # a resource starts full
            if field.max_formula:
                return self._computed(owner, field, field.max_formula)
            return Absent() if field.max is None else field.max
        return _owned(written[name] if name in written else field.unwritten(owner), field, owner)

    def words(self, prose: Prose, subject: Link | Record | None) -> str:
        scope = Scope({}, subject)
        return "".join(
            show(self.certain(part, scope)) if isinstance(part, Formula) else str(part)
            for part in prose.parts
        )

    def has(self, owner: Link | Record, wanted: Value) -> bool:
        if isinstance(wanted, str):
            kinds = self._rules.linkable(owner)
            wanted = self._rules.entry_names.find(wanted, kinds)
        return any(link == wanted for link in self.links(owner))

    def links(self, owner: Link | Record, names: Collection[str] = ()) -> Iterator[Link]:
        """Every entry in the owner's fields, or in just the named ones, written rows included."""
        written = self._written(owner)
        for name, field in self._rules.fields_of(owner).items():
            value = written.get(name, field.default) if name in names or not names else ()
            for item in items_in(value) if value else ():
                if isinstance(item, Link):
                    yield item
                elif isinstance(item, Record):
                    yield from self.links(item)

    def _text_of(self, link: Link) -> Value:
        """It counts as computed, which is how `Rules.has_read_text` can tell."""
        text = self._rules.entries[link].text
        words = self.words(text, link) if text else Absent(_("{owner} has no text", owner=link))
        self._rules.computed[link, "text"] = words
        return words

    def _written(self, owner: Link | Record) -> Mapping[str, Value]:
        self._rules.vouch_for(owner)
        return self._rules.entries[owner].written if isinstance(owner, Link) else dict(owner.cells)

    def _computed(self, owner: Link | Record, field: Field, formula: Formula) -> Value:
        cell = (owner, field.name)
        if cell in self._rules.computed:
            return self._rules.computed[cell]
        if cell in self._computing:
            loop = [name for _owner, name in self._computing[self._computing.index(cell) :]]
            message = f"These fields wait for each other: {' → '.join([*loop, field.name])}."
            raise RuleError("loop", message, "Compute one of them from something else.")
        if self._rules.draft and Scope({}, owner).owners[-1] == self._rules.draft:
            field = field.unbounded
        self._computing.append(cell)
        try:
            value = fit(field, self.certain(formula, Scope({}, owner)), self._rules.entry_names)
        except RuleError as error:
            error.source = error.source or formula
            entry = Scope({}, owner).owners[-1]
            error.context = error.context or f'This is in "{field.name}" of {entry}.'
            raise
        finally:
            self._computing.pop()
        self._rules.computed[cell] = value
        return value


def _owned(value: Value, field: Field, owner: Link | Record) -> Value:
    """Groups are stored without their owner, which holds them and so cannot be made first."""
    if field.type != "group":
        return value
    if isinstance(value, tuple):
        rows = tuple(row.within(owner) for row in value if isinstance(row, Record))
        return KeyedRows(field, rows, owner) if field.key else rows
    return value.within(owner) if isinstance(value, Record) else value
