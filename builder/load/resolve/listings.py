"""Choosing, sorting and nesting the entries of each `list` block."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import chain

from builder.load.reading.reader import Reader
from builder.load.resolve.formulas import check_formula
from builder.load.resolve.loops import loops, spell_loop
from builder.model.game import Game, Listed
from builder.model.sorting import sort_key
from builder.prose.document import Listing
from calculators.checking.checker import Checker
from calculators.checking.inferred_types import Names
from calculators.errors import RuleError
from calculators.evaluation.operators import truth
from calculators.evaluation.scope import Scope
from calculators.evaluation.solver import Solver
from calculators.language.syntax import Call, walk
from calculators.model.rules import Rules
from calculators.model.values import Link, items_in
from calculators.names import suggest

_NOT_GROUPED = ("markdown", "condition", "group")


def resolve(game: Game, reader: Reader) -> None:
    rules, alike = game.rules, cache(partial(_alike, game.rules))
    for document in game.texts.documents.values():
        for listing in document.marked(Listing):
            if listing.where:
                check_formula(
                    reader, Checker(rules), listing.where, Names.of_kind(rules.kinds[listing.kind])
                )
            if _names_real_fields(rules, reader, listing):
                with reader.reporting(listing.at):
                    game.texts.listed[listing] = _nested(
                        rules, listing, _chosen(rules, listing, alike)
                    )


def _names_real_fields(rules: Rules, reader: Reader, listing: Listing) -> bool:
    fields = rules.kinds[listing.kind].fields
    links = [name for name, field in fields.items() if field.type in ("link", "any")]
    short = [name for name, field in fields.items() if field.type not in _NOT_GROUPED]
    errors = reader.problems.errors_met
    for words, known, what in (
        (listing.columns, [*fields, "name", "text"], "a field"),
        (listing.without, [*fields, "text"], "a field"),
        (listing.sort, [*fields, "name"], "a field"),
        (filter(None, [listing.under]), links, "a link field"),
        (filter(None, [listing.group]), short, "a field of short values"),
    ):
        for word in words:
            if (word.removeprefix("-") if words is listing.sort else word) not in known:
                message = f'"{word}" is not {what} of {listing.kind}.'
                reader.problems.error(
                    "unknown-name", reader.places[listing, word], message, suggest(word, known)
                )
    return reader.problems.errors_met == errors


def _alike(rules: Rules, kind: str, names: frozenset[str]) -> list[list[tuple[int, Link]]]:
    """The entries with their places, gathered by what they hold under those names."""
    groups = defaultdict(list)
    for place, link in enumerate(rules.links_of(kind)):
        records, scope = Solver(rules).records, Scope({}, link)
        groups[tuple(records.find(name, scope) for name in names)].append((place, link))
    return list(groups.values())


def _chosen(
    rules: Rules,
    listing: Listing,
    alike: Callable[[str, frozenset[str]], list[list[tuple[int, Link]]]],
) -> list[Link]:
    """One test serves all the entries that it cannot tell apart, which keeps many lists quick."""

    def key(name: str, link: Link) -> tuple[object, ...]:
        return sort_key(Solver(rules).records.part(name, link))

    links = rules.links_of(listing.kind)
    if where := listing.where:
        names = {*where.mentions} & {*rules.kinds[listing.kind].fields, "name", "text", "self"}
        reads_all = any(isinstance(node, Call) and node.name == "has" for node in walk(where.tree))
        passing = (
            group
            for group in alike(listing.kind, frozenset(["self"] if reads_all else names))
            if truth(Solver(rules).records.certain(where, Scope({}, group[0][1])))
        )
        links = [link for _, link in sorted(chain.from_iterable(passing))]
    for word in reversed(listing.sort):
        links.sort(key=partial(key, word.removeprefix("-")), reverse=word.startswith("-"))
    return links


def _nested(rules: Rules, listing: Listing, links: Sequence[Link]) -> list[Listed]:
    """Each entry beneath its first target. A target outside the list heads a group of its own."""
    if not listing.under:
        return [Listed(link) for link in links]
    below: dict[Link | None, list[Link]] = defaultdict(list)
    chosen = set(links)
    for link in links:
        value = Solver(rules).records.field(link, listing.under)
        above = next((item for item in items_in(value) if isinstance(item, Link)), None)
        if above and above not in chosen and above not in below:
            below[None].append(above)
        below[above].append(link)
    for loop in loops(below):
        message = f"These entries are each under the next: {spell_loop(map(str, loop))}."
        raise RuleError("loop", message, f'Remove "{listing.under}" from one of them.')

    def branch() -> Iterator[Listed]:
        pending = [Listed(link) for link in reversed(below[None])]
        while pending:
            yield (listed := pending.pop())
            pending += [Listed(link, listed.depth + 1) for link in reversed(below[listed.link])]

    return list(branch())
