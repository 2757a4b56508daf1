"""All that differs between the site and print, besides their CSS."""

from pathlib import Path
from typing import NamedTuple, Protocol

from markupsafe import Markup

from builder.model.game import Target, Thing
from builder.prose.document import Heading


class Medium(Protocol):
    @property
    def interactive(self) -> bool: ...

    @property
    def ink(self) -> str:
        """The colour of a chart."""

    def link(self, target: Target, label: str) -> Markup: ...

    def web_note(self, address: str, label: str) -> str:
        """What follows a link to the web."""

    def anchor(self, thing: Thing | Heading) -> str:
        """An id for the thing, which is now being printed in full. Empty if it needs none."""

    def picture(self, path: Path) -> str:
        """The picture's address."""


class Block(NamedTuple):
    """A top-level part of a page. For a heading, `html` is only what goes inside the tag."""

    html: Markup
    level: int = 0
    id: str = ""
    title: str = ""

    def __html__(self) -> Markup:
        if not self.level:
            return self.html
        opening = Markup(' id="{}"').format(self.id) if self.id else ""
        return Markup("<h{0}{1}>{2}</h{0}>").format(self.level, opening, self.html)
