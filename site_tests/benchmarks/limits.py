"""Processor time and memory at the limits of input, beside what they are allowed."""

from site_tests.benchmarks.bench import Figure
from site_tests.fuzz.limits import CAP, answered


def measure(bench):
    past, inside = answered("past"), answered("inside")
    backups = [case for case in inside if "backup" in case["name"]]
    maps = [case for case in inside if case["tool"] == "route"]
    others = [case for case in inside if case not in backups + maps]
    groups = {"refusal": past, "answer": others, "map": maps, "restore": backups}
    for kind, cases in groups.items():
        slowest = max(cases, key=lambda case: case["seconds"])
        yield Figure(f"Slowest {kind} ({slowest['name']})", 1000 * slowest["seconds"], 1000, "ms", 1)
    yield Figure("Memory at the limits", max(case["megabytes"] for case in past + inside), CAP / 2**20, "MB", 1)
