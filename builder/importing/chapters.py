"""Putting a manuscript into a game's files, as a chapter for each of its top headings."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from builder.diagnostics.problems import BuildError, Problems
from builder.diagnostics.source_text import SourceFile, Text, line_starts
from builder.importing import editing
from builder.importing.records import Manuscript
from builder.importing.report import Report
from builder.load.reading.page_names import RESERVED_PAGES
from builder.model.game import Game
from builder.prose import markdown
from builder.prose.comments import without_comments
from builder.prose.document import Heading
from builder.prose.marks import scan
from builder.slugs import slug
from calculators.names import tidy

_INNER_LINK = re.compile(r"(?<!!)\[((?:\\.|[^\[\]\\])*)\]\(#([^()\s]+)\)")


class _Draft(NamedTuple):
    title: str
    text: str


def add_chapters(game: Game, manuscript: Manuscript, report: Report, settings: Path) -> None:
    """No chapter is ever replaced: a name that is taken gets a number."""
    taken = {*RESERVED_PAGES, *map(tidy, game.rules.kinds), *(tidy(c.id) for c in game.chapters)}
    drafts: dict[str, _Draft] = {}
    for draft in _split(manuscript):
        name = _free_name(slug(draft.title), {*taken, *drafts})
        if name != slug(draft.title):
            report.say(f'The name of "{draft.title}" is taken, so its file is {name}.md.')
        drafts[name] = draft
    if not drafts:
        raise BuildError("This manuscript is empty, so nothing was imported.")
    places = {name: _places(draft) for name, draft in drafts.items()}
    (settings.parent / "chapters").mkdir(exist_ok=True)
    dead_links: list[str] = []
    for name, draft in drafts.items():
        text = _with_links_across(draft.text, name, places, dead_links)
        (settings.parent / "chapters" / f"{name}.md").write_text(f"{text}\n", encoding="utf-8")
    if dead_links:
        links = ", ".join(dict.fromkeys(dead_links))
        report.say(f"These links lead to no heading, so they are now plain text: {links}.")
    _list_chapters(game, drafts, settings)
    if len(drafts) == 1 and re.search(r"(?m)^## ", manuscript.text):
        report.say(
            "It has one top heading, so it is one chapter. "
            "To split it at the next level, remove that heading and import it again."
        )
    report.say(f"Chapters: {', '.join(draft.title for draft in drafts.values())}.")


def _split(manuscript: Manuscript) -> Iterator[_Draft]:
    """What comes before the first heading is a chapter too, unless it prints nothing."""
    lines = manuscript.text.split("\n")
    public = _public(manuscript.text)
    starts = line_starts(public.value)
    tokens = markdown.parse(public.value)
    headings = [token for token in tokens if token.type == "heading_open" and not token.level]
    top = min((heading.tag for heading in headings), default="")
    tops = [heading for heading in headings if heading.tag == top]
    cuts = [public.place(starts[heading.map[0]]).line - 1 for heading in tops if heading.map]
    opening = "\n".join(lines[: cuts[0] if cuts else None]).strip()
    if tokens and not (tops and tokens[0] is tops[0]):
        yield _Draft(manuscript.title, f"# {manuscript.title}\n\n{opening}")
        opening = ""
    for start, end in zip(cuts, [*cuts[1:], len(lines)], strict=False):
        text = f"{opening}\n\n{_with_title(lines[start:end])}".strip()
        yield _Draft(scan(_public(text), titled=True).title or manuscript.title, text)
        opening = ""


def _with_title(lines: list[str]) -> str:
    """The first heading becomes a title, whatever its level and however it was written."""
    is_underlined = not lines[0].lstrip().startswith("#")
    rest = lines[2:] if is_underlined else lines[1:]
    return "\n".join([f"# {lines[0].lstrip('# ')}", *rest])


def _public(text: str) -> Text:
    return without_comments(Text.whole(SourceFile("", text)), Problems())


def _free_name(wanted: str, taken: Collection[str]) -> str:
    names = (wanted, *(f"{wanted}-{number}" for number in range(2, len(taken) + 3)))
    return next(name for name in names if name not in taken)


def _places(draft: _Draft) -> dict[str, str]:
    """What a link may call each place in the chapter, and the end of its address."""
    marks = scan(_public(draft.text), titled=True).marks.values()
    headings = [mark for mark in marks if isinstance(mark, Heading)]
    first_line = draft.text.partition("\n")[0]
    at_top = [slug(draft.title), *re.findall(r'<a id="([^"]*)"', first_line)]
    inner = {name: f"#{name}" for one in headings for name in (one.id, one.github_id)}
    return dict.fromkeys(at_top, "") | inner


def _with_links_across(
    text: str, here: str, places: dict[str, dict[str, str]], dead_links: list[str]
) -> str:
    def aimed(link: re.Match[str]) -> str:
        for name in (here, *places):
            for place in (unquote(link[2]), slug(unquote(link[2]))):
                if (ending := places[name].get(place)) is not None:
                    file = "" if name == here and ending else f"{name}.md"
                    return f"[{link[1]}]({file}{ending})"
        dead_links.append(link[0])
        return link[1]

    return _INNER_LINK.sub(aimed, text)


def _list_chapters(game: Game, names: Collection[str], settings: Path) -> None:
    data = editing.load(settings)
    if not isinstance(data.get("chapters"), list):
        data["chapters"] = [one.aliases[0] for one in game.chapters if not one.is_front]
    data["chapters"].extend(names)
    editing.save(settings, data)
