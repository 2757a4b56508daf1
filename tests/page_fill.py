"""Measuring how empty a book's pages are, from their text and pictures as Poppler finds them."""

import subprocess
from tempfile import TemporaryDirectory
from xml.etree.ElementTree import fromstring

_LINE = 20  # points of white that are merely the space between things


def emptiness(path, top, bottom):
    """For each page, the share of its text's height that lies in gaps and at its foot.

    `top` and `bottom` are the margins, in points. The page's two halves are measured apart, and
    count by their mean, so one empty column is half an empty page.
    """
    with TemporaryDirectory() as folder:
        command = ["pdftohtml", "-xml", "-stdout", "-q", "-zoom", "1", path, f"{folder}/page"]
        pages = fromstring(subprocess.check_output(command)).iter("page")
    return [_page_emptiness(page, top, float(page.get("height")) - bottom) for page in pages]


def _page_emptiness(page, head, foot):
    sides = ("left", "top", "width", "height")
    marks = [[float(one.get(side)) for side in sides] for one in page if one.tag != "fontspec"]
    marks = [(x, x + w, y, y + h) for x, y, w, h in marks if head < y + h and y < foot]
    middle = float(page.get("width")) / 2
    left = [mark for mark in marks if mark[0] < middle]
    # On a page of one column, lines cross the middle and short ones leave no hole.
    has_columns = sum(x < middle - 20 and middle + 20 < end for x, end, *_ in marks) < 3
    halves = [left, [mark for mark in marks if mark[1] > middle]] if has_columns else [marks]
    return sum(_white(half, head, foot) for half in halves) / len(halves) / (foot - head)


def _white(marks, head, foot):
    total, reached = 0, head
    for *_, start, end in [*sorted(marks, key=lambda mark: mark[2]), (foot, foot)]:
        if start - reached > 2 * _LINE:
            total += start - reached
        reached = max(reached, end)
    return total
