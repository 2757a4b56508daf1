"""Pictures, icons and emblems as HTML."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING
from urllib.parse import quote

from markupsafe import Markup

from builder.model.game import Chapter
from builder.model.pictures import Icon, Illustration, PictureFile
from builder.prose.document import Picture
from builder.render.block import Block
from builder.render.medium import Medium
from builder.render.words import _
from calculators.model.values import Link, Record

if TYPE_CHECKING:
    from builder.render.renderer import Renderer

_ICON_WIDTH = 96  # CSS pixels, for an icon on a line of its own
_EMBLEM_ROOM = "\N{NO-BREAK SPACE}" * 3
_ICONS_SITE = "https://game-icons.net"
_ICONS_LICENCE = "https://creativecommons.org/licenses/by/3.0/"


def picture_block(renderer: Renderer, picture: Illustration, caption: Block | None = None) -> Block:
    caption = caption or renderer.words(picture.caption)
    if picture.placement == "inline":
        return Block.of(_small(picture, renderer.medium, "icon"))
    source = picture.source
    html = renderer.render(
        "things/picture.html",
        source=picture_address(picture, renderer.medium, renderer.medium.ink),
        description=picture.description,
        caption=caption,
        placement=picture.placement,
        css_width=_css_width(picture),
        icon=_icon(source, "icon", picture.description) if isinstance(source, Icon) else "",
        size=(source.width, source.height) if isinstance(source, PictureFile) else (1, 1),
    )
    is_wide = picture.placement in ("wide", "page")
    return Block.of(html, caption.words, role="picture", is_wide=is_wide)


def field_picture(renderer: Renderer, value: str, owner: Link | Record | None) -> Block:
    """A picture field's value. It is described by its entry's name."""
    picture = renderer.game.texts.field_pictures[value]
    description = owner.name if isinstance(owner, Link) else ""
    return picture_block(renderer, replace(picture, description=description))


def opener_html(renderer: Renderer, chapter: Chapter) -> Markup:
    """The picture that goes above the chapter's title, if it has one."""
    texts = renderer.game.texts
    pictures = texts.documents[chapter.text].marked(Picture)
    openers = [texts.pictures[one] for one in pictures if one.placement == "opener"]
    return picture_block(renderer, openers[0]) if openers else Markup()


def emblem_html(emblem: Illustration | None, medium: Medium) -> Markup:
    """It is 1em square until CSS sizes it, and an icon takes the CSS `color`."""
    return _small(emblem, medium, "emblem") if emblem else Markup()


def with_emblem(name: Block, emblem: Illustration | None, medium: Medium) -> Block:
    """For a table's cell. The emblem is measured as a few more letters."""
    if emblem is None:
        return name
    html = Markup('<span class="row-name">{}{}</span>').format(emblem_html(emblem, medium), name)
    return Block.of(html, _EMBLEM_ROOM + name.words)


def picture_address(picture: Illustration, medium: Medium, colour: str) -> str:
    """For an `img` or a CSS background, neither of which can take a colour from the page."""
    if isinstance(picture.source, Icon):
        return f"data:image/svg+xml,{quote(icon_svg(picture.source, colour))}"
    return medium.picture(picture)


def icon_svg(icon: Icon, colour: str) -> bytes:
    """The icon as a file."""
    svg = Markup(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">'
        '<path fill="{}" d="{}"/></svg>'
    )
    return str(svg.format(colour, icon.outline)).encode()


def credits_html(renderer: Renderer) -> Markup:
    """The game's credits, and the one that the licence of its icons asks for."""
    own = renderer.prose(renderer.game.settings.credits)
    if not renderer.game.texts.has_icons:
        return own
    link = Markup('<a href="{}">{}</a>')
    credit = _(
        "Icons by Lorc, Delapouite and the other artists of {site}, under {licence}.",
        site=link.format(_ICONS_SITE, "game-icons.net"),
        licence=link.format(_ICONS_LICENCE, "CC BY 3.0")
        + renderer.medium.web_note(_ICONS_LICENCE, ""),
    )
    return Markup('{}<p class="icon-credit">{}</p>').format(own, credit)


def _small(picture: Illustration, medium: Medium, css_class: str) -> Markup:
    source, description = picture.source, picture.description
    if isinstance(source, Icon):
        # In a sentence an icon may stand for a word, so a screen reader must say something.
        name = source.name.replace("-", " ") if picture.placement == "inline" else ""
        return _icon(source, "icon" if css_class == "icon" else "icon emblem", description or name)
    return Markup('<img class="{}" src="{}" alt="{}" width="{}" height="{}">').format(
        css_class, medium.picture(picture), description, source.width, source.height
    )


def _icon(icon: Icon, css_class: str, description: str) -> Markup:
    label = Markup('role="img" aria-label="{}"').format(description)
    return Markup(
        '<svg class="{}" viewBox="0 0 512 512" {}><path fill="currentColor" d="{}"/></svg>'
    ).format(css_class, label if description else Markup('aria-hidden="true"'), icon.outline)


def _css_width(picture: Illustration) -> str:
    """A file's own width is stated, since its copy may have fewer pixels."""
    if picture.placement in ("page", "opener"):
        return ""
    if picture.width:
        return f"{picture.width.number:g}{picture.width.unit}"
    if picture.placement == "wide":
        return "100%"
    return f"{picture.source.width if isinstance(picture.source, PictureFile) else _ICON_WIDTH}px"
