"""What the groups of figures share: the built site and stock Pyodide on one host, and a browser."""

import subprocess
import sys
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from random import Random
from statistics import median
from tempfile import mkdtemp
from typing import NamedTuple

from macros.runtime.packages import PYODIDE
from site_tests.hosting import PHONE, chromium, chromium_path, hosted

ROOT = Path(__file__).parents[2]
RUNS = 5
GROUND = ("plain", "plain", "hill", "desert", "forest", "mountain")
STOCK_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
STOCK_PAGE = """<!doctype html><script>
new Worker("worker.js", { type: "module" }).onmessage = () => (window.answered = performance.now());
</script>"""
STOCK_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("import dataclasses, enum, fractions, json, random; json.dumps(1)"));"""
# Notes the moment, counted from the start of the navigation, at which a roll first shows.
NOTE_THE_ANSWER = """new MutationObserver(() => (window.answered ??= performance.now()))
    .observe(document, { subtree: true, attributeFilter: ["data-outcome"] })"""
ASK = """async (request) => {
    const { ask } = await import(document.querySelector('link[href$="/engine.js"]').href);
    const start = performance.now();
    const reply = await ask(request);
    return [reply, performance.now() - start];
}"""


class Figure(NamedTuple):
    """`target` is the largest ratio of `measured` to `baseline` that will do."""

    name: str
    measured: float
    baseline: float
    unit: str
    target: float

    @property
    def row(self):
        def amount(value):
            return f"{value:,.0f} {self.unit}" if value >= 100 else f"{value:.3g} {self.unit}"

        ratio = self.measured / self.baseline
        target = f"{self.target:.3g}" + ("" if ratio <= self.target else ", missed")
        return f"| {self.name} | {amount(self.measured)} | {amount(self.baseline)} | {ratio:.3g} | {target} |"


def hex_map(side, seed):
    ground = Random(seed).choices(GROUND, k=side * side)
    return "\n".join(f"{n // side:02}{n % side:02} {word}" for n, word in enumerate(ground))


def answered(page):
    page.wait_for_timeout(500)  # Playwright's own script would count against a quick answer.
    page.wait_for_function("() => window.answered", polling=200)
    return page.evaluate("window.answered")


class Bench(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        self._stock_visits = []

    @cached_property
    def site(self):
        site = self.folder / "host/book"
        subprocess.run([Path(sys.executable).with_name("rulebook"), "build", "--out", site], cwd=ROOT, check=True)
        return site

    @cached_property
    def stock(self):
        (stock := self.folder / "host/stock").mkdir(parents=True)
        files = PYODIDE.files(*STOCK_FILES) | {"index.html": STOCK_PAGE.encode(), "worker.js": STOCK_WORKER.encode()}
        for name, content in files.items():
            (stock / name).write_bytes(content)
        return stock

    @cached_property
    def _host(self):
        assert self.site.parent == self.stock.parent
        return self.enter_context(hosted(self.site.parent, "/"))

    @property
    def address(self):
        return f"{self._host}book/"

    @property
    def stock_address(self):
        return f"{self._host}stock/"

    @cached_property
    def browser(self):
        return self.enter_context(chromium(flags=()))

    @contextmanager
    def phone(self):
        """A page in a new browser with a profile on disk, as a reader has, and an empty cache."""
        profile = mkdtemp(dir=self.folder)
        context = self.browser.browser_type.launch_persistent_context(profile, executable_path=chromium_path(), **PHONE)
        context.set_default_timeout(180_000)
        context.add_init_script(NOTE_THE_ANSWER)
        page = context.pages[0]
        page.wait_for_timeout(3000)  # The browser's own start-up would count against whatever came first.
        try:
            yield page
        finally:
            context.close()

    def visit_stock(self):
        with self.phone() as page:
            page.goto(self.stock_address)
            cold = answered(page)
            page.reload()
            self._stock_visits.append((cold, answered(page)))

    @property
    def stock_times(self):
        """Stock Pyodide's first answer in milliseconds: with an empty cache, and after a reload."""
        while len(self._stock_visits) < RUNS:
            self.visit_stock()
        return tuple(map(median, zip(*self._stock_visits, strict=True)))

    @contextmanager
    def engine(self):
        """A page whose engine is ready and idle, and a function from a request to its reply and milliseconds."""
        with self.phone() as page:
            page.goto(f"{self.address}tools/dice/")
            page.wait_for_selector("html[data-offline=ready]")
            yield page, lambda request: page.evaluate(ASK, request)
