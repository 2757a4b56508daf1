"""Serving the latest build on this computer alone, with a script that follows changes."""

import json
import os
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.resources import files
from mimetypes import MimeTypes
from pathlib import Path
from threading import Thread, current_thread, main_thread
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

from markupsafe import escape

from builder.diagnostics.problems import BuildError, tell
from builder.outputs.site import offline
from builder.preview.book_pages import PageDrawer
from builder.preview.builds import Builds

_HOST = "127.0.0.1"
_POLL_EVERY = 0.02  # seconds
_LONGEST_WAIT = 20  # seconds that a page's request for changes may stay open
_PREVIEW_FILES = {
    f".preview/{file.name}": file for file in (files("rulebinder_templates") / "preview").iterdir()
}
_PAGE_PICTURES = ".preview/pages/"
_UNCHANGING = ("assets/pyodide/", "assets/files/", _PAGE_PICTURES)
_NO_PAGE = "No such page yet."
# Python's own table, since Windows can call scripts plain text, which browsers will not run.
_TYPES = MimeTypes()


class _Server(ThreadingHTTPServer):
    request_queue_size = 64  # with the usual five, a browser's sixth request waits a second
    is_stopping = False

    def handle_error(self, *arguments: Any) -> None:  # noqa: ANN401
        """A request that is cut short by stopping is no error."""
        if not self.is_stopping:
            super().handle_error(*arguments)

    # On Windows this option would let a second preview take a port that is in use.
    allow_reuse_address = os.name != "nt"


class _Reply(NamedTuple):
    name: str
    body: bytes
    status: HTTPStatus = HTTPStatus.OK


def serve(root: Path, game: str | None, edition: str, port: int) -> None:
    """Runs until Ctrl+C or SIGTERM."""
    with _until_stopped():
        _serve(Builds(root, game, edition), port)


@contextmanager
def _until_stopped() -> Iterator[None]:
    """SIGINT is set too, since a shell starts background commands with it ignored."""
    # Only the main thread may set handlers.
    signals = (signal.SIGINT, signal.SIGTERM) if current_thread() is main_thread() else ()
    before = {number: signal.signal(number, signal.default_int_handler) for number in signals}
    try:
        with suppress(KeyboardInterrupt):
            yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _serve(builds: Builds, port: int) -> None:
    try:
        server = _Server((_HOST, port), partial(_Handler, builds, PageDrawer()))
    except OSError as error:
        hint = "Stop the other preview, or choose another with --port."
        raise BuildError(f"Port {port} cannot be used: {error.strerror}.", hint) from error
    with server:
        builds.rebuild_if_changed()
        Thread(target=server.serve_forever, daemon=True).start()
        tell(f"Open http://{_HOST}:{server.server_port}/ in a browser. Press Ctrl+C to stop.")
        try:
            while True:
                time.sleep(_POLL_EVERY)
                builds.rebuild_if_changed()
        finally:
            server.is_stopping = True
            builds.stop()


class _Handler(BaseHTTPRequestHandler):
    def __init__(self, builds: Builds, book: PageDrawer, *arguments: Any) -> None:  # noqa: ANN401
        self._book = book
        self._builds = builds
        super().__init__(*arguments)

    def do_GET(self) -> None:
        with suppress(ConnectionError):
            # Refuse other host names, since another site can point its name at this computer.
            if self.headers.get("Host", "").rsplit(":", 1)[0] in (_HOST, "localhost"):
                self._send(self._reply())
            else:
                self.send_error(HTTPStatus.FORBIDDEN)

    def log_message(self, *_: object) -> None:
        """Requests are not logged, so that problems stay visible in the terminal."""

    def _reply(self) -> _Reply:
        address = urlsplit(self.path)
        name = unquote(address.path).lstrip("/")
        if name == ".preview/state.json":
            state = self._builds.state_after(address.query, _LONGEST_WAIT)
            return _Reply(name, json.dumps(state._asdict()).encode())
        if name == ".preview/pages.json":
            return _Reply(name, json.dumps(self._pages(unquote(address.query))).encode())
        if picture := self._book.picture(name.removeprefix(_PAGE_PICTURES)):
            return _Reply(name, picture)
        if name in _PREVIEW_FILES:
            return _Reply(name, _PREVIEW_FILES[name].read_bytes())
        if name.split("/", 1)[-1] == offline.WORKER:  # at the root or in a game, not in assets/js
            return _Reply(name, _PREVIEW_FILES[".preview/remove-offline.js"].read_bytes())
        return self._file(f"{name}index.html" if address.path.endswith("/") else name)

    def _pages(self, path: str) -> dict[str, object]:
        failure = "The book is shown once the game has no errors."
        try:
            if build := self._builds.latest:
                return self._book.describe(build.project, build.printers, path)
        except (BuildError, OSError) as error:
            failure = f"error: {error}\n{getattr(error, 'hint', '')}".strip()
        return {"failure": failure, "pages": []}

    def _file(self, name: str) -> _Reply:
        build = self._builds.latest
        try:
            body = build.read(name) if build else None
            reply = _notice(_NO_PAGE, HTTPStatus.NOT_FOUND) if body is None else _Reply(name, body)
        except (BuildError, OSError) as error:
            message = f"{error}\n{getattr(error, 'hint', '')}"
            reply = _notice(message, HTTPStatus.INTERNAL_SERVER_ERROR)
        if not reply.name.endswith(".html"):
            return reply
        number, look = (build.id, build.look) if build else ("", "")
        attributes = f'data-build="{number}" data-look="{look}"'
        script = f"<script type=module src=/.preview/follow.js {attributes}></script>"
        return reply._replace(body=reply.body.replace(b"</body>", f"{script}</body>".encode()))

    def _send(self, reply: _Reply) -> None:
        self.send_response(reply.status)
        self.send_header(
            "Content-Type", _TYPES.guess_type(reply.name)[0] or "application/octet-stream"
        )
        self.send_header("Content-Length", str(len(reply.body)))
        is_fixed = reply.name.startswith(_UNCHANGING) or ".min." in reply.name
        self.send_header("Cache-Control", "max-age=3600" if is_fixed else "no-store")
        self.end_headers()
        self.wfile.write(reply.body)


def _notice(message: str, status: HTTPStatus) -> _Reply:
    page = f"<!doctype html><meta charset=utf-8><title>Preview</title><pre>{escape(message)}</pre>"
    return _Reply("notice.html", f"{page}<a href=/>Home</a></body>".encode(), status)
