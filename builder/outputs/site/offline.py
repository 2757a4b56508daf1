"""The service worker that keeps one game in a reader's browser."""

import hashlib
import json
from base64 import b64encode
from collections.abc import Collection, Mapping
from urllib.parse import quote

from builder.model.game import Game
from builder.render.templates import Templates

WORKER = "offline.js"


def integrity(content: bytes) -> str:
    return f"sha256-{b64encode(hashlib.sha256(content).digest()).decode()}"


def worker(
    game: Game, hashes: Mapping[str, str], unused: Collection[str], templates: Templates
) -> bytes:
    """It lists each file with its hash, so a browser sees a new worker in every new edition."""
    files = {
        f"../{quote(name)}": digest
        for name, digest in hashes.items()
        if name.startswith((f"{game.id}/", "assets/")) and name not in unused
    }
    code = templates.path("site/offline.js").read_bytes()
    edition = {"id": integrity(json.dumps(files).encode() + code), "files": files}
    return f"self.EDITION = {json.dumps(edition)};\n".encode() + code
