"""Write one game's files for a print shop, as a booklet to fold, or for itch.io."""

import math
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from builder.commands.loading import add_edition_argument, checked_project
from builder.diagnostics.problems import BuildError, tell
from builder.model.editions import PUBLIC
from builder.model.game import Printing
from builder.model.papers import PAPERS
from builder.outputs.export import TARGETS, ExportRequest
from calculators.names import fold
from calculators.words import speaking

EXAMPLES = (
    "lulu --paper 6x9",
    "drivethru --game d10-system --spine 0.25 --out print",
    "booklet --save-ink",
    "itch --no-pdf",
)
_WIDEST_SPINE = 3  # inches; more is surely in millimetres


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("target", choices=TARGETS, type=str.lower)
    parser.add_argument("--game", metavar="ID", help="needed if the project has several")
    add_edition_argument(parser)
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help="where to write (default: export/GAME/TARGET/)"
    )
    parser.add_argument("--paper", choices=PAPERS, type=str.lower, help="override the game's paper")
    parser.add_argument("--save-ink", action="store_true", help="print the pages in black alone")
    parser.add_argument(
        "--spine",
        type=_inches,
        metavar="INCHES",
        help="the spine's width, from the shop's template",
    )
    parser.add_argument("--profile", type=Path, metavar="FILE", help="the shop's CMYK profile")
    parser.add_argument("--no-pdf", action="store_true", help="leave the PDFs out of itch's site")
    parser.add_argument(
        "--strict", action="store_true", help="fail if the preflight finds anything"
    )


def run(options: Namespace) -> int:
    # These are slow to import, and only for this command.
    from builder.outputs.pdf.workers import on_all_cores  # noqa: PLC0415
    from builder.outputs.replace_folder import replace_files  # noqa: PLC0415

    if options.no_pdf and options.target != "itch":
        raise BuildError(f"The {options.target} export is all PDFs.", "Leave out --no-pdf.")
    with on_all_cores() as workers:
        project = checked_project(options)
        if project is None:
            return 1
        game, *others = project.games
        if others:
            names = ", ".join(one.id for one in project.games)
            raise BuildError("An export is of one game.", f"Choose with --game: {names}.")
        printing = Printing(options.paper, save_ink=options.save_ink)
        request = ExportRequest(
            project, game, printing, workers, options.spine, options.profile, not options.no_pdf
        )
        with speaking(game.settings.catalogue):
            files, advice, findings = TARGETS[options.target](request)
    for finding in findings:
        tell(f"{finding}\n")
    if findings and options.strict:
        raise BuildError("The preflight found problems, so nothing was written.")
    edition = fold(options.edition)
    name = game.id if edition == PUBLIC else f"{game.id}-{edition}"
    out = options.out or project.root / "export" / name / options.target
    replace_files(out, files)
    tell(f"Wrote {' and '.join(files)} in {out}.\n{advice}")
    return 0


def _inches(written: str) -> float:
    try:
        inches = float(written.replace(",", ".").removesuffix("in"))
    except ValueError:
        inches = math.nan
    if not 0.01 <= inches <= _WIDEST_SPINE:
        raise ArgumentTypeError(
            f'"{written.strip()}" is not a spine\'s width in inches, such as 0.25'
        )
    return inches
