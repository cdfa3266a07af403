"""Firefox and WebKit, through Selenium. `make test-browsers` installs them and gives WebKit its display."""

import os
import shutil

import pytest
from selenium import webdriver

from site_tests.hosting import hosted
from site_tests.other_browsers.visitor import PATIENCE_S, Visitor

# Selenium is told where everything is. Should it still go looking, it may neither download nor report.
os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(f"{names[0]} is not on PATH. Run `make test-browsers`.", pytrace=False)


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(program("WebKitWebDriver")))


@pytest.fixture(scope="session", params=[firefox, webkit])
def driver(request):
    with request.param() as started:
        started.set_window_size(500, 900)
        started.set_script_timeout(PATIENCE_S)
        yield started


@pytest.fixture
def visitor(driver, site):
    """Somebody new to the book: each test has a port of its own, and so storage of its own."""
    with hosted(site) as address:
        yield Visitor(driver, address)
