"""What an output says of each file that it makes."""

from collections.abc import Callable
from dataclasses import dataclass

from calculators.model.rules import Kind
from calculators.model.values import Link


@dataclass(frozen=True)
class GameFile:
    """A file in a game's folder of the site. The downloads page shows its title and description.

    `make` gives its content. A build calls every `start` first, for work that can go on in the
    background. `about` is the kind or entry whose page links to it, `is_featured` puts it on the
    game's home page, and `is_kept_offline` saves it in a reader's browser with the pages.
    """

    path: str
    title: str
    description: str
    make: Callable[[], bytes]
    start: Callable[[], object] = lambda: None
    about: Kind | Link | None = None
    is_featured: bool = False
    is_kept_offline: bool = True
