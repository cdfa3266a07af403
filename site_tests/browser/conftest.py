import pytest
from playwright.sync_api import expect

from site_tests.hosting import PHONE, chromium, hosted

PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def address(site):
    """The built site, under a path prefix."""
    with hosted(site) as url:
        yield url


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def device(browser, address):
    """Makes an empty phone and gives its page. A script error or a request to another host fails the test."""
    contexts, faults = [], []

    def make(**options):
        context = browser.new_context(**{"base_url": address, "service_workers": "block", **PHONE, **options})
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        local = ("http://127.0.0.1:", "blob:", "data:")
        context.on("request", lambda request: request.url.startswith(local) or faults.append(request.url))
        contexts.append(context)
        return context.new_page()

    yield make
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(device):
    """A phone. `page.goto("play/tasks/")` is relative to the site."""
    return device()


@pytest.fixture
def reader(device):
    """A phone with Save-Data on, whose engine starts only when it is asked for."""
    page = device()
    page.context.add_init_script("Object.defineProperty(navigator, 'connection', {value: {saveData: true}})")
    return page
