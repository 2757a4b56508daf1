"""What a formula can see."""

from collections.abc import Mapping
from typing import NamedTuple

from calculators.model.values import Link, Record
from calculators.odds.distribution import Outcome


class Scope(NamedTuple):
    """`names` are inputs, steps and loop items. Other names are fields of the `subject`.

    `parts` are the names read after a dot, here or by a caller. A mechanic's held result keeps only
    those steps, since the joint odds of all its steps could be vast.
    """

    names: Mapping[str, Outcome]
    subject: Link | Record | None = None
    parts: tuple[str, ...] = ()

    @property
    def owners(self) -> list[Link | Record]:
        """The subject, then each thing that holds it, ending with the entry."""
        found, owner = [], self.subject
        while owner is not None:
            found.append(owner)
            owner = owner.owner if isinstance(owner, Record) else None
        return found

    def reading(self, parts: tuple[str, ...]) -> "Scope":
        if not parts or all(map(self.parts.__contains__, parts)):
            return self
        return Scope(self.names, self.subject, tuple(dict.fromkeys(self.parts + parts)))

    def with_names(self, names: Mapping[str, Outcome]) -> "Scope":
        return Scope({**self.names, **names}, self.subject, self.parts)
