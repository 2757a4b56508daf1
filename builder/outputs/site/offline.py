"""The service worker that stores one game in a reader's browser."""

import hashlib
import json
from base64 import b64encode
from collections.abc import Collection, Mapping
from urllib.parse import quote

from builder.model.catalogues import catalogue_for
from builder.model.game import Game
from builder.render.templates import Templates
from builder.render.words import _
from calculators.words import speaking

WORKER = "offline.js"


def integrity(content: bytes) -> str:
    return f"sha256-{b64encode(hashlib.sha256(content).digest()).decode()}"


def worker(
    game: Game, hashes: Mapping[str, str], unused: Collection[str], templates: Templates
) -> bytes:
    """It lists each file with its hash, so a browser sees a new worker in every new build."""
    files = {
        f"../{quote(name)}": digest
        for name, digest in hashes.items()
        if name.startswith((f"{game.id}/", "assets/")) and name not in unused
    }
    code = templates.path("site/offline.js").read_bytes()
    with speaking(catalogue_for(game.settings.language)):
        words = {
            "title": _("No such page"),
            "missing": _("This page is not in the edition that you keep offline."),
            "home": _("Open the game"),
        }
    build = {
        "id": integrity(json.dumps(files).encode() + code),
        "files": files,
        "language": game.settings.language,
        "words": words,
    }
    return f"self.BUILD = {json.dumps(build)};\n".encode() + code
