"""The sizes of a sheet's parts and of its type, in points. The style sheets read them too."""

from typing import NamedTuple

from builder.model.fonts import Fonts
from builder.outputs.pdf.lettering import Lettering
from builder.render.block import as_block


class SheetSizes(NamedTuple):
    """Heights, unless they say otherwise. A `_type` is a size of type."""

    gap: float = 7  # between panels, both ways
    side: float = 8  # from a panel's edge to what it holds
    title: float = 17
    foot: float = 7.5
    head: float = 46
    name: float = 38.5  # with its label, over a row of details
    badge_wide: float = 70
    title_share: float = 0.35  # of the width of a head with details
    score_label: float = 15
    score: float = 42
    rider: float = 29
    rider_hang: float = 18  # below its score
    main_box: float = 52
    box: float = 29
    blank: float = 14  # a line to write words on
    between_rows: float = 5
    line: float = 14
    dense_line: float = 12.5
    ticks: float = 11.5
    five_ticks_wide: float = 53
    cell_padding: float = 2.5
    caption: float = 8  # a line of a label or a hint
    leading: float = 10  # a line of a table's text
    title_type: float = 9.5
    label_type: float = 6.7
    label_tracking: float = 0.015
    hint_type: float = 6.8
    text_type: float = 8.8


SIZES = SheetSizes()


class Style(NamedTuple):
    """One face at one size."""

    lettering: Lettering
    size: float
    tracking: float = 0
    in_capitals: bool = False

    def width(self, text: str) -> float:
        return self.lettering.ems(self._letters(text), self.tracking) * self.size

    def widest_word(self, text: str) -> float:
        return max(map(self.width, self._letters(text).split()), default=0)

    def lines(self, text: str, width: float) -> int:
        return self.lettering.lines(self._letters(text), max(1, width / self.size), self.tracking)

    def _letters(self, text: str) -> str:
        words = as_block(text).words
        return words.upper() if self.in_capitals else words


class SheetType(NamedTuple):
    """Labels and titles are measured in capitals, which is the widest that a theme sets them."""

    title: Style
    label: Style
    hint: Style
    text: Style

    @classmethod
    def of(cls, fonts: Fonts) -> "SheetType":
        faces = [face for face in fonts.faces if face.family == "Label"]

        def label(weight: int, style: str) -> Lettering:
            """A font that is one file has one face."""
            return Lettering(max(faces, key=lambda one: (one.weight, one.style) == (weight, style)))

        return cls(
            Style(Lettering(fonts.title_face), SIZES.title_type, in_capitals=True),
            Style(label(700, "normal"), SIZES.label_type, SIZES.label_tracking, in_capitals=True),
            Style(label(400, "italic"), SIZES.hint_type),
            Style(label(400, "normal"), SIZES.text_type),
        )
