"""The files that are made on request, and are no part of the site.

Each target imports what it needs when it runs, since the command line reads this table at start.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from builder.model.game import Game, Printing, Project
from builder.model.papers import POINTS_PER_INCH
from builder.outputs.pdf.shops.requirements import SHOPS, Shop

if TYPE_CHECKING:
    from builder.outputs.pdf.printer import Printer
    from builder.outputs.pdf.workers import Workers


class ExportRequest(NamedTuple):
    """`spine` is in inches, and `profile` is an ICC file. `with_pdfs` is for a site."""

    project: Project
    game: Game
    printing: Printing
    workers: "Workers"
    spine: float | None = None
    profile: Path | None = None
    with_pdfs: bool = True

    def printer(self, printing: Printing) -> "Printer":
        from builder.outputs.pdf.printer import Printer  # noqa: PLC0415
        from builder.render.templates import Templates  # noqa: PLC0415

        root = self.project.root
        return Printer(self.game, Templates(root), printing, self.workers, root)


class Exported(NamedTuple):
    """The files by name, what to do with them, and whatever a check of them found."""

    files: Mapping[str, bytes]
    advice: str
    findings: Sequence[str] = ()


def _paperback(shop: Shop, request: ExportRequest) -> Exported:
    from builder.outputs.pdf.shops.paperback import make_paperback  # noqa: PLC0415

    book, interior, cover, findings = make_paperback(
        shop, request.printer, request.printing, request.spine, request.profile
    )
    advice = (
        f"For {shop.name}: a paperback of {book.pages} pages on {book.paper}, with bleed. "
        f"Its spine is {book.spine / POINTS_PER_INCH:.3f} inches."
    )
    return Exported({"interior.pdf": interior, "cover.pdf": cover}, advice, findings)


def _booklet(request: ExportRequest) -> Exported:
    from builder.outputs.pdf.shops.booklet import make_booklet  # noqa: PLC0415

    advice = "Print it on both sides, flipping on the short edge. Then fold and staple."
    return Exported({"booklet.pdf": make_booklet(request.printer, request.printing)}, advice)


def _itch(request: ExportRequest) -> Exported:
    from builder.outputs.all_outputs import files_of  # noqa: PLC0415
    from builder.outputs.site.itch import itch_archive  # noqa: PLC0415

    printer = request.printer(request.printing) if request.with_pdfs else None
    archive = itch_archive(request.project, files_of(request.game, printer))
    advice = 'Upload it to an itch.io project of the kind "HTML", to be played in the browser.'
    return Exported({"site.zip": archive}, advice)


TARGETS: dict[str, Callable[[ExportRequest], Exported]] = {
    **{name: partial(_paperback, shop) for name, shop in SHOPS.items()},
    "booklet": _booklet,
    "itch": _itch,
}
