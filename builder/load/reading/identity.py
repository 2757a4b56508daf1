"""The name, id and aliases that every entry, table and mechanic starts with."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from builder.diagnostics.problems import Problems
from builder.load.files.yaml_tree import Node, Pairs, Scalar
from builder.load.reading import forms
from builder.slugs import is_safe, slug, slugs
from calculators.names import tidy

IDENTITY_KEYS = ("name", "id", "aliases", "text")


class Identity(NamedTuple):
    """An item with no name has an empty id, and is still read for its other mistakes."""

    node: Node
    id: str
    name: str
    aliases: tuple[str, ...]

    @property
    def at(self) -> Node:
        return forms.member(self.node, "name") or self.node


def read_identities(
    files: Iterable[Node], problems: Problems, taken: Collection[str] = ()
) -> list[Identity]:
    nodes = [item for file in files for item in _listed(file, problems)]
    names = [_words(forms.member(node, "name"), '"name"', problems) for node in nodes]
    given = [_given_id(node, problems, taken) for node in nodes]
    unnamed = [name for name, chosen in zip(names, given, strict=True) if not chosen]
    made = dict(zip(unnamed, slugs(unnamed, taken), strict=True))
    identities: list[Identity] = []
    first: dict[str, Identity] = {}
    for node, name, chosen in zip(nodes, names, given, strict=True):
        aliases = (
            _words(item, "An alias", problems)
            for item in forms.items(forms.member(node, "aliases"))
        )
        identity = Identity(
            node, name and (chosen or made[name]), name, tuple(filter(None, aliases))
        )
        if (
            identity.id
            and (earlier := first.setdefault(tidy(identity.id), identity)) is not identity
        ):
            same = (
                f'The name "{name}"'
                if tidy(earlier.name) == tidy(name) and not chosen
                else f'The id "{identity.id}"'
            )
            message = f"{same} is already used at {earlier.at.place()}."
            problems.error(
                "repeated-name", identity.at, message, 'Rename one, or give each its own "id".'
            )
            identity = identity._replace(id="")
        identities.append(identity)
    return identities


def _listed(file: Node, problems: Problems) -> Sequence[Node]:
    if isinstance(file, Pairs) and "name" not in file.pairs:
        hint = 'Start each item with "- name:", and indent its other keys to line up with "name".'
        problems.error("wrong-shape", file, "This file must be a list.", hint)
        return []
    return forms.items(file)


def _words(node: Node | None, what: str, problems: Problems) -> str:
    text = forms.scalar(node, what, problems)
    if text and not text.value.strip():
        problems.error("bad-name", text, f"{what} is empty.", "Write a name.")
    return " ".join(text.value.split()) if text else ""


def _given_id(node: Node, problems: Problems, taken: Collection[str]) -> str:
    written = forms.member(node, "id")
    chosen = _words(written, '"id"', problems)
    if not isinstance(written, Scalar) or not chosen:
        return ""
    if tidy(chosen) in taken:
        problems.error(
            "bad-name", written, f'The id "{chosen}" is taken by another download.', "Use another."
        )
    elif not is_safe(chosen):
        message = f'"{chosen}" cannot be part of an address on every system.'
        problems.error("bad-name", written, message, f'Use "{slug(chosen)}".')
    return chosen
