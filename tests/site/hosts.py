"""Web servers that behave as some real hosts do."""

import contextlib
import threading
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

from tests.support import QuietHandler, Server


class Host(QuietHandler):
    """Notes each path in `server.asked`, and drops any request that `server.refuses`."""

    def do_GET(self):  # noqa: N802
        path = urlsplit(self.path).path
        if not self.server.refuses(path):
            self.server.asked.append(path)
            with contextlib.suppress(ConnectionError):
                super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()


class FewTypes(Host):
    """It knows only the oldest types of file."""

    def guess_type(self, path):
        is_known = str(path).endswith((".html", ".css", ".js", ".svg", ".png"))
        return super().guess_type(path) if is_known else "application/octet-stream"


class NoFolders(FewTypes):
    """Also, as on itch.io, an address must name a file."""

    def send_head(self):
        if Path(self.translate_path(self.path)).is_dir():
            return self.send_error(403)
        return super().send_head()


class WithErrorPage(Host):
    """As GitHub Pages: the site is in `site/`, and its 404.html stands for whatever is missing."""

    def send_error(self, code, *_):
        page = Path(self.directory, "site", "404.html").read_bytes()
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(page)


@contextlib.contextmanager
def hosting(folder, handler=Host):
    with Server(("127.0.0.1", 0), partial(handler, directory=folder)) as server:
        server.asked, server.refuses = [], lambda _path: False
        server.address = f"http://127.0.0.1:{server.server_port}/"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()
