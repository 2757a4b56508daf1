"""Reading a PDF's own text and links."""

import re

from pypdf import PdfReader


def pages(path):
    """Each page's text in drawing order, with hyphenation undone and spaces made plain."""
    texts = (page.extract_text() for page in PdfReader(path).pages)
    return [" ".join(re.sub(r"‐\s*", "", text).split()) for text in texts]


def links(path):
    """For each link inside the file: its page, and the page that it leads to, both from 1."""
    reader = PdfReader(path)
    return [
        (number, reader.get_page_number(note.get_object()["/Dest"][0].get_object()) + 1)
        for number, page in enumerate(reader.pages, 1)
        for note in page.get("/Annots", ())
        if "/Dest" in note.get_object()
    ]
