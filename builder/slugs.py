"""Names as parts of a path that is valid on Windows, macOS and Linux."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache

from calculators.names import fold, tidy

_LONGEST = 80  # bytes
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)
_SPELLED = str.maketrans(
    {"+": " plus ", "#": " sharp ", "&": " and ", "'": "", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l"}
)


@lru_cache(maxsize=50_000)
def slug(name: str) -> str:
    """Latin letters lose their accents, and other scripts stay as they are."""
    words = re.sub(r"(?<!\w)-(?=\d)", " minus ", tidy(name)).translate(_SPELLED)
    letters = "".join(fold(c) if c.isalpha() and fold(c).isascii() else c for c in words)
    plain = "-".join("".join(c if _is_letter(c) else " " for c in letters).split())
    return plain if is_safe(plain) else _marked(plain, name)


def slugs(names: Sequence[str], taken: Collection[str] = ()) -> list[str]:
    """A slug for each name, different for different names whatever their order."""
    counts = Counter(map(slug, {tidy(name) for name in names}))

    def apart(name: str) -> str:
        plain = slug(name)
        shared = counts[plain] > 1 and tidy(name) != plain.replace("-", " ")
        return _marked(plain, name) if shared or plain in taken else plain

    return [apart(name) for name in names]


@lru_cache(maxsize=50_000)
def path_part(name: str) -> str:
    """The name itself where a path can hold it."""
    return name if is_safe(name) else slug(name)


def is_safe(part: str) -> bool:
    allowed = all(_is_letter(c) or c in "-_" for c in part)
    return allowed and 0 < len(part.encode()) <= _LONGEST and not _DEVICES.fullmatch(part)


def _is_letter(character: str) -> bool:
    return unicodedata.category(character)[0] in "LMN"


def _marked(plain: str, name: str) -> str:
    mark = hashlib.sha256(tidy(name).encode()).hexdigest()[:8]
    start = plain.encode()[: _LONGEST - len(mark) - 1].decode(errors="ignore")
    return f"{start.rstrip('-')}-{mark}".lstrip("-")
