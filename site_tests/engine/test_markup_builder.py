"""The builder of HTML, against htpy, whose notation it has."""

import htpy
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup

from rules.book.abilities import Ability
from rules.ui import markup as h

TEXT = st.text("<>&\"' aé龍\n;#", max_size=8)
LEAVES = st.one_of(TEXT, TEXT.map(Markup), st.integers(-9, 9), st.booleans(), st.none(), st.sampled_from(Ability))
VALUES = st.one_of(TEXT, st.integers(0, 9), st.booleans(), st.none(), st.sampled_from(Ability))
NAMES = st.dictionaries(st.sampled_from(["id", "for_", "data_with", "aria_label"]), VALUES)
NAME = st.text('ab<"', min_size=1)
CLASS = st.one_of(NAME, st.dictionaries(NAME, st.booleans()), st.none(), st.just(False))
CLASSES = CLASS | st.lists(CLASS)
SELECTORS = st.sampled_from([(), (".a",), ("#b",), ("#b.a.c",)])
TAGS = st.sampled_from(["p", "h2", "textarea", "input", "br"])
TREES = st.recursive(
    LEAVES, lambda inner: st.lists(inner) | st.tuples(TAGS, SELECTORS, CLASSES, NAMES, st.lists(inner)), max_leaves=12
)


def built(builder, tree):
    if isinstance(tree, list):
        return (built(builder, each) for each in tree)
    if not isinstance(tree, tuple):
        return tree
    tag, selector, classes, named, children = tree
    element = getattr(builder, tag)(*selector, {"class": classes} if classes else {}, **named)
    return element if tag in ("input", "br") else element[built(builder, children)]


@given(TREES)
def test_it_makes_the_same_html_as_htpy(tree):
    assert str(h.fragment[built(h, tree)]) == str(htpy.fragment[built(htpy, tree)])


def test_markup_in_an_attribute_is_text_too():
    assert str(h.p(title=Markup('"><b>'))) == '<p title="&#34;&gt;&lt;b&gt;"></p>'


def test_what_is_no_node_is_refused():
    with pytest.raises(TypeError):
        h.p[1.5]
