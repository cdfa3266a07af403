"""Measures the book beside its baselines in one run: python -m site_tests.benchmarks [GROUP...]

A group is a file in this folder with a `measure(bench)` that yields Figures. A run of every group writes the manual's
table.
"""

import os
import platform
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from site_tests.benchmarks.bench import ROOT, Bench

MANUAL = ROOT / "docs/manual/speed.md"
MARK = "<!-- make bench -->"

groups = sys.argv[1:] or sorted(path.stem for path in Path(__file__).parent.glob("[!_]*.py") if path.stem != "bench")
rows = ["| Figure | Measured | Baseline | Ratio | Target |", "|---|---|---|---|---|"]
with TemporaryDirectory() as folder, Bench(Path(folder)) as bench:
    for group in groups:
        for figure in import_module(f"site_tests.benchmarks.{group}").measure(bench):
            rows.append(figure.row)
            print(figure.row, flush=True)
    machine = f"{os.cpu_count()} cores of {platform.machine()}, Python {platform.python_version()}"
    rows += ["", f"Measured on {machine} and Chromium {bench.browser.version.partition('.')[0]}."]

if not sys.argv[1:]:
    before, _, after = MANUAL.read_text(encoding="utf-8").split(MARK)
    MANUAL.write_text(MARK.join([before, "\n\n{}\n\n".format("\n".join(rows)), after]), encoding="utf-8")
