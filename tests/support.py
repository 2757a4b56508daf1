"""Running the real command on throwaway projects, and reading what it makes."""

import contextlib
import io
import json
import os
import re
import shutil
import threading
from functools import cache, partial
from html import unescape
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from builder.cli import main

ROOT = Path(__file__).parent.parent
NASTY = "<script>window.hit=1</script><img src=x onerror=window.hit=1>{{ x }}</style>"
LANTERN = ROOT / "tests" / "projects" / "lantern"


class Result(NamedTuple):
    status: int
    out: str
    err: str


def run(*arguments):
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
    return Result(status, out.getvalue(), err.getvalue())


def succeed(*arguments):
    result = run(*arguments)
    assert result.status == 0, result.err + result.out
    return result.out


def chances(odds):
    return {outcome["value"]: outcome["p"] for outcome in odds["outcomes"]}


def formula_odds(formula):
    return json.loads(succeed("odds", formula, "--json"))["result"]


class Game:
    """A project with one game, `lantern`: a copy of one in `projects/`, or else empty."""

    def __init__(self, root, *, example="lantern"):
        self.root = root
        self.folder = root / "content" / "lantern"
        self.site = root / "site"
        if example:
            shutil.copytree(LANTERN.with_name(example), root, dirs_exist_ok=True)
        else:
            self.write("game.yml", "format: 1\ntitle: Test\n")

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else dedent(text).lstrip("\n").encode())
        return self

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def add(self, name, text):
        return self.write(name, self.read(name) + "\n" + dedent(text))

    def edit(self, name, old, new):
        assert old in self.read(name)
        return self.write(name, self.read(name).replace(old, new, 1))

    def run(self, command, *arguments):
        return run(command, "--project", self.root, *arguments)

    def problems(self):
        result = self.run("check", "--json")
        found = json.loads(result.out)
        assert result.status == any(problem["severity"] == "error" for problem in found)
        return found

    def codes(self):
        return [problem["code"] for problem in self.problems()]

    def problem(self):
        found = self.problems()
        assert len(found) == 1, found
        return found[0]

    def pointed_at(self, problem):
        """The source text from the problem's column to the end of its line."""
        lines = (self.root / problem["file"]).read_text(encoding="utf-8").split("\n")
        return lines[problem["line"] - 1][problem["column"] - 1 :]

    def odds(self, *words):
        return json.loads(
            succeed("odds", "--project", self.root, "--game", "lantern", *words, "--json")
        )

    def roll(self, *words):
        return succeed("roll", "--project", self.root, "--game", "lantern", *words)

    def build(self, *options, pdf=False):
        succeed("build", "--project", self.root, *options, *([] if pdf else ["--no-pdf"]))
        return self

    def html(self, path, *, related=False):
        page = (self.site / "lantern" / path / "index.html").read_text(encoding="utf-8")
        article = page[page.index("<article") : page.index("</article>")]
        return re.split(r'(?=<nav class="related")', re.sub(r"<script.*?</script>", "", article))[
            related
        ]

    def words(self, path, *, related=False):
        return " ".join(unescape(re.sub(r"<[^>]*>", "", self.html(path, related=related))).split())

    def data(self):
        return json.loads((self.site / "lantern" / "data.json").read_bytes())


def broken_links(site):
    """Every address in the site's pages that is not a file, or an id, within the site."""
    site, broken = site.resolve(), []

    @cache
    def ids_in(path):
        """None if there is no such file."""
        file = Path(path, "index.html") if Path(path).is_dir() else Path(path)
        if not (file.is_file() and file.is_relative_to(site)):
            return None
        html = file.read_text("utf-8") if file.suffix == ".html" else ""
        return {"", *re.findall(r' id="([^"]*)"', html)}

    for page in site.rglob("index.html"):
        html = page.read_text(encoding="utf-8")
        for address in set(re.findall(r'<[^<>]* (?:href|src|data-engine)="([^"]*)"', html)):
            parts = urlsplit(unescape(address))
            ids = ids_in(os.path.normpath(f"{page.parent}/{unquote(parts.path)}"))
            is_found = unquote(parts.fragment) in (ids or ()) and not parts.path.startswith("/")
            if not (parts.scheme or is_found):
                broken.append((page.relative_to(site).as_posix(), address))
    return broken


def launch_chromium(playwright, **options):
    """The system's, or else Playwright's own."""
    path = shutil.which("chromium") or shutil.which("google-chrome")
    return playwright.chromium.launch(executable_path=path, **options)


class Server(ThreadingHTTPServer):
    request_queue_size = 128


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextlib.contextmanager
def serving(folder):
    with Server(("127.0.0.1", 0), partial(QuietHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()
