"""The fifteen commonest taps, from the tap until the answer is laid out: on a new device, and on one used for years."""

import sys
from collections import defaultdict
from dataclasses import replace
from statistics import median

from rules.records.character import Prepared
from rules.saves import CHARACTER
from rules.saves.log import LINES_A_PAGE, LONGEST_LINE, MOST_PAGES, log
from site_tests.benchmarks.bench import Figure, hex_map
from site_tests.browser.devices import seed
from site_tests.fighting import HEROES, Gm

TIMES = 15
CHARACTERS = 200
# Everybody is hardy enough to last, so that a tap is the same kind of work every time.
PARTY = [replace(each, level=9, hit_dice=(4,) * 9) for each in HEROES]
PARTY[-1] = replace(PARTY[-1], prepared=(Prepared("magic-missile"),))
FOES = "6 sparring partners: HD 1; hp 200; AC 7; Atk stick (1d2)"


def _button(action, value=""):
    return f"button[data-do={action}]" + f"[data-with*='{value}']" * bool(value)


# By app and tab: each tap's name and button. One without a name only makes ready for the next.
# A button that the dice have not brought up is passed over.
TAPS = {
    ("sheet", "play"): [
        ("Sheet: attack", _button("attack")),
        ("Sheet: save", _button("save")),
        ("Sheet: skill", _button("task")),
        ("Sheet: damage", _button("creature_hurt")),
        ("Sheet: cast", _button("cast")),
        ("Sheet: open Spells", _button("show", "spells")),
        ("", _button("regain")),
        ("", _button("show", "play")),
    ],
    ("trek", "plan"): [("Trek: add a hex", _button("add_hex"))],
    ("trek", "play"): [("Trek: next hour", _button("next_hour"))],
    ("screen", "explore"): [
        ("Explore: next turn", _button("explore_turn")),
        ("", _button("explore_let_go")),
        ("Explore: listen", _button("explore_listen")),
        ("", _button("explore_let_go")),
    ],
    ("screen", "fight"): [
        ("Fight: new round", _button("fight_round")),
        ("Fight: all attack", _button("fight_volley")),
        ("Fight: choose a foe", ".tiles.foes .tile:not([data-role=acting], [data-role=target])"),
        ("Fight: attack", _button("fight_attack")),
        ("Fight: damage", _button("creature_hurt")),
    ],
}
# It ends when the app is no longer busy and the page has been laid out, and does not wait for the screen's next frame.
TAP = """(selector) => new Promise((resolve) => {
    const app = document.querySelector(".app"), button = app.querySelector(selector);
    if (button.dataset.do === "creature_hurt") button.form.elements.amount.value = "1";
    const watch = new MutationObserver(() => {
        if (app.ariaBusy) return;
        watch.disconnect();
        document.body.offsetHeight;
        resolve([performance.now() - start, app.querySelector(".answer-bar .error")?.textContent]);
    });
    watch.observe(app, { attributeFilter: ["aria-busy"] });
    const start = performance.now();
    button.click();
})"""


def device(app, tab, *, is_old):
    """The same party, at the same point of play. An old device has also all that years would leave on it."""
    gm = Gm(*PARTY)
    if is_old:
        store = gm.store
        for n in range(CHARACTERS - len(PARTY)):
            store.put(CHARACTER, replace(PARTY[n % len(PARTY)], id=f"old-{n}", name=f"Old hand {n}"))
        for n in range(MOST_PAGES * LINES_A_PAGE):
            log(store, f"Line {n} of the log. ".ljust(LONGEST_LINE // 4, "."))
        gm.saves = store.texts
        gm.open("trek", tab="map").do("open_map", map=hex_map(100, seed=1))
    gm.open("trek").do("set_route", route="plains*6, hills, desert*2")
    if tab == "fight":
        gm.open("screen", tab=tab).add(FOES)
    if tab == "explore":
        gm.open("screen", tab=tab).do("light_place", on="True")
    return gm.open(app, tab=tab, **({"id": "odo"} if app == "sheet" else {}))


def _times(bench):
    """The median of each tap on each device. The two take turns, so that a busy moment falls on both."""
    taken = {is_old: defaultdict(list) for is_old in (False, True)}
    for (app, tab), taps in TAPS.items():
        with bench.phone() as new, bench.phone() as old:
            pages = {False: new, True: old}
            for is_old, page in pages.items():
                seed(page, device(app, tab, is_old=is_old).saves, bench.address)
                page.goto(f"{bench.address}table/{app}/?tab={tab}" + "&id=odo" * (app == "sheet"))
                page.wait_for_selector("html[data-offline=ready] .app[data-mounted]:not([aria-busy])")
            new.wait_for_timeout(5_000)
            for _ in range(TIMES):
                for name, button in taps:
                    for is_old, page in pages.items():
                        if not page.query_selector(button):
                            continue
                        page.wait_for_timeout(200)
                        milliseconds, refusal = page.evaluate(TAP, button)
                        assert not refusal, (name, refusal)
                        taken[is_old][name].append(milliseconds)
    return ({name: median(times) for name, times in each.items() if name} for each in taken.values())


def measure(bench):
    stock, _ = bench.stock_times
    new, old = _times(bench)
    assert len(new) == len(old) == 15
    for name in new:
        print(f"{name}: {new[name]:.0f} ms, and {old[name]:.0f} ms on the old device", file=sys.stderr)
    slowest, most_aged = max(new, key=new.get), max(new, key=lambda name: old[name] / new[name])
    yield Figure(f"Slowest common tap ({slowest})", new[slowest], stock, "ms", 0.008)
    yield Figure("Middle one of those fifteen", median(new.values()), stock, "ms", 0.008)
    yield Figure(f"Tap most slowed on an old device ({most_aged})", old[most_aged], new[most_aged], "ms", 1.3)
