"""Putting records on a browser's device, reading them back, and tapping twice."""

import json
import time

from playwright.sync_api import expect

from rules.saves import CHARACTER, Store

_SEED = """(saves) => Object.entries(saves).forEach(([key, text]) =>
    localStorage.setItem(`rulebook:${new URL(".", location).pathname}:saved/${key}`, text))"""
_READ = """async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("rulebook:/a/book/"));
    const store = database.transaction("records").objectStore("records");
    const [keys, texts] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    database.close();
    return Object.fromEntries(keys.map((key, i) => [key, texts[i]]));
}"""


def seed(page, saves, address=""):
    """Writes records as the first release did, from a page with no script."""
    page.goto(f"{address}manifest.json")
    page.evaluate(_SEED, saves)


def unshared(page):
    """As in a browser without shared workers. Only a tab's own engine has downloads that `route` can see."""
    page.context.add_init_script("delete window.SharedWorker")
    return page


def keep(page, *characters):
    seed(page, {f"character/{each.id}": CHARACTER.text(each) for each in characters})


def settled(page):
    expect(page.locator(".app[data-mounted]:not([aria-busy])")).to_be_visible()
    return page


def fitted(page):
    """Settled, and no wider than the window."""
    assert settled(page).evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def opened(page, path):
    page.goto(path)
    return settled(page)


def press(page, name, within=".app"):
    page.locator(within).get_by_role("button", name=name).first.click()
    settled(page)


def open_tab(page, name):
    """A tab of the GM's screen, from behind "More" if it is there."""
    tab = settled(page).locator(".screen-tabs button").filter(has_text=name)
    if not tab.is_visible():
        page.locator(".screen-tabs summary").click()
    tab.click()
    settled(page)


def follow(page, path):
    """Goes to a page of the book by a link, which keeps the engine running."""
    page.evaluate(
        """(path) => {
            const link = Object.assign(document.createElement("a"), { href: `/a/book/${path}` });
            const app = document.querySelector(".app");
            if (app) app.ariaBusy = "true";
            document.body.append(link);
            link.click();
            link.remove();
        }""",
        path,
    )


def records(page):
    """What is in the database, once the app has nothing left to do."""
    return settled(page).evaluate(_READ)


def stored(page, id):
    return Store(records(page)).get(CHARACTER, id)


def record(page, key):
    return json.loads(records(page)[key])


def double_tap(page, control, *, gap=0.15, between=None):
    """Two touches of one place. They carry their own times, so a busy machine does not draw them apart."""
    control.hover()
    box, session, start = control.bounding_box(), page.context.new_cdp_session(page), time.time()
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    for delay in (0, gap):
        for type, points in (("touchStart", [finger]), ("touchEnd", [])):
            session.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": points, "timestamp": start + delay})
        if between and not delay:
            between()
    # A touch becomes a click a moment after it is sent.
    page.evaluate("new Promise((next) => requestAnimationFrame(() => requestAnimationFrame(next)))")
    session.detach()
