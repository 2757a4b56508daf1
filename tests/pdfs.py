"""Reading a PDF's own text and links."""

import re
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from PIL import Image
from pypdf import PdfReader


class Place(NamedTuple):
    word: str
    page: int
    x: float
    y: float


def pages(path):
    """Each page's text in drawing order, with hyphenation undone and spaces made plain."""
    texts = (page.extract_text() for page in PdfReader(path).pages)
    return [" ".join(re.sub(r"‐\s*", "", text).split()) for text in texts]


def lines(path):
    """Each page's text with its line breaks, by Poppler, which reads a whole book in a second."""
    text = subprocess.check_output(["pdftotext", "-raw", path, "-"], encoding="utf-8")
    return text.split("\f")[:-1]


def text(path):
    """All the text, by Poppler. Unlike `lines`, it keeps the narrow spaces of small type."""
    return subprocess.check_output(["pdftotext", path, "-"], encoding="utf-8")


def pictures(path, width):
    """Each page as Poppler draws it, so many pixels wide."""
    with TemporaryDirectory() as folder:
        size = ["-scale-to-x", str(width), "-scale-to-y", "-1"]
        subprocess.run(["pdftoppm", *size, path, f"{folder}/page"], check=True)
        return [Image.open(file).convert("RGB") for file in sorted(Path(folder).iterdir())]


def links(path):
    """For each link inside the file: its page, and the page that it leads to, both from 1."""
    reader = PdfReader(path)
    return [
        (number, reader.get_page_number(note.get_object()["/Dest"][0].get_object()) + 1)
        for number, page in enumerate(reader.pages, 1)
        for note in page.get("/Annots", ())
        if "/Dest" in note.get_object()
    ]


def places(path):
    """Each word of the form m12z, with its page and where its line starts, in points."""
    found = []
    for number, page in enumerate(PdfReader(path).pages, 1):

        def visit(text, current, matrix, *_, number=number):
            x, y = matrix[4] * current[0] + current[4], matrix[5] * current[3] + current[5]
            found.extend(Place(word, number, x, y) for word in re.findall(r"m\d+z", text))

        page.extract_text(visitor_text=visit)
    return found


def words(path):
    """Each word, with its left, top and bottom edges in points from its page's top left."""
    html = subprocess.check_output(["pdftotext", "-bbox", "-raw", path, "-"], encoding="utf-8")
    boxes = re.findall(r'xMin="(.*?)" yMin="(.*?)" xMax=".*?" yMax="(.*?)">(.*?)</word>', html)
    return [(word, *map(float, edges)) for *edges, word in boxes]
