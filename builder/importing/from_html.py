"""HTML as Markdown, by markdownify, with what Rulebinder's prose needs of tables and marks."""

import re
from textwrap import indent

from bs4 import Tag
from markdownify import MarkdownConverter

# Signs that mean something here, though not in the Markdown that the library knows.
_OWN_SIGNS = re.compile(r"%(?=%)|\{(?=[{%:#])|\$(?=\$)|(?<!\S)\^|^:(?=::)")
_WIDEST_SPAN = 100


def to_markdown(html: str) -> str:
    converter = _Converter(heading_style="atx", bullets="-", escape_misc=True, autolinks=False)
    return re.sub(r"\n{3,}", "\n\n", str(converter.convert(html))).strip()


class _Converter(MarkdownConverter):
    """The library calls `convert_TAG` with each element, and its contents as Markdown.

    `<footnote>` is a note's text, and `<footnote-mark>` its place.
    """

    def escape(self, text: str, parent_tags: set[str]) -> str:
        escaped = super().escape(text, parent_tags).replace("\\+", "+")  # type: ignore[misc]
        return _OWN_SIGNS.sub(r"\\\g<0>", re.sub(r"^\+ ", r"\\+ ", escaped))

    def convert_strong(self, element: Tag, text: str, **_: object) -> str:
        return _emphasised(element, text, "**")

    def convert_em(self, element: Tag, text: str, **_: object) -> str:
        return _emphasised(element, text, "*")

    def convert_sup(self, element: Tag, text: str, **_: object) -> str:
        return f"<{element.name}>{text}</{element.name}>"

    convert_sub = convert_sup

    def convert_br(self, _element: Tag, _text: str, **_: object) -> str:
        return "<br>"

    def convert_input(self, element: Tag, _text: str, **_: object) -> str:
        return "[x]" if element.has_attr("checked") else "[ ]"

    def convert_a(self, element: Tag, text: str, **_: object) -> str:
        if address := str(element.get("href", "")):
            address = address.replace(" ", "%20").replace("(", "%28").replace(")", "%29")
            return f"[{text}]({address})" if text.strip() else text
        return f'<a id="{element["id"]}"></a>{text}' if element.has_attr("id") else text

    def convert_img(self, element: Tag, _text: str, **_: object) -> str:
        description = " ".join(re.sub(r"[][|\\]", " ", str(element.get("alt", ""))).split())
        return f"![{self.escape(description, set())}]({element.get('src', '')})"

    def convert_footnote_mark(self, element: Tag, _text: str, **_: object) -> str:
        return f"[^{element['number']}]"

    def convert_footnote(self, element: Tag, text: str, **_: object) -> str:
        return f"\n\n[^{element['number']}]: {indent(text.strip(), '    ').lstrip()}\n\n"

    def convert_table(self, element: Tag, _text: str, **_: object) -> str:
        rows = _rows(element)
        caption = element.caption.get_text() if element.caption else ""
        if [len(row) for row in rows] == [1]:  # the usual way to draw a sidebar
            return "\n\n> [!note]\n" + indent(rows[0][0], "> ", lambda _line: True) + "\n\n"
        width = max(map(len, rows), default=0)
        lines = [[*map(_on_one_line, row), *[""] * (width - len(row))] for row in rows]
        lines[1:1] = [["---"] * width] if lines else []
        return f"\n\n{caption}\n\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines) + "\n"


def _emphasised(element: Tag, text: str, sign: str) -> str:
    """Stars do not work between punctuation and a letter, nor against other stars."""
    words = text.strip()
    if not words:
        return text
    start, _words, end = text.partition(words)
    before, after = element.previous_sibling, element.next_sibling
    touching = (start or (before.get_text()[-1:] if before else "")) + (
        end or (after.get_text()[:1] if after else "")
    )
    if any(map(str.isalnum, touching)):
        return f"{start}<{element.name}>{words}</{element.name}>{end}"
    return f"{start}{sign}{words}{sign}{end}"


def _rows(table: Tag) -> list[list[str]]:
    """A merged cell's words go in its first place, and its other places are left blank."""
    own = [row for row in table.find_all("tr") if row.find_parent("table") is table]
    cells: list[dict[int, str]] = [{} for _row in own]
    for number, row in enumerate(own):
        column = 0
        for cell in row.find_all(["td", "th"], recursive=False):
            while column in cells[number]:
                column += 1
            for covered in cells[number : number + _span(cell, "rowspan")]:
                covered.update(dict.fromkeys(range(column, column + _span(cell, "colspan")), ""))
            cells[number][column] = to_markdown(cell.decode_contents())
    return [[row.get(column, "") for column in range(max(row) + 1)] for row in cells if row]


def _span(cell: Tag, name: str) -> int:
    written = str(cell.get(name, ""))
    return min(_WIDEST_SPAN, max(1, int(written))) if written.isdecimal() else 1


def _on_one_line(cell: str) -> str:
    """A table within the cell becomes a line for each row."""
    cell = re.sub(r"(?m)^\|( --- \|)+\n?", "", cell)
    cell = re.sub(r"(?m)^\| (.*) \|$", lambda row: _parted_by_dots(row[1]), cell)
    cell = re.sub(r"(?m)^#+ ", "", cell)
    return re.sub(r"\s*\n\s*", "<br>", re.sub(r"(?<!\\)\|", r"\\|", cell.strip()))


def _parted_by_dots(row: str) -> str:
    return " · ".join(filter(None, map(str.strip, re.split(r"(?<!\\)\|", row))))
