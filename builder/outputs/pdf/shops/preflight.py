"""Checking the files for a shop, as its own software will."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from textwrap import shorten
from typing import NamedTuple

from builder.model.game import Game
from builder.outputs.pdf.shops import ghostscript, requirements
from builder.outputs.pdf.shops.geometry import INCH, BoundBook, PagePlan
from builder.outputs.pdf.shops.measuring import PageContent, page_contents
from builder.outputs.pdf.shops.sources import picture_sources, text_source

_LEEWAY = 0.5  # points, and dots per inch
_MOST_PAGES_NAMED = 8


class Finding(NamedTuple):
    """`source` is a place in the project, such as `chapters/rules.md:4:1`."""

    code: str
    message: str
    hint: str
    source: str = ""


def preflight(game: Game, book: BoundBook, interior: bytes, cover: bytes) -> list[str]:
    """Each finding in words, with all the pages that it is on."""
    plans = [book.interior_page(number) for number in range(1, book.pages + 1)]
    found = [_in_words("interior.pdf", finding) for finding in _binding(book)]
    for name, pdf, planned in (
        ("interior.pdf", interior, plans),
        ("cover.pdf", cover, [book.cover()]),
    ):
        for finding, pages in _by_page(game, book, pdf, planned).items():
            more = (
                f" and {len(pages) - _MOST_PAGES_NAMED} more" if pages[_MOST_PAGES_NAMED:] else ""
            )
            named = ", ".join(map(str, pages[:_MOST_PAGES_NAMED])) + more
            found.append(_in_words(f"{name}, {'pages' if pages[1:] else 'page'} {named}", finding))
    return found


def _in_words(where: str, finding: Finding) -> str:
    source = f"\n  It comes from {finding.source}." if finding.source else ""
    return f"{where}: warning: {finding.message} [{finding.code}]{source}\n  {finding.hint}"


def _binding(book: BoundBook) -> Iterator[Finding]:
    shop = book.shop
    if book.paper not in shop.papers:
        hint = f"Choose one of these with --paper: {', '.join(shop.papers)}."
        yield Finding("paper", f"{shop.name} does not bind {book.paper}.", hint)
    elif not shop.fewest_pages <= book.pages <= shop.papers[book.paper]:
        most = shop.papers[book.paper]
        message = f"It has {book.pages} pages, and {shop.name} binds {shop.fewest_pages} to {most}."
        too_few = 'A smaller --paper gives more pages. For a short game, try "export booklet".'
        yield Finding(
            "page-count",
            message,
            "Split it, or use a larger --paper." if book.pages > most else too_few,
        )


def _by_page(
    game: Game, book: BoundBook, pdf: bytes, plans: Sequence[PagePlan]
) -> dict[Finding, list[int]]:
    found = defaultdict(list)
    for number, (page, plan) in enumerate(zip(page_contents(pdf), plans, strict=True), 1):
        for finding in dict.fromkeys([*_placing(game, page, plan), *_quality(game, page)]):
            found[finding].append(number)
    if limit := book.shop.ink_limit:
        hint = "Give the colour in RGB, which is converted within the limit."
        for number, ink in enumerate(ghostscript.most_ink(pdf), 1):
            if ink > limit:
                found[
                    Finding("ink", f"A spot has {ink:.0f}% ink, and the limit is {limit}%.", hint)
                ].append(number)
    return found


def _placing(game: Game, page: PageContent, plan: PagePlan) -> Iterator[Finding]:
    if max(abs(page.size[0] - plan.width), abs(page.size[1] - plan.height)) > _LEEWAY:
        sizes = [f"{wide / INCH:.3f} by {tall / INCH:.3f}" for wide, tall in (page.size, plan[:2])]
        message = f"It is {sizes[0]} inches, and should be {sizes[1]}."
        yield Finding("page-size", message, "Set no page size in templates/; use --paper.")
    safe = [area.inset(-_LEEWAY, -_LEEWAY, -_LEEWAY) for area in plan.safe]
    if outside := [words for area, words in page.texts if not any(one.holds(area) for one in safe)]:
        message = f'"{_short(outside[0])}" is outside the safe area, and could be cut or bound in.'
        hint = "Narrow the table or line. If templates/ sets the margins, widen them."
        yield Finding("safe-area", message, hint, text_source(game, outside[0]))
    if covered := [
        words for area, words in page.texts if plan.barcode and plan.barcode.touches(area)
    ]:
        message = f'"{_short(covered[0])}" is where the barcode goes.'
        yield Finding("barcode", message, "Shorten the blurb.", text_source(game, covered[0]))


def _quality(game: Game, page: PageContent) -> Iterator[Finding]:
    for name in sorted(page.missing_fonts):
        hint = 'Put its file in the game, and name it under "fonts" in game.yml.'
        yield Finding("font", f"The font {name} is not embedded.", hint)
    for pixels, dpi in page.pictures:
        if dpi < requirements.LEAST_DPI - _LEEWAY:
            message = f"A picture prints at {dpi:.0f} dpi, and needs {requirements.LEAST_DPI}."
            needed = pixels[0] * requirements.LEAST_DPI / dpi
            hint = f"Use a copy {needed:.0f} pixels wide, or print it smaller."
            yield Finding("low-resolution", message, hint, picture_sources(game, pixels))
    if page.thinnest_line < requirements.THINNEST_LINE - 0.01:
        message = f"A line is {page.thinnest_line:.2f} pt thick, and may not print."
        least = requirements.THINNEST_LINE
        hint = f"Make it at least {least} pt, in the SVG or the CSS that draws it."
        yield Finding("hairline", message, hint)
    if page.is_translucent:
        hint = "Save its pictures with a solid background, or look closely at this page's proof."
        yield Finding(
            "transparency", "Something is see-through, which shops ask to have flattened.", hint
        )


def _short(words: str) -> str:
    return shorten(words, 40, placeholder="…") if " " in words[:39] else words[:40]
