"""Material in a game's folder: what is published plays on the site, and nothing else is in any file of it."""

import json
import re
import sys
from contextlib import chdir
from pathlib import Path
from types import SimpleNamespace

import pytest
from bs4 import BeautifulSoup

from macros import output
from macros.game import Game
from macros.game.material import checking
from macros.game.report import Fate
from macros.runtime import bundle
from rules import api
from rules.engine import RulesError
from rules.material import library
from rules.material.document import MOST_PIECES
from rules.saves.material import kept_pieces
from site_tests.games import make_game, secrets, unpacked
from site_tests.playing import Device

pytestmark = pytest.mark.usefixtures("few_fights")

LURKER = "# Monster: Cave lurker\nAC 6 [13], HD 2, Att 2 claws (1d4), MV 9, ML 8\n"
OMENS = "# Table: Omens\n\n1. Crows\n2. Thunder\n"
CRYPT = "# Adventure: Crypt\n{}\n## 1. Gate\nA door.\n\n## Table: Bones\n1. Skull\n2. Rib\n"


def private(piece):
    return piece.replace("\n", "\nPublic: no\n", 1)


@pytest.fixture
def read(tmp_path, monkeypatch, campaign):
    """Reads and checks a material folder with these files."""
    monkeypatch.chdir(tmp_path)

    def read(text="", **files):
        output.write(tmp_path / "material", {"a.md": text} if text else {})
        output.write(tmp_path / "material", {name.replace("_", "."): each for name, each in files.items()})
        material = Game(tmp_path).material(campaign)
        remarks = checking.check(material, campaign)
        return SimpleNamespace(
            names=[each.name for each in library.pieces_of(library.with_material(campaign, material.published))],
            text="\n".join(material.published),
            all=[each.name for each in library.pieces_of(material.added_to(campaign))],
            said=lambda fate: [(each.file.name, each.line, each.why) for each in remarks if each.fate is fate],
        )

    return read


@pytest.mark.parametrize(
    ("text", "published"),
    [
        (LURKER + OMENS, ["Cave lurker", "Omens"]),
        (private(LURKER) + OMENS, ["Omens"]),
        (LURKER + OMENS + "\n**Public:** No.", ["Cave lurker"]),
        (LURKER + "Public: not yet\n" + OMENS, ["Omens"]),
        ("Public: no\n\n" + LURKER + OMENS, []),
        ("---\npublish: false\n---\n" + LURKER + OMENS, []),
        ("---\ntitle: Caves\n---\n" + LURKER + OMENS, ["Cave lurker", "Omens"]),
        (LURKER + "%% publish: false %%\n" + OMENS, []),
        (CRYPT.format("") + OMENS, ["Omens"]),
        (CRYPT.format("Public: maybe") + OMENS, ["Omens"]),
        (CRYPT.format("%% Public: yes %%") + OMENS, ["Omens"]),
        (CRYPT.format("") + "Public: yes\n" + OMENS, ["Omens"]),
        (CRYPT.format("Public: yes") + OMENS, ["Bones", "Crypt", "Omens"]),
        (CRYPT.format("Public: yes") + "Public: no\n" + OMENS, ["Crypt", "Omens"]),
        (OMENS + CRYPT.format("").replace("# ", "## "), ["Omens"]),
        (CRYPT.format("") + "# Omens\n\n| d2 | Sign |\n|-|-|\n| 1 | Crows |\n| 2 | Thunder |\n", []),
    ],
)
@pytest.mark.parametrize("saved", [str, lambda text: text.replace("\n", "\r\n").encode("utf-8-sig")])
def test_what_is_marked_private_is_kept_back_and_still_counts_for_the_gm(read, text, published, saved):
    found = read(saved(text))
    assert found.names == published
    assert "Omens" in found.all
    assert ("Skull" in found.text) == ("Bones" in published)
    assert len(found.said(Fate.KEPT_BACK)) == len(found.all) - len(published)


def test_a_comment_left_open_hides_the_rest_of_its_file_and_is_pointed_at(read):
    found = read(OMENS + "%% a secret\n" + LURKER)
    assert (found.names, "secret" in found.text) == (["Omens"], False)
    assert [each[:2] for each in found.said(Fate.DOUBTFUL)] == [("a.md", 5)]


def test_a_fence_left_open_cannot_carry_an_adventure_into_the_piece_above(read):
    with pytest.raises(RulesError, match=r"a\.md, line 1: .*never closed"):
        read("# House rule: Torches\nThey burn.\n```\n" + CRYPT.format(""))


def test_text_with_no_heading_takes_its_files_name_unless_it_has_its_own(read):
    found = read(
        **{"tide-marks_csv": "d4,Find\n1-2,Weed\n3-4,Shells\n", "smells_tsv": "d2\tResult\n1\tTar\n2\tFish\n"},
        winds_txt="Winds at sea (d2)\n1. Calm\n2. Gale\n",
        eel_md="AC 8 [11], HD 1, Att bite (1d4), MV 6, ML 6\n",
        kennel_txt="2 fen wolves (HD 2, AC 7, bite 1d6)\n",
        blocks_txt="Mud man: HD 2; AC 7[12]; Atk fist (1d6)\n\nBog man: HD 3; AC 7[12]; Atk fist (1d6)\n",
    )
    assert found.names == ["Bog man", "Eel", "Fen wolf", "Mud man", "Smells", "Tide marks", "Winds at sea"]
    assert ("blocks.txt", 3, "Monster “Bog man”") in found.said(Fate.PUBLISHED)


def test_what_is_passed_over_is_named(read):
    found = read("\nDear diary.\n\n" + OMENS, map_png="", empty_md="")
    assert [each[:2] for each in found.said(Fate.IGNORED)] == [("a.md", 2), ("empty.md", None), ("map.png", None)]


@pytest.mark.parametrize(
    "public",
    [
        "# Table: Signs\n1. [[Omens]]\n2. Nothing\n",
        "# Table: Signs\n1. Roll twice on the omens table\n2. Nothing\n",
        "# Table: Signs\n| d2 Sky | d2 Ground |\n|-|-|\n| Rain | Roll on the omens table |\n| Sun | Mud |\n",
        "# House rule: Signs\nSee [[omens|this]].\n",
        "# House rule: Signs\nSee [this](rule:my-table-omens).\n",
        "# Adventure: Signs\nPublic: yes\nWandering: Omens\n\n## 1. Gate\nA door.\n",
    ],
)
def test_a_published_piece_may_not_lead_to_a_private_one(read, public):
    assert "Signs" in read(public, b_md=OMENS).names
    with pytest.raises(RulesError, match=r"material/a\.md, line \d: .* “Signs”: It is published, .* kept back"):
        read(public, b_md=private(OMENS))


def test_a_private_name_in_published_prose_is_a_warning_at_its_line(read):
    found = read("# House rule: Caves\n\nMind the roof.\n\nCave lurkers hang there.\n", b_md=private(LURKER))
    [(file, line, why)] = found.said(Fate.DOUBTFUL)
    assert (file, line, "kept back" in why) == ("a.md", 5, True)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (
            OMENS + "\n# Table: Gappy\nPublic: no\n\n| d6 | A |\n|-|-|\n| 1-2 | Tar |\n| 4-6 | Gold |",
            "a.md, line 6: Table",
        ),
        ("# House rule: Sun\n\nReplaces: haet\n\nIt burns.", "a.md, line 3: House rule “Sun”: .*heat"),
        (OMENS + OMENS.replace("Crows", "Owls"), "a.md, line 5: There is already .* at material/a.md, line 1"),
        ("# Table: ???\n", "a.md: The table at line 1"),
        (OMENS.encode("utf-16"), "a.md is not UTF-8"),
    ],
)
def test_a_refusal_names_the_file_and_the_line(read, text, fault):
    with pytest.raises(RulesError, match=fault):
        read(text)


def test_a_game_publishes_no_more_than_a_device_keeps(read):
    def rules(letter):
        return "".join(f"# House rule: {letter}{n}\nSo.\n" for n in range(MOST_PIECES // 2 + 1))

    with pytest.raises(RulesError, match=f"up to {MOST_PIECES}"):
        read(rules("a"), b_md=rules("b"))


def test_a_file_goes_into_the_browser_and_comes_back_to_the_folder_unchanged(read):
    text = "\n".join([private(LURKER) + "\nIt drops. %% Fire scares it. %%\n", OMENS, CRYPT.format("")])
    before = read(text)
    device = Device().open("material")
    device.do("material_write", text=text, which="paste")
    device.do("material_save")
    assert sorted(each.name for each in kept_pieces(device.store).values()) == ["Cave lurker", "Crypt", "Omens"]
    assert "Public" not in device.open("material", open="my-monster-cave-lurker").text
    device.do("material_download")
    saved = device.reply["download"][1]
    assert sorted(saved.split("\n")) == sorted(text.split("\n"))
    after = read(saved)
    assert (after.names, after.all, after.text) == (["Omens"], before.all, before.text)


@pytest.mark.parametrize(
    "top",
    [
        "Public: no\n\n",
        "%% publish: false %%\n",
        *(f"---\n{line}\n---\n" for line in ("publish: false", "publish: later", "tags:\n  - npc\n  - secret")),
    ],
)
def test_a_private_file_is_still_private_after_a_trip_through_the_browser(read, top):
    text = top + "\n".join([LURKER, OMENS + "Public: yes\n", CRYPT.format("Public: yes")])
    device = Device().open("material")
    device.do("material_write", text=text, which="paste")
    device.do("material_save")
    device.do("material_download")
    for found in (read(text), read(device.reply["download"][1])):
        assert (found.names, found.all) == ([], ["Bones", "Cave lurker", "Crypt", "Omens"])


def test_the_engine_reads_published_material_only_when_something_needs_it(monkeypatch):
    library.with_published.cache_clear()
    request = {"op": "tool", "edition": {"material": True}, "seed": 1}
    assert api.handle(request | {"tool": "task"})["lines"]  # With no such module to import.
    monkeypatch.setitem(sys.modules, library.PUBLISHED, SimpleNamespace(TEXTS=(LURKER,)))
    lines = api.handle(request | {"tool": "fight", "inputs": {"foes": "cave lurker"}})["lines"]
    assert any("Cave lurker" in line["text"] for line in lines)


def page(built_game, path):
    return BeautifulSoup((built_game / "site" / path / "index.html").read_text(), "html.parser")


def test_no_secret_is_in_any_built_byte(built_game):
    assert len(secrets(built_game / "material")) > 20
    assert {name for name, _ in secrets(built_game / "site")} == {
        "manual/own-site/index.html"
    }  # It prints its own example.


def test_the_published_text_comes_with_the_engines_last_archive_and_with_no_script(built_game):
    holders = [name for name, content in unpacked(built_game / "site") if b"It drops from the roof" in content]
    engine = "engine/rules" if bundle.obstacle() else "engine/rest"
    assert [re.sub(r"-\w+\.bin", "", name) for name in sorted(holders) if not name.endswith(".html")] == [
        engine,
        *(["rules.json"] if "rules.json" in holders else []),
        "search/search_index.json",
    ]


@pytest.mark.parametrize(
    ("id", "path", "words"),
    [
        ("my-monster-cave-lurker", "material/monsters/", "It drops from the roof"),
        ("my-monster-mill-eel", "material/monsters/", "bite"),
        ("my-spell-salt-ward", "material/spells/", "No slug"),
        ("my-item-éel-b-b-hook-龍", "material/items/", "{{ 1 + 1 }} <script>eels</script>"),
        ("my-table-tide-marks", "material/tables/", "A boot"),
        ("my-rule-rally", "material/rules/", "shows a double"),
        ("my-adventure-the-tide-mill", "material/adventure-the-tide-mill/", "Water drums"),
    ],
)
def test_a_published_piece_has_a_page_an_address_and_an_entry_in_the_search(built_game, id, path, words):
    assert words in page(built_game, path).find("section", attrs={"data-rule": id}).text
    assert page(built_game, f"r/{id}").select_one("link[rel=canonical]")["href"] == f"../../{path}#{id}"
    entries = json.loads((built_game / "site/search/search_index.json").read_text())["docs"]
    assert [words in each["text"] for each in entries if each["location"] == f"{path}#{id}"] == [True]


def test_published_monsters_and_spells_join_the_lists_and_notes_link_to_them(built_game):
    assert "Cave lurker" in page(built_game, "gm/bestiary").select_one(".listing").text
    assert "Salt ward" in page(built_game, "magic/spell-book").select_one(".listing").text
    link = page(built_game, "notes/the town").find("a", string="lurker")
    assert link["href"] == "../../material/monsters/#my-monster-cave-lurker"


def test_a_house_rule_stands_in_the_place_of_the_books_on_its_page_and_in_the_booklet(built_game):
    home = (
        page(built_game, "r/morale").select_one("link[rel=canonical]")["href"].removeprefix("../../").partition("#")[0]
    )
    for path in (home, "table/booklet"):
        rule = page(built_game, path).select_one("section[data-rule=morale]")
        folded = rule.select_one("details").extract()
        assert "shows a double" in rule.text and not rule.select("table") and folded.select("table")


@pytest.mark.parametrize("path", ["tools/morale", "gm/referee-sheet"])
def test_a_house_rule_is_named_wherever_the_books_rule_is_played_or_summed_up(built_game, path):
    assert page(built_game, path).select("article a[data-to=my-rule-rally]")


def test_the_handout_prints_a_house_rule_whole(built_game):
    assert "Foes run when 2d6 shows a double" in page(built_game, "table/handout").article.text


def test_check_lists_each_piece_and_a_wiki_link_finds_only_what_is_published(rulebook, tmp_path, monkeypatch):
    monkeypatch.chdir(make_game(tmp_path / "game"))
    Path("notes/news.md").write_text('# News\n\n[[cave lurker]], [[Heat]], [[HUSHbaron|he]].\n{{ tool("task") }}')
    code, printed, _ = rulebook("check")
    fates = {block.partition(" (")[0]: block for block in printed.split("\n\n")}
    assert code == 0
    assert "material/cave.md, line 1: Monster “Cave lurker”" in fates["Published"] and "HUSH" not in fates["Published"]
    assert "line 8: Monster “HUSHwight”, as it is part of The HUSHcrypt" in fates["Kept back"]
    assert "material/HUSHmap.png" in fates["Ignored"]
    assert re.findall(r"news.md, line 3: (\S+)", fates["Worth a look"]) == ["[[HUSHbaron|he]]"]


def test_on_the_command_line_private_material_counts(rulebook, built_game):
    with chdir(built_game):
        reply = json.loads(rulebook("run", "fight", "foes=3 cave lurkers, HUSHwight", "--seed", 1, "--json")[1])
    assert all(name in str(reply["lines"]) for name in ("Cave lurker 3", "HUSHwight"))
