"""Cutting a text into pieces, and showing its prose."""

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from rules.engine import RulesError
from rules.material import document
from rules.material.document import Kind, cut, fields, joined
from rules.material.library import with_material
from rules.ui import markup as h
from rules.ui.views.material.prose import prose

LINES = ["# Monster: A", "## Table: B", "### Item: C", "# Spell: D", "## Notes", "# Title", "words", "", "  #AT 2 "]


@pytest.mark.parametrize(
    "heading",
    ["# House rule: Wet Powder", "#house rule:Wet Powder", "## **Rule:** Wet  Powder ##", "\ufeff# RULE： Wet Powder"],
)
def test_a_heading_is_read_however_it_is_typed(heading):
    (piece,) = cut(f"{heading}\r\nIt fizzles.\r\n").pieces
    assert (piece.kind, piece.name, piece.id) == (Kind.RULE, "Wet Powder", "my-rule-wet-powder")
    assert piece.body == "It fizzles.\n"


def test_a_deeper_piece_belongs_to_the_one_above_and_its_rooms_go_on_after_it():
    (piece,) = cut("# Adventure: Mill\n## 1. Gate\n### Monster: Eel\nHD 1\n## 2. Loft\n").pieces
    assert [(each.name, each.line) for each in piece.inner] == [("Eel", 3)]
    assert piece.body == "## 1. Gate\n## 2. Loft\n"


def test_a_heading_in_a_comment_or_a_fence_starts_nothing():
    text = "# Rule: A\n%%\n# Rule: B\n%%\n```\n# Rule: C\n```\n"
    assert [each.text for each in cut(text).pieces] == [text]


@given(st.lists(st.sampled_from(LINES), max_size=12))
def test_no_line_is_lost_in_cutting_and_pieces_survive_being_joined(lines):
    pieces, loose = cut("\n".join(lines))
    kept = [line.strip() for each in (*pieces, *loose) for line in each.text.split("\n")]
    assert sorted(filter(None, kept)) == sorted(filter(None, map(str.strip, lines)))
    assert sorted(each.text for each in cut(joined(list(pieces))).pieces) == sorted(each.text for each in pieces)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("x" * (document.MOST_CHARACTERS + 1), "500,000 characters"),
        ("# Rule: A\n" + "x" * document.LONGEST_PIECE, "Cut it in two"),
        ("# Rule: A\n" * (document.MOST_PIECES + 1), "500 monsters"),
        ("\n# Table: ???", "table at line 2: It needs a name"),
    ],
    ids=["text", "piece", "count", "name"],
)
def test_what_is_past_a_limit_or_nameless_is_refused(text, said):
    with pytest.raises(RulesError, match=said):
        cut(text)


def test_a_field_is_found_in_any_dress_and_refused_if_it_has_two_values():
    labels = {"range": ("reach",)}
    for line in ("Range: 30 ft", "- **Range:** 30 ft", "**REACH**: 30 ft", "range:: 30 ft"):
        assert fields(f"{line}\nIt stings.", labels) == ({"range": "30 ft"}, "It stings.")
    with pytest.raises(RulesError, match="given twice"):
        fields("Range: 30 ft\nReach: 60 ft", labels)


def shown(campaign, text):
    own = with_material(campaign, ("# Table: Rumours\n1. Tar\n2. Gold\n",))
    return BeautifulSoup(str(h.fragment[prose(own, text)]), "html.parser")


def test_dice_roll_whole(campaign):
    page = shown(campaign, "2d6*10 gp and 3d6*10gp, 2d6 + 1 rats, 1d6 x 1,000 sp, 1d3/1d4, d%. A red6 is no die.")
    assert [each["data-dice"] for each in page("button")][:6] == ["2d6×10", "3d6×10", "2d6+1", "1d6×1000", "1d3", "1d4"]
    assert len(page("button")) == 7 and not page("em")


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("Three Wolves and a giant\nrat.", ["wolf", "giant-rat"]),
        ("She casts sleep, then *light*, then hold person.", ["sleep-spell", "light-spell", "hold-person"]),
        ("Light falls where they sleep. Rumours fly.", []),
        ("See the rumours table, [[Rumours|gossip]], [[Morale]].", ["my-table-rumours", "my-table-rumours", "morale"]),
    ],
)
def test_names_become_links_and_everyday_words_do_not(campaign, text, ids):
    assert [each["href"] for each in shown(campaign, text)("a")] == [f"rule:{id}" for id in ids]


def test_markup_stays_text_and_a_link_leads_only_to_the_book_or_the_web(campaign):
    text = (
        "<script>x</script>\n\n<img src=x> ![map](https://x.example/m.png) [a](javascript:x) [b](site:javascript:x) "
        "[c](site://x.example/) [d](rule:nothing) [e](data:text/html,x) [f](https://x.example/) [g](site:table/new/)"
    )
    page = shown(campaign, text)
    assert {each.name for each in page(True)} == {"p", "i", "a"}
    assert [each["href"] for each in page("a")] == ["https://x.example/", "site:table/new/"]
    assert "<script>x</script>" in page.text and "<img src=x>" in page.text


def test_a_paragraph_of_endless_marks_is_shown_as_typed(campaign):
    text = "*a _b " * 2_000 + "b_ a* " * 2_000
    assert shown(campaign, text).text == text.strip()
