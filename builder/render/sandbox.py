"""Jinja2 for templates that may be a stranger's, without repeating its slowest work."""

from importlib.metadata import version

from jinja2 import BaseLoader, Environment, FileSystemBytecodeCache, StrictUndefined
from jinja2.bccache import Bucket
from jinja2.sandbox import ImmutableSandboxedEnvironment


class CompiledTemplates(FileSystemBytecodeCache):
    """Kept between builds, by their text, since themes and projects give one name to many."""

    def __init__(self) -> None:
        super().__init__(pattern=f"rulebinder-%s-{version('jinja2')}")

    def get_bucket(
        self, environment: Environment, name: str, filename: str | None, source: str
    ) -> Bucket:
        settings = (environment.sandboxed, environment.trim_blocks, environment.lstrip_blocks)
        return super().get_bucket(environment, repr((name, source, settings)), filename, source)


class Sandbox(ImmutableSandboxedEnvironment):
    def __init__(self, loader: BaseLoader) -> None:
        super().__init__(
            loader=loader,
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=CompiledTemplates(),
        )
        self._verdicts: dict[tuple[type, str], bool] = {}

    def is_safe_attribute(self, obj: object, attr: str, value: object) -> bool:
        """Jinja2's verdict depends only on the object's type and the attribute's name."""
        question = (type(obj), attr)
        if question not in self._verdicts:
            self._verdicts[question] = super().is_safe_attribute(obj, attr, value)
        return self._verdicts[question]
