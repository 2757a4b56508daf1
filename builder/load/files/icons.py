"""The icons of game-icons.net, which are fetched when a game first uses one."""

import json
import re
from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache

from builder.load.files.npm import NpmPackage
from builder.model.pictures import Icon
from calculators.errors import RuleError
from calculators.names import fold, listed

PACKAGE = NpmPackage(
    name="@iconify-json/game-icons",
    version="1.2.4",
    hashes={"icons.json": "b948029964d549d0ae3b17afead9c9d6f019ddcbdc34f52cb915dc460575c4cd"},
    title="The set of icons, from game-icons.net",
    megabytes=6,
    mirror_variable="RULEBINDER_ICONS_URL",
)
_MOST_SUGGESTED = 5


@cache
def icon_outlines() -> Mapping[str, str]:
    """By name. In the pinned version, every icon is a single path."""
    icon_set = json.loads((PACKAGE.folder() / "icons.json").read_bytes())
    outlines = {name: icon["body"].split('"')[-2] for name, icon in icon_set["icons"].items()}
    return outlines | {old: outlines[new["parent"]] for old, new in icon_set["aliases"].items()}


def find_icon(written: str) -> Icon:
    """The name may be as the website shows it: `Crossed swords` for crossed-swords."""
    name = "-".join(re.findall(r"[^\W_]+", fold(written).replace("'", "")))
    if name in icon_outlines():
        return Icon(name, icon_outlines()[name])
    near = [f'"{one}"' for one in _near_names(name[:100])]
    hint = f"Did you mean {listed(near)}?" if near else "Look for one at https://game-icons.net."
    raise RuleError("unknown-icon", f'There is no icon "{written}".', hint)


def _near_names(name: str) -> list[str]:
    """Likely misspellings first, and then names that hold all the same words."""
    names, words = icon_outlines(), set(name.split("-"))
    misspelt = get_close_matches(name, names, n=2, cutoff=0.85)
    longer = sorted((one for one in names if words <= set(one.split("-"))), key=len)
    found = [*misspelt, *longer] or get_close_matches(name, names, n=_MOST_SUGGESTED)
    return list(dict.fromkeys(found))[:_MOST_SUGGESTED]
