"""What a browser needs to install a game as an app: a manifest, and the emblem as an icon."""

import json
from base64 import b64encode
from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from builder.model.game import Game
from builder.model.pictures import Icon
from builder.render.picture_copies import site_copy
from builder.render.pictures import icon_svg
from builder.render.symbols import symbol_svg

# Not `.webmanifest`, which many hosts have no type for.
MANIFEST = "manifest.json"
ICONS = {size: f"icon-{size}.png" for size in (192, 512)}
# A phone may crop the icon to a circle, so the emblem keeps to the middle.
_ICON = Markup(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
    '<path fill="{}" d="M0 0h100v100H0z"/>'
    '<image x="20" y="20" width="60" height="60" href="data:image/{};base64,{}"/></svg>'
)
_IMAGE_TYPES = {".svg": "svg+xml", ".jpg": "jpeg"}


def app_files(game: Game) -> dict[str, Callable[[], bytes]]:
    icons = {name: partial(_icon, game, size) for size, name in ICONS.items()}
    return {MANIFEST: partial(_manifest, game), **icons}


def _manifest(game: Game) -> bytes:
    colours = game.look.theme.light
    manifest = {
        "name": game.settings.title,
        "description": game.settings.subtitle,
        "lang": game.settings.language,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": colours.fill,
        "background_color": colours.paper,
        "icons": [
            {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
            for size, name in ICONS.items()
        ],
    }
    return json.dumps(manifest, ensure_ascii=False).encode()


def _icon(game: Game, size: int) -> bytes:
    from resvg_py import svg_to_bytes  # noqa: PLC0415  (the preview seldom needs it)

    suffix, picture = _emblem(game)
    image_type = _IMAGE_TYPES.get(suffix, suffix[1:])
    svg = _ICON.format(game.look.theme.light.fill, image_type, b64encode(picture).decode())
    return bytes(svg_to_bytes(str(svg), width=size, height=size, skip_system_fonts=True))


def _emblem(game: Game) -> tuple[str, bytes]:
    """A file's suffix and content. A game with no emblem gets a die."""
    emblem, colour = game.look.emblem, game.look.theme.light.trim
    if emblem is None:
        die = Markup('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1" fill="{}">{}</svg>')
        return ".svg", str(die.format(colour, symbol_svg("dice-d20-outline"))).encode()
    if isinstance(emblem.source, Icon):
        return ".svg", icon_svg(emblem.source, colour)
    copy = site_copy(emblem)
    return copy.suffix, copy.read_bytes()
