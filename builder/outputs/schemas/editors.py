"""Keeping a project's schemas, and VS Code's list of them, in step with its games."""

import json
from contextlib import suppress
from pathlib import Path

from builder.diagnostics.problems import Problems
from builder.load.project import load_project
from builder.model.editions import EVERY_EDITION
from builder.model.game import Project
from builder.outputs.schemas.json_schemas import schemas_of
from builder.slugs import path_part

_FOLDER = ".rulebinder/schemas"
_SETTING = "yaml.schemas"


def refresh_schemas(root: Path) -> None:
    if project := load_project(root, Problems(), edition=EVERY_EDITION):
        write_schemas(project)


def write_schemas(project: Project) -> None:
    described = {}
    for game in project.games:
        for name, schema in schemas_of(game).items():
            file = "/".join([_FOLDER, game.id, *map(path_part, name.split("/"))]) + ".json"
            (project.root / file).parent.mkdir(parents=True, exist_ok=True)
            (project.root / file).write_text(json.dumps(schema, indent=1), encoding="utf-8")
            start = f"/content/{game.folder}/{name}"
            described[file] = [
                f"{start}{rest}.{end}" for rest in ("", "/**/*") for end in ("yml", "yaml")
            ]
    _list_in(project.root / ".vscode" / "settings.json", described)


def _list_in(file: Path, described: dict[str, list[str]]) -> None:
    """Only where the setting is there already, in plain JSON: comments would be lost."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        settings = json.loads(file.read_bytes())
        if (listed := settings[_SETTING] | described) != settings[_SETTING]:
            file.write_text(
                json.dumps(settings | {_SETTING: listed}, indent=2) + "\n", encoding="utf-8"
            )
