"""Writing a PDF's objects. pypdf is too slow for a book's tags, and cannot compress them."""

import zlib
from collections.abc import Mapping
from io import BytesIO

import pydyf

Text = pydyf.String


class _Object(pydyf.Object):  # type: ignore[misc]
    """Only tags and annotations are packed together, so a reader finds pages without them."""

    data = b"null"
    compressible = False


class PdfFile:
    """A value is a dict, list, number, Text, name (a str such as "/Page") or bytes as they are.

    A reference to an object is bytes.
    """

    def __init__(self) -> None:
        self._pdf = pydyf.PDF()
        self._pdf.pages = self._pdf.objects[1] = _Object()
        self._pdf.pages.number = 1
        self._by_content: dict[bytes, bytes] = {}
        self.page_tree: bytes = self._pdf.pages.reference

    def reserve(self) -> bytes:
        """A reference to an object that will be `put` later."""
        self._pdf.add_object(reserved := _Object())
        return bytes(reserved.reference)

    def put(self, reference: bytes, value: object, *, packed: bool = False) -> None:
        reserved = self._pdf.objects[int(reference.partition(b" ")[0])]
        reserved.data, reserved.compressible = written(value), packed

    def add(self, value: object) -> bytes:
        """Equal values become one object, so a picture that many chapters use is stored once."""
        content = written(value)
        if content not in self._by_content:
            self._by_content[content] = self.reserve()
            self.put(self._by_content[content], content)
        return self._by_content[content]

    def add_stream(self, content: bytes, keys: Mapping[str, object] | None = None) -> bytes:
        return self.add_raw_stream(
            zlib.compress(content), {**(keys or {}), "Filter": "/FlateDecode"}
        )

    def add_raw_stream(self, content: bytes, keys: Mapping[str, object]) -> bytes:
        """The content is already encoded as its keys say."""
        head = written({**keys, "Length": len(content)})
        return self.add(b"%s\nstream\n%s\nendstream" % (head, content))

    def finish(
        self, catalog: Mapping[str, object], info: Mapping[str, str], *, pack: bool
    ) -> bytes:
        self._pdf.catalog.update({key: written(value) for key, value in catalog.items()})
        self._pdf.info.update({key: Text(value) for key, value in info.items() if value})
        self._pdf.write(file := BytesIO(), identifier=True, compress=pack)
        return file.getvalue()


def written(value: object) -> bytes:
    match value:
        case bytes():
            return value
        case dict():
            pairs = (b"/%s %s" % (key.encode(), written(inner)) for key, inner in value.items())
            return b"<<%s>>" % b"".join(pairs)
        case list() | tuple():
            return b"[%s]" % b" ".join(map(written, value))
        case bool():
            return b"true" if value else b"false"
        case float():
            return f"{value:.4f}".rstrip("0").rstrip(".").encode()
        case Text():
            return bytes(value.data)
    return str(value).encode()
