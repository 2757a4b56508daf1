"""Ghostscript, which writes PDF/X and measures ink. Only a shop that takes CMYK needs it."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageMath

from builder.diagnostics.problems import BuildError

_HOW_TO_INSTALL = """Install it, and export again. The other exports do not need it.
Debian or Ubuntu: sudo apt install ghostscript
macOS: brew install ghostscript
Windows: run the installer from https://ghostscript.com/releases/gsdnld.html"""
_PRINT_PROFILE = """
currentuserparams /ICCProfilesDir get (default_cmyk.icc) concatstrings (r) file
(profile.icc) (w) file /to exch def /from exch def
{ from 4096 string readstring exch to exch writestring not { exit } if } loop to closefile
"""
_PDF_X = """
[/GTS_PDFXVersion (PDF/X-3:2002) /Title <FEFF%s> /Trapped /False /DOCINFO pdfmark
[/_objdef {profile} /type /stream /OBJ pdfmark
[{profile} <</N 4>> /PUT pdfmark
[{profile} (profile.icc) (r) file /PUT pdfmark
[{Catalog} <</OutputIntents [<</Type /OutputIntent /S /GTS_PDFX /Info (CMYK)
  /OutputConditionIdentifier (Custom) /DestOutputProfile {profile}>>]>> /PUT pdfmark
"""
_FLATTENED_DPI = 400
_MEASURED_DPI = 72


def default_profile() -> bytes:
    """The CMYK profile that comes with it, which is for SWOP presses."""
    with TemporaryDirectory() as folder:
        _run(folder, "-dNODISPLAY", "--permit-file-write=profile.icc", "-c", _PRINT_PROFILE)
        return Path(folder, "profile.icc").read_bytes()


def as_pdf_x(pdf: bytes, profile: bytes, title: str) -> bytes:
    """PDF/X-3 has no transparency, so a page with any becomes one picture."""
    with TemporaryDirectory() as folder:
        Path(folder, "in.pdf").write_bytes(pdf)
        Path(folder, "profile.icc").write_bytes(profile)
        _run(
            folder,
            *("-sDEVICE=pdfwrite", "-dPDFX", "-dCompatibilityLevel=1.3", f"-r{_FLATTENED_DPI}"),
            *("-sColorConversionStrategy=CMYK", "-dAutoRotatePages=/None"),
            # JPEG's errors would pass the limit on ink.
            *("-dAutoFilterColorImages=false", "-sColorImageFilter=FlateEncode"),
            *("--permit-file-read=profile.icc", "-sOutputFile=out.pdf"),
            *("-c", _PDF_X % title.encode("utf-16-be").hex(), "-f", "in.pdf"),
        )
        return Path(folder, "out.pdf").read_bytes()


def most_ink(pdf: bytes) -> list[float]:
    """For each page, the percent of ink on its most heavily inked spot."""
    with TemporaryDirectory() as folder:
        Path(folder, "in.pdf").write_bytes(pdf)
        options = ("-sDEVICE=tiff32nc", "-sCompression=pack", f"-r{_MEASURED_DPI}")
        _run(folder, *options, "-sOutputFile=%05d.tif", "in.pdf")
        return [_most_ink(path) for path in sorted(Path(folder).glob("*.tif"))]


def _most_ink(path: Path) -> float:
    with Image.open(path) as page:
        inks = dict(zip("cmyk", page.split(), strict=True))
    total = ImageMath.lambda_eval(lambda ink: ink["c"] + ink["m"] + ink["y"] + ink["k"], **inks)
    return float(total.getextrema()[1]) * 100 / 255


def require() -> str:
    """The program's path."""
    if program := shutil.which("gs") or shutil.which("gswin64c"):
        return program
    raise BuildError("This export needs Ghostscript, which is not installed.", _HOW_TO_INSTALL)


def _run(folder: str, *arguments: str) -> None:
    command = [require(), "-q", "-dSAFER", "-dBATCH", "-dNOPAUSE", *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, check=False)  # noqa: S603
    if done.returncode:
        said = (done.stdout + done.stderr).decode(errors="replace").strip()
        raise BuildError("Ghostscript could not convert the book.", said)
