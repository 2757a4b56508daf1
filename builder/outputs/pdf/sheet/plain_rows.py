"""The `rows` that a project's older copy of `print/sheet.html` reads: one panel to each."""

from collections.abc import Sequence

from builder.render.sheets import SheetSection


def plain_rows(sections: Sequence[SheetSection], across: int) -> list[dict[str, object]]:
    """`across` is the most boxes in a line."""

    def panel(section: SheetSection) -> dict[str, object]:
        starts = range(0, len(section.boxes), across)
        return {
            "section": section,
            "box_rows": [section.boxes[start : start + across] for start in starts],
            "is_lead": False,
            "splits_lists": False,
            "spare_lines": 0,
        }

    return [{"panels": [panel(section)], "can_break": True} for section in sections]
