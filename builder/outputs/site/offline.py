"""The service worker that stores one game, or the pages outside the games, in a browser."""

import hashlib
import json
from base64 import b64encode
from collections.abc import Mapping
from urllib.parse import quote

from builder.outputs.site.navigation import NOT_FOUND
from builder.render.templates import Templates

WORKER = "offline.js"
_FILE_LIST = "offline.json"
_SCRIPTS = ("assets/js/offline/store.js", "site/offline.js")


def integrity(content: bytes) -> str:
    return f"sha256-{b64encode(hashlib.sha256(content).digest()).decode()}"


def offline_files(folder: str, hashes: Mapping[str, str], templates: Templates) -> dict[str, bytes]:
    """For a game's folder, or "" for the site's. `hashes` holds every file to keep.

    The worker lists each file with its hash, so a browser sees a new worker in every new build.
    """
    to_root = "../" if folder else ""
    files = {to_root + quote(name): digest for name, digest in hashes.items()}
    code = b"".join(templates.path(name).read_bytes() for name in _SCRIPTS)
    build = {
        "id": integrity(json.dumps(files).encode() + code),
        "files": files,
        "is_game": bool(folder),
        "not_found": NOT_FOUND,
    }
    return {
        folder + _FILE_LIST: json.dumps(build).encode(),
        folder + WORKER: f"self.BUILD = {json.dumps(build)};\n".encode() + code,
    }
