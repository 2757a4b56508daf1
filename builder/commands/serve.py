"""Preview the site, rebuilding it whenever a file is saved."""

from argparse import ArgumentParser, Namespace

from builder.commands.loading import add_edition_argument

EXAMPLES = ("", "--port 8001 --game my-game")
_PORTS = range(65536)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, default=8000, choices=_PORTS, metavar="N", help="default: 8000"
    )
    parser.add_argument("--game", metavar="ID", help="preview this game alone, which is quicker")
    add_edition_argument(parser)


def run(options: Namespace) -> int:
    from builder.preview.server import serve  # noqa: PLC0415  (slow, and only for this command)

    serve(options.project.resolve(), options.game, options.edition, options.port)
    return 0
