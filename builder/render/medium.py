"""All that differs between the site and print, besides their CSS."""

from typing import Protocol

from markupsafe import Markup

from builder.model.game import Target, Thing
from builder.model.pictures import Illustration
from builder.prose.document import Heading
from builder.render.line_capacity import Room


class Medium(Protocol):
    @property
    def interactive(self) -> bool: ...

    @property
    def ink(self) -> str:
        """The colour of a chart."""

    @property
    def room(self) -> Room: ...

    def link(self, target: Target, label: str, *, is_repeat: bool = False) -> Markup:
        """A repeat follows another link to the same target, and so needs no page number."""

    def web_note(self, address: str, label: str) -> str:
        """What follows a link to the web."""

    def anchor(self, thing: Thing | Heading) -> str:
        """An id for the thing, which is now being printed in full. Empty if it needs none."""

    def picture(self, picture: Illustration) -> str:
        """The address of a copy of the picture's file, sized for its place."""
