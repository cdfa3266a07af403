"""Exact odds beside icepool. Each try has a process of its own, because icepool remembers what it has worked out."""

import subprocess
import sys
from statistics import median

from site_tests.benchmarks.bench import ROOT, RUNS, Figure


def _milliseconds(imports, work):
    code = f"import time; {imports}; start = time.perf_counter(); {work}; print(time.perf_counter() - start)"
    return median(1000 * float(subprocess.check_output([sys.executable, "-c", code], cwd=ROOT)) for _ in range(RUNS))


def measure(bench):
    for typed, theirs, faster in (("100d6", "100 @ d6", 20), ("20d6kh10", "d6.highest(20, 10)", 3)):
        ours = _milliseconds("from rules.engine import Dice; Dice('2d4kh1')", f"Dice({typed!r}).weights()")
        yield Figure(
            f"Odds of {typed}",
            ours,
            _milliseconds("from icepool import d6, d4; d4.highest(2)", theirs),
            "ms",
            1 / faster,
        )
