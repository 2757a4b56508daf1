"""Prints one handbook, in one of three ways: `python -m tests.benchmarks.handbooks WAY PROJECT`."""

import re
import sys
from pathlib import Path

from builder.diagnostics.problems import Problems
from builder.load.project import load_project
from builder.model.game import Printing
from builder.outputs.pdf import handbook
from builder.outputs.pdf.backend import weasy
from builder.outputs.pdf.chapters import page_starting_groups
from builder.outputs.pdf.front_matter import front_html
from builder.outputs.pdf.index import index_of
from builder.outputs.pdf.medium import BookMedium
from builder.outputs.pdf.printer import Printer
from builder.outputs.pdf.workers import on_all_cores
from builder.render.renderer import Renderer
from builder.render.templates import Templates
from tests.benchmarks.browsing import chromium

_COUNTERS = """<style>
.page-of::after { content: target-counter(attr(href), page); }
.opener { break-before: page; }
</style>"""
# Paged.js splits a selector that has "+" or "-of-type" at every comma, even within brackets.
_STOPS_PAGED = re.compile(r"(?m)^(?=[^{\n]*(?:\+|-of-type))[^{<\n]*\([^{)\n]*,[^{\n]*\{[^}]*\}")


def ours(printer, _root):
    return handbook.start_handbook(printer)()


def one_call(printer, _root):
    return weasy.load().HTML(string=_whole_book(printer)).write_pdf()


def paged(printer, root):
    script = """<script>window.PagedConfig = {after: () => (window.done = true)}</script>
        <script>onunhandledrejection = (event) => (window.done = String(event.reason))</script>
        <script src="package/dist/paged.polyfill.js"></script>"""
    html = _STOPS_PAGED.sub("", _whole_book(printer))
    (root / "book.html").write_text(html.replace("</head>", f"{script}</head>"), "utf-8")
    with chromium() as browser:
        page = browser.new_page()
        page.goto((root / "book.html").as_uri(), timeout=0)
        done = page.wait_for_function("window.done", timeout=0, polling=200).json_value()
        assert done is True, done
        return page.pdf(prefer_css_page_size=True, print_background=True)


def _whole_book(printer):
    """The same chapters in one document. It is spared the sheet, and the index's further pages."""
    book = BookMedium(printer)
    renderer = Renderer(printer.game, book, printer.templates)
    groups = list(page_starting_groups(renderer, book))
    chapters = [chapter for group in groups for chapter in group]
    others = [handbook.contents_html(printer, renderer, chapters, with_credits=True)]
    others += [printer.html("chapter", chapters=one, first_page=0, bleed=False) for one in groups]
    index = printer.html(
        "index", index=index_of(printer.game, book, {}, {}), first_page=0, bleed=False
    )
    others.append(re.sub(r'(href="#([^"]+)".*)<b>0</b>', r'\1<page-of to="\2"></page-of>', index))
    bodies = "".join(re.search(r"<body.*?>(.*)</body>", html, re.DOTALL)[1] for html in others)
    fonts = f"<style>{re.sub(r'[?]instance=[0-9,]+', '', printer.base_css)}</style>"
    front = front_html(printer, cover=True, title_page=False, copyright_page=False)
    html = front.replace("</body>", f"{bodies}</body>")
    html = re.sub(r'<a class="to-part" href="#sheet-.*', "", html)
    html = re.sub(
        r'<page-of[^>]* to="([^"]+)"></page-of>', r'<span class="page-of" href="#\1"></span>', html
    )
    return html.replace("</head>", f"{fonts}{_COUNTERS}</head>")


def main(way, folder):
    root = Path(folder)
    with on_all_cores() as workers:
        (game,) = load_project(root, Problems()).games
        printer = Printer(game, Templates(root), Printing(), workers, root)
        (root / f"{way}.pdf").write_bytes(globals()[way](printer, root))


if __name__ == "__main__":
    main(*sys.argv[1:])
