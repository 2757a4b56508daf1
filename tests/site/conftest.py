import json
from pathlib import Path
from typing import NamedTuple

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.site.fixed_dice import WithFixedDice
from tests.support import NASTY, Game, launch_chromium, serving

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="module")
def browser(playwright):
    return WithFixedDice(launch_chromium(playwright))


@pytest.fixture
def new_page(browser):
    """Pages whose scripts must not fail. `page.responses` maps each address to its status."""
    contexts, errors = [], []

    def make(*, phone=False, **options):
        size = {"width": 360, "height": 740} if phone else {"width": 1300, "height": 900}
        contexts.append(context := browser.new_context(viewport=size, has_touch=phone, **options))
        page = context.new_page()
        page.responses = {}
        context.on("request", lambda request: page.responses.setdefault(request.url, None))
        context.on("response", lambda reply: page.responses.update({reply.url: reply.status}))
        context.on("weberror", lambda failure: errors.append(failure.error))
        return page

    yield make
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def phone(new_page):
    return new_page(phone=True)


@pytest.fixture(scope="session")
def games(tmp_path_factory):
    root = tmp_path_factory.mktemp("www")
    lantern, forge, nasty = (
        Game(root / "lantern"),
        Game(root / "forge", example="forge"),
        Game(root / "nasty"),
    )
    lantern.add(
        "entries/weapon.yml",
        "".join(
            f"- {{name: Épée {n}, skill: Brawn, damage: d{n}, cost: {n} gp}}\n"
            for n in range(1, 11)
        ),
    )
    lantern.add(
        "entries/talent.yml",
        """
        - {name: Épée longue, weight: 10, text: "A long blade."}
        - {name: Épée longue et lourde, weight: 1/2, text: "An épée longue, and épée again."}
        - {name: Pièce d’or, weight: 2, aliases: [Crown], text: "Struck in l’Étoile."}
        - {name: Fortune, weight: 1/4, requires: has("Crown") or has("Strong Back")}
        - {name: 2d6, text: "Roll on [[Mishaps]]."}
        """,
    ).edit(
        "game.yml",
        "      requires:",
        "      weight: {type: number, optional: true}\n      requires:",
    )
    lantern.write("../other/game.yml", "format: 1\ntitle: Other").write(
        "../other/chapters/one.md", "# One\n\nA spear of another game."
    )
    lantern.add(
        "mechanics/mechanics.yml",
        "- {name: Slow, inputs: {n: {type: integer, default: 1, max: 999}},"
        " steps: {total: (n)d6!}}",
    )
    nasty.edit("game.yml", "title: Lantern", f"title: {json.dumps(NASTY)}").edit(
        "chapters/combat.md", "# Combat", f"# {NASTY}\n\n## {NASTY}\n"
    )
    weapon = {"name": NASTY, "id": "nasty", "skill": "Brawn", "damage": "d4", "cost": "1 gp"}
    weapon["text"] = f"[x](javascript:alert(1)) zebra {NASTY}"
    nasty.add("entries/weapon.yml", f"- {json.dumps(weapon)}")
    for name, game in (("ash", lantern), ("forge", forge), ("nasty", nasty)):
        game.build("--out", root / "games" / name)
    with serving(root) as address:
        yield Served(f"{address}games/", root / "games", lantern)


class Served(NamedTuple):
    address: str
    folder: Path
    lantern: Game
