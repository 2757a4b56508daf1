"""Has WeasyPrint mark all that it draws, as content that `tagging` numbered or as ornament."""

from collections.abc import Iterator
from contextlib import contextmanager

from weasyprint.pdf.stream import Stream

from builder.outputs.pdf.backend.weasy import Box


def install() -> None:
    Stream.marked, Stream.artifact = _marked, _ornament


@contextmanager
def _marked(stream: Stream, box: Box, name: str) -> Iterator[None]:
    """A box of a document that is not tagged gets no mark."""
    if not hasattr(box, "content_number"):
        yield
        return
    # A translucent box is drawn apart from its page, where its number would mean nothing.
    is_content = box.content_number is not None and "BBox" not in stream.extra
    opening = f"/{name} <</MCID {box.content_number}>> BDC"
    with _between(stream, opening) if is_content else _ornament(stream):
        yield


@contextmanager
def _ornament(stream: Stream) -> Iterator[None]:
    with _between(stream, "/Artifact BMC"):
        yield


@contextmanager
def _between(stream: Stream, opening: str) -> Iterator[None]:
    """Marks may not nest, and an empty one is left out."""
    if getattr(stream, "is_marked", False):
        yield
        return
    stream.stream.append(opening.encode())
    stream.is_marked, length = True, len(stream.stream)
    yield
    stream.is_marked = False
    if len(stream.stream) == length:
        stream.stream.pop()
    else:
        stream.stream.append(b"EMC")
