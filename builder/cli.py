"""The `rulebinder` command."""

import argparse
import gc
import io
import os
import re
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from textwrap import indent

from builder.commands import build, check, diff, export, import_, new, odds, roll, serve
from builder.diagnostics.problems import BuildError
from calculators.errors import RuleError
from calculators.questions import InputError

_COMMANDS = {
    "new": new,
    "serve": serve,
    "check": check,
    "build": build,
    "export": export,
    "import": import_,
    "diff": diff,
    "odds": odds,
    "roll": roll,
}
_INTERRUPTED = 130
_COLLECT_EVERY = 100_000  # new objects; nearly all of them are kept, so looking sooner wastes time


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs a command and returns its exit status. Wrong usage exits with 2, as in argparse."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    options = parse_arguments(sys.argv[1:] if arguments is None else arguments)
    thresholds = gc.get_threshold()
    gc.set_threshold(_COLLECT_EVERY)
    try:
        return int(_COMMANDS[options.command].run(options))
    except InputError as bad:
        for error in bad.errors.values():
            _fail(str(error), error.hint)
    except RuleError as error:
        _fail(str(error), error.hint, error.excerpt())
    except BuildError as error:
        _fail(str(error), error.hint)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        _fail(f"{error.filename or 'A file'} cannot be used: {error.strerror or error}.")
    except KeyboardInterrupt:
        return _INTERRUPTED
    finally:
        gc.set_threshold(*thresholds)
    return 1


def parse_arguments(arguments: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="rulebinder",
        description="Checks a tabletop game's rules, and makes its site, handbook and sheets.",
        epilog='To begin: "rulebinder new my-project". Each command has a --help with examples.',
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('rulebinder')}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, module in _COMMANDS.items():
        command = commands.add_parser(
            name,
            help=module.__doc__,
            description=module.__doc__,
            epilog="examples:\n"
            + "\n".join(f"  rulebinder {name} {line}".rstrip() for line in module.EXAMPLES),
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        if module is not new:
            command.add_argument(
                "--project",
                type=Path,
                default=Path(),
                metavar="DIR",
                help="the folder that holds content/ (default: this one)",
            )
        module.add_arguments(command)
    if not arguments or arguments[0] not in _COMMANDS:
        return parser.parse_args(arguments)
    # Options may come between the words, and a formula may start with a minus.
    words = [f" {word}" if re.match(r"-(?!-|h$)", word) else word for word in arguments[1:]]
    return commands.choices[arguments[0]].parse_intermixed_args(
        words, argparse.Namespace(command=arguments[0])
    )


def _fail(message: str, hint: str = "", excerpt: str = "") -> None:
    lines = (f"error: {message}", indent(excerpt, "    "), indent(hint, "  "))
    print("\n".join(filter(None, lines)), file=sys.stderr)
