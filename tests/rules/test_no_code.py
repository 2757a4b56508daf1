"""No formula reaches a reader as code, in the shipped games' PDFs or on their pages."""

import re
from html import unescape

import pytest

from tests import pdfs
from tests.support import ROOT

GAMES = sorted(path.parent.name for path in ROOT.glob("content/*/game.yml"))
CODE = re.compile(
    r"""[^\W_]_[^\W_]            # hit_points
      | [a-z]{2}\.[a-z]{3}       # weapon.damage
      | [A-Za-z]\((?!s\)|p\.)    # floor(
      | \w\[ | [=!<>]= | \*\* | // | \)d\d | `""",
    re.VERBOSE,
)
# In print an address is in brackets, and may wrap.
WEB_ADDRESS = re.compile(r"\(https?://[^)]*\)|https?://\S+|\S+\.(?:com|net|org|io)\b\S*")
# The exact formulas are code on purpose, and so is what a player types into the dice roller.
NOT_READ = re.compile(
    r'<script.*?</script>|<style.*?</style>|<details class="fold formulas".*?</details>', re.DOTALL
)


def code_in(text):
    text = WEB_ADDRESS.sub(" ", text)
    return [text[max(0, m.start() - 25) : m.end() + 25] for m in CODE.finditer(text)]


@pytest.mark.parametrize(
    "text",
    ["floor(Agility ÷ 3)", "hit_points", "weapon.damage", "Dice == 12", "(Pool)d6", "Armour[Type]"],
)
def test_code_is_noticed(text):
    assert code_in(f"Roll {text} now.")


@pytest.mark.parametrize("game", GAMES)
def test_no_pdf_holds_code(site, game):
    paths = sorted((site / game / "downloads").glob("*.pdf"))
    assert "handbook.pdf" in [path.name for path in paths]
    assert [(p.name, code) for p in paths for code in code_in(pdfs.text(p))] == []


@pytest.mark.parametrize("game", GAMES)
def test_no_page_holds_code(site, game):
    pages = [path for path in (site / game).rglob("index.html") if path.parent.name != "dice"]
    found = []
    for path in pages:
        html = path.read_text(encoding="utf-8")
        article = NOT_READ.sub("", html[html.index("<article") : html.index("</article>")])
        text = unescape(re.sub(r"<[^>]*>", " ", article))
        found += [(path.parent.name, code) for code in code_in(text)]
    assert len(pages) > 10
    assert found == []
