"""Changing a designer's YAML while keeping its comments, order and spelling."""

import io
import re
import warnings
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.nodes import ScalarNode
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import LiteralScalarString

_WIDTH = 100
# The comments above a file's "---", which ruamel.yaml would drop along with that line.
_PREAMBLE = re.compile(r"(?:(?:[ \t]*(?:[#%].*)?\n)*---[ \t]*(?:#.*)?\n)?")


class _AsText(VersionedResolver):
    """Leaves `+1`, `010` and `no` as text, so that they are written back as they were."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:  # noqa: ANN401
        if kind is ScalarNode and value not in ("", "<<"):
            return self.DEFAULT_SCALAR_TAG
        return super().resolve(kind, value, implicit)


def load(path: Path) -> Any:  # noqa: ANN401  (whatever the file holds)
    text = _parted(path)[1]
    if re.search(r"(?m)^- ", text) and not re.search(r"(?m)^[^\s#-]", text):
        text = re.sub(r"(?m)^(?!---|$)", "  ", text)  # comments too, for `save` to undo
    with warnings.catch_warnings(action="ignore"):
        return _yaml().load(text)


def save(path: Path, data: object) -> None:
    text = io.StringIO()
    _yaml().dump(data, text)
    written = text.getvalue()
    if isinstance(data, list):
        # The outermost list has no key to be indented under. A gap goes between its items.
        written = re.sub(r"(?m)^  ", "", written)
        written = re.sub(r"(?m)^((?:- |  ).*\S\n)(?=- )", r"\1\n", written)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(_parted(path)[0] + written, encoding="utf-8")


def _parted(path: Path) -> tuple[str, str]:
    """The file's preamble, and the rest."""
    text = path.read_text(encoding="utf-8-sig") if path.exists() else ""
    rest = _PREAMBLE.sub("", text, count=1)
    return text.removesuffix(rest), rest


def verbatim(text: str) -> object:
    """Prose to be written under a `|`, line for line."""
    return LiteralScalarString(f"{text}\n")


def on_one_line(value: Any) -> Any:  # noqa: ANN401
    """The list or map, to be written in brackets."""
    styled = CommentedMap(value) if isinstance(value, dict) else CommentedSeq(value)
    styled.fa.set_flow_style()
    return styled


def as_block(text: str) -> object:
    """Long prose, to be written under a `|` with its lines wrapped."""
    if len(text) < _WIDTH - 20 and "\n" not in text:
        return text
    # A wrapped line must not start with something that Markdown reads as a list or a heading.
    lines = (
        re.sub(rf"(.{{{_WIDTH - 30},{_WIDTH - 6}}}) (?=[^\W\d])(?=.{{12}})", "\\1\n", line)
        if "|" not in line
        else line
        for line in text.split("\n")
    )
    return LiteralScalarString("\n".join(lines) + "\n")


def _yaml() -> YAML:
    yaml = YAML()
    yaml.Resolver = _AsText
    yaml.preserve_quotes = True
    yaml.width = 4096
    yaml.indent(mapping=2, sequence=4, offset=2)
    return yaml
