"""Results that took long to make, kept from one build to the next."""

import hashlib
import re
from contextlib import suppress
from pathlib import Path

_KEY = re.compile(r"[0-9a-f]{64}")
_CHECKSUM_SIZE = hashlib.sha256().digest_size


def key_of(*parts: str | bytes) -> str:
    digests = (hashlib.sha256(p.encode() if isinstance(p, str) else p).digest() for p in parts)
    return hashlib.sha256(b"".join(digests)).hexdigest()


class Cache:
    """A key stands for all that its result was made from, so a result is never out of date.

    One that is damaged counts as missing, and a folder that cannot be written keeps nothing.
    """

    def __init__(self, project_root: Path, game: str) -> None:
        self._folder = project_root / ".rulebinder" / "cache" / game
        self._used: set[str] = set()

    def get(self, key: str) -> bytes | None:
        self._used.add(key)
        with suppress(OSError):
            stored = (self._folder / key).read_bytes()
            if stored[:_CHECKSUM_SIZE] == _checksum(key, stored[_CHECKSUM_SIZE:]):
                return stored[_CHECKSUM_SIZE:]
        return None

    def put(self, key: str, result: bytes) -> None:
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            (self._folder / key).unlink(missing_ok=True)  # never write through a link
            (self._folder / key).write_bytes(_checksum(key, result) + result)

    def drop_unused(self) -> None:
        with suppress(OSError):
            for path in self._folder.iterdir():
                if _KEY.fullmatch(path.name) and path.name not in self._used:
                    path.unlink()


def _checksum(key: str, result: bytes) -> bytes:
    return bytes.fromhex(key_of(key, result))
