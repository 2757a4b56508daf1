"""Working a live sheet as a player does."""

import json

STAMP = {"format": 1, "game": "lantern", "kind": "character"}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def field(page, label):
    return page.get_by_label(label, exact=True)


def use_tool(page, name):
    """On a phone, the tools are behind a menu."""
    page.locator(".toolbar").wait_for()
    if field(page, "Characters and files").is_visible():
        press(page, "Characters and files")
    press(page, name)


def new(page):
    """A new character, with the whole sheet in view."""
    use_tool(page, "New")
    press(page, "Sheet")


def load(page, content, name="hero.yml"):
    buffer = (content if isinstance(content, str) else json.dumps(content)).encode()
    field(page, "File to import").set_input_files({"name": name, "mimeType": "", "buffer": buffer})


def export(page):
    with page.expect_download() as download:
        use_tool(page, "Export")
    return download.value.path().read_text(encoding="utf-8")
