"""Templates and assets: the project's own, then those of the game's theme, then the defaults."""

import traceback
from functools import lru_cache
from importlib.resources import files
from pathlib import Path
from urllib.parse import quote

from jinja2 import FunctionLoader, TemplateSyntaxError, pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from builder.diagnostics.problems import BuildError, Problems
from builder.load.files.folder import Folder
from builder.model.colours import brightened, mix
from builder.model.game import Game
from builder.model.themes import DEFAULT_THEME
from builder.render.sandbox import Sandbox
from builder.render.symbols import symbol_svg
from builder.render.words import _, ngettext, pgettext

# A project may still override a template under the name that it once had.
_RENAMED = {"print/furniture.html": "print/running-heads.html"}


class Templates:
    """Overrides may be a stranger's, so they run in a sandbox and are given plain data only."""

    def __init__(self, project_root: Path, theme: str = DEFAULT_THEME) -> None:
        self._project_root = project_root
        self._by_theme = {theme: self}
        ours = Path(str(files("rulebinder_templates")))
        self._paths = _themed(_files_in(ours), theme) | _themed(_overrides(project_root), theme)
        self._jinja = Sandbox(FunctionLoader(self._load))
        self._jinja.globals |= {"_": _, "ngettext": ngettext, "pgettext": pgettext}
        self._jinja.globals |= {"mix": mix, "brightened": brightened}
        self._jinja.globals["icon"] = symbol_svg
        self._jinja.globals |= {"ornament": _ornament, "templates_in": self._names_in}

    def for_game(self, game: Game) -> "Templates":
        """The same project's templates, with those of that game's theme."""
        theme = game.look.theme.name
        if theme not in self._by_theme:
            self._by_theme[theme] = Templates(self._project_root, theme)
            self._by_theme[theme]._by_theme = self._by_theme
        return self._by_theme[theme]

    def render(self, template: str, /, **context: object) -> Markup:
        try:
            return Markup(self._jinja.get_template(template).render(context).strip())  # noqa: S704
        except Exception as error:  # an override can fail in any way that Python can
            raise BuildError(
                f"{self._place(template, error)}: {error}", "Correct or remove it."
            ) from error

    def path(self, name: str) -> Path:
        return self._paths[name]

    def assets(self) -> dict[str, Path]:
        return {name: path for name, path in self._paths.items() if name.startswith("assets/")}

    def _names_in(self, folder: str) -> list[str]:
        return sorted(name for name in self._paths if name.startswith(folder))

    def _load(self, name: str) -> tuple[str, str, None] | None:
        path = self._paths.get(name)
        return (path.read_text(encoding="utf-8-sig"), f"templates/{name}", None) if path else None

    def _place(self, template: str, error: Exception) -> str:
        if isinstance(error, TemplateSyntaxError):
            return f"{error.filename}:{error.lineno}"
        frames = traceback.extract_tb(error.__traceback__)
        inside = [f"{f.filename}:{f.lineno}" for f in frames if f.filename.startswith("templates/")]
        return inside[-1] if inside else f"templates/{template}"


def _files_in(folder: Path) -> dict[str, Path]:
    return {path.relative_to(folder).as_posix(): path for path in folder.rglob("*.*")}


def _themed(paths: dict[str, Path], theme: str) -> dict[str, Path]:
    """The templates, with those in the theme's folder in place of their namesakes."""
    folder = f"themes/{theme}/"
    own = {name: path for name, path in paths.items() if name.startswith(folder)}
    return paths | {name.removeprefix(folder): path for name, path in own.items()}


def _overrides(project_root: Path) -> dict[str, Path]:
    project, found = Folder(project_root, Problems()), {}
    for path in project.files(project.root / "templates"):
        if not project.holds(path):
            raise BuildError(f"{project.unread(path).name} links to a place outside the project.")
        found[path.relative_to(project.root / "templates").as_posix()] = path
    return {new: found[old] for old, new in _RENAMED.items() if old in found} | found


@pass_context
def _ornament(context: Context, name: str, **values: object) -> Markup:
    """`ornaments/NAME.svg` as a CSS image. It is a template, to take the game's colours."""
    template = context.environment.get_template(f"ornaments/{name}.svg")
    return _as_image(template.render(context.get_all() | values).strip())


@lru_cache
def _as_image(drawing: str) -> Markup:
    return Markup('url("data:image/svg+xml,{}")').format(quote(drawing, safe=" =/:,."))
