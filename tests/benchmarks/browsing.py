from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.support import launch_chromium


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)
