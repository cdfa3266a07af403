"""The lists of spells, monsters and magic items, and the starred rules. None of them needs the engine."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from rules.book.armour_class import both_ways
from rules.book.classes import CharacterClass
from rules.book.foes import with_unit
from rules.book.potions import Potion
from rules.book.reference.items import ItemKind, MagicItem
from rules.book.reference.monsters import Monster, Sort
from rules.book.reference.spells import Spell
from rules.engine import Campaign, Rule, reading
from rules.engine.prose import Passage, Placeholder, parts
from rules.ui import markup as h
from rules.ui.views.emblems import emblem_to_come

from ...site.addresses import first_line
from ..edition import Page
from . import block, directive
from .star import star

RuleT = TypeVar("RuleT", bound=Rule)

LONGEST_NAME = 100
_POTION = ItemKind.POTION, (), False


class Row(NamedTuple):
    """It is shown when any one of its `ways` agrees with every filter, so that a class and a level go together.

    A list in a way agrees with any of its members.
    """

    rule: Rule
    figures: str
    ways: Sequence[Mapping[str, object]]


class Filter(NamedTuple):
    key: str
    label: str
    options: Mapping[str, str]


@directive
def spell_list(page: Page) -> str:
    """Every spell, to filter by name, class and level."""
    spells = _by_title(page.edition.played.all(Spell))
    entries = [entry for spell in spells for entry in spell.entries]
    rows = [
        Row(
            spell,
            " · ".join(f"{entry.caster} {entry.level}" for entry in spell.entries),
            [{"class": entry.class_id, "level": entry.level} for entry in spell.entries],
        )
        for spell in spells
    ]
    filters = [
        Filter("class", "Class", dict(sorted((entry.class_id, entry.caster) for entry in entries))),
        Filter("level", "Level", {str(level): str(level) for level in sorted({entry.level for entry in entries})}),
    ]
    return _list("spells", rows, filters, "Only my spells")


@directive
def monster_list(page: Page) -> str:
    """Every monster, to filter by name, hit dice and sort."""
    monsters = _by_title(page.edition.played.all(Monster))
    rows = [
        Row(
            monster,
            f"{with_unit(monster.hit_dice)} · AC {both_ways(monster.better_by)} · Challenge {monster.challenge}",
            [{"hd": monster.hit_dice.rank, "sort": monster.sort}],
        )
        for monster in monsters
    ]
    ranks = sorted({monster.hit_dice.rank for monster in monsters})
    filters = [
        Filter("hd", "Hit dice", {str(rank): str(rank or "Under 1") for rank in ranks}),
        Filter("sort", "Kind", {sort: sort.label for sort in Sort}),
    ]
    return _list("monsters", rows, filters, "Only starred monsters")


@directive
def item_list(page: Page) -> str:
    """Every magic item and potion, to filter by name, kind, user and curse."""
    classes = {each.id: each.title for each in _by_title(page.campaign.active(CharacterClass))}

    def row(item: MagicItem | Potion) -> Row:
        kind, users, cursed = (item.kind, item.users, item.cursed) if isinstance(item, MagicItem) else _POTION
        figures = [kind.label, *([item.users_in_words] if isinstance(item, MagicItem) and users else [])]
        ways = [{"kind": kind, "user": list(users or classes), "cursed": "yes" if cursed else "no"}]
        return Row(item, " · ".join([*figures, *["Cursed"] * cursed]), ways)

    filters = [
        Filter("kind", "Kind", {kind: kind.label for kind in ItemKind}),
        Filter("user", "Used by", classes),
        Filter("cursed", "Cursed", {"no": "No", "yes": "Yes"}),
    ]
    return _list("items", [row(each) for each in _items(page.edition.played)], filters, "Only starred items")


@directive
def starred(page: Page, what: str, level: int = 2) -> str:
    """A place for the full text of the "rules", "spells", "monsters" or "items" that the reader has starred."""
    campaign = page.edition.played
    spells = sorted(_by_title(campaign.all(Spell)), key=lambda spell: min(entry.level for entry in spell.entries))
    monsters = _by_title(campaign.all(Monster))
    groups: dict[str, Sequence[Rule]] = {"spells": spells, "monsters": monsters, "items": _items(campaign)}
    listed = {rule for group in groups.values() for rule in group}
    groups["rules"] = _by_title([rule for rule in map(campaign.rule, campaign.book.rules) if rule not in listed])
    ids = " ".join(rule.id for rule in groups[reading.choice(what, "list", {name: [name] for name in groups})])
    return block(
        h.div(".starred", data_feature="starred", data_ids=ids, data_level=level, data_search_exclude=True)[
            h.p(".aside.none", hidden=True)[f"You have starred no {what} yet."],
            h.noscript[h.p(".aside")["Stars need JavaScript, which is off."]],
            h.div(".texts"),
        ]
    )


@directive
def print_button(page: Page, label: str) -> str:
    """Prints the page once its starred rules have arrived."""
    return block(h.p(".print-button")[h.button(type="button", data_feature="print")[label]])


def _by_title(rules: Sequence[RuleT]) -> list[RuleT]:
    return sorted(rules, key=lambda rule: rule.title.casefold())


def _items(campaign: Campaign) -> list[MagicItem | Potion]:
    return _by_title([*campaign.all(MagicItem), *campaign.all(Potion)])


def _list(what: str, rows: Sequence[Row], filters: Sequence[Filter], only_starred: str) -> str:
    return block(
        h.div(".listing", data_feature="listing", data_what=what, data_search_exclude=True)[
            h.form(".tool.fields", role="search", aria_label=f"Filter the {what}")[
                h.div(".field.wide")[
                    h.label(for_=f"{what}-name")["Name"],
                    h.input(id=f"{what}-name", name="name", type="search", maxlength=LONGEST_NAME, autocomplete="off"),
                ],
                [_select(f"{what}-{each.key}", each) for each in filters],
                h.label(".tick.wide")[h.input(type="checkbox", name="starred"), h.span[only_starred]],
            ],
            h.p(".aside", role="status")[f"{len(rows)} {what}"],
            h.ul[map(_row, rows)],
        ]
    )


def _select(id: str, choice: Filter) -> h.Element:
    options = [h.option(value=value)[label] for value, label in {"": "Any", **choice.options}.items()]
    return h.div(".field")[h.label(for_=id)[choice.label], h.select(id=id, name=choice.key)[options]]


def _row(row: Row) -> h.Element:
    rule = row.rule
    # A line that leans on another rule could differ at the reader's table, and nothing here would change it.
    quotes = any(
        isinstance(each, Passage) or (isinstance(each, Placeholder) and each.rule != rule.id)
        for each in parts(type(rule), rule.text)
    )
    return h.li(data_words=json.dumps(rule.words), data_ways=json.dumps(row.ways))[
        isinstance(rule, Monster) and emblem_to_come(rule.id),
        h.a(href=f"rule:{rule.id}")[h.b[rule.title], " ", h.small[row.figures]],
        not quotes and h.span[first_line(rule)],
        star(rule),
    ]
