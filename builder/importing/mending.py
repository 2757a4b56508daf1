"""Taking the markup off whatever in an imported text would fail `check`, and saying so.

A draft links to notes that were never written, and to pictures that are elsewhere.
"""

import re
from pathlib import Path

from builder.diagnostics.problems import Problem
from builder.importing.report import Report

_MARK = re.compile(
    r"""`(?P<code>[^`]+)`
    | (?P<bang>!?)(?: \[\[(?P<wiki>.+?)\]\]
                    | \[(?P<label>(?:\\.|[^\[\]\\])*)\]\((?P<address>(?:[^()]|\([^()]*\))*)\) )""",
    re.VERBOSE,
)
_ABOUT_PICTURES = ("missing-file", "outside-project", "bad-picture")


def picture_to_supply(description: str, address: str, report: Report) -> str:
    """A comment that keeps the picture's place."""
    what = f"{description} {address}".strip()
    report.say(f"A picture for you to supply: {what}")
    return f"<!-- picture to supply: {what.replace('-->', '').replace('|', ' ')} -->"


def mend(root: Path, problem: Problem, report: Report) -> bool:
    """False if the problem is not within a link, a picture or a piece of code."""
    path, at = root / problem.place.file.name, problem.place.start
    if path.suffix not in (".md", ".yml", ".yaml") or not path.is_file():
        return False
    text = path.read_text(encoding="utf-8-sig")
    marks = _MARK.finditer(text, text.rfind("\n", 0, at) + 1, text.find("\n", at) + 1 or len(text))
    mark = next((mark for mark in marks if mark.start() <= at < mark.end()), None)
    if mark is None or problem.code == "open-comment":
        return False
    where = f"{problem.place.file.name}:{problem.place.line}"
    if mark["bang"] and problem.code in _ABOUT_PICTURES:
        mended = picture_to_supply(mark["label"] or "", mark["wiki"] or mark["address"], report)
    elif mark["bang"] and problem.code in ("bad-embed", "loop"):
        mended = mark[0].removeprefix("!")
        report.say(f"{where}: {mark[0]} is now a link. {problem.message}")
    else:
        mended = mark["code"] or mark["label"] or (mark["wiki"] or "").rpartition("|")[2]
        report.say(f"{where}: {mark[0]} is now plain text. {problem.message}")
    path.write_text(text[: mark.start()] + mended + text[mark.end() :], encoding="utf-8")
    return True
