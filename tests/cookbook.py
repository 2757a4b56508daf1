"""The recipes of docs/cookbook.md, as a game."""

import re

from tests.support import ROOT, Game


def cookbook_game(root):
    manual = (ROOT / "docs/cookbook.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)
    game = Game(root, example=None)
    game.write("mechanics/all.yml", "".join(block for block in blocks if "steps:" in block))
    return game.write("tables/all.yml", "".join(block for block in blocks if "steps:" not in block))
