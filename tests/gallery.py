"""`make gallery`: pictures of the built site, for seeing what a change did to the look."""

import shutil
import sys
from math import ceil
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests import pdfs
from tests.support import launch_chromium, serving

PHONE, DESKTOP = {"width": 390, "height": 844}, {"width": 1360, "height": 900}
SCREENS = [
    ("", DESKTOP, "light"),
    ("zenenthia/", DESKTOP, "light"),
    ("zenenthia/", PHONE, "dark"),
    ("zenenthia/mechanic/attack/", PHONE, "light"),
    ("zenenthia/weapon/", PHONE, "light"),
    ("zenenthia/sheet/character/", PHONE, "light"),
    ("altanya/", DESKTOP, "dark"),
    ("altanya/mechanic/melee/", DESKTOP, "light"),
    ("caleran/table/", DESKTOP, "light"),
    ("d10-system/weapon/rapier/", PHONE, "dark"),
    ("d10-system/weapon/", DESKTOP, "light"),
    ("d20-combat/mechanic/attack/", DESKTOP, "dark"),
]
ACROSS, GAP = 8, 8


def contact_sheet(pdf):
    pages = pdfs.pictures(pdf, width=300)
    width, height = pages[0].width + GAP, max(page.height for page in pages) + GAP
    size = width * min(ACROSS, len(pages)) + GAP, height * ceil(len(pages) / ACROSS) + GAP
    sheet = Image.new("RGB", size, "grey")
    for number, page in enumerate(pages):
        row, column = divmod(number, ACROSS)
        sheet.paste(page, (GAP + column * width, GAP + row * height))
    return sheet


def screenshots(site, out):
    with serving(site) as address, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        for path, size, scheme in SCREENS:
            page = browser.new_page(viewport=size, color_scheme=scheme)
            assert page.goto(address + path, wait_until="networkidle").ok, path
            name = path.strip("/").replace("/", "-") or "home"
            page.screenshot(path=out / f"site-{name}-{size['width']}-{scheme}.png")
            page.close()


def main(site, out):
    shutil.rmtree(out, ignore_errors=True)
    out.mkdir(parents=True)
    for pdf in sorted(site.glob("*/downloads/*.pdf")):
        contact_sheet(pdf).save(out / f"{pdf.parts[-3]}-{pdf.stem}.jpg", quality=85)
    screenshots(site, out)
    print(f"The pictures are in {out}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
