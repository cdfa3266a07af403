"""The rules that bear on one character, and no others."""

from collections.abc import Iterable

from rules.book.abilities import Ability
from rules.book.bearer import Stance
from rules.book.combat.attacks import Attacks, Missiles, TwoWeapons
from rules.book.combat.backstab import Backstab
from rules.book.combat.damage import StrongArm
from rules.book.equipment.armour import Buckler
from rules.book.equipment.enchantment import MagicItems
from rules.book.equipment.weapons import Weapon
from rules.book.fatigue import Fatigue
from rules.book.magic import LearningSpells, Spellcasting
from rules.book.tasks import Saves, Tasks
from rules.book.wounds.condition import Wounded
from rules.book.wounds.harm import ConstitutionDamage
from rules.book.wounds.hit_points import DeathAtZero, Mending
from rules.book.wounds.remedies import StrongDrink
from rules.book.wounds.rest import Resting
from rules.engine import Rule
from rules.play.character.items.facts import is_magic
from rules.play.character.sheet import Sheet
from rules.ui import markup as h
from rules.ui.views.values import shown

from .controls import columns, section

EVERYBODY = (
    Tasks,
    Saves,
    Attacks,
    Backstab,
    ConstitutionDamage,
    Wounded,
    DeathAtZero,
    Mending,
    Resting,
    StrongDrink,
    Fatigue,
)


def _own(sheet: Sheet) -> list[Rule]:
    campaign, class_ = sheet.campaign, sheet.class_
    earned: dict[type[Rule], bool] = {
        Spellcasting: bool(sheet.slots),
        LearningSpells: class_.keeps_spellbook,
        StrongArm: class_.fighter_type and sheet.scores[Ability.STR] >= StrongArm.strength,
        TwoWeapons: Stance.TWO_WEAPONS in sheet.stances_open,
        Buckler: Stance.SINGLE_FOE in sheet.stances_open,
        MagicItems: any(map(is_magic, sheet.character.gear)),
        Missiles: any(weapon.range for _, weapon in sheet.carried(Weapon)),
    }
    return [
        *(trait for trait in sheet.traits if type(trait) is campaign.book.core.get(trait.id)),
        *(campaign.rule(line.rule) for line in sheet.features if line.rule),
        *(campaign[rule] for rule, has in earned.items() if has),
        *filter(None, map(sheet.entry_of, sheet.character.gear)),
    ]


def _folds(rules: Iterable[Rule]) -> h.Node:
    return [
        h.details(".my-rule", id=f"my-{rule.id}")[
            h.summary[rule.title],
            h.div(id=f"my-{rule.id}-text", data_feature="rule-text", data_id=rule.id, data_level=4, data_own=True),
        ]
        for rule in dict.fromkeys(rules)
        if rule.active
    ]


def my_rules(sheet: Sheet) -> h.Node:
    spells = list(dict.fromkeys([*(spell for _, spell in sheet.prepared), *sheet.spells]))
    return columns(
        [section("My rules", _folds(_own(sheet))), bool(spells) and section("My spells", h.p[shown(spells)])],
        section("Everybody's", _folds(sheet.campaign[rule] for rule in EVERYBODY)),
    )
