"""Write a small starter project, or one made from a manuscript."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from importlib.metadata import distribution
from importlib.resources import files
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from builder.diagnostics.problems import BuildError, tell
from builder.outputs.schemas.editors import refresh_schemas

EXAMPLES = ("my-project", "my-project --from draft.docx")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="where to write it")
    parser.add_argument(
        "--from",
        dest="manuscript",
        type=Path,
        metavar="FILE",
        help="a Word, Homebrewery or Markdown document",
    )


def run(options: Namespace) -> int:
    starter = Path(str(files("rulebinder_templates"))) / "starter"
    # Names that start with a dot are shipped as "dot-", since packaging would leave them out.
    source = _installed_from()
    contents = {
        path.relative_to(starter).as_posix().replace("dot-", "."): path.read_bytes().replace(
            b"INSTALLED_FROM", json.dumps(source).encode()
        )
        for path in sorted(starter.rglob("*"))
        if path.is_file()
    }
    report: Iterable[str] = ()
    if options.manuscript:
        from builder.importing.new_game import game_from  # noqa: PLC0415  (slow to load)

        game, report = game_from(options.manuscript)
        contents = {n: data for n, data in contents.items() if not n.startswith("content/")} | game
    copies = {options.folder / name: content for name, content in contents.items()}
    if present := [path for path in copies if path.exists() or path.is_symlink()]:
        raise BuildError(
            f"{present[0]} is already there, so nothing was written.", "Choose a new folder."
        )
    for path, content in copies.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    for line in report:
        print(line)
    refresh_schemas(options.folder)
    tell(f"Your game is in {options.folder / 'content' / 'my-game'}. To see it, run:")
    tell(f'  rulebinder serve --project "{options.folder}"')
    if not source:
        tell("To publish on GitHub Pages, first set RULEBINDER_SOURCE in the workflow in .github.")
    return 0


def _installed_from() -> str:
    """As pip recorded it. Empty unless another computer can install from there too."""
    record = json.loads(distribution("rulebinder").read_text("direct_url.json") or "{}")
    address = urlsplit(record.get("url", ""))
    if address.scheme != "https":
        return ""
    # The workflow may be public, so any name and password are left out.
    source = address._replace(netloc=address.netloc.rpartition("@")[2]).geturl()
    if vcs := record.get("vcs_info"):
        source = f"{vcs['vcs']}+{source}@{vcs['commit_id']}"
    details = dict(record.get("archive_info", {}).get("hashes", {}))
    if "subdirectory" in record:
        details["subdirectory"] = record["subdirectory"]
    return f"{source}#{urlencode(details, safe='/')}" if details else source
