"""One of the GM's own items, with its figures as they will be played."""

from collections import Counter
from dataclasses import replace

from rules.book.equipment.enchantment import Enchantment
from rules.book.reference.items import ItemKind, MagicItem, Works
from rules.book.reference.spells import Spell
from rules.engine import Campaign
from rules.engine.prose import counted, signed
from rules.material.document import Piece
from rules.material.item import read
from rules.play.character.items.facts import known_rules, magic_of, name_of, potion_of, weight_of
from rules.records.character import Belonging
from rules.ui import markup as h

from ..lines import commas, rule_link
from ..values import cell, shown
from .facts import facts
from .prose import prose


def _like(campaign: Campaign, like: Belonging) -> str:
    return name_of(campaign, replace(like, plus=0), for_gm=True)


def summary(campaign: Campaign, piece: Piece) -> str:
    found = read(campaign, piece)
    thing = found.rule.usual
    what = _like(campaign, found.like) or ("Magic item" if thing.magic else "Plain item")
    return f"{what} {signed(thing.plus)}" if thing.plus else what


def _spells(rule: MagicItem, magic: Enchantment, *, is_charged: bool) -> h.Node:
    times = Counter(magic.spells)
    is_daily = not (is_charged or rule.works is Works.CONSUMED or rule.kind is ItemKind.SCROLL)

    def often(spell: Spell) -> str:
        return f" {'once' if times[spell.id] == 1 else counted(times[spell.id], 'time')} a day" * is_daily

    spells = known_rules(rule.campaign, Spell, magic.spells)
    return commas([shown(each), often(each)] for each in spells)


def view(campaign: Campaign, piece: Piece) -> h.Node:
    found = read(campaign, piece)
    rule = found.rule(campaign)
    thing, entry = rule.thing, magic_of(campaign, found.like) or potion_of(campaign, found.like)
    like, weight, magic = _like(campaign, found.like), weight_of(campaign, thing), thing.magic or Enchantment()
    figures: list[tuple[str, h.Node]] = [("Like", like and rule_link(entry.id if entry else None, like))]
    if isinstance(rule, MagicItem):
        charges = rule.charges if magic.charges is None else magic.charges
        figures += [
            ("Magic works", rule.works.label.lower()),
            ("For", rule.users_in_words),
            ("Plus", signed(thing.plus) * bool(thing.plus)),
            ("Charges", charges is not None and cell(charges)),
            ("Casts", _spells(rule, magic, is_charged=charges is not None)),
            ("Caster level", rule.caster_level),
            ("Unidentified", rule.looks),
        ]
    elif not entry:
        figures.append(("Magic", "No"))
    figures += [
        ("Cursed", "Yes" * magic.cursed),
        ("Weight", f"{weight:g} lb" * bool(weight)),
        ("Price", bool(thing.price) and str(thing.price)),
    ]
    return [facts(figures), prose(campaign, found.prose)]
