"""The worker's WebAssembly memory, which is where Python lives, over a long evening of rolls and fights."""

import json
from contextlib import suppress
from itertools import count
from random import Random
from unittest.mock import patch

from rules.engine import RulesError
from site_tests.benchmarks.bench import ASK, Figure
from site_tests.browser.devices import unshared
from site_tests.fighting import HEROES, Gm
from site_tests.hosting import PHONE

FIRST, ALL = 50, 5_000
FIGHT_ACTIONS = 60
WATCH_THE_MEMORY = """{
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...given) => {
        const made = await instantiate(...given);
        self.memory ??= made.exports?.memory;
        return made;
    };
}"""


def _evening(ask):
    """Yields after each roll of ever different dice, and each tap on any button that a fight offers."""
    random = Random(1)
    for fight in count():
        gm = Gm(*HEROES)
        gm.add("6 bandits")
        for turn in range(FIGHT_ACTIONS):
            ask(
                {
                    "op": "tool",
                    "tool": "dice",
                    "inputs": {"expr": f"3d6+{fight * 100 + turn}"},
                    "roll": True,
                    "html": "x",
                }
            )
            yield
            button = random.choice([each for each in gm.buttons().values() if each["data-do"] != "fight_end"])
            with suppress(RulesError):
                gm.do(button["data-do"], seed=random.randrange(10**9), **json.loads(button.get("data-with", "{}")))
            yield


def measure(bench):
    page = unshared(bench.browser.new_page(**PHONE, service_workers="block"))
    page.context.route(
        "**/worker.js",
        lambda route: route.fulfill(content_type="text/javascript", body=WATCH_THE_MEMORY + route.fetch().text()),
    )
    page.goto(f"{bench.address}tools/dice/")
    page.wait_for_selector("html[data-engine=ready]")

    def ask(request):
        reply, _ = page.evaluate(ASK, request)
        if "error" in reply:
            raise RulesError(reply["error"])
        return reply

    megabytes = {}
    with patch("rules.api.handle", ask):
        for done, _ in zip(range(1, ALL + 1), _evening(ask), strict=False):
            if done in (FIRST, ALL):
                (worker,) = [each for each in page.workers if each.url.endswith("/worker.js")]
                megabytes[done] = worker.evaluate("memory.buffer.byteLength") / 1e6
    page.close()
    yield Figure(f"Worker memory after {ALL:,} rolls and fight actions", megabytes[ALL], megabytes[FIRST], "MB", 1.1)
