"""A monster of the GM's own, as the bestiary would print it, and how it was read."""

from rules.book.armour_class import both_ways
from rules.book.reference.monsters import Monster, Power
from rules.engine import Campaign
from rules.material.document import Piece
from rules.material.monster import OwnMonster, names, of_piece
from rules.material.monster.own import ForTheGm
from rules.ui import markup as h

from ..lines import rule_link
from ..values import cell, shown
from .prose import prose, words


def summary(campaign: Campaign, piece: Piece) -> str:
    monster = of_piece(campaign, piece)
    return f"HD {monster.hit_dice} · AC {both_ways(monster.better_by)} · Challenge {monster.challenge}"


def _power(campaign: Campaign, power: Power) -> h.Element:
    if isinstance(power, ForTheGm):
        return h.p[h.b["Left to the GM. "], words(campaign, power.words)]
    return h.p[h.b[f"{power.name}. "], shown(power.sentence())]


def _displaced(campaign: Campaign, monster: OwnMonster) -> h.Node:
    printed = [each for each in campaign.all(Monster) if not names.is_own(each)]
    found = names.called(printed, monster.title)
    return (
        len(found) == 1
        and h.p(".aside")[
            f"Typing “{monster.title.lower()}” for a fight brings this one. For the other, type “",
            rule_link(found[0].id, f"the book's {found[0].title.lower()}"),
            "”.",
        ]
    )


def view(campaign: Campaign, piece: Piece) -> h.Node:
    monster = of_piece(campaign, piece)
    facts = [*monster.facts, *([("Like", monster.model)] if monster.model else [])]
    return [
        h.dl(".facts")[[h.div[h.dt[label], " ", h.dd[cell(value)], " "] for label, value in facts]],
        prose(campaign, monster.block.about),
        [_power(campaign, each) for each in monster.every_power],
        _displaced(campaign, monster),
        bool(monster.readings)
        and [h.p[h.b["How it was read"]], h.ul(".aside")[[h.li[each] for each in monster.readings]]],
    ]
