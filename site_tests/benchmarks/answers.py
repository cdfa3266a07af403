"""How soon a reader has an answer, and what was downloaded for it."""

import gzip
from statistics import median
from urllib.parse import urlsplit

from site_tests.benchmarks.bench import RUNS, STOCK_FILES, Figure, answered

ROLL = "tools/dice/?expr=3d6&seed=7"
NEXT_PAGE = """async (address) => {
    const link = Object.assign(document.createElement("a"), { href: address });
    document.querySelector("article").append(link);
    window.answered = undefined;
    const start = performance.now();
    link.click();
    return start;
}"""


def kilobytes(paths):
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths) / 1000


def _visit(bench):
    """By turns with stock Pyodide, so that both meet the machine at the same speed."""
    bench.visit_stock()
    with bench.phone() as page:
        page.goto(bench.address + ROLL)
        cold = answered(page)
        page.wait_for_selector("html[data-offline=ready]")
        page.wait_for_timeout(1500)
        start = page.evaluate(NEXT_PAGE, f"{bench.address}tools/task/?seed=7")
        following = answered(page) - start
        page.wait_for_timeout(1500)
        page.goto(bench.address + ROLL)
        answered(page)
        page.wait_for_timeout(1000)
        page.reload()
        reloaded = answered(page)
        page.wait_for_timeout(1500)
        tab = page.context.new_page()
        tab.goto(bench.address + ROLL)
        return cold, reloaded, answered(tab), following


def _page_weight(bench):
    """The heaviest page of rules, with all that it fetches but the engine."""
    pages = [path for path in bench.site.glob("*/*/index.html") if 'class="rule"' in path.read_text(encoding="utf-8")]
    weights, fetched = [], set()
    with bench.phone() as page:
        page.add_init_script("Object.defineProperty(navigator, 'connection', {value: {saveData: true}})")
        page.on("request", lambda request: fetched.add(urlsplit(request.url).path.removeprefix("/book/")))
        for path in (path for path in pages if "booklet" not in path.parts):
            fetched.clear()
            page.goto(f"{bench.address}{path.parent.relative_to(bench.site)}/", wait_until="networkidle")
            weights.append(kilobytes([path, *(bench.site / each for each in fetched if (bench.site / each).is_file())]))
    return max(weights)


def measure(bench):
    cold, reloaded, tab, following = map(median, zip(*(_visit(bench) for _ in range(RUNS)), strict=True))
    stock_cold, stock_cached = bench.stock_times
    yield Figure("First answer, empty cache", cold, stock_cold, "ms", 0.35)
    yield Figure("First answer after a reload", reloaded, stock_cached, "ms", 0.2)
    yield Figure("First answer in a new tab", tab, stock_cached, "ms", 0.08)
    yield Figure("Answer on the next page", following, stock_cold, "ms", 0.02)
    engine = [path for path in (bench.site / "engine").rglob("*") if path.is_file()]
    tools = [path for path in engine if not path.name.startswith("rest-")]
    first = [path for path in tools if not path.name.startswith("book-")]
    stock = kilobytes(bench.stock / name for name in STOCK_FILES)
    yield Figure("Engine download, up to the first roll", kilobytes(first), stock, "KB", 0.72)
    yield Figure("Engine download, with the rules that other tools need", kilobytes(tools), stock, "KB", 0.8)
    yield Figure("Engine download, with the apps and the reference shelf", kilobytes(engine), stock, "KB", 0.85)
    yield Figure("Heaviest rules page", _page_weight(bench), 200, "KB", 1)
