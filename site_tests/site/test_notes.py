"""A notes vault in a game's folder: how it is read, what stays secret, and how the site grows with it."""

import json
import re
import shutil
import unicodedata
from pathlib import Path

import markdown
import pytest
from bs4 import BeautifulSoup

from macros import output
from macros.game import Game
from macros.game.report import Fate
from macros.game.vault import markup
from macros.pages import rendering
from macros.pages.edition import Edition, Page
from site_tests.games import unpacked
from site_tests.vaults import HANDOUTS, PICTURE, fill, sessions

pytestmark = pytest.mark.usefixtures("few_fights")

BOOKS_EXTENSIONS = ["attr_list", "fenced_code", "md_in_html", "smarty", "tables", "toc"]
VAULT = {".obsidian/app.json": "{}"}


@pytest.fixture
def published(tmp_path):
    return lambda files: Game(fill(tmp_path, files)).notes()


@pytest.fixture
def shown(published, campaign):
    """The HTML of a note among others, with its links as MkDocs is handed them."""

    def show(text, others=VAULT):
        notes = published({"Inn.md": text, **others})
        body = rendering.render(notes.pages["notes/Inn.md"].split("---\n", 2)[2], Page(Edition(campaign), ""))
        extensions = [*BOOKS_EXTENSIONS, *markup.extensions(is_vault=notes.is_vault)]
        return BeautifulSoup(markdown.markdown(body, extensions=extensions), "html.parser")

    return show


def texts(page, selector):
    return [" ".join(each.text.split()) for each in page.select(selector)]


MARSH = {
    "Wilds/Salt Marsh.md": "---\naliases: The Fen\n---\n## The Ford: east\n- a song\n- a penny ^fare\n## Топь\nDeep.",
    unicodedata.normalize("NFD", "Café.md"): "Eels.",
    "Maps/old map.png": "",
}


@pytest.mark.parametrize(
    ("typed", "words", "address"),
    [
        ("[[Salt Marsh]]", "Salt Marsh", "Wilds/Salt%20Marsh.md"),
        ("[[wilds/SALT marsh.md|the *mud*]]", "the mud", "Wilds/Salt%20Marsh.md"),
        ("[[Games/Coast/Wilds/Salt Marsh]]", "Salt Marsh", "Wilds/Salt%20Marsh.md"),
        ("[[the fen]]", "the fen", "Wilds/Salt%20Marsh.md"),
        ("[[Salt Marsh#the ford east]]", "Salt Marsh › the ford east", "Wilds/Salt%20Marsh.md#the-ford-east"),
        ("[[Salt Marsh#Топь|deep]]", "deep", "Wilds/Salt%20Marsh.md#топь"),
        ("[[Salt Marsh#^fare]]", "Salt Marsh", "Wilds/Salt%20Marsh.md#block-fare"),
        ("[[Salt Marsh#Nowhere]]", "Salt Marsh", "Wilds/Salt%20Marsh.md"),
        ("[[#Rooms]]\n## Rooms", "Rooms", "Inn.md#rooms"),
        ("[[café]]", "café", "Cafe%CC%81.md"),
        ("[mud](Salt%20Marsh.md#The%20Ford:%20east)", "mud", "Wilds/Salt%20Marsh.md#the-ford-east"),
        ("|a|b|\n|-|-|\n|[[Salt Marsh|mud]]|c|", "mud", "Wilds/Salt%20Marsh.md"),
        ("[[old map.png]]", "old map.png", "Maps/old%20map.png"),
    ],
)
def test_a_link_finds_its_note_however_it_is_typed(shown, typed, words, address):
    assert [(link.text, link["href"]) for link in shown(typed, MARSH | VAULT).select("a")] == [(words, address)]


def test_a_link_to_nothing_or_in_code_is_plain_text(shown):
    page = shown("[[Ysolde]] and [her mule](Mule.md) and `[[Café]]`", MARSH)
    assert (texts(page, "p"), page.select("a")) == (["Ysolde and her mule and [[Café]]"], [])


@pytest.mark.parametrize(
    "typed", ["![[Old Map.PNG|200]]", "![[old map.png|a map|200x90]]", "![map|200](old%20map.png)"]
)
def test_a_picture_is_embedded_at_its_width(shown, typed):
    picture = shown(typed, MARSH | VAULT).img
    assert (picture["src"], picture["width"]) == ("Maps/old%20map.png", "200")


@pytest.mark.parametrize(
    ("typed", "embedded"),
    [
        ("![[Café]]", "Café Eels."),
        ("- See ![[the fen#^fare]] now", "the fen a penny"),
        ("![[Salt Marsh#Топь|X]]", "X Deep."),
    ],
)
def test_a_note_or_a_part_of_one_is_embedded_under_a_link_to_it(shown, typed, embedded):
    assert texts(shown(typed, MARSH), "[data-callout=embed]") == [embedded]


def test_notes_that_embed_each_other_many_times_stay_small(published):
    notes = published({f"{n}.md": f"![[{(n + 1) % 4}]]\n" * 200 for n in range(4)})
    assert max(map(len, notes.pages.values())) < 500_000


@pytest.mark.parametrize(
    ("typed", "selector", "found"),
    [
        ("Fare:\n- eel\n- ale", "ul > li", ["eel", "ale"]),
        ("Fare:\n1) eel\n2) ale", "ol > li", ["eel", "ale"]),
        ("- eel\n  - pie\n    - cold", "li li li", ["cold"]),
        ("- eel\n\t- pie\n\t\t- cold", "li li li", ["cold"]),
        ("- eel\n%% ale %%\n- pie", "ul", ["eel pie"]),
        ("- eel\n- Poison: %% yes %%\n- pie", "ul", ["eel pie"]),
        ("| Pie | Eel |\n|---|---|\n| Poison | %% yes %% |\n| Price | 1 |", "tbody", ["Price 1"]),
        ("- [x] eel\n- [ ] ale", "li:has(input[checked])", ["eel"]),
        ("Fare:\n| eel |\n|---|\n| `a|b` |", "td", ["a|b"]),
        ("==eel== ~~ale~~ ~5 gp~", "mark, del, sub", ["eel", "ale"]),
        ("Eel[^1] ale^[Sour.]\n\n[^1]: Cold.\n\n    Very.", ".footnote li", ["Cold. Very. ↩", "Sour. ↩"]),
        ("> [!WARNING]\n> Eels\n\n> [!tip] Ale", ".callout > p", ["Warning", "Eels", "Ale"]),
        ("> [!faq]- Why\n> > [!tip]+ So\n> > - eel", "details:not([open]) details[open] li", ["eel"]),
        ("- eel\n  ```\n  a < b\n  ```", "li pre", ["a < b"]),
        ("#tavern #eel\n\nHD: 2", "h1, p", ["Inn", "#tavern #eel", "HD: 2"]),
        ("{{title}} on {{date:YYYY}}", "p", ["{{title}} on {{date:YYYY}}"]),
        ("# Inn {#top}\n<div markdown>\n*eel*\n</div>", "#top, div em", ["Inn", "eel"]),
    ],
)
@pytest.mark.parametrize("others", [VAULT, {}])
def test_markdown_is_read_as_its_editor_shows_it(shown, others, typed, selector, found):
    assert texts(shown(typed, others), selector) == found


def test_a_vault_keeps_its_line_breaks_and_its_braces_and_still_has_directives(shown):
    page = shown('AC 5\nHD {{hd}} {% if\n{{ value("backgrounds.bonus:+") }}')
    assert (len(page.select("br")), texts(page, "p")) == (2, ["AC 5 HD {{hd}} {% if +4"])


def test_a_logseq_graph_shows_its_pages_without_its_bookkeeping(published):
    notes = published(
        {
            "logseq/config.edn": "{}",
            "logseq/bak/Inn.md": "old",
            "pages/town___Inn.md": "alias:: Eel\n\n- ale\n  id:: 64f\n- [[eel]] [[town/inn]]",
        }
    )
    [page] = notes.pages.values()
    assert page.endswith("# town/Inn\n\n\n- ale\n- [eel](town___Inn.md) [inn](town___Inn.md)\n")


@pytest.mark.parametrize(
    "top",
    [
        *(f"---\n{line}\n---\n" for line in ("Publish: No", 'publish: "false"', "publish:false", "publish: flase")),
        *(f"---\n{line}\n---\n" for line in ("published: false", "dg-publish: false", "pubish: false", "publish:")),
        *(
            f"---\n{line}\n---\n"
            for line in ("private: true", "draft: yes", "tags: [npc, secret]", "a: [", "a: 2020-13-45")
        ),
        "---\npublish: false\npublish: true\n---\n",
        "\ufeff---\r\npublish: false # not yet\r\n---\r\n",
        "\n\n--- \npublish: later\n---\n",
        "%% mine %%\n---\npublish: later\n---\n",
        "---\npublish: later\n",
        "+++\npublish = false\n+++\n",
        "# Plot\npublish: false\n",
        "public:: false\n",
    ],
)
def test_a_note_that_may_be_private_is_kept_back(published, top):
    notes = published({"plot.md": f"{top}The abbot is a ghoul."})
    assert (notes.pages, [each.fate for each in notes.remarks]) == ({}, [Fate.KEPT_BACK])


@pytest.mark.parametrize(
    "top",
    ["---\npublish: true\n---\n", "---\npublished: 2020-01-02\n---\n", "---\n---\n", "```\npublish: false\n```\n"],
)
def test_a_note_that_only_looks_private_is_published(published, top):
    assert "ghoul" in published({"plot.md": f"{top}A ghoul."}).pages["notes/plot.md"]


@pytest.mark.parametrize(
    ("text", "is_published"),
    [
        ("# Adventure: Crypt\n\n## 1. Gate\nA ghoul.", False),
        ("# Plans\n## **Adventure:** Crypt\n\n### 1. Gate\nA ghoul.", False),
        ("# Adventure: ???\n\n## 1. Gate\nA ghoul.", False),
        ("# Adventure: Crypt\nPublic: yes\n\n## 1. Gate\nA ghoul.", True),
        ("---\npublish: true\n---\n# Adventure: Crypt\n\n## 1. Gate\nA ghoul.", True),
        ("# Adventure: Crypt\n\nWe met a ghoul, and ran.", True),
    ],
)
def test_an_adventure_among_the_notes_is_as_secret_as_any(published, text, is_published):
    assert bool(published({"crypt.md": text}).pages) is is_published


@pytest.mark.parametrize(
    ("text", "is_published"),
    [
        ("A ghoul. #npc #secret", False),
        ("#GM-only\nA ghoul.", False),
        ("A ghoul. %%#private/abbey%%", False),
        ("---\ntags: [secret/abbey]\n---\nA ghoul.", False),
        ("A #secret-door, `#secret`, [[#Secret]] and [this](#secret).\n## Secret", True),
    ],
)
def test_a_private_tag_counts_anywhere_in_a_vaults_note(published, text, is_published):
    assert bool(published({"plot.md": text} | VAULT).pages) is is_published


def test_a_published_note_that_looks_like_a_secret_is_pointed_at(published):
    files = {
        "Plot.md": "---\npublish: false\n---\n[[Inn]] ![[Lair#Pit|it]] [a](The%20cult.md) [[Handout]]",
        "Town.md": "[[Inn]] %% [[Spy]] %%",
        "Lair.md": "## Pit\n[[#Pit]]",
        "Handout.md": "---\npublish: true\n---\n",
    }
    others = ("Inn.md", "Spy.md", "The cult.md", "DM/a.md", "DM/b.md", "GM notes.md", "Secret doors.md")
    remarks = published(files | dict.fromkeys(others, "Words.")).remarks
    doubted = {each.file.name for each in remarks if each.fate is Fate.DOUBTFUL}
    assert doubted == {"notes", "Lair.md", "Spy.md", "The cult.md", "DM", "GM notes.md"}


def test_a_link_into_a_folder_that_is_not_there_never_falls_to_a_namesake(published):
    assert published({"Inn.md": "![[Plans/map.svg]] ![[Game/Plans/map.svg]]", "map.svg": PICTURE}).attachments == {}


def test_a_map_that_only_material_uses_is_kept_back(published, tmp_path):
    output.write(
        tmp_path / "material", {"crypt.md": "# Adventure: Crypt\n![](../notes/crypt.svg)\n## 1. Gate\nA door."}
    )
    assert published({"inn.md": "Ale.", "crypt.svg": PICTURE}).attachments == {}


def test_a_link_to_a_private_note_never_falls_to_a_public_namesake(shown):
    others = {"Plot.md": "---\npublish: false\n---\n", "Old/Plot.md": "Public"}
    assert shown("[[Plot]] ![[Plot]] [a](Plot.md)", others).select("a") == []


def test_an_unused_file_is_published_only_while_nothing_is_secret(published):
    files = {"inn.md": '![](a.svg) <img src="../b.svg"> ![c][]\n\n[c]: c.svg'} | {f"{n}.svg": PICTURE for n in "abcd"}
    assert len(published(files).attachments) == 4
    assert sorted(published({"plot.md": "%% ![](d.svg) %%"}).attachments) == [f"notes/{n}.svg" for n in "abc"]


def test_notes_that_would_share_an_address_each_get_one(published):
    assert len({Path(path).parent / Path(path).stem for path in published({"a.md": "", "a.markdown": ""}).pages}) == 2


def secrets(folder):
    marker = re.compile(rb"HUSH[a-z]+|(?i:hush(?:-|%20| )(?:plot|lair|broken|commented|unused)|hush(?:heading|title))")
    return [(name, word) for name, content in unpacked(folder) for word in marker.findall(content)]


def test_no_secret_is_in_any_built_file(built_vault):
    assert len(secrets(built_vault / "notes")) > 20
    assert secrets(built_vault / "site") == []
    assert (built_vault / "site/notes/Pictures/Marsh Map.svg").exists()


def test_a_linked_file_of_any_kind_is_published_as_it_is(built_vault):
    assert {name: (built_vault / "site/notes" / name).read_bytes() for name in HANDOUTS} == HANDOUTS


def test_no_secret_is_exported(built_vault, rulebook, monkeypatch, tmp_path):
    monkeypatch.chdir(built_vault)
    assert rulebook("export", "markdown", "--out", tmp_path)[0] == 0
    assert secrets(tmp_path) == []
    assert "☑ Pay for the night" in (tmp_path / "notes/Places/Café of Eels.md").read_text()


def test_check_says_what_becomes_of_each_file(built_vault, rulebook, monkeypatch, tmp_path):
    monkeypatch.chdir(shutil.copytree(built_vault, tmp_path / "game", ignore=shutil.ignore_patterns("site")))
    output.write(Path(), {"homebrew/orc.txt": "", "plans.md": "", "adventures/a.md": "", "README.md": ""})
    Path("homebrew/orc.py").write_text('"""\nOrcs. %% They lie. %%\n"""')
    code, printed, _ = rulebook("check")
    fates = {block.partition(" (")[0]: re.findall(r"\n  ([^:,\n]+)", block) for block in printed.split("\n\n")}
    assert code == 0
    assert {"notes/Places/Café of Eels.md", "notes/Pictures/Marsh Map.svg"} < set(fates["Published"])
    assert {"notes/HUSHfolder/hush plot.md", "notes/Pictures/hush-lair.svg"} < set(fates["Kept back"])
    ignored = ["notes/.obsidian/", "notes/.trash/", "notes/Blanks/", "notes/Plots.canvas"]
    assert fates["Ignored"] == ["adventures/", "homebrew/orc.txt", *ignored, "plans.md"]
    assert "homebrew/orc.py, line 2: homebrew is published whole" in printed
    assert "Café of Eels.md, line 12: [[Ysolde]] leads to nothing" in printed


def test_search_has_a_note_without_a_heading_its_aliases_and_its_sections(built_vault):
    entries = json.loads((built_vault / "site/search/search_index.json").read_text())["docs"]
    [inn] = [each for each in entries if "Keeper: Brannock Rooms: two, three" in each.get("text", "")]
    assert (inn["title"], inn["words"][0], "Bring a lamp" in inn["text"]) == ("Café of Eels", "The Eel", True)
    found = [each["location"] for each in entries if "ferry costs" in each.get("text", "")]
    assert found == ["notes/Places/Wilds/Salt%20Marsh/#the-causeway"]


def test_a_pages_menu_holds_only_the_folders_and_the_notes_beside_it(built_vault):
    def menu(path):
        page = BeautifulSoup((built_vault / "site" / path / "index.html").read_text(), "html.parser")
        return texts(page, ".md-nav--primary > ul > li:nth-child(2) a:not([href^='#'])")

    assert menu("play/tasks") == ["All notes", "Places", "Sessions"]
    assert menu("notes/Sessions/Session 10")[3:] == [f"Session {n}" for n in range(4, 17)]


def test_every_note_of_a_large_vault_is_on_one_list(published):
    notes = published(sessions(40) | {"all-notes.md": "Mine"})
    lists = "".join(page for path, page in notes.pages.items() if path not in notes.notes)
    assert len(re.findall(r"^- \[", lists, re.MULTILINE)) == len(notes.notes) == 41
