"""The small values that the site's templates are given.

They are tuples, so that a project's own `site/game.html` can go on unpacking them.
"""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup


class PageLink(NamedTuple):
    title: str
    address: str


class NotedLink(NamedTuple):
    """A link with a few words about where it leads."""

    title: str
    address: str
    note: str


class ListLink(NamedTuple):
    """A link to a list, with the number of things in it."""

    title: str
    address: str
    size: int


class LinkGroup(NamedTuple):
    title: str
    links: Sequence[Markup]
