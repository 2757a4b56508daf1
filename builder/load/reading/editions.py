"""Which edition of a game is being read, and whether it holds what is marked `only`.

What an edition does not hold is cut from the YAML and Markdown before they are read. It never
enters the model, so no output can leak it, and whatever relies on it fails like any unknown name.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from builder.diagnostics.problems import Problem, Problems
from builder.load.files.yaml_tree import Node, Pairs, Scalar
from builder.load.reading import forms
from builder.model.editions import CALLOUT_KINDS, EVERY_EDITION, PUBLIC
from calculators.names import fold, label_for, listed

ONLY = "only"
_NOT_FOUND = ("unknown-name", "unknown-choice", "unknown-key")


class Edition:
    """`names` are all of the game's editions. A game with none is left as it is written."""

    def __init__(self, problems: Problems, names: Sequence[str] = (), wanted: str = PUBLIC) -> None:
        self.problems = problems
        self.names = tuple(names)
        self._held = {name for name in names if fold(wanted) in (EVERY_EDITION, fold(name))}
        # The editions of each secret, by the node that names it.
        self.secrets: dict[object, tuple[str, ...]] = {}
        # The editions of each secret that was cut, by its folded name.
        self._cut: dict[str, tuple[str, ...]] = {}

    @classmethod
    def of_game(cls, settings: Node, wanted: str, problems: Problems) -> "Edition":
        names = []
        for item in forms.items(forms.member(settings, "editions")):
            name = forms.scalar(item, "An edition", problems)
            if name and (
                not re.fullmatch(r"[\w-]+", name.value)
                or fold(name.value) in (PUBLIC, *CALLOUT_KINDS)
            ):
                message = f'"{name.value}" cannot be the name of an edition.'
                hint = 'Use one word, such as gm, that is not "public" or a kind of callout.'
                problems.error("bad-name", name, message, hint)
            elif name:
                names.append(name.value)
        return cls(problems, names, wanted)

    def named(self, word: str) -> str | None:
        """The edition that the word spells."""
        return next((name for name in self.names if fold(name) == fold(word)), None)

    def holds(self, editions: Sequence[str]) -> bool:
        return not self._held.isdisjoint(editions)

    def admit(self, node: Node, *names: Node | None) -> Node | None:
        """The map without its `only`, or None if this edition does not hold it."""
        if not isinstance(node, Pairs) or ONLY not in node.pairs:
            return node
        editions = self._editions_in(node)
        for name in names:
            self.note(node, name, editions)
        return forms.without(node, [ONLY]) if self.holds(editions) else None

    def note(self, node: Node, name: Node | None, editions: tuple[str, ...]) -> None:
        """Remembers a secret, to mark it where it is held and to explain it where it is not."""
        self.secrets[name] = editions
        if not self.holds(editions):
            self._cut |= dict.fromkeys(keys_of(node, name), editions)

    def holding(self, name: str) -> tuple[str, ...]:
        """The editions that hold something of this name, which this one lacks."""
        return next(filter(None, map(self._cut.get, keys_sought(name))), ())

    def explained(self, problem: Problem) -> Problem:
        """A clearer problem, if the name that was not found is in another edition."""
        name = problem.cause.sought if problem.cause else ""
        if not name and problem.code in _NOT_FOUND:
            name = problem.place.source_text.rpartition(".")[2].strip("-\"'")
        if not (editions := self.holding(name)):
            return problem
        message = f'"{name}" is only in the {listed(editions)} edition, but this is in others.'
        hint = f'Mark this "only: {editions[0]}", or put it in a callout "> [!{editions[0]}]".'
        return replace(problem, code="secret-in-public", message=message, hint=hint)

    def _editions_in(self, node: Pairs) -> tuple[str, ...]:
        """A mistyped or missing name belongs to no edition, so that it is never published."""
        key, written = node.pairs[ONLY]
        if not forms.items(written):
            hint = f'Write "only: {self.names[0]}", or remove the key.'
            self.problems.error("missing-key", key, '"only" needs an edition.', hint)
        words = (forms.scalar(item, "An edition", self.problems) for item in forms.items(written))
        what = "an edition in game.yml"
        found = (forms.choose(word, self.names, what, self.problems) for word in words if word)
        return tuple(filter(None, found))


def keys_of(thing: Node, name: Node | None) -> list[str]:
    """Its name, id and aliases, folded, less any that is blank."""
    spellings = (name, forms.member(thing, "id"), *forms.items(forms.member(thing, "aliases")))
    keys = (_key(spelling.value) for spelling in spellings if isinstance(spelling, Scalar))
    return list(filter(None, keys))


def keys_sought(name: str) -> list[str]:
    """What a link may mean: all of its name, or the part between "kind:" and "#heading"."""
    return [_key(name), _key(name.rpartition(":")[2].partition("#")[0])]


def _key(name: str) -> str:
    """A formula calls the mechanic "Death Save" as `death_save`."""
    return fold(label_for(name))
