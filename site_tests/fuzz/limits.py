"""Requests at the limits: some just past one, and the costliest known inside them.

`python -m site_tests.fuzz.limits past` (or `inside`) answers them under a cap on memory, a line of JSON each.
"""

import json
import resource
import subprocess
import sys
import time
import zlib
from base64 import urlsafe_b64encode
from pathlib import Path

from rules import api
from rules.book import BOOK
from rules.engine import RulesError, campaign_file
from rules.saves import CHARACTER, sharing

CAP = 512 * 2**20
ROOT = Path(__file__).parents[2]
HERO = json.loads((ROOT / "site_tests/fixtures/character-format-1.json").read_text(encoding="utf-8"))


def tool(name, **inputs):
    return {"op": "tool", "tool": name, "inputs": inputs, "seed": 1, "html": "form"}


def pasted(text):
    return {"op": "app", "app": "characters", "do": "take_in", "fields": {"pasted": text}}


def material(text):
    """Saves what is in the box."""
    draft = json.dumps({"format": 1, "id": "paste", "text": text})
    return {"op": "app", "app": "material", "do": "material_save", "saves": {"writing/paste": draft}}


def hexes(count, word="desert"):
    return "\n".join(f"{n // 200:03}.{n % 200:03} {word}" for n in range(count))


def listed(count, words="Rats"):
    return "\n".join(f"{n + 1}. {words} {n}" for n in range(count))


def backup(count, **changes):
    heroes = {f"character/c{n}": json.dumps(HERO | changes | {"id": f"c{n}"}) for n in range(count)}
    return json.dumps({"format": 1, "kind": "backup", "saves": heroes})


def bomb(megabytes):
    packer = zlib.compressobj(1)
    stream = b"".join(packer.compress(bytes(2**20)) for _ in range(megabytes)) + packer.flush()
    return f"#pc1.{urlsafe_b64encode(stream).decode()}"


def past():
    """Each with what its refusal must say."""
    yield "characters of dice", tool("dice", expr="1+" * 150 + "1"), "limit of 300 characters"
    yield "brackets", tool("dice", expr="(" * 21 + "1" + ")" * 21), "limit of 20 brackets"
    yield "dice", tool("dice", expr="1001d6"), "limit of 1,000 dice"
    yield "rolls", tool("dice", expr="101#d6"), "limit of 100 rolls"
    yield "sides", tool("dice", expr="d1000001"), "limit of 1,000,000 sides"
    yield "rerolls", tool("dice", expr="d1000000rr>1"), "limit of 10,000 throws"
    yield "total", tool("dice", expr="d1000000*d1000000*d1001"), "limit of 1,000,000,000,000,000 for a total"
    yield "field", tool("task", skill="x" * 4_001), "limit of 4,000 characters"
    yield "stat block text", tool("stat-block", text="Grib: HD 1; AC 7\n" * 1_200), "limit of 20,000 characters"
    yield "stat blocks", tool("stat-block", text="Grib: HD 1; AC 7\n" * 201), "limit of 200 kinds"
    yield "seed", tool("dice") | {"seed": 2**64 + 1}, "use 0 to 18446744073709551616"
    yield "route", tool("travel", route="desert*1000, hills"), "1,000 hexes"
    yield "days", tool("travel", route="mountains*1000", hours=1), "limit of 365 days"
    yield "map text", tool("route", map="#" * 2_000_001), "limit of 2,000,000 characters"
    yield "map hexes", tool("route", map=hexes(40_001)), "limited to 40,000 hexes"
    yield "map lines", tool("route", map="0101 plain\n" + "x\n" * 999_000), "limited to 60,000 lines"
    yield "map words", tool("route", map="0101 " + "x," * 999_000), "limited to 250,000 words"
    yield "search", tool("route", map=hexes(40_000), via="199.199,000.000," * 10), "160,000 hexes searched"
    yield "trails", tool("route", map="0101 plain" + "\n000.000-999.000 trail" * 41), "40,000 hexes in all"
    yield "waypoints", tool("route", map=hexes(2), via="0000," * 21), "20 waypoints"
    yield "table text", tool("table", text="x\n" * 50_001), "limit of 100,000 characters"
    yield "table lines", tool("table", text="x\n" * 49_000), "on 5,000 lines"
    yield "table rows", tool("table", text=listed(1_001)), "limited to 1,000 rows"
    yield "table row", tool("table", text="1. Rats\n2. " + "1 (" * 33_000), "limited to 2,000 characters"
    yield "table columns", tool("table", text=("1\t" * 20_000 + "\n") * 2), "limited to 30 columns"
    yield "table dice", tool("table", text="1-5 Rats\n6-10001 Bats"), "10,000 totals"
    yield "loose lines", material("AC 1/\n" * 83_000), "limit of 12,000 lines with no heading"
    yield "fields", material("(AC1/2HD)" * 55_000), "limit of 10,000 fields"
    yield "fields in a room", material("# Adventure: A\n## 1. Hall\n" + "AC 1/\n" * 10_001), "limit of 10,000 fields"
    yield "campaign name", tool("dice") | {"campaign": {"name": "x" * 101}}, "limited to 100 characters"
    yield "campaign link", tool("dice") | {"campaign": {"link": [["heat.on", "on"]] * 2_300}}, "20,000 characters"
    yield "campaign file", "#" * 100_001, "limited to 100,000 characters"
    yield "nested campaign file", "a = " + "[\n" * 49_000, "Line 49000"
    yield "campaign line", "a" + ".a" * 49_000 + " = 1", "limited to 1,000 characters"
    yield "request", pasted("x" * 20_000_000), "limited to 20,000,000 characters"
    yield "file", pasted("x" * 5_000_001), "limit of 5,000,000 characters"
    yield "nested file", pasted("[" * 300_000), "cut short or damaged"
    yield "empty lists", pasted("[" + "[]," * 1_600_000 + "[]]"), "limit of 300,000 lists and objects"
    yield "character", pasted(json.dumps(HERO | {"notes": "x" * 100_000})), "limited to 100,000 characters"
    yield "notes", pasted(json.dumps(HERO | {"notes": "x" * 10_001})), "limited to 10,000 characters"
    yield "arrivals", pasted(json.dumps([HERO] * 51)), "limit of 50 characters at a time"
    yield "records", pasted(backup(2_001)), "may hold 2,000 records"
    yield "compressed link", pasted(bomb(600)), "more than any character could"


def inside():
    for expr in (
        "1000d1000000",
        "1000d6!",
        "1000d10rr<10",
        "1000d1000kh500",
        "d499999",
        "d200000*2",
        "1000d2",
        "600d6",
    ):
        yield expr, tool("dice", expr=expr), ""
    yield "many costly rolls", tool("dice", expr=";".join(f"d{99_999 - n}" for n in range(42))), ""
    yield "a long sum", tool("dice", expr="+".join(["d9"] * 100)), ""
    yield "a long sum of nothing", tool("dice", expr="d1000000" + "+1" * 145), ""
    kinds = "\n".join(f"Grib: HD {n // 10 + 1}; AC {n % 10}; Atk bite (1d6 + poison)" for n in range(200))
    yield "the most stat blocks", tool("stat-block", text=kinds), ""
    yield "labels and no stat block", tool("stat-block", text="Grib: HD 1; AC 7\n" + "MV 1\n" * 3_900), ""
    yield "the most fields and no stat block", material("AC 1/\n" * 10_000), "Mend what the preview marks"
    yield "the most loose lines", material("1. x\n" * 12_000), "Mend what the preview marks"
    yield "the longest journey", tool("travel", route="plains*1000", hp=200), ""
    yield "a year of desert", tool("travel", route="desert*360", hp=200, con="d8"), ""
    yield "a desert with no halt", tool("travel", route="desert*1000", hp=200, hours=24, dress="heavy"), ""
    yield "a desert by cart", tool("travel", route="desert*150", hp=200, hours=16, mode="cart"), ""
    yield "the hardest day", tool("march", terrain="desert", hp=200, hours=24, pace="hurried", dress="heavy"), ""
    yield "the longest table", tool("table", text=listed(1_000, "1d6 goblins and 2d4 giant rats with 3d6 gp, " * 2)), ""
    yield "a table of calls", tool("table", text=listed(49, "roll on the " * 160)), ""
    yield "a table that calls itself", tool("table", text=f"# Table: A\n1-999 {'[[A]]' * 400}\n1000 End"), ""
    yield "the largest map", tool("route", map=hexes(40_000)), ""
    yield "the longest search", tool("route", map=hexes(40_000), via="199.199,000.000"), ""
    labelled = "\n".join(f'{line} "Place {n}"' for n, line in enumerate(hexes(40_000).split("\n")))
    yield "a mistyped place", tool("route", map=labelled, to="Plaice 20000"), "There is no place"
    yield "one hex on every line", tool("route", map="".join(f"0101 w{n}\n" for n in range(60_000))), ""
    yield "lines that say nothing", tool("route", map="0101 plain\n" + "x\n" * 59_000), ""
    yield "one long line", tool("route", map="0101 plain " + " ".join(f"w{n}" for n in range(249_000))), ""
    yield "one long word", tool("route", map="0101 plain\n" + "x" * 1_990_000), ""
    yield "trails that go nowhere", tool("route", map="0101 plain\n" + "0101-0101 trail\n" * 59_000), ""
    yield "the longest trails", tool("route", map="0101 plain" + "\n000.000-999.000 trail" * 40), ""
    every = "".join(f"{id} = {json.dumps(str(each.default))}\n" for id, each in BOOK.settings.items())
    yield "every setting in a file", every, ""
    spellings = "".join(f'"heat{" " * (n // 60)}.{" " * (n % 60)}on" = true\n' for n in range(1_500))
    yield "one setting in many spellings", spellings, ""
    yield "a campaign file of dots", "".join(f"a{n}{'.a' * 490} = 1\n" for n in range(100)), "There is no setting"
    yield "a long campaign link", tool("dice") | {"campaign": {"link": [["heat.light", "d6"]] * 1_600}}, ""
    yield "the largest backup", pasted(backup(2_000)), ""
    laden = HERO | {"gear": HERO["gear"] * 50, "notes": "x" * 10_000}
    yield "a backup of laden characters", pasted(backup(150, **laden)), ""
    links = (sharing.packed(CHARACTER.read(laden | {"id": f"c{n}"})) for n in range(50))
    yield "the most links", pasted("#" + "&".join(links)), ""


def _refusal(case):
    """A case is a request, or the text of a campaign file."""
    if not isinstance(case, str):
        return json.loads(api.answer(json.dumps(case))).get("error", "")
    try:
        campaign_file.read(case, BOOK)
    except RulesError as error:
        return str(error)
    return ""


def answered(group):
    """What became of each case of a group, in a process of its own under the cap."""
    lines = subprocess.check_output([sys.executable, "-m", "site_tests.fuzz.limits", group], cwd=ROOT, text=True)
    return [json.loads(line) for line in lines.splitlines()]


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP))
    for warming in (tool("travel"), pasted("")):
        _refusal(warming)
    for name, case, expected in {"past": past, "inside": inside}[sys.argv[1]]():
        start = time.process_time()
        told = {"name": name, "expected": expected, "refusal": _refusal(case), "seconds": time.process_time() - start}
        told["tool"] = case.get("tool") if isinstance(case, dict) else None
        print(json.dumps(told | {"megabytes": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024}), flush=True)
