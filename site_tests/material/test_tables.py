"""The GM's random tables: how they are read, rolled, fought and exported."""

import json
import textwrap

import pytest
from bs4 import BeautifulSoup

import rules
from rules import api
from rules.engine import RulesError
from rules.material.pasting import read_paste
from rules.material.table import read
from rules.material.table.rolling import DEEPEST, MOST_ROLLS
from rules.play.fight.named import foes_named
from rules.records.fight import Side
from rules.saves.delve import DELVE
from rules.saves.fight import FIGHT
from site_tests.material_kept import records
from site_tests.screening import button, table, tap

BOOK = api.campaign_of()
THREE = {"Rats": "1/2", "Bats": "1/3", "Cats": "1/6"}
EVEN = dict.fromkeys(THREE, "1/3")
PASSAGE = "# Table: Passage\n\n1-3 1d6 goblins arguing over a boot\n4-5 A cold wind\n6 Roll twice\n"
PASSAGE_ID = "my-table-passage"


def tables(text):
    pasted = read_paste(BOOK, text)
    assert not pasted.strays
    return [read(each.piece) for each in pasted.readings]


def odds_by_tool(text):
    return api.handle({"op": "tool", "tool": "table", "inputs": {"text": text}})["odds"]["chances"]


def chances(text):
    """By the tool, which must agree with the page of material."""
    found = odds_by_tool(text)
    kept = tables(f"# Table: Mine\n{text}")[0]
    assert found == {row.text: str(kept.chance_of(row)) for row in kept.rows}
    return found


def holding(text, app="material", **params):
    gm = table()
    gm.saves |= records(text)
    return gm.open(app, **params)


def rolled(text, *faces):
    gm = holding(text)
    gm.do("table_roll", table=next(iter(records(text))).removeprefix("material/"), faces=faces)
    return " ".join(BeautifulSoup(gm.reply["told"], "html.parser").get_text().split())


def offered(gm, label):
    (found,) = (each for each in BeautifulSoup(gm.reply["told"], "html.parser")("button") if each.text == label)
    return {"action": found["data-do"], **json.loads(found["data-with"])}


@pytest.mark.parametrize(
    "text",
    [
        "| d6 | Result |\n|---|---|\n| 1-3 | Rats |\n| 4-5 | Bats |\n| 6 | Cats |",
        "d6 | Result\n:-: | --\n1–3 | Rats\n4–5 | Bats\n6 | Cats",
        "| | |\n|-|-|\n| **d6** | **Result** |\n| **1 – 3** | Rats |\n| **4 – 5** | Bats |\n| **6** | Cats |\n| | |",
        "| d6 | Result |\n|---|---|\n1-3 |\nRats |\n4-5 |\nBats |\n6 |\nCats |",
        "| 1-3 | Rats |\n|---|---|\n| 4-5 | Bats |\n| 6 | Cats |",
        "| `dice: 1d6` | Result |\n|-|-|\n| 1-3 | Rats |\n| 4-5 | Bats |\n| 6 | Cats |\n\n^vermin",
        "| 1-3 | 4-5 | 6 |\n|-|-|-|\n| Rats | Bats | Cats |",
        "d6\t1-3\t4-5\t6\nResult\tRats\tBats\tCats",
        "d6\tResult\n1-3\tRats\n4-5\tBats\n6\tCats",
        "Rats\t1-3\nBats\t4-5\nCats\t6",
        "Roll,Result\n1-3,Rats\n4-5,Bats\n6,Cats",
        '\ufeffsep=;\r\nVermin;\r\n;\r\n"d6";"Result"\r\n"1-3";"Rats"\r\n"4-5";"Bats"\r\n"6";"Cats"\r\n;\r\n',
        '"1,2,3",Rats\n"4,5",Bats\n6.0,Cats',
        "1,2,3,Rats\n4,5,Bats\n6,Cats",
        "From,To,Result\n1,3,Rats\n4,5,Bats\n6,,Cats",
        "1\t3\tRats\n4\t5\tBats\n6\t6\tCats",
        "Result;Weight\nRats;3\nBats;2\nCats;1",
        "1-3. Rats\n4-5. Bats\n6. Cats",
        "Vermin (d6)\n1 to 3: Rats\n4 or 5: Bats\n6: Cats",
        "## Vermin\n\n- **1-3** Rats\n- **4-5** Bats\n- **6** Cats",
        "1-3\nRats\n4-5\nBats\n6\nCats",
        "1-3: Rats 4-5: Bats\n6: Cats",
        '1-3, "Rats"\n4-5, "Bats"\n6, "Cats"',
        "Vermin,6\nWhat,d6\nRats,1-3\nBats,4-5\nCats,6",
        "One check a turn: d20 needs 15\n1-3: Rats\n4-5: Bats\n6: Cats",
        "1-3 Rats\n4-5 Bats\n6 Cats\n*Only at night.",
        "Rats (1–3)\nBats (4–5)\nCats (6)",
        "Check with a d20 on entering.\n\n1-3 Rats\n4-5 Bats\n6 Cats",
    ],
)
def test_one_table_has_the_same_odds_in_every_layout(text):
    assert chances(text) == THREE


@pytest.mark.parametrize(
    "text",
    [
        "1. Rats\n2. Bats\n3. Cats",
        "1) Rats\n\n2) Bats\n\n3) Cats",
        "1. Rats\n1. Bats\n1. Cats",
        "1. Rats 2. Bats 3. Cats",
        "1Rats\n2Bats\n3Cats",
        "1 check a turn\n\n1: Rats\n2: Bats\n3: Cats",
        "Rats\nBats\nCats",
        "- Rats\n- Bats\n- Cats",
        "-Rats\n-Bats\n-Cats",
        "Cellar encounter table\nRats\nBats\nCats",
        "Vermin:\n• Rats\n• Bats\n• Cats",
        "Vermin\n\nRats\nBats\nCats",
        "d3 Vermin\nRats\nBats\nCats",
        "| Vermin |\n|-|\n| Rats |\n| Bats |\n| Cats |",
    ],
)
def test_a_list_gives_each_line_the_same_chance(text):
    assert chances(text) == EVEN


@pytest.mark.parametrize(
    ("text", "rats"),
    [
        ("01–15 Rats\n16–00 Bats", "3/20"),
        ("d%\n01-99 Bats\n00 Rats", "1/100"),
        ("d100\n00-24 Rats\n25-99 Bats", "1/4"),
        ("2d6\n2-10 Bats\n11,12 Rats", "1/12"),
        ("2-6 Bats\n7 Rats\n8-12 Cats", "1/6"),
        ("3-17 Bats\n18 Rats", "1/216"),
        ("2d6\n2-8 Bats\n9+ Rats", "5/18"),
        ("2-5 Bats\n6-8 Cats\n9+ Rats", "5/18"),
        ("2d6\n6- Rats\n7-9 Bats\n10+ Cats", "5/12"),
        ("2d6\n≤3 Rats\n4-9 Bats\n≥10 Cats", "1/12"),
        ("d10\n1-8 Bats\n9 or more Rats", "1/5"),
        ("d10\n1-9 Bats\n0 Rats", "1/10"),
        ("d66\n11-26 Rats\n31-66 Bats", "1/3"),
        ("11-16 Rats\n21-66 Bats", "1/6"),
        ("d4+d6\n2-5 Rats\n6-10 Bats", "5/12"),
        ("2d6kh1\n1-5 Bats\n6 Rats", "11/36"),
        ("Roll 2d6 and take the lower.\n\n|d6|What|\n|-|-|\n|1-5|Bats|\n|6|Rats|", "1/36"),
        ("d8\n1-3 Bats that squeak as they go\nby\n4-6 Cats that have been put out for\nthe night\n7-8 Rats", "1/4"),
        ("|d4|What|||\n|-|-|-|-|\n|1|Bats|3|Dogs|\n|2|Cats|4|Rats|", "1/4"),
        ("Roll a d4 and a d6 on this table.\n2-5 Rats\n6-10 Bats", "5/12"),
        ("1-99,Bats\n0,Rats", "1/100"),
        ("|d4|d6|What|\n|-|-|-|\n|1|-|Bats|\n|2-3|1-2|Rats|\n||3-6|Cats|\n|4|1|Dogs|\n||2-6|Hogs|", "1/6"),
        ("25% Rats\n75% Bats", "1/4"),
        ("Rats (10%)\nBats (90%)", "1/10"),
        ("1,1\tRats\n1,2\tBats\n1,3\tCats\n2,1\tDogs\n2,2\tFrogs\n2,3\tHogs", "1/6"),
    ],
)
def test_the_dice_come_from_the_heading_or_the_rows(text, rats):
    assert chances(text)["Rats"] == rats


def test_counts_under_a_die_that_has_a_side_for_each_are_a_plain_list():
    assert chances("d3\n1-4 orcs\n1-6 rats\n2-8 wolves") == dict.fromkeys(["1-4 orcs", "1-6 rats", "2-8 wolves"], "1/3")


def test_rows_that_say_the_same_add_up_in_the_tool():
    assert odds_by_tool("Rats\nBats\nRats") == {"Rats": "2/3", "Bats": "1/3"}


def test_four_halves_side_by_side_are_one_table():
    text = "|||||||||\n|-|-|-|-|-|-|-|-|\n|1|A|3|C|5|E|7|G|\n|2|B|4|D|6|F|8|H|"
    assert [row.text for row in tables(text)[0].rows] == list("ABCDEFGH")


def test_a_row_keeps_its_other_columns_its_wrapped_lines_and_its_bold():
    (wide,) = tables("d2\tSpring\tWinter\n1\tRain\tSnow\n2\tSun\t-")
    assert (wide.heading, [row.text for row in wide.rows]) == ("Spring", ["Rain (Winter: Snow)", "Sun"])
    (wrapped,) = tables("1. A pedlar who has lost his way and\noffers a map\n2:**Rats** in the walls")
    assert [row.text for row in wrapped.rows] == [
        "A pedlar who has lost his way and offers a map",
        "**Rats** in the walls",
    ]


@pytest.mark.parametrize("text", ["d2,Who,Number\n1,Orcs,2d4\n2,Wind,", "Number,d2,Who\n2d4,1,Orcs\n,2,Wind"])
def test_a_column_of_counts_may_stand_anywhere(text):
    assert chances(text) == {"Orcs (Number: 2d4)": "1/2", "Wind": "1/2"}


def test_several_tables_in_one_paste_are_parted_and_named():
    text = "Smells\nRoll 2d4:\n2-5 Tar\n6-8 Smoke\nSounds\nRoll 2d4:\n2-3 Drip\n4-8 Bang\nSights\n1 Mist\n2 Glow"
    found = [(each.name, str(each.dice), each.rows[-1].text) for each in tables(text)]
    assert found == [("Smells", "2d4", "Smoke"), ("Sounds", "2d4", "Bang"), ("Sights", "1d2", "Glow")]


def test_a_note_under_one_table_is_not_the_name_of_the_next():
    found = tables("Hats\n1 Cap\n2 Hood\n(None in summer)\nShoes\n1 Clog\n2 Boot")
    assert [(each.name, each.rows[-1].text) for each in found] == [("Hats", "Hood"), ("Shoes", "Boot")]


def test_rolls_that_run_into_counts_are_told_by_counting():
    (found,) = tables("11 ogre\n22d6 rats\n3A cold wind\n412 bats\n5Fog\n61d4 cats")
    assert [row.text for row in found.rows] == ["1 ogre", "2d6 rats", "A cold wind", "12 bats", "Fog", "1d4 cats"]


def test_two_lines_that_start_with_a_number_do_not_make_a_long_list_numbered():
    lines = [f"A stranger asks the way to gate {n}." for n in range(20)]
    lines[4], lines[15] = "7 of the lamps go out.", "90 of the bells ring."
    assert [row.text for row in tables("\n".join(lines))[0].rows] == lines


def test_indented_lists_are_parted_too():
    assert [each.name for each in tables("d2 Hats\n\n  1. Cap\n  2. Hood\n\nd2 Shoes\n\n  1. Clog\n  2. Boot")] == [
        "Hats",
        "Shoes",
    ]


def test_a_long_list_of_sentences_is_a_table_and_a_few_paragraphs_are_not():
    lines = [f"A stranger asks the way to gate {n}, and will not say why." for n in range(10)]
    assert len(tables("\n".join(lines))[0].rows) == 10
    assert read_paste(BOOK, "\n\n".join(lines)).strays and read_paste(BOOK, "\n".join(lines[:4])).strays
    assert read_paste(BOOK, textwrap.fill(" ".join(lines * 2).lower(), 70)).strays


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("| d6 | What |\n|-|-|\n| 1-2 | Rats |\n| 4-6 | Bats |", r"no row has 3\."),
        ("1;Rats\n2;Bats\n4;Cats", r"no row has 3\."),
        ("1. Rats\n2. Bats\n4. Cats", r"no row has 3\."),
        ("01–15 Rats\n21–00 Bats", "no row has 16 to 20"),
        ("2d6\n2 Rats\n3-11 Bats", "no row has 12"),
        ("d66\n11-26 Rats\n32-66 Bats", "no row has 31"),
        ("d6\nRats\nBats\nCats", "no row has 4"),
        ("Roll a d6 on this table.\n1. Rats\n2-5. Bats", "no row has 6"),
        ("Roll\tForm (d100)\n01-40\tRats\n41-75\tBats", "no row has 76 to 100"),
        ("d6\n1-3 Rats\n3-6 Bats", "Two rows have 3:"),
        ("1,Rats\n2,Bats\n2,Cats\n3,Dogs", "Two rows have 2:"),
        ("2d6\n2-9 Rats\n9+ Bats", "Two rows have 9:"),
        ("d6\n1-3 Rats\n4-7 Bats", "row for 7"),
        ("50% Rats\n20% Bats\n10% Cats", "add up to 80%"),
        ("d6,Result\n02-Jan,Rats\n04-Mar,Bats\n06-May,Cats", "date “02-Jan”"),
        ("d6\tResult\n1/3/2024\tRats\n4/6/2024\tBats", "date “1/3/2024”"),
        ("1E+00,Rats\n2E+00,Bats\n3E+00,Cats", "scientific notation, as “1E\\+00”"),
        ("d4\tResult\n1.00E+00\tRats\n2\tBats\n3-4\tCats", "scientific notation"),
        ("Rats;1,00E+00\nBats;2,00E+00\nCats;3,00E+00", "scientific notation"),
        ("1 ogre\n2 orcs\n3 rats", "the roll or how many"),
    ],
)
def test_a_gap_an_overlap_or_an_ambiguity_is_refused_by_name(text, reason):
    with pytest.raises(RulesError, match=reason):
        rules.run("table", text=text)
    with pytest.raises(RulesError, match=reason):
        tables(text)


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Weather\nRain\nSun\nFog\nSnow", "“Weather” is read as a row"),
        ("Rats\t75\nBats\t20\nCats\t10", "“10” are not read as odds"),
        ("1-8 Rats\n9+ Bats", "1d10 is a guess"),
        ("01-40 Rats\n41-75 Bats", "stop at 75"),
        ("Rats, Bats, Cats", "only one row"),
        ("Roll for each column.\n1 Red Grey\n2 None Blue", "one whole row"),
        ("0 Rats\n1-6 Bats\n7 Cats", "start at 0"),
        ("Rats\nBats\n*0.1 Cats", "“*0.1” are not read as odds"),
        ("1-2 Ada 1 Smith\n3-5 Bo 2-3 Cook\n6 Cy 4-6 Monk", "another table beside"),
        ("2-10 Rats\n11-20 Bats", "If d8+d12 is meant"),
        ("Hair,Eyes\nRed,Grey\nFair,Blue", "“Hair, Eyes” is read as a row"),
        ("Hair,Eyes\nRed,Grey\nFair,Blue\nDark,Green\nNone,Black", "read as the headings"),
        ("1. Rats\n2. Bats\nThen go on to the next table.", "note under the table"),
    ],
)
def test_a_guess_is_remarked_on(text, doubt):
    assert doubt in " ".join(read_paste(BOOK, f"# Table: Mine\n{text}").readings[0].remarks)


def test_the_tool_rolls_the_dice_in_a_result_and_names_its_foes():
    text = "1. 2d4 goblins\n2. 2d4 goblins"
    reply = api.handle({"op": "tool", "tool": "table", "inputs": {"text": text}, "seed": 1})
    count = int(reply["facts"]["result"].removesuffix(" goblins"))
    assert reply["outcome"] == "2d4 goblins" and 2 <= count <= 8 and reply["facts"]["foes"] == f"{count} goblin"


def test_dice_that_count_are_rolled_and_damage_is_not():
    text = "# Table: Loft\n1. `dice: 1d4`+1 darts for 1d6 damage each\n2. Dust"
    assert "4 darts for 1d6 damage each" in rolled(text, 1, 3)


@pytest.mark.parametrize("call", ["[[Smells]]", "Roll on the Smells table", "`dice: [[Smells]]`"])
def test_a_row_calls_another_table(call):
    text = f"# Table: Air\n1. Still\n2. {call}\n\n# Table: Smells\n1. Tar\n2. Wet wool"
    assert rolled(text, 2, 2).startswith("Wet wool")


def test_rolling_twice_passes_over_the_row_that_said_so():
    assert "A cold wind; 2 goblins" in rolled(PASSAGE, 6, 6, 4, 1, 2)


def test_a_link_to_no_table_stays_as_words_and_is_remarked_on():
    text = "# Table: Air\n1. Still\n2. You are [[Ailments|queasy]]"
    assert "no table called “queasy”" in read_paste(BOOK, text).readings[0].remarks[0]
    assert rolled(text, 2).startswith("You are queasy") and "no table called" in rolled(text, 2)


def test_a_loop_with_no_way_out_is_refused():
    with pytest.raises(RulesError, match=r"never end.*“Hen” and “Egg”"):
        rules.run("table", text="# Table: Hen\n1. [[Egg]]\n2. Roll again\n# Table: Egg\n1. [[Hen]]\n2. [[Egg]]")


def test_a_loop_with_a_way_out_stops_at_the_limits():
    assert f"limit of {DEEPEST} deep" in rolled("# Table: Hen\n1. [[Hen]]\n2. Egg", *[1] * (DEEPEST + 1))
    assert f"limit of {MOST_ROLLS} rolls" in rolled("# Table: Hen\n1. Roll again\n2. Egg", *[1] * MOST_ROLLS)


@pytest.mark.parametrize(
    ("result", "foes"),
    [
        ("3 orcs arguing with an ogre", "3 orc; 1 ogre"),
        ("Goblin (4)", "4 goblin"),
        ("Goblin (Number: 4)", "4 goblin"),
        ("Rats, Giant 3", "3 giant rat"),
        ("Orcs 2-8", "2-8 orc"),
        ("The tracks of an ogre", ""),
        ("A dead goblin", ""),
    ],
)
def test_a_result_names_only_those_who_are_there(result, foes):
    assert foes_named(BOOK, result) == foes


@pytest.mark.parametrize("app", ["material", "screen"])
def test_a_result_starts_a_fight_with_as_many_as_were_rolled(app):
    gm = holding(PASSAGE, app)
    gm.do("table_roll", table=PASSAGE_ID, faces=[2, 4])
    fight = offered(gm, "Fight 4 × Goblin")
    gm.do(**fight)
    with pytest.raises(RulesError, match="already"):
        gm.do(**fight)
    assert sum(each.side is Side.FOES for each in gm.store.get(FIGHT).participants) == 4
    assert gm.reply.get("goto") == "table/screen/?tab=fight" if app == "material" else gm.params == {"tab": "fight"}


@pytest.mark.parametrize("line", ["AC7/2HD/1xBite 1d6", "7AC/2HD/Bite 1d6", "AC7, HD2, bite 1d6"])
def test_a_stat_line_with_no_spaces_keeps_its_damage_and_starts_a_fight(line):
    gm = holding(f"# Table: Yard\n1. 2 mud dogs ({line})\n2. Dust")
    gm.do("table_roll", table="my-table-yard", faces=[1])
    gm.do(**offered(gm, "Fight 2 × Mud dog"))
    assert sum(each.side is Side.FOES for each in gm.store.get(FIGHT).participants) == 2


def test_a_result_can_wait_as_an_encounter():
    gm = holding(PASSAGE, "screen")
    gm.do("table_roll", table=PASSAGE_ID, faces=[2, 4])
    gm.do(**offered(gm, "Meet them"))
    assert "4 goblins arguing over a boot" in gm.page.select_one("#explore-meeting").text


def test_a_table_serves_for_wandering_monsters_until_it_is_deleted():
    gm = holding(PASSAGE, open=PASSAGE_ID)
    tap(gm, "Use for wandering monsters")
    roll = button(gm.open("screen", tab="explore"), "Roll on the table")
    assert "A cold wind" in gm.do(**roll, faces=[4]) and not gm.store.get(DELVE).meeting
    del gm.saves[f"material/{PASSAGE_ID}"]
    with pytest.raises(RulesError, match="no longer in your material"):
        gm.do(**roll)
    gm.saves |= records(PASSAGE)
    gm.do(**roll, faces=[1, 5])
    assert [(each.monster, each.count) for each in gm.store.get(DELVE).meeting.foes] == [("goblin", 5)]


def test_a_table_for_outdoors_brings_daylight():
    gm = holding(f"{PASSAGE}\nWhere: outdoors", open=PASSAGE_ID)
    tap(gm, "Use for wandering monsters")
    assert gm.store.get(DELVE).lit


def exported(text, id):
    (gm := holding(text)).do("table_export", table=id)
    name, text = gm.reply["download"]
    assert name == f"fvtt-RollTable-{id}.json"
    return json.loads(text)


def test_the_export_has_the_dice_the_ranges_and_inline_rolls():
    document = exported("# Table: Pit\n2d6\n2,12 1d6 x 10 sp\n3-8 Dust %% Cursed. %%\n9-11 [[Pit]]", "my-table-pit")
    assert (document["name"], document["formula"]) == ("Pit", "2d6")
    assert [(each["range"], each["description"]) for each in document["results"]] == [
        ([2, 2], "[[/r 1d6 * 10]] sp"),
        ([12, 12], "[[/r 1d6 * 10]] sp"),
        ([3, 8], "Dust"),
        ([9, 11], "roll on Pit"),
    ]


def test_the_export_spells_out_a_d66_and_keeps_text_as_text():
    document = exported("# Table: Pit\n11-16 <b>Tar</b>\n21-66 @Macro[x]", "my-table-pit")
    first, second = document["results"]
    assert document["formula"] == "(1d6 * 10) + 1d6" and (first["weight"], second["weight"]) == (6, 30)
    assert "<b>" not in first["description"] and "@Macro[" not in second["description"]


def test_two_tables_whose_rolls_are_set_right_stay_apart():
    text = "d4  Hats\n  1  Cap\n2-4  Hood\n\nd4  Shoes\n 1-2  Clogs\n 3-4  Boots"
    assert [[row.text for row in each.rows] for each in tables(text)] == [["Cap", "Hood"], ["Clogs", "Boots"]]


def test_dice_in_a_row_of_cells_above_the_headings_are_not_the_tables():
    (found,) = tables("Coins\t3d6 x 10\t2d4\nd20\tGems\tMore\n1-10\tAgate\tNothing\n11-20\tJet\tA map")
    assert str(found.dice) == "1d20"
    assert "3d6 x 10" in found.before


def test_six_rows_of_a_d66_are_not_a_d6_that_lost_its_spaces():
    (found,) = tables("11-16 Rats\n21-26 Bats\n31-36 Cats\n41-46 Gnats\n51-56 Hats\n61-66 Mats")
    assert (found.dice.bounds, found.rows[0].text) == ((11, 66), "Rats")


def test_paragraphs_are_a_table_only_under_a_title_that_says_so():
    said = ["The miller keeps a bear.", "Nobody comes back from the weir.", "The ferry runs by itself at night."]
    (found,) = tables("\n\n".join(["Rumours at the inn", *said]))
    assert (found.name, [row.text for row in found.rows]) == ("Rumours at the inn", said)
    assert read_paste(BOOK, "\n\n".join(["A night at the inn", *said])).strays


def test_lists_within_rows_do_not_hide_the_rolls():
    (found,) = tables("1-3Wary:\n  1. Flees.\n  2. Hides.\n4-5Calm:\n  1. Sleeps.\n  2. Trades.\n6Rash")
    assert [(row.numbers, row.text[:4]) for row in found.rows] == [("1–3", "Wary"), ("4–5", "Calm"), ("6", "Rash")]
