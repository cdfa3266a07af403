"""A first visit over a slow link, on a processor that works a quarter of the time."""

import gzip
import os
import signal
import threading
import time
from contextlib import contextmanager
from functools import cache

from site_tests.benchmarks.answers import ROLL
from site_tests.benchmarks.bench import Figure, answered
from site_tests.hosting import PIECE, hosted

BYTES_A_SECOND = 1_600_000 / 8
ROUND_TRIP = 0.15
SLOWER = 4
SLICE = 0.005


def _link(folder):
    """Holds each piece of a file back for as long as it would take, gzipped, on a link that all files share."""
    link = threading.Lock()

    @cache
    def sizes(path):
        file = folder / path.partition("?")[0].lstrip("/")
        content = (file / "index.html" if file.is_dir() else file).read_bytes()
        return len(content), len(gzip.compress(content, 6))

    for path in folder.rglob("*.wasm"):
        sizes(f"/{path.relative_to(folder)}")

    def pause(path, sent):
        size, packed = sizes(path)
        time.sleep(ROUND_TRIP * (not sent))
        with link:
            time.sleep(min(PIECE, size - sent) * packed / size / BYTES_A_SECOND)

    return pause


@contextmanager
def _slowed(page):
    """Stops and starts the whole browser. Its own throttle would leave out the workers."""
    processes = page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    group, is_over = os.getpgid(processes[0]["id"]), threading.Event()
    assert group != os.getpgrp()

    def stutter():
        while not is_over.wait(SLICE):
            os.killpg(group, signal.SIGSTOP)
            time.sleep(SLICE * (SLOWER - 1))
            os.killpg(group, signal.SIGCONT)

    (thread := threading.Thread(target=stutter)).start()
    try:
        yield
    finally:
        is_over.set()
        thread.join()


def measure(bench):
    folder = bench.site.parent
    assert bench.stock.parent == folder

    def first_answer(path):
        with hosted(folder, "/", pause=_link(folder)) as address, bench.phone() as page, _slowed(page):
            page.goto(address + path, wait_until="commit")
            return answered(page)

    stock = first_answer("stock/")
    yield Figure("Slow phone: first roll of dice", first_answer(f"book/{ROLL}"), stock, "ms", 0.8)
    yield Figure("Slow phone: first roll of a task", first_answer("book/tools/task/?seed=7"), stock, "ms", 0.8)
