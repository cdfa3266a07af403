"""One of the GM's own spells, with its figures as they will be played."""

from rules.book.outcomes import Inflict
from rules.book.reference.spells import Effect
from rules.engine import Campaign
from rules.engine.prose import counted
from rules.material.document import Piece
from rules.material.spell import UNSTATED, OwnSpell, read
from rules.ui import markup as h

from ..lines import commas, rule_link
from ..values import cell
from .facts import facts
from .prose import prose


def summary(campaign: Campaign, piece: Piece) -> str:
    return ", ".join(f"{entry.caster} {entry.level}" for entry in read(campaign, piece).rule.entries)


def _amount(spell: OwnSpell) -> str:
    if not (amount := spell.amount):
        return ""
    parts = [str(amount.base)] if amount.base else []
    if amount.each:
        levels = "level" if amount.every == 1 else counted(amount.every, "level")
        parts.append(f"{amount.each} for each {levels}")
    most = f", at most {amount.at(amount.most * amount.every)}" if amount.most else ""
    return ", plus ".join(parts) + most + (f" ({spell.damage_kind})" if spell.damage_kind else "")


def _status(inflict: Inflict) -> h.Node:
    name = inflict.name or rule_link(inflict.status.id, inflict.status.title)
    return [name, bool(inflict.term) and cell(f" for {inflict.term}")]


def view(campaign: Campaign, piece: Piece) -> h.Node:
    found = read(campaign, piece)
    spell = found.rule(campaign)
    figures = [
        *((label, cell(value)) for label, value in spell.facts if value != UNSTATED),
        ("Healing" if spell.effect is Effect.HEAL else "Damage", spell.amount and cell(_amount(spell))),
        ("Status", commas(map(_status, spell.inflicts))),
        ("Reversible", "Yes" * spell.reversible),
        *((label.capitalize(), [cell(typed), " (left to the GM)"]) for label, typed in found.by_hand.items()),
    ]
    return [facts(figures), prose(campaign, found.prose)]
