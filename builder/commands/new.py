"""Write a small starter project."""

from argparse import ArgumentParser, Namespace
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path

from builder.diagnostics.problems import BuildError, tell
from builder.outputs.schemas.editors import refresh_schemas

EXAMPLES = ("my-project",)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="where to write it")


def run(options: Namespace) -> int:
    starter = Path(str(files("rulebinder_templates"))) / "starter"
    # Names that start with a dot are shipped as "dot-", since packaging would leave them out.
    copies = {
        options.folder / path.relative_to(starter).as_posix().replace("dot-", "."): path
        for path in sorted(starter.rglob("*"))
        if path.is_file()
    }
    if present := [path for path in copies if path.exists() or path.is_symlink()]:
        raise BuildError(
            f"{present[0]} is already there, so nothing was written.", "Choose a new folder."
        )
    for path, original in copies.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        text = original.read_text(encoding="utf-8").replace(
            "RULEBINDER_VERSION", version("rulebinder")
        )
        path.write_text(text, encoding="utf-8")
    refresh_schemas(options.folder)
    tell(f"Your game is in {options.folder / 'content' / 'my-game'}. To see it, run:")
    tell(f'  rulebinder serve --project "{options.folder}"')
    return 0
