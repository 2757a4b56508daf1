"""The site as an archive that itch.io can serve."""

from collections.abc import Sequence
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from builder.diagnostics.problems import BuildError
from builder.model.game import Project
from builder.outputs.game_file import GameFile
from builder.outputs.site import pyodide
from builder.outputs.site.site import Site
from builder.render.templates import Templates

_MOST_FILES = 1000


def itch_archive(project: Project, game_files: Sequence[GameFile]) -> bytes:
    """Of a project with one game."""
    [game], templates = project.games, Templates(project.root)
    site = Site(project, templates, pyodide.runtime(), {game.id: game_files}, is_embedded=True)
    with ZipFile(packed := BytesIO(), "w") as archive:
        for count, (name, content) in enumerate(site.contents(), start=1):
            if count > _MOST_FILES:
                raise BuildError(
                    f"itch.io takes at most {_MOST_FILES:,} files, and this site needs more: "
                    f"its entries, tables, mechanics and chapters alone are {len(game.things):,}.",
                    'Run "rulebinder build", and publish the site on a host such as GitHub Pages. '
                    "Then link to it from your itch.io page, and upload the PDFs there.",
                )
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return packed.getvalue()
