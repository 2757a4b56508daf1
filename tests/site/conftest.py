import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        path = shutil.which("chromium") or shutil.which("google-chrome")
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def page(browser):
    """A page whose scripts must not fail. `page.responses` maps each address to its status."""
    context = browser.new_context(viewport={"width": 1300, "height": 900})
    page, errors = context.new_page(), []
    page.responses = {}
    context.on("request", lambda request: page.responses.setdefault(request.url, None))
    context.on("response", lambda response: page.responses.update({response.url: response.status}))
    page.on("pageerror", errors.append)
    yield page
    context.close()
    assert errors == []
