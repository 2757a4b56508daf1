"""What a PDF says of itself, to viewers, shops and libraries."""

import re
import uuid
from typing import NamedTuple

from markupsafe import Markup

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_CREATOR = "Rulebinder"
_PACKET = Markup("""<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:xmp="http://ns.adobe.com/xap/1.0/" xmlns:xmpMM="http://ns.adobe.com/xap/1.0/mm/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
{}
</rdf:Description>
</rdf:RDF>
</x:xmpmeta>
<?xpacket end="r"?>""")
_PLAIN = Markup("<{0}>{1}</{0}>")
_WORDS = Markup('<{0}><rdf:Alt><rdf:li xml:lang="x-default">{1}</rdf:li></rdf:Alt></{0}>')
_SEQUENCE = Markup("<{0}><rdf:Seq><rdf:li>{1}</rdf:li></rdf:Seq></{0}>")
_BAG = Markup("<{0}><rdf:Bag><rdf:li>{1}</rdf:li></rdf:Bag></{0}>")


class Metadata(NamedTuple):
    """It has no date, so that the same content gives the same bytes."""

    title: str
    language: str
    author: str = ""
    subject: str = ""
    rights: str = ""
    version: str = ""
    isbn: str = ""

    @property
    def identifier(self) -> str:
        """Without an ISBN, one that stays the same from version to version."""
        if self.isbn:
            return f"urn:isbn:{re.sub('[^0-9X]', '', self.isbn.upper())}"
        return uuid.uuid5(uuid.NAMESPACE_URL, f"{self.author}/{self.title}").urn

    def info(self) -> dict[str, str]:
        return {
            "Title": self.title,
            "Author": self.author,
            "Subject": self.subject,
            "Creator": _CREATOR,
        }

    def xmp(self, *, is_accessible: bool) -> bytes:
        properties = [
            (_WORDS, "dc:title", self.title),
            (_SEQUENCE, "dc:creator", self.author),
            (_WORDS, "dc:description", self.subject),
            (_WORDS, "dc:rights", self.rights),
            (_BAG, "dc:language", self.language),
            (_PLAIN, "dc:identifier", self.identifier),
            (_PLAIN, "xmpMM:VersionID", self.version),
            (_PLAIN, "xmp:CreatorTool", _CREATOR),
            (_PLAIN, "pdfuaid:part", "1" if is_accessible else ""),
        ]
        lines = (form.format(name, value) for form, name, value in properties if value)
        return _NOT_IN_XML.sub("", _PACKET.format(Markup("\n").join(lines))).encode()
