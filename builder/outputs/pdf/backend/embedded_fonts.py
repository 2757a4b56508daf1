"""Each font once in a joined PDF, with the letters that any of its pieces used."""

import hashlib
import re
from collections.abc import Mapping
from typing import NamedTuple

import uharfbuzz

from builder.outputs.pdf.backend.pdf_file import PdfFile, Text
from builder.outputs.pdf.backend.static_fonts import embedded_font, whole_font

_WEIGHTS = {400: "Regular", 700: "Bold", 900: "Black"}
_SYMBOLIC, _ITALIC = 4, 64  # a font descriptor's flags
_MAPPINGS_PER_BLOCK = 100
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange
<0000> <ffff>
endcodespacerange
{blocks}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class FontUse(NamedTuple):
    """What one piece used of a font: each glyph's number, with the text that it stands for."""

    address: str
    glyphs: list[tuple[int, str]]


class EmbeddedFonts:
    def __init__(self, file: PdfFile) -> None:
        self._file = file
        self._references: dict[str, bytes] = {}
        self._texts: dict[str, dict[int, str]] = {}
        self._whole: set[str] = set()

    def use(self, use: FontUse) -> bytes:
        """A reference to the font."""
        if use.address not in self._references:
            self._references[use.address], self._texts[use.address] = self._file.reserve(), {}
        texts = self._texts[use.address]
        for glyph, text in use.glyphs:
            # One glyph may serve a space and a no-break space. The plainer letter comes first.
            texts[glyph] = min(filter(None, [text, texts.get(glyph)]), default="")
        return self._references[use.address]

    def use_whole(self, address: str) -> bytes:
        """For a form, where a reader may type any letter."""
        font = uharfbuzz.Font(face := uharfbuzz.Face(whole_font(address)))
        self._whole.add(address)
        letters = [
            (font.get_nominal_glyph(code), chr(code)) for code in face.unicodes if code >= 32
        ]
        return self.use(FontUse(address, letters))

    def write(self) -> None:
        for address, texts in self._texts.items():
            is_whole = address in self._whole
            program = embedded_font(address, None if is_whole else texts.keys())
            face = uharfbuzz.Face(program)
            name = f"/{'' if is_whole else subset_tag(program)}{_name(face)}"
            font = {
                "Type": "/Font",
                "Subtype": "/Type0",
                "BaseFont": name,
                "Encoding": "/Identity-H",
                "ToUnicode": self._file.add_stream(_to_unicode(texts)),
                "DescendantFonts": [self._file.add(self._glyph_font(name, program, texts))],
            }
            self._file.put(self._references[address], font)

    def _glyph_font(self, name: str, program: bytes, texts: Mapping[int, str]) -> object:
        font = uharfbuzz.Font(face := uharfbuzz.Face(program))
        font.scale = (1000, 1000)
        widths = {glyph: font.get_glyph_h_advance(glyph) for glyph in sorted(texts)}
        extents, slant = font.get_font_extents("ltr"), _slant(face)
        is_truetype = not program.startswith(b"OTTO")
        keys = {"Length1": len(program)} if is_truetype else {"Subtype": "/OpenType"}
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": name,
            "Flags": _SYMBOLIC | _ITALIC if slant else _SYMBOLIC,
            "FontBBox": [0, extents.descender, max(widths.values(), default=0), extents.ascender],
            "ItalicAngle": slant,
            "Ascent": extents.ascender,
            "Descent": extents.descender,
            "CapHeight": extents.ascender,
            "StemV": 80,
            "FontFile2" if is_truetype else "FontFile3": self._file.add_stream(program, keys),
        }
        return {
            "Type": "/Font",
            "Subtype": "/CIDFontType2" if is_truetype else "/CIDFontType0",
            "BaseFont": name,
            "CIDSystemInfo": {
                "Registry": Text("Adobe"),
                "Ordering": Text("Identity"),
                "Supplement": 0,
            },
            "CIDToGIDMap": "/Identity",
            "W": [part for glyph, width in widths.items() for part in (glyph, [width])],
            "FontDescriptor": self._file.add(descriptor),
        }


def subset_tag(program: bytes) -> str:
    """What starts a subset's name. Different subsets must have different tags."""
    return "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(program).digest()[:6]) + "+"


def _slant(face: uharfbuzz.Face) -> int:
    return round(float(uharfbuzz.Font(face).get_style_value(uharfbuzz.StyleTag.SLANT_ANGLE)))


def _name(face: uharfbuzz.Face) -> str:
    """A variable font's own name is that of its default weight."""
    family = (face.get_name(uharfbuzz.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font").split("-")[0]
    weight = round(uharfbuzz.Font(face).get_style_value(uharfbuzz.StyleTag.WEIGHT))
    style = f"{_WEIGHTS.get(weight, weight)}{'Italic' if _slant(face) else ''}"
    return f"{re.sub('[^A-Za-z0-9]|Roman$|Italic$', '', family)}-{style}"


def _to_unicode(texts: Mapping[int, str]) -> bytes:
    lines = [f"<{glyph:04x}> <{texts[glyph].encode('utf-16-be').hex()}>" for glyph in sorted(texts)]
    blocks = []
    for start in range(0, len(lines), _MAPPINGS_PER_BLOCK):
        block = lines[start : start + _MAPPINGS_PER_BLOCK]
        blocks += [f"{len(block)} beginbfchar", *block, "endbfchar"]
    return _TO_UNICODE.format(blocks="\n".join(blocks)).encode()
