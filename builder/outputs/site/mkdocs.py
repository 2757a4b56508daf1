"""Rendering Markdown pages with MkDocs. Nothing else imports it."""

import logging
from collections.abc import Iterable
from html import unescape
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from jinja2 import Environment, TemplateError
from markupsafe import escape
from mergedeep import merge
from mkdocs.commands.build import build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException
from mkdocs.plugins import BasePlugin
from mkdocs.structure.pages import Page
from mkdocs.utils.yaml import get_yaml_loader, yaml_load

from builder.diagnostics.problems import BuildError
from builder.render.sandbox import CompiledTemplates
from builder.render.templates import Templates

SETTINGS = "mkdocs.yml"
STYLES_GAP = "rulebinder-gap-styles"
_OUR_PARTIALS = files("rulebinder_templates") / "material"
_MATERIAL_LANGUAGES = files("material") / "templates/partials/languages"
# A project's list replaces ours, but the pages do not work without these.
_ALWAYS_KEPT = ("extra_css", "extra_javascript", "markdown_extensions")


class NavItem(NamedTuple):
    """`place` is a page's folder, or the items of a section."""

    title: str
    place: "str | tuple[NavItem, ...]"


class Request(NamedTuple):
    """Each of `pages` is a folder with its Markdown. `defaults` holds our own settings."""

    root: Path
    title: str
    defaults: Templates
    navigation: tuple[NavItem, ...]
    pages: tuple[tuple[str, str], ...]
    has_folder_addresses: bool


def render(request: Request) -> dict[str, bytes]:
    """Every file that MkDocs makes of the pages."""
    with TemporaryDirectory() as scratch:
        staged, site = Path(scratch, "staged"), Path(scratch, "site")
        for folder, markdown in request.pages:
            (staged / folder).mkdir(parents=True, exist_ok=True)
            (staged / folder / "index.md").write_text(markdown, encoding="utf-8")
        config = MkDocsConfig(config_file_path=str(request.root / SETTINGS))
        try:
            settings = _settings(request, config)
            config.load_dict(settings | {"docs_dir": str(staged), "site_dir": str(site)})
            _run(config, sets_language="language" not in settings["theme"])
        except (MkDocsException, TemplateError, TypeError, ValueError, AttributeError) as error:
            raise BuildError(
                f"{SETTINGS} cannot be used: {error}", "Correct or remove it."
            ) from error
        made = sorted(path for path in site.rglob("*") if path.is_file())
        return {path.relative_to(site).as_posix(): path.read_bytes() for path in made}


def _settings(request: Request, config: MkDocsConfig) -> dict[str, Any]:
    ours = _load(request.defaults.path(SETTINGS), config)
    ours |= {"site_name": escape(request.title), "nav": _nav(request.navigation)}
    ours["extra_css"] = [*ours["extra_css"], STYLES_GAP]
    settings = _merged(ours, _load(request.root / SETTINGS, config))
    name = escape(unescape(str(settings["site_name"])))
    return settings | {"site_name": name, "use_directory_urls": request.has_folder_addresses}


def _run(config: MkDocsConfig, *, sets_language: bool) -> None:
    errors, warnings = config.validate()
    for key, error in errors:
        raise BuildError(f'{SETTINGS}: "{key}" cannot be used. {error}')
    for key, warning in warnings:
        logging.getLogger("mkdocs").warning('%s: warning: "%s": %s', SETTINGS, key, warning)
    # After the project's own `custom_dir`, and before Material's templates.
    config.theme.dirs.insert(1 if config.theme.custom_dir else 0, str(_OUR_PARTIALS))
    config.plugins["rulebinder"] = _PageLanguage(config, sets_language=sets_language)
    config.plugins["rulebinder-cache"] = _KeepCompiled()
    config.plugins.on_startup(command="build", dirty=False)
    build(config)
    config.plugins.on_shutdown()


class _KeepCompiled(BasePlugin):  # type: ignore[type-arg, no-untyped-call]
    def on_env(self, environment: Environment, /, **_: Any) -> None:  # noqa: ANN401
        environment.bytecode_cache = CompiledTemplates()


class _PageLanguage(BasePlugin):  # type: ignore[type-arg, no-untyped-call]
    """Material has one language for a site, so it is told each page's in turn."""

    def __init__(self, config: MkDocsConfig, *, sets_language: bool) -> None:
        self._theme = config.theme
        self._sets_language = sets_language
        toggles = [scheme["toggle"] for scheme in config.theme["palette"] if "toggle" in scheme]
        self._toggles = [(toggle, toggle.get("name")) for toggle in toggles]

    def on_page_context(self, _: Any, /, *, page: Page, **__: Any) -> None:  # noqa: ANN401
        for toggle, english in self._toggles:
            toggle["name"] = page.meta["words"].get(english, english)
        if self._sets_language:
            codes = (page.meta["language"], page.meta["language"].partition("-")[0], "en")
            known = (code for code in codes if (_MATERIAL_LANGUAGES / f"{code}.html").is_file())
            self._theme["language"] = next(known)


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


def _nav(items: Iterable[NavItem]) -> list[dict[str, object]]:
    """Material escapes a title in some places only. One that is `Markup` is right in them all."""
    return [
        {escape(title): _nav(place) if isinstance(place, tuple) else f"{place}index.md"}
        for title, place in items
    ]
