"""Pyodide's standard library, less the large parts that no calculator imports."""

import hashlib
import re
from pathlib import Path
from tempfile import NamedTemporaryFile
from zipfile import ZipFile

# What is left out is listed, rather than what is kept, so that a new import seldom needs a change.
LEFT_OUT = re.compile(
    r"(_pyrepl|_pyio|_pydatetime|argparse|bdb|configparser|cProfile|ctypes|dbm|doctest|email|ftplib"
    r"|http|imaplib|ipaddress|mailbox|mimetypes|modulefinder|multiprocessing|optparse|pdb"
    r"|pickletools|plistlib|poplib|profile|pstats|pydoc|smtplib|socketserver|sqlite3|tarfile"
    r"|tomllib|trace|unittest|urllib/request|uuid|wave|wsgiref|xml|xmlrpc|zoneinfo)[./]"
    r"|encodings/(cp(?!437)|big5|euc|gb|iso|koi|mac|shift)"
)


def trimmed(archive: Path) -> Path:
    """A smaller copy, which is made once and kept beside the archive."""
    mark = hashlib.sha256(LEFT_OUT.pattern.encode()).hexdigest()[:12]
    smaller = archive.with_stem(f"{archive.stem}-{mark}")
    if not smaller.exists():
        # Two builds may start at once, so the copy takes its name only when it is whole.
        with (
            NamedTemporaryFile(dir=archive.parent, delete=False) as file,
            ZipFile(archive) as whole,
            ZipFile(file, "w") as part,
        ):
            for member in whole.infolist():
                if not LEFT_OUT.match(member.filename):
                    part.writestr(member, whole.read(member))
        Path(file.name).replace(smaller)
    return smaller
