"""A Homebrewery or GM Binder document as plain Markdown with callouts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from builder.importing.from_html import to_markdown
from builder.importing.mending import picture_to_supply
from builder.importing.records import Manuscript
from builder.importing.report import Report

_SIGNS = re.compile(
    r"(?m)^(\\(page|column)|\{\{\w|```metadata|<style|_{3,}\s*\n>|<div class=.(wide|descr|classT))"
)
_SETTINGS = re.compile(r"(?ims)^```(?:metadata|css)\n.*?^```|<style\b.*?</style>")
_UNTOUCHED = re.compile(r"(?ms)^```.*?^```|`[^`\n]+`|<!--.*?-->")
_HTML_BLOCK = re.compile(r"(?ims)^<(table|ul|ol|h[1-6])\b.*?</\1>")
_STYLES = r"""(?:"[^"\n]*"|[^\s{}"])*"""
_SPAN = re.compile(rf"\{{\{{({_STYLES}) ?([^{{}}\n]*)\}}\}}")
_STYLE = r'\{(?!\{)[\w#-]+(?:[:,=](?:"[^"\n]*"|[^{}"\n])*)?\}'
# Styles go on a line of their own, or just after what they are for. Other braces are text.
_INJECTED = re.compile(rf"(?m)^{_STYLE}(?= *$)|(?<=\)) ?{_STYLE}|(?<=[^\s*_])([*_]+) ?{_STYLE}")
_HIDDEN = re.compile(r"display\s*:\s*none", re.IGNORECASE)
_LINE_END_BY_HAND = re.compile(r"(?<=\S )<br ?/?>(?=[a-z\d])")
_OPENING = re.compile(rf"\{{\{{({_STYLES})\s*(.*)|<div\b([^>]*)>", re.IGNORECASE)
_SPACING = re.compile(
    r"\\(page|col)\w*\s*(\{.*\})?|:+|#+|_{3,}|(<br ?/?>\s*|&nbsp;\s*)+", re.IGNORECASE
)
_PICTURE = re.compile(
    r"""(?i)!\[([^\]]*)\]\(((?:https?:)?/[^)]*)\)|<img\b[^>]*?src\s*=\s*['"]?([^'"\s>]+)[^>]*>"""
)
_RULE_ROW = re.compile(r"\|?(\s*:?-[-\d%]*:?\s*\|)+(\s*:?-[-\d%]*:?\s*)?")
_CALLOUTS = {"note": "note", "monster": "note", "descriptive": "read", "quote": "quote"}
_FURNITURE = {"toc", "pagenumber", "footnote", "watermark"}
_KEPT = "\ufdd1"  # stands for code or a comment meanwhile; Unicode reserves it for such uses


@dataclass
class _Box:
    """A `{{block}}` or a `div`."""

    styles: str
    lines: list[str] = field(default_factory=list)


def is_homebrewery(text: str) -> bool:
    return bool(_SIGNS.search(text))


def read_homebrewery(text: str, report: Report) -> Manuscript:
    settings = "\n".join(_SETTINGS.findall(text))
    title = re.search(r"(?m)^title: *['\"]?(.*?)['\"]?$", settings)
    report.say("Its styles, settings and page breaks are left out, since the book has its own.")
    kept: list[str] = []

    def keep(part: str) -> str:
        kept.append(part)
        return f"{_KEPT}{len(kept) - 1}{_KEPT}"

    def picture(found: re.Match[str]) -> str:
        return keep(picture_to_supply(found[1] or "", found[2] or found[3], report))

    text = _UNTOUCHED.sub(lambda found: keep(found[0]), _SETTINGS.sub("", text.replace(_KEPT, "")))
    text = _PICTURE.sub(picture, _INJECTED.sub(r"\1", text))
    text = re.sub(rf"\[({_KEPT}\d+{_KEPT})\]\([^()]*\)", r"\1", text)  # a link with no words
    text = _HTML_BLOCK.sub(lambda found: f"\n{to_markdown(found[0])}\n", text)
    count = 1
    while count:  # the innermost spans go first
        text, count = _SPAN.subn(lambda span: _unless_furniture(span[1], span[2], report), text)
    text = re.sub(r"\n{3,}", "\n\n", "\n".join(_unboxed(text, report)))
    text = re.sub(rf"{_KEPT}(\d+){_KEPT}", lambda number: kept[int(number[1])], text)
    return Manuscript(title[1] if title else "", text, {})


def _names(styles: str) -> set[str]:
    """Its classes, whether written as `note,wide` or as `class="note wide"`."""
    classes = re.search(r"""class\s*=\s*("[^"]*"|'[^']*'|\S+)""", styles)
    return set(re.split(r"""[\s,"']+""", (classes[1] if classes else styles).lower()))


def _is_furniture(styles: str) -> bool:
    return bool(_names(styles) & _FURNITURE or _HIDDEN.search(styles))


def _unless_furniture(styles: str, text: str, report: Report) -> str:
    if not _is_furniture(styles):
        return text
    markup = rf"\]\(#.*?\)|<[^<>]*>|{_KEPT}\d+{_KEPT}|[#*[]|(?<!\S)-"
    words = " ".join(re.sub(markup, " ", text).split())
    if words and not words.isdigit():
        what = "hidden text" if _HIDDEN.search(styles) else "contents or a page's footer"
        report.say(f'Left out, as {what}: "{words}".')
    return ""


def _unboxed(text: str, report: Report) -> list[str]:
    boxes = [_Box("")]

    def close() -> None:
        box = boxes.pop()
        lines = _tidied(box.lines)
        if _is_furniture(box.styles):
            _unless_furniture(box.styles, " ".join(lines), report)
        elif kinds := [kind for name, kind in _CALLOUTS.items() if name in _names(box.styles)]:
            boxes[-1].lines += ["", *_callout(kinds[0], lines), ""]
        else:
            boxes[-1].lines += ["", *box.lines, ""]

    for line in _with_tags_apart(text):
        if opening := _OPENING.fullmatch(line.strip()):
            boxes.append(_Box(opening[1] or opening[3] or "", [opening[2] or ""]))
        elif line.strip().lower() in ("}}", "</div>"):
            if boxes[1:]:
                close()
        else:
            while boxes[1:] and line.startswith("\\page"):  # a page's end closes all on it
                close()
            boxes[-1].lines.append(line)
    while boxes[1:]:
        close()
    return _tidied(boxes[0].lines)


def _with_tags_apart(text: str) -> Iterator[str]:
    text = re.sub(r"(?i)<div\b[^>]*>", lambda tag: " ".join(tag[0].split()), text)
    for line in text.split("\n"):
        if line.lstrip().startswith(("|", ">")):
            yield re.sub(r"(?i)</?div\b[^>]*>", "", line)
        elif line.startswith("#") and line.lower().count("<div") == line.lower().count("</div") > 0:
            yield " ".join(re.sub(r"(?i)</?(div|br)\b[^>]*>", " ", line).split())
        else:
            parts = re.split(r"(?i)(</?div\b[^>]*>|\}\}\s*$)", line)
            yield from filter(str.strip, parts) if parts[1:] else parts


def _tidied(lines: list[str]) -> list[str]:
    """The older syntax draws both notes and stat blocks as quotations."""
    tidy: list[str] = []
    for is_quoted, group in groupby(lines, lambda line: line.lstrip().startswith(">")):
        run = list(group)
        if is_quoted and "[!" not in run[0]:
            inner = [re.sub(r"^\s*> ?", "", line) for line in run]
            tidy += ["", *_callout("note", _tidied(inner)), ""]
        else:
            tidy += run if is_quoted else _with_plain_tables([_plain_line(line) for line in run])
    return tidy


def _plain_line(line: str) -> str:
    if _SPACING.fullmatch(line.strip()):
        return ""
    if "|" not in line:
        line = re.sub(r"^(\S.*?)\s*::\s*", r"- \1 ", line)  # a term and its definition
        line = _LINE_END_BY_HAND.sub("", line)
    return re.sub(r"^(#{1,6})(?=[^#\s])", r"\1 ", line)


def _with_plain_tables(lines: list[str]) -> Iterator[str]:
    """Markdown has one row of headings, as many as the rule below them, and no merged cells."""
    for is_table, group in groupby(lines, lambda line: "|" in line):
        run = list(group)
        rule = next((line for line in run if _RULE_ROW.fullmatch(line.strip())), None)
        if not (is_table and rule and run[1:]):
            yield from run
            continue
        run.remove(rule)
        rows = [_cells(line) for line in (run[0], re.sub(r"[\d%]", "", rule), *run[1:])]
        width = max(map(len, rows))
        yield ""
        for number, row in enumerate(rows):
            filling = ["---" if number == 1 else ""] * (width - len(row))
            yield f"| {' | '.join([*row, *filling])} |"
        yield ""


def _cells(row: str) -> list[str]:
    cells = re.split(r"(?<!\\)\|", row.strip().removeprefix("|").removesuffix("|"))
    return [cell.strip().removesuffix("^").strip() for cell in cells]


def _callout(kind: str, lines: list[str]) -> list[str]:
    """A heading at its top is its title."""
    text = re.sub(r"\n\s*\n", "\n\n", "\n".join(lines)).strip()
    title = re.match(r"#+ +(.*)\n*", text)
    opening = f"[!{kind}] {title[1] if title else ''}"
    body = text[title.end() :] if title else text
    return [f"> {line}".rstrip() for line in (opening, *body.split("\n"))] if text else []
