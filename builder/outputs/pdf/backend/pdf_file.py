"""Writing a PDF's objects. pypdf and pydyf are too slow for a book's tags."""

import zlib
from collections.abc import Mapping, Sequence
from hashlib import sha256
from itertools import accumulate
from struct import Struct
from typing import TypeAlias

import pydyf

Text = pydyf.String

_HEADER = b"%PDF-1.7\n%\xf0\x9f\x96\xa4\n"
# A row of the cross-reference table: what sort of place an object has, and two numbers for it.
_Place: TypeAlias = tuple[int, int, int]
_ROW, _ROW_WIDTHS = Struct(">BII"), [1, 4, 4]
_FREE, _IN_FILE, _PACKED = 0, 1, 2


class PdfFile:
    """A value is a dict, list, number, Text, name (a str such as "/Page") or bytes as they are.

    A reference to an object is bytes.
    """

    def __init__(self) -> None:
        self._objects: dict[bytes, bytes] = {}  # by reference, in the order of their numbers
        self._packed: set[bytes] = set()
        self._by_content: dict[bytes, bytes] = {}
        self.page_tree = self.reserve()

    def reserve(self) -> bytes:
        """A reference to an object that will be `put` later."""
        self._objects[reference := b"%d 0 R" % (len(self._objects) + 1)] = b"null"
        return reference

    def put(self, reference: bytes, value: object, *, packed: bool = False) -> None:
        """Only tags and annotations are packed together, so a reader finds pages without them."""
        self._objects[reference] = written(value)
        if packed:
            self._packed.add(reference)

    def add(self, value: object) -> bytes:
        """Equal values become one object, so a picture that many chapters use is stored once."""
        content = written(value)
        if content not in self._by_content:
            self._by_content[content] = self.reserve()
            self.put(self._by_content[content], content)
        return self._by_content[content]

    def add_stream(self, content: bytes, keys: Mapping[str, object] | None = None) -> bytes:
        return self.add(_compressed_stream(content, keys or {}))

    def add_raw_stream(self, content: bytes, keys: Mapping[str, object]) -> bytes:
        """The content is already encoded as its keys say."""
        return self.add(_stream(content, keys))

    def finish(
        self, catalog: Mapping[str, object], info: Mapping[str, str], *, pack: bool
    ) -> bytes:
        trailer = {"Root": self.add({"Type": "/Catalog", "Pages": self.page_tree, **catalog})}
        if facts := {key: Text(value) for key, value in info.items() if value}:
            trailer["Info"] = self.add(facts)
        packed = self._pack() if pack else {}
        places = {0: (_FREE, 0, 0xFFFF), **packed}
        file = bytearray(_HEADER)
        for number, content in enumerate(self._objects.values(), 1):
            if number not in packed:
                places[number] = _IN_FILE, len(file), 0
                file += _numbered(number, content)
        mark = Text(sha256(file).hexdigest()[:32])
        start, rows = len(file), [places[number] for number in range(len(places))]
        keys = {**trailer, "ID": [mark, mark]}
        file += _index_stream(rows, start, keys) if pack else _index_table(rows, keys)
        return bytes(file + b"startxref\n%d\n%%%%EOF\n" % start)

    def _pack(self) -> dict[int, _Place]:
        """Puts those objects in one stream, and gives the place of each by its number."""
        contents = {
            number: content
            for number, (reference, content) in enumerate(self._objects.items(), 1)
            if reference in self._packed
        }
        starts = accumulate((len(content) + 1 for content in contents.values()), initial=0)
        head = b" ".join(b"%d %d" % pair for pair in zip(contents, starts, strict=False))
        keys = {"Type": "/ObjStm", "N": len(contents), "First": len(head) + 1}
        self.add_stream(b"\n".join([head, *contents.values()]), keys)
        stream = len(self._objects)
        return {number: (_PACKED, stream, place) for place, number in enumerate(contents)}


def _index_stream(rows: Sequence[_Place], start: int, trailer: Mapping[str, object]) -> bytes:
    """It is an object too, and so has a row of its own."""
    table = b"".join(_ROW.pack(*row) for row in (*rows, (_IN_FILE, start, 0)))
    keys = {"Type": "/XRef", "W": _ROW_WIDTHS, "Size": len(rows) + 1, **trailer}
    return _numbered(len(rows), _compressed_stream(table, keys))


def _index_table(rows: Sequence[_Place], trailer: Mapping[str, object]) -> bytes:
    table = b"".join(
        b"%010d %05d %s \n" % (place, generation, b"f" if sort == _FREE else b"n")
        for sort, place, generation in rows
    )
    keys = written({"Size": len(rows), **trailer})
    return b"xref\n0 %d\n%strailer\n%s\n" % (len(rows), table, keys)


def _numbered(number: int, content: bytes) -> bytes:
    return b"%d 0 obj\n%s\nendobj\n" % (number, content)


def _compressed_stream(content: bytes, keys: Mapping[str, object]) -> bytes:
    return _stream(zlib.compress(content), {**keys, "Filter": "/FlateDecode"})


def _stream(content: bytes, keys: Mapping[str, object]) -> bytes:
    return b"%s\nstream\n%s\nendstream" % (written({**keys, "Length": len(content)}), content)


def written(value: object) -> bytes:
    """The commonest sorts come first."""
    if isinstance(value, bytes):
        return value
    if type(value) is str or type(value) is int:
        return str(value).encode()
    if isinstance(value, dict):
        pairs = [b"/%s %s" % (key.encode(), written(inner)) for key, inner in value.items()]
        return b"<<%s>>" % b"".join(pairs)
    if isinstance(value, (list, tuple)):
        return b"[%s]" % b" ".join(map(written, value))
    if isinstance(value, float):
        return (b"%.4f" % value).rstrip(b"0").rstrip(b".")
    if isinstance(value, bool):
        return b"true" if value else b"false"
    return bytes(value.data) if isinstance(value, Text) else str(value).encode()
