"""Turning the staged pages into a site with MkDocs. Nothing else knows that MkDocs is used."""

import logging
from html import escape
from pathlib import Path
from typing import Any

from jinja2 import TemplateError
from mergedeep import merge
from mkdocs.commands.build import build as build_site
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException
from mkdocs.utils.yaml import get_yaml_loader, yaml_load

from builder.html.templates import Templates
from builder.model import Project
from builder.problems import BuildError
from builder.site.navigation import Item

_SETTINGS = "mkdocs.yml"
# A project's list replaces ours, but the pages do not work without these.
_ALWAYS_KEPT = ("extra_css", "extra_javascript", "markdown_extensions")


def build(
    project: Project, templates: Templates, navigation: list[Item], staged: Path, site: Path
) -> None:
    config = MkDocsConfig(config_file_path=str(project.root / _SETTINGS))
    try:
        ours = _load(templates.path(_SETTINGS), config)
        ours |= {"site_name": escape(project.title), "nav": _nav(navigation)}
        theirs = _load(project.root / _SETTINGS, config)
        config.load_dict(
            _laid_over(ours, theirs)
            | {"docs_dir": str(staged), "site_dir": str(site), "use_directory_urls": True}
        )
        errors, warnings = config.validate()
        for key, error in errors:
            raise BuildError(f'{_SETTINGS}: "{key}" cannot be used. {error}')
        for key, warning in warnings:
            logging.getLogger("mkdocs").warning('%s: warning: "%s": %s', _SETTINGS, key, warning)
        config.plugins.on_startup(command="build", dirty=False)
        build_site(config)
        config.plugins.on_shutdown()
    except (MkDocsException, TemplateError, TypeError, ValueError, AttributeError) as error:
        raise BuildError(f"{_SETTINGS} cannot be used: {error}", "Correct or remove it.") from error


def _load(path: Path, config: MkDocsConfig) -> dict[str, Any]:
    if not path.exists():
        return {}
    with path.open("rb") as file:
        settings = yaml_load(file, get_yaml_loader(config=config))
    if not isinstance(settings, dict):
        raise BuildError(f"{_SETTINGS} must hold keys with values.", 'Write "site_name: My Game".')
    return settings


def _laid_over(ours: dict[str, Any], theirs: dict[str, Any]) -> dict[str, Any]:
    """Maps merge deeply and lists replace. A palette map colours both of our schemes."""
    theirs = {key: value for key, value in theirs.items() if value is not None}
    if isinstance(theirs.get("theme"), str):
        theirs["theme"] = {"name": theirs["theme"]}
    if isinstance(colours := theirs.get("theme", {}).get("palette"), dict):
        schemes = sorted(
            ours["theme"]["palette"],
            key=lambda p: p["scheme"] != colours.get("scheme", p["scheme"]),
        )
        if "scheme" in colours:  # it comes first, whatever the device prefers
            schemes = [{key: value for key, value in p.items() if key != "media"} for p in schemes]
        theirs["theme"]["palette"] = [p | colours | {"scheme": p["scheme"]} for p in schemes]
    for key in _ALWAYS_KEPT:
        added = theirs.get(key, [])
        theirs[key] = ours[key] + (
            [{n: v} for n, v in added.items()] if isinstance(added, dict) else added
        )
    merged: dict[str, Any] = merge({}, ours, theirs)
    return merged


def _nav(items: list[Item]) -> list[dict[str, object]]:
    """Material prints titles as they are, so they are escaped here."""
    return [
        {escape(title): _nav(place) if isinstance(place, list) else f"{place}index.md"}
        for title, place in items
    ]
