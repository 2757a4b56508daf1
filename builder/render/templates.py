"""Our templates and assets, under whatever the project's `templates/` puts over them."""

import traceback
from importlib.resources import files
from pathlib import Path

from jinja2 import FunctionLoader, StrictUndefined, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from builder.diagnostics.problems import BuildError, Problems
from builder.load.files.folder import Folder
from builder.render.words import _, ngettext, pgettext


class Templates:
    """Overrides may be a stranger's, so they run in a sandbox and are given plain data only."""

    def __init__(self, project_root: Path) -> None:
        project = Folder(project_root, Problems())
        ours = Path(str(files("rulebinder_templates")))
        self._paths = {path.relative_to(ours).as_posix(): path for path in ours.rglob("*.*")}
        for path in project.files(project.root / "templates"):
            if not project.holds(path):
                raise BuildError(
                    f"{project.unread(path).name} links to a place outside the project."
                )
            self._paths[path.relative_to(project.root / "templates").as_posix()] = path
        self._jinja = ImmutableSandboxedEnvironment(
            loader=FunctionLoader(self._load),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._jinja.globals |= {"_": _, "ngettext": ngettext, "pgettext": pgettext}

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

    def _load(self, name: str) -> tuple[str, str, None] | None:
        path = self._paths.get(name)
        return (path.read_text(encoding="utf-8-sig"), f"templates/{name}", None) if path else None

    def _place(self, template: str, error: Exception) -> str:
        if isinstance(error, TemplateSyntaxError):
            return f"{error.filename}:{error.lineno}"
        frames = traceback.extract_tb(error.__traceback__)
        inside = [f"{f.filename}:{f.lineno}" for f in frames if f.filename.startswith("templates/")]
        return inside[-1] if inside else f"templates/{template}"
