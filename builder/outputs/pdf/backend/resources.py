"""Copying what a piece's pages draw with, such as pictures and fonts, into the joined PDF."""

import re
from io import BytesIO
from typing import Any, TypeAlias

from pypdf import PdfReader
from pypdf.generic import IndirectObject, NameObject, PdfObject, StreamObject

from builder.outputs.pdf.backend.embedded_fonts import EmbeddedFonts, subset_tag
from builder.outputs.pdf.backend.pdf_file import PdfFile
from builder.outputs.pdf.backend.pieces import Piece

PdfPage: TypeAlias = Any  # pypdf gives no types for what a dictionary holds

_USES = re.compile(rb"(/\S+) (?:Do|gs|cs|CS|scn|SCN|sh|\S+ Tf)$", re.MULTILINE)


class PieceResources:
    def __init__(self, piece: Piece, file: PdfFile, fonts: EmbeddedFonts) -> None:
        self.pages: list[PdfPage] = list(PdfReader(BytesIO(piece.pdf)).pages)
        self._piece, self._file, self._fonts = piece, file, fonts
        self._copies: dict[int, bytes] = {}
        self._font_references: dict[str, bytes] = {}

    def used_by(self, drawing: bytes, resources: Any, shift: float = 0) -> dict[str, Any]:  # noqa: ANN401
        """Only those that the drawing names. `shift` is how far right it has moved, in points."""
        used = {name.decode() for name in _USES.findall(drawing)}
        found: dict[str, Any] = {}
        for group in resources:
            named = resources[group]
            copies = {
                name[1:]: self._resource(group, name, named, shift)
                for name in named
                if name in used
            }
            if copies:
                found[group[1:]] = copies
        return found

    def _resource(self, group: str, name: str, named: Any, shift: float) -> object:  # noqa: ANN401
        if group == "/Font":
            if name not in self._font_references:
                use = self._piece.fonts.get(name[1:])
                self._font_references[name] = (
                    self._fonts.use(use) if use else self._own_font(named[name])
                )
            return self._font_references[name]
        if group == "/Pattern" and shift:  # it is placed on the page, whatever moves the drawing
            *scaling, x, y = map(float, named[name]["/Matrix"])
            return self._stream(named[name], Matrix=[*scaling, x + shift, y])
        return self._copy(named.raw_get(name))

    def _own_font(self, font: Any) -> bytes:  # noqa: ANN401
        """One of the system's fonts, or one with letters missing. Each piece has its own subset."""
        if "/DescendantFonts" in font:
            glyphs = font["/DescendantFonts"][0].get_object()
            descriptor = glyphs["/FontDescriptor"]
            program = descriptor["/FontFile2" if "/FontFile2" in descriptor else "/FontFile3"]
            name = f"/{subset_tag(program.get_data())}{font['/BaseFont'].partition('+')[2]}"
            for owner, key in (
                (font, "/BaseFont"),
                (glyphs, "/BaseFont"),
                (descriptor, "/FontName"),
            ):
                owner[NameObject(key)] = NameObject(name)
        return self._file.add(self._copy(font))

    def _copy(self, value: PdfObject) -> object:
        if isinstance(value, IndirectObject):
            if value.idnum not in self._copies:
                inner: Any = value.get_object()
                is_stream = isinstance(inner, StreamObject)
                self._copies[value.idnum] = (
                    self._stream(inner) if is_stream else self._file.add(self._copy(inner))
                )
            return self._copies[value.idnum]
        if isinstance(value, dict):
            return {key[1:]: self._copy(inner) for key, inner in value.items()}
        if isinstance(value, list):
            return [self._copy(inner) for inner in value]
        value.write_to_stream(text := BytesIO())
        return text.getvalue()

    def _stream(self, stream: Any, **changes: object) -> bytes:  # noqa: ANN401
        keys = {key[1:]: self._copy(inner) for key, inner in stream.items() if key != "/Resources"}
        if "/Resources" in stream:
            keys["Resources"] = self.used_by(stream.get_data(), stream["/Resources"])
        return self._file.add_raw_stream(stream._data, keys | changes)
