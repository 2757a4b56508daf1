"""Search, a calculator, the sheet and offline use, in Firefox and WebKit."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common import NoSuchElementException, StaleElementReferenceException
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import WebDriverWait

from tests.site.hosts import FewTypes, hosting
from tests.tools import tool

pytestmark = pytest.mark.slow
INSTALL_SECONDS = 6  # how long Firefox is told to let a service worker's install run


@contextmanager
def firefox(install_seconds=60):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or tool("firefox")
    options.add_argument("-headless")
    for limit in ("idle_timeout", "idle_extended_timeout"):
        options.set_preference(f"dom.serviceWorkers.{limit}", install_seconds * 1000 // 2)
    with webdriver.Firefox(options, webdriver.FirefoxService(tool("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    """It has no headless mode, so it gets a screen of its own."""
    command = [tool("Xvfb"), "-displayfd", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(tool("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


def find(driver, selector, words=""):
    """Waits for an element that shows those words."""

    def look(_):
        found = driver.find_elements("css selector", selector)
        return next((one for one in found if one.is_displayed() and words in one.text), None)

    changing = (NoSuchElementException, StaleElementReferenceException)
    return WebDriverWait(driver, 120, ignored_exceptions=changing).until(
        look, f"{selector} {words}"
    )


def use_everything(driver, game):
    driver.get(f"{game}combat/")
    find(driver, ".open-search").click()
    find(driver, ".search input").send_keys("cary items")
    find(driver, ".found a", "Strong Back").click()
    find(driver, "h1", "Strong Back")
    driver.get(f"{game}mechanic/check/")
    find(driver, "[name=difficulty]").send_keys(Keys.END, Keys.BACKSPACE, "12")
    find(driver, "output[name=success]", "8.3%")
    driver.get(f"{game}sheet/character/")
    find(driver, "button", "New").click()
    find(driver, "[aria-label='Hit points']", "8")


@pytest.mark.timeout(600)
@pytest.mark.parametrize("start", [firefox, webkit])
def test_everything_works_online_and_then_with_the_server_gone(lantern, start):
    with start() as driver:
        with hosting(lantern.build().root, FewTypes) as host:
            game = f"{host.address}site/lantern/"
            use_everything(driver, game)
            driver.get(game)
            find(driver, "button", "Keep offline").click()
            find(driver, "[data-offline]", "works here with no connection")
        use_everything(driver, game)


def test_a_slow_line_outlasts_the_time_that_firefox_gives_an_install(lantern):
    def delay(path):
        if path.endswith("engine.zip"):
            time.sleep(2 * INSTALL_SECONDS)

    with firefox(INSTALL_SECONDS) as driver, hosting(lantern.build().root) as host:
        host.refuses = delay
        driver.get(f"{host.address}site/lantern/")
        find(driver, "button", "Keep offline").click()
        find(driver, "[data-offline]", "works here with no connection")
        lantern.edit("entries/weapon.yml", "d4", "d12").build()
        driver.get(f"{host.address}site/lantern/combat/")
        find(driver, "button", "Switch to it")
