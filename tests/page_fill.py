"""Measuring how empty a book's pages are, from pictures of them, so that art counts as content."""

import re

from PIL import Image, ImageChops

from tests import pdfs

_SCALE = 0.6  # pixels to a point
_GAP = 40  # points of white that are merely the space between things
_EDGE = 24  # shades of grey between two rows of pixels; a paper's texture has fewer
_DARK = 170


def emptiness(path, frame, columns):
    """For each page, the share of its text's height that lies in gaps and at its foot.

    Columns are measured apart and count by their mean, so one empty of two is half an empty page.
    """
    shares = []
    for number, page in enumerate(pdfs.pictures(path, round(frame.width * _SCALE)), 1):
        left, width = frame.inner if number % 2 else frame.outer, frame.text_width / columns
        areas = [
            (left + n * width, frame.top, left + (n + 1) * width, frame.height - frame.bottom)
            for n in range(columns)
        ]
        crops = (page.convert("L").crop([round(_SCALE * side) for side in one]) for one in areas)
        shares.append(sum(map(_empty_share, crops)) / columns)
    return shares


def _empty_share(column):
    """An upright rule or a pale fill is no content: a row must be dark, or unlike the one above."""
    edges = ImageChops.difference(column, ImageChops.offset(column, 0, 1))
    edges = edges.point(lambda shade: 255 if shade > _EDGE else 0)
    rows = zip(_row_means(edges), _row_means(column), strict=True)
    marks = "".join("#" if edge or shade < _DARK else " " for edge, shade in rows)
    return sum(map(len, re.findall(f" {{{round(_GAP * _SCALE)},}}", marks))) / len(marks)


def _row_means(picture):
    return picture.resize((1, picture.height), Image.Resampling.BOX).tobytes()
