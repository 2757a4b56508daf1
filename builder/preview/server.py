"""Serving the latest edition on this computer alone, with a script that follows changes."""

import json
import time
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any
from urllib.parse import unquote, urlsplit

from builder.preview.editions import Editions
from builder.problems import BuildError, tell

_HOST = "127.0.0.1"
_LOOK_EVERY = 0.2  # seconds
_NO_PAGE = b"<!doctype html><title>No page</title>No such page yet. <a href=/>Home</a></body>"


def serve(root: Path, game: str | None, port: int) -> None:
    """Until Ctrl+C."""
    with TemporaryDirectory() as scratch:
        editions = Editions(root, game, Path(scratch))
        try:
            server = ThreadingHTTPServer((_HOST, port), partial(_Handler, editions))
        except OSError as error:
            message = f"Port {port} cannot be used: {error.strerror}."
            raise BuildError(
                message, "Stop the other preview, or choose another with --port."
            ) from error
        with server, suppress(KeyboardInterrupt):
            editions.rebuild_if_changed()
            Thread(target=server.serve_forever, daemon=True).start()
            tell(f"Open http://{_HOST}:{server.server_port}/ in a browser. Press Ctrl+C to stop.")
            while True:
                time.sleep(_LOOK_EVERY)
                editions.rebuild_if_changed()


class _Handler(SimpleHTTPRequestHandler):
    # Windows can be set up to call scripts plain text, which browsers will not run.
    extensions_map = dict.fromkeys((".js", ".mjs"), "text/javascript")

    def __init__(self, editions: Editions, *arguments: Any) -> None:  # noqa: ANN401
        self._editions = editions
        super().__init__(*arguments, directory=editions.site)

    def do_GET(self) -> None:
        address = unquote(urlsplit(self.path).path).lstrip("/")
        with suppress(ConnectionError):
            if self.headers.get("Host", "").rsplit(":", 1)[0] not in (_HOST, "localhost"):
                self.send_error(
                    HTTPStatus.FORBIDDEN
                )  # another site's name, pointed at this computer
            elif address == ".preview/state":
                state = {"edition": self._editions.site.name, "problems": self._editions.problems}
                self._send(json.dumps(state).encode(), "application/json")
            elif address == ".preview/follow.js":
                self._send(
                    (files("rulebinder_templates") / "preview" / "follow.js").read_bytes(),
                    "text/javascript",
                )
            elif not address or address.endswith("/"):
                self._send_page(Path(self.translate_path(self.path), "index.html"))
            else:
                self._send_file(address)

    def end_headers(self) -> None:
        if "/pyodide/" not in self.path:
            self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_: object) -> None:
        """The terminal is for problems."""

    def _send_page(self, file: Path) -> None:
        edition = Path(self.directory).name
        script = f'<script type=module src=/.preview/follow.js data-edition="{edition}"></script>'
        try:
            page, status = file.read_bytes(), HTTPStatus.OK
        except (OSError, ValueError):
            page, status = _NO_PAGE, HTTPStatus.NOT_FOUND
        self._send(
            page.replace(b"</body>", f"{script}</body>".encode()),
            "text/html; charset=utf-8",
            status,
        )

    def _send_file(self, address: str) -> None:
        try:
            self._editions.print_if_asked(address)
        except BuildError as error:
            self._send(
                f"{error}\n{error.hint}".encode(),
                "text/plain; charset=utf-8",
                HTTPStatus.INTERNAL_SERVER_ERROR,
            )
        else:
            self.directory = str(self._editions.site)
            super().do_GET()

    def _send(self, body: bytes, sort: str, status: HTTPStatus = HTTPStatus.OK) -> None:
        self.send_response(status)
        self.send_header("Content-Type", sort)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)
