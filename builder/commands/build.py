"""Check the project, then write its site with the handbooks and sheets."""

from argparse import ArgumentParser, Namespace
from contextlib import nullcontext
from pathlib import Path

from builder.commands.loading import add_edition_argument, checked_project
from builder.diagnostics.problems import tell
from builder.model.editions import PUBLIC
from builder.model.game import Printing
from builder.model.papers import PAPERS
from calculators.names import fold

EXAMPLES = ("", "--no-pdf --out preview", "--game d10-system --paper a4")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help="where to write (default: site/ in the project)"
    )
    parser.add_argument("--game", metavar="ID", help="build this game alone")
    add_edition_argument(parser)
    parser.add_argument("--no-pdf", action="store_true", help="leave out the handbooks and sheets")
    parser.add_argument(
        "--paper", choices=PAPERS, type=str.lower, help="override each game's paper"
    )
    parser.add_argument(
        "--bleed", action="store_true", help="add 1/8 inch of bleed to the handbooks"
    )
    parser.add_argument("--save-ink", action="store_true", help="print in black, with no fills")


def run(options: Namespace) -> int:
    # These two are slow to import, and only for this command. The second loads as the workers do.
    from builder.outputs.pdf.workers import on_all_cores  # noqa: PLC0415

    with nullcontext() if options.no_pdf else on_all_cores() as workers:
        project = checked_project(options)
        if project is None:
            return 1
        from builder.outputs.build import write_outputs  # noqa: PLC0415

        out = options.out or project.root / "site"
        write_outputs(
            project, out, Printing(options.paper, options.bleed, options.save_ink), workers
        )
    tell(f'The site is in {out}. To see it, run: python -m http.server --directory "{out}"')
    if fold(options.edition) != PUBLIC:
        tell(f"It holds the secrets of the {options.edition} edition, with no password.")
    return 0
