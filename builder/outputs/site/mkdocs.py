"""Rendering Markdown pages with MkDocs. Nothing else imports it."""

import logging
from collections.abc import Iterable
from html import escape
from pathlib import Path
from posixpath import dirname
from tempfile import TemporaryDirectory
from typing import Any

from jinja2 import TemplateError
from mergedeep import merge
from mkdocs.commands.build import build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException
from mkdocs.plugins import BasePlugin
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils.yaml import get_yaml_loader, yaml_load

from builder.diagnostics.problems import BuildError
from builder.outputs.site.navigation import MenuItem
from builder.render.templates import Templates

SETTINGS = "mkdocs.yml"
# A project's list replaces ours, but the pages do not work without these.
_ALWAYS_KEPT = ("extra_css", "extra_javascript", "markdown_extensions")


def render(
    root: Path,
    title: str,
    templates: Templates,
    navigation: tuple[MenuItem, ...],
    pages: Iterable[tuple[str, str]],
) -> dict[str, bytes]:
    """Every file that MkDocs makes of the pages, each a folder with its Markdown."""
    with TemporaryDirectory() as scratch:
        staged, site = Path(scratch, "staged"), Path(scratch, "site")
        for folder, markdown in pages:
            (staged / folder).mkdir(parents=True, exist_ok=True)
            (staged / folder / "index.md").write_text(markdown, encoding="utf-8")
        config = MkDocsConfig(config_file_path=str(root / SETTINGS))
        try:
            ours = _load(templates.path(SETTINGS), config)
            ours |= {"site_name": escape(title), "nav": _nav(navigation)}
            if sum(isinstance(item.place, tuple) for item in navigation) > 1:
                ours["theme"]["features"] = [*ours["theme"].get("features", ()), "navigation.tabs"]
            fixed = {"docs_dir": str(staged), "site_dir": str(site), "use_directory_urls": True}
            config.load_dict(_merged(ours, _load(root / SETTINGS, config)) | fixed)
            _run(config)
        except (MkDocsException, TemplateError, TypeError, ValueError, AttributeError) as error:
            raise BuildError(
                f"{SETTINGS} cannot be used: {error}", "Correct or remove it."
            ) from error
        files = sorted(path for path in site.rglob("*") if path.is_file())
        return {path.relative_to(site).as_posix(): path.read_bytes() for path in files}


def _run(config: MkDocsConfig) -> None:
    errors, warnings = config.validate()
    for key, error in errors:
        raise BuildError(f'{SETTINGS}: "{key}" cannot be used. {error}')
    for key, warning in warnings:
        logging.getLogger("mkdocs").warning('%s: warning: "%s": %s', SETTINGS, key, warning)
    config.plugins["rulebinder"] = _OpenMenuAtParent()
    config.plugins.on_startup(command="build", dirty=False)
    build(config)
    config.plugins.on_shutdown()


class _OpenMenuAtParent(BasePlugin):  # type: ignore[type-arg, no-untyped-call]
    """A page that is not in the menu opens it at the page above."""

    def on_page_context(self, _: Any, /, *, page: Page, nav: Navigation, **__: Any) -> None:  # noqa: ANN401
        above = f"{dirname(dirname(page.url))}/"
        self._opened = [] if page in nav.pages else [p for p in nav.pages if p.url == above]
        for parent in self._opened:
            parent.active = True

    def on_post_page(self, _: str, /, **__: Any) -> None:  # noqa: ANN401
        for parent in self._opened:
            parent.active = False


def _load(path: Path, config: MkDocsConfig) -> dict[str, Any]:
    if not path.exists():
        return {}
    with path.open("rb") as file:
        settings = yaml_load(file, get_yaml_loader(config=config))
    if not isinstance(settings, dict):
        raise BuildError(f"{SETTINGS} must hold keys with values.", 'Write "site_name: My Game".')
    return settings


def _merged(ours: dict[str, Any], theirs: dict[str, Any]) -> dict[str, Any]:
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


def _nav(items: Iterable[MenuItem]) -> list[dict[str, object]]:
    """Material prints titles as they are, so they are escaped here."""
    return [
        {escape(title): _nav(place) if isinstance(place, tuple) else f"{place}index.md"}
        for title, place in items
    ]
