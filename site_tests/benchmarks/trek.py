"""The trek on its own page, from a tap until the answer is drawn."""

from statistics import median

from site_tests.benchmarks.bench import RUNS, Figure, hex_map

SIX = [(14, "d8", "chain"), (12, "d6", "leather"), (11, "d6", "none"), (8, "d4", "none")]
SIX += [(20, "d8", "plate"), (16, "d6", "leather")]
THIRTY_DAYS = "plains*2, hills, desert*2, badlands, " * 8 + "hills, "
ACT = """([action, fields]) => new Promise((resolve) => {
    const [app, start] = [document.querySelector(".app"), performance.now()];
    const painted = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    app.addEventListener("drawn", painted, { once: true });
    app.dispatchEvent(new CustomEvent("act", { detail: { do: action, fields: Object.entries(fields) } }));
})"""


def _act(page, action, **fields):
    return page.evaluate(ACT, [action, fields])


def _plan(page, months):
    _act(page, "set_route")
    taken = _act(page, "set_route", route=THIRTY_DAYS * months)
    assert f"Day {30 * months}," in page.inner_text(".trek-figures")
    return taken


def _route(page, side, seed):
    """Reads and draws a map never seen before, then routes it from corner to corner, with the party's odds."""
    text = hex_map(side, seed)
    taken = _act(page, "open_map", map=text) + _act(page, "set_stops", stops=f"0000, {side - 1}{side - 1}")
    assert "somebody collapses" in page.inner_text("#trek-ways")
    return taken


def measure(bench):
    stock, _ = bench.stock_times
    with bench.phone() as page:
        page.goto(f"{bench.address}table/trek/")
        page.wait_for_selector("html[data-engine=ready] .app[data-mounted]:not([aria-busy])")
        for hit_points, con, dress in SIX:
            _act(page, "add_row", hp=hit_points, con=con, dress=dress)
        month, ten_months = (median(_plan(page, months) for _ in range(RUNS)) for months in (1, 10))
        small, large = (median(_route(page, side, seed) for seed in range(RUNS)) for side in (32, 100))
    yield Figure("Trek: six travellers over thirty days, three plans", month, stock, "ms", 0.1)
    yield Figure("Trek: ten times the days", ten_months, month, "ms", 10)
    yield Figure("Trek: a 100 by 100 map read, routed and drawn", large, stock, "ms", 0.25)
    yield Figure("Trek: ten times the hexes", large, small, "ms", 10)
