"""Stat blocks that are garbled, made of loose pieces, or made up at random."""

import re
import textwrap
from collections import Counter
from dataclasses import replace

from rules.engine import Dice
from rules.material.stat_blocks import has_stats, read_blocks
from rules.material.stat_blocks.plain import mended, plain
from site_tests.fuzz.asking import ask
from site_tests.fuzz.junk import TEXTS, fuzzed, garbled
from site_tests.stat_blocks import STYLES, figures

PIECES = sorted({*re.findall(r"\w+|\W", " ".join(STYLES)), "\n\n", "|", "\t", "½", "☐", "# ", "0d0", "99d999", "9-2"})
LAYOUTS = (
    "{name} ({count}): HD {hd}; AC {down}[{up}]; Atk {times} hooks ({hook}), beak ({beak}); Move {move}; Morale {ml}",
    "{count} {name}\nHit Dice: {hd}\nArmor Class: {down} [{up}]\nAttacks: {times} hooks ({hook}) and beak ({beak})\n"
    "Move: {move}\nMorale: {ml}",
    "{count} {name}\nAC {down} [{up}], HD {hd}*, Att {times} × hook ({hook}), 1 × beak ({beak}), "
    "MV {turn}' ({round}'), SV D12 W13 P14 B15 S16 (2), ML {ml}",
    "{count} {name} (AC {down}, HD {hd}, #AT {blows}, D {listed}, MV {turn}' ({round}'), Save F1, ML {ml})",
    "{count} {name}: AC {up}, HD {hd}, #At {times} hooks, 1 beak, Dam {hook} hook, {beak} beak, Mv {round}', Ml {ml}",
    "{count} {name} (AC{down}/{hd}HD/{turn}'/{times}xHook {hook}, beak {beak}/ML{ml})",
)


def any_paste(random):
    if random.random() < 0.3:
        return " ".join(random.choice([*PIECES * 9, *TEXTS]) for _ in range(random.randint(1, 80)))
    styles = random.sample(list(STYLES), random.randint(1, 3))
    return random.choice(["\n", "\n\n", " "]).join(garbled(random, each) for each in styles)


def words(text):
    return Counter(re.findall(r"[^\W\d_]+", plain(mended(text))))


@fuzzed(400)
def test_every_word_of_any_paste_is_in_a_stat_block_or_set_aside(random):
    found, refused, stray = read_blocks(text := any_paste(random))
    assert has_stats(text) == bool(found or refused)
    kept = "\n".join([*(each.text for each in found), *stray])
    assert refused or not words(text) - words(kept), text


@fuzzed(300)
def test_a_strange_word_anywhere_in_a_stat_block_is_shown(random):
    parts = random.choice(list(STYLES)).split(" ")
    parts.insert(random.randrange(len(parts) + 1), "zorp")
    found, refused, stray = read_blocks(text := " ".join(parts))
    shown = repr([*(replace(each, text="") for each in found), *stray])
    assert refused or "zorp" in shown.lower(), text


@fuzzed(300)
def test_any_figures_read_back_from_each_layout_at_any_width(random):
    down, move, times = random.randint(-4, 9), random.choice([3, 6, 9, 12, 15, 18, 24]), random.randint(2, 4)
    hook, beak = (f"{random.randint(1, 4)}d{random.choice([4, 6, 12])}{random.choice(['', '+1', '-1'])}" for _ in "hb")
    hd, count = f"{random.randint(1, 20)}{random.choice(['', '+1', '+3', '-1'])}", random.choice(["2", "12", "2d6"])
    blows, ml = [*[hook] * times, beak], random.randint(2, 12)
    given = {"name": "Fen gribs", "count": count, "hd": hd, "down": down, "up": 19 - down, "ml": ml, "move": move}
    given |= {"times": times, "hook": hook, "beak": beak, "blows": len(blows), "listed": "/".join(blows)}
    lines = random.choice(LAYOUTS).format(**given, turn=move * 10, round=move * 10 // 3).split("\n")
    width = random.randint(30, 120)
    text = "\n".join(textwrap.fill(line, width, break_on_hyphens=False, break_long_words=False) for line in lines)
    (block,) = read_blocks(text).found
    usual = " ".join(str(Dice(each)) for each in blows)
    assert (figures(block), block.unread) == (("Fen grib", count, hd, 19 - down, usual, None, move, ml), ()), text


@fuzzed(150)
def test_the_tool_answers_or_refuses_any_paste(random):
    reply = ask(op="tool", tool="stat-block", inputs={"text": any_paste(random)}, seed=1, html="form", roll=True)
    assert "error" in reply or reply["html"]
