"""A Word document as Markdown. mammoth reads it, and leaves out comments and tracked deletions."""

import re
from collections import Counter
from collections.abc import Callable
from hashlib import sha256
from html import unescape
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import mammoth
from bs4 import BeautifulSoup, Tag

from builder.importing.archives import check_archive, unreadable
from builder.importing.from_html import to_markdown
from builder.importing.records import Manuscript
from builder.importing.report import Report
from builder.slugs import slug

_STYLES = """
p[style-name='Title'] => p.title:fresh
p[style-name='Subtitle'] => p.subtitle:fresh
p[style-name^='toc'] => p.contents:fresh
p[style-name^='Contents'] => p.contents:fresh
p[style-name='Quote'] => blockquote > p:fresh
p[style-name='Intense Quote'] => blockquote > p:fresh
p[style-name='Block Text'] => blockquote > p:fresh
p[style-name='Quotations'] => blockquote > p:fresh
r[style-name='Emphasis'] => em
r[style-name='Strong Emphasis'] => strong
"""
_HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"]
_LONGEST_HEADING = 80
_TEXT_OR_GAP = re.compile(r"<[wm]:t(?: [^>]*)?>([^<]+)|</w:p>|<w:(?:p?tab|br)\b")
_PARTS_WITH_TEXT = re.compile(r"word/(document|footnotes|endnotes|header|footer)\d*\.xml")
_EQUATION = re.compile(r"<m:oMath\b.*?</m:oMath>", re.DOTALL)
_HIDDEN = re.compile(r'<w:vanish(?: w:val="(?:1|true|on)")? ?/>')


def read_word(file: Path, report: Report) -> Manuscript:
    check_archive(file, "Word")
    pictures: dict[str, bytes] = {}
    try:
        with file.open("rb") as stream:
            keep = mammoth.images.img_element(_keeper(pictures))
            result = mammoth.convert_to_html(
                stream, style_map=_STYLES, convert_image=keep, include_embedded_style_map=False
            )
        _report_unread_parts(file, report)
    except OSError:
        raise
    except Exception as error:  # a damaged document can fail anywhere in its parser
        raise unreadable(file, "Word") from error
    _report_skipped([message.message for message in result.messages], report)
    page = BeautifulSoup(result.value, "html.parser")
    title = _take(page, "p.title", report, "The title is not part of any chapter")
    subtitle = _take(page, "p.subtitle", report, "The subtitle is not part of any chapter")
    _mark_contents(page)
    _take(page, "p.contents", report, "The contents are left out, since the book makes its own")
    _place_footnotes(page)
    _aim_links(page)
    _report_bold_headings(page, report)
    return Manuscript(title, to_markdown(str(page)), pictures, subtitle)


def _keeper(pictures: dict[str, bytes]) -> Callable[[Any], dict[str, str]]:
    def keep(picture: Any) -> dict[str, str]:  # noqa: ANN401  (mammoth has no annotations)
        with picture.open() as stream:
            content = stream.read()
        suffix = slug(re.sub(r".*/(x-)?|\+xml", "", picture.content_type or "unknown"))
        path = f"pictures/{sha256(content).hexdigest()[:8]}.{suffix}"
        pictures[path] = content
        return {"src": f"../{path}"}

    return keep


def _report_skipped(messages: list[str], report: Report) -> None:
    """Text in an unknown style is still kept. Equations and pictures have reports of their own."""
    for message in messages:
        if re.search(r"ignored: (v:|office-word:|\{urn:)|v:imagedata", message):
            report.say("Shapes drawn in Word are left out. Save any that you need as pictures.")
        elif not re.search("style|oMath|smartTagPr|Image of type", message, re.IGNORECASE):
            report.say(f"Something may be missing. {message}")


def _report_unread_parts(file: Path, report: Report) -> None:
    with ZipFile(file) as archive:
        for name in filter(_PARTS_WITH_TEXT.fullmatch, archive.namelist()):
            xml = archive.read(name).decode(errors="replace")
            if re.search("header|footer", name) and (words := _words_in(xml)):
                report.say(f'A page header or footer is left out: "{words}".')
            for equation in _EQUATION.findall(xml):
                report.say(f'An equation is left out, for you to type: "{_words_in(equation)}".')
            if _HIDDEN.search(xml):
                report.say("Text that Word hides is now visible. Look for it before you publish.")


def _words_in(xml: str) -> str:
    runs = (run[1] or " " for run in _TEXT_OR_GAP.finditer(xml))
    return " ".join(unescape("".join(runs)).split())


def _take(page: BeautifulSoup, selector: str, report: Report, reason: str) -> str:
    words = " ".join(" ".join(one.extract().get_text().split()) for one in page.select(selector))
    if words:
        report.say(f'{reason}: "{words}".')
    return words


def _mark_contents(page: BeautifulSoup) -> None:
    """Google Docs gives its lines no style. Each is a link to a heading, with a page or without."""
    for line in page.find_all("p", recursive=False):
        linked = "".join(link.get_text() for link in line.select('a[href^="#"]:not([id])'))
        rest = line.get_text().replace(linked, "", 1)
        if linked.strip() and re.fullmatch(r"[\s\d]*", rest):
            has_page = re.search(r"\t\d+\s*$", line.get_text())
            if has_page or (line.find_next(_HEADINGS) and not line.find_previous(_HEADINGS)):
                line["class"] = "contents"


def _place_footnotes(page: BeautifulSoup) -> None:
    """Each goes below the block that refers to it, and so stays in that block's chapter."""
    notes = {str(note["id"]): note.extract() for note in page.select('li[id*="note-"]')}
    for number, link in reversed(list(enumerate(page.select('sup > a[id*="note-ref-"]'), 1))):
        note, block = notes[str(link["href"])[1:]], [link, *link.parents][-2]
        for back in note.select('a[href*="note-ref-"]'):
            back.decompose()
        note.name, note.attrs = "footnote", {"number": str(number)}
        block.insert_after(note)
        mark = page.new_tag("footnote-mark", attrs={"number": str(number)})
        link.replace_with(mark)
        for raised in mark.find_parents("sup"):
            raised.unwrap()
        if block.name in _HEADINGS:  # a chapter's title cannot hold one
            block.insert_after(mark.extract())
            mark.wrap(page.new_tag("p"))


def _aim_links(page: BeautifulSoup) -> None:
    """A link to a heading's bookmark names the heading. Bookmarks that nothing needs go."""
    links: dict[str, list[Tag]] = {}
    for link in page.select('a[href^="#"]'):
        links.setdefault(str(link["href"])[1:], []).append(link)
    uses = Counter(slug(heading.get_text()) for heading in page.find_all(_HEADINGS))
    for bookmark in page.select("a[id]:not([href])"):
        heading = bookmark.find_parent(_HEADINGS)
        if bookmark.parent is page and (following := bookmark.find_next_sibling()):
            heading = following if following.name in _HEADINGS else None
        name = slug(heading.get_text()) if heading else ""
        if uses[name] == 1:
            for link in links.pop(str(bookmark["id"]), ()):
                link["href"] = f"#{name}"
        if bookmark["id"] not in links:
            bookmark.unwrap()
    for heading in page.find_all(_HEADINGS):
        if not heading.get_text().strip():
            heading.name = "p"
        for bold in heading.find_all("strong"):
            bold.unwrap()


def _report_bold_headings(page: BeautifulSoup, report: Report) -> None:
    lines = (line for line in page.find_all("p", recursive=False) if line.strong)
    bold = [
        words
        for line in lines
        if 0 < len(words := line.get_text().strip()) <= _LONGEST_HEADING
        and words == "".join(part.get_text() for part in line.find_all("strong")).strip()
    ]
    if bold and not page.find(_HEADINGS):
        report.say(
            f'Its headings, such as "{bold[0]}", are only bold text, so it is one chapter. '
            'To split it, give them the style "Heading 1" and import it again.'
        )
