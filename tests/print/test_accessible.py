"""veraPDF's judgement of the handbook, the sheets and the quick reference, in two themes."""

import os
import shutil
import subprocess

import pytest
from PIL import Image

from tests.support import ROOT, Game

pytestmark = pytest.mark.slow
TOOLS = ROOT / ".venv/tools/verapdf/bin"
MORE = """
author: The Grove
copyright: Free to copy. See [the licence](https://example.org/licence).
blurb: Go down with a lamp.
quick_reference: [Mishaps, Attack]
"""
PROSE = """
![A map](map.png)

> [!tip] Light
> - Bring oil.
>   1. And `flint`.

| Roll | Leads to |
|---|---|
"""


def test_every_pdf_passes_pdf_ua(tmp_path):
    files = []
    for theme, paper in (("tome", "letter"), ("signal", "a5")):
        game = Game(tmp_path / theme).add("game.yml", f"theme: {theme}\npaper: {paper}{MORE}")
        game.add("chapters/basics.md", PROSE + "| 1 | A long way round, to [[combat]] |\n" * 90)
        Image.new("RGB", (900, 300), "teal").save(game.folder / "chapters/map.png")
        files += game.build(pdf=True).site.glob("lantern/downloads/*.pdf")
    path = f"{os.environ['PATH']}{os.pathsep}{TOOLS}"  # it needs the Java that came with it
    command = [shutil.which("verapdf", path=path), "--flavour", "ua1", "--format", "text", "-v"]
    report = subprocess.run(
        [*command, *files],
        env=os.environ | {"PATH": path},
        capture_output=True,
        text=True,
        check=False,
    )
    assert report.stdout.count("PASS ") == len(files) == 8, report.stdout + report.stderr
