"""The library with which the live sheet reads a character that was written by hand."""

from pathlib import Path

from builder.load.files.npm import NpmPackage

_SCRIPT = "dist/browser/js-yaml.esm.min.mjs"
JS_YAML = NpmPackage(
    name="js-yaml",
    version="5.6.1",
    hashes={
        _SCRIPT: "3ffc44788969d806ef1e623f6335de7080f7f2eeb550cca49d055634f0f21208",
        "LICENSE": "a07bc24468b9654ce76a547d47a2db282d07733b715db4c73a98bd63961f9550",
    },
    title="js-yaml, which the live sheet uses",
    megabytes=1,
    mirror_variable="RULEBINDER_JS_YAML_URL",
)


def site_files() -> dict[str, Path]:
    """Like Pyodide's, its `.mjs` is renamed."""
    folder = JS_YAML.folder()
    return {
        "assets/js-yaml/js-yaml.js": folder / _SCRIPT,
        "assets/js-yaml/LICENSE.txt": folder / "LICENSE",
    }
