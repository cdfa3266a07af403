import gzip
import io
import json
import re
import subprocess
import sys
import zipfile
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

from bs4 import BeautifulSoup
from compression import zstd

from macros.runtime.stages import LAST
from macros.site.offline import minified
from macros.source_files import SOURCE
from rules import tools
from rules.book import BOOK
from rules.book.reference.monsters import Monster


@cache
def soup(path):
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")


SAME_PROGRAM = """
const ts = require("typescript");
const parse = (text) => ts.createSourceFile("a.js", text, ts.ScriptTarget.Latest);
function shape(node) {
  const parts = [node.kind, node.operator, ts.isSourceFile(node) || node.text];
  ts.forEachChild(node, (child) => void parts.push(shape(child)));
  return parts;
}
const scripts = Object.entries(JSON.parse(require("fs").readFileSync(0, "utf8")));
const shapes = (texts) => new Set(texts.map((text) => JSON.stringify(shape(parse(text)))));
console.log(JSON.stringify(scripts.filter(([, texts]) => shapes(texts).size > 1).map(([name]) => name)));
"""


def test_a_minified_script_is_the_same_program():
    written = {str(path): path.read_text(encoding="utf-8") for path in (SOURCE / "docs/assets").rglob("*.js")}
    pairs = {name: [text, minified(text)] for name, text in written.items()} | {"unlike": ["f(`a b`)", "f(`ab`)"]}
    changed = subprocess.check_output(["node", "-e", SAME_PROGRAM], input=json.dumps(pairs), cwd=SOURCE, text=True)
    assert json.loads(changed) == ["unlike"]


def test_every_rule_is_listed_addressed_and_credited(site):
    catalogue = json.loads((site / "rules.json").read_text(encoding="utf-8"))
    assert catalogue["format"] == 1
    assert {each["id"] for each in catalogue["rules"]} == BOOK.rules.keys()
    assert {each["id"]: each["default"] for each in catalogue["settings"]}["backgrounds.bonus"] == 4
    credits = {
        f"{page}#{section['data-rule']}": section.select_one(".credit").text
        for page in {each["url"].partition("#")[0] for each in catalogue["rules"]}
        for section in soup(site / page / "index.html").select("section.rule")
    }
    for each in catalogue["rules"]:
        assert each["source"] in credits[each["url"]]
        assert re.search("As written|Adapted|Corrected|own ruling", credits[each["url"]])
        forward = soup(site / "r" / each["id"] / "index.html")
        assert forward.find("link", rel="canonical")["href"] == f"../../{each['url']}"
        assert forward.find("meta", property="og:title")["content"] == each["title"]
        assert forward.find("meta", property="og:description")["content"]


def test_a_monster_and_no_other_rule_lists_its_alignments(site, campaign):
    rules = json.loads((site / "rules.json").read_text(encoding="utf-8"))["rules"]
    alignments = {each["id"]: each["alignments"] for each in rules if "alignments" in each}
    assert alignments.keys() == {each.id for each in campaign.all(Monster)}
    assert (alignments["orc"], alignments["elf-warrior"]) == (["chaotic"], ["lawful", "neutral"])


def test_every_link_is_relative_and_lands_and_nothing_is_fetched_from_elsewhere(site):
    pages = {path.relative_to(site).as_posix(): path.read_text(encoding="utf-8") for path in site.rglob("index.html")}
    sheets = {f"assets/{path.name}": path.read_text(encoding="utf-8") for path in site.glob("assets/*.svg")}
    ids = {name: re.findall(r'\sid="([^"]+)"', html) for name, html in (pages | sheets).items()}
    faults = {(name, "an id twice") for name, found in ids.items() if len(found) != len(set(found))}
    for name, html in pages.items():
        for tag, target in set(re.findall(r'<(\w+)\s(?:[^>]*?\s)?(?:href|src)="([^"]*)"', html)):
            if target.startswith("data:") or (tag == "a" and target.startswith("https://")):
                continue
            url = urlsplit(urljoin(f"/book/{name}", target))
            path = unquote(url.path).removeprefix("/book/") + ("index.html" if url.path.endswith("/") else "")
            lands = path in pages or (not path.startswith("/") and (site / path).is_file())
            if url.scheme or not lands or (url.fragment and url.fragment not in ids.get(path, ())):
                faults.add((name, target))
    assert faults == set()


def test_the_table_has_five_entries_in_the_menu_and_its_other_pages_are_linked_and_found(site):
    section = soup(site / "table/characters/index.html").select_one(".md-nav--primary .md-nav__item--active")
    entries = [link.text for link in section.select("a.md-nav__link")]
    assert entries == ["Characters", "GM’s screen", "The trek", "Your campaign", "Starred rules"]
    pages = {path.parent.name: soup(path) for path in site.glob("table/*/index.html")}
    listed = [pages[name] for name in ("characters", "settings", "starred")]
    links = [link["href"] for page in listed for link in page.select("article a[href], .md-nav--primary a")]
    found = {each["location"] for each in json.loads((site / "search/search_index.json").read_text())["docs"]}
    assert pages.keys() <= {link.strip("/").rpartition("/")[2] for link in links}
    assert {f"table/{name}/" for name in pages} <= found


def test_no_page_shows_a_directive_or_markdown_that_was_left_unread(site):
    for path in site.glob("*/*/index.html"):
        if path.parts[-3] not in ("r", "manual") and (article := soup(path).article):
            assert not re.findall(r"\{\{|\{#|\]\(rule:|\*\*|markdown=", article.text), path


def test_every_tool_has_a_page_with_its_default_odds_and_stands_beside_a_rule(site, campaign):
    embedded = {
        name
        for path in site.glob("*/*/index.html")
        if path.parts[-3] != "tools"
        for name in re.findall(r'<output data-tool="([^"]+)"', path.read_text(encoding="utf-8"))
    }
    assert embedded == set(tools.names())
    for name in tools.names():
        page = soup(site / "tools" / name / "index.html")
        assert not page.select_one(f'output[data-tool="{name}"]').has_attr("data-outcome")
        if tools.find(name)(campaign).odds():
            assert page.select_one(".forecast").text


def test_the_engine_is_trimmed_bytecode(site):
    def names(pattern, packing):
        (path,) = site.glob(pattern)
        return zipfile.ZipFile(io.BytesIO(packing.decompress(path.read_bytes()))).namelist()

    library, rules = names("engine/*/stdlib.bin", gzip), names("engine/rules-*.bin", zstd)
    assert all(name.endswith(".pyc") for name in library + rules)
    assert "fractions.pyc" in library and "argparse.pyc" not in library
    assert "rules/engine/chance.pyc" in rules and not any(name.startswith("macros") for name in rules)


def test_reading_the_book_imports_nothing_that_is_downloaded_later():
    code = "import sys, rules.api.tool, rules.tools.dice; rules.book.BOOK.core; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    paths = [name.replace(".", "/") + ".py" for name in modules]
    assert "rules/book/dice.py" in paths and not [path for path in paths if LAST.match(path)]
    assert LAST.match("rules/book/reference/items/rings.pyc") and LAST.match("rules/apps/sheet/gear.pyc")


def test_a_page_asks_at_once_for_the_scripts_that_it_will_import_and_for_no_others(site):
    def preloaded(page):
        links = soup(site / page / "index.html").select("link[rel=modulepreload]")
        assert all((site / page / each["href"]).is_file() for each in links)
        return {each["href"].rpartition("/")[2] for each in links}

    assert {"engine.js", "tool.js", "forms.js"} <= preloaded("tools/dice") and "saves.js" not in preloaded("tools/dice")
    assert {"app.js", "saves.js", "records.js", "idiomorph.js"} <= preloaded("table/sheet")


def test_no_selector_goes_on_from_has_to_most_of_a_page():
    """Chromium would restyle all that it could match, whenever anything changes."""
    found = []
    for path in (Path(__file__).parents[2] / "docs/assets/styles").glob("*.css"):
        css = re.sub(r"/\*.*?\*/|@media print \{.*?\n\}", "", path.read_text(encoding="utf-8"), flags=re.S)
        for _ in range(3):
            css = re.sub(r"\(([^()]*)\)", lambda inside: f"<{inside[1].replace(',', '|').replace(' ', '_')}>", css)
        found += re.findall(r":has<[^,{]* (?:\*|div|span|p|button|:not<\S*|:is<(?:div|span|p|button)\S*) ?[,{]", css)
    assert found == []
