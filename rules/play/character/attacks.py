"""Every way that a character can attack."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from rules.book.abilities import Ability
from rules.book.bearer import Landed, Stance, Swing
from rules.book.combat.attacks import Attacks, TwoWeapons
from rules.book.combat.backstab import Approach, Backstab
from rules.book.combat.brawling import Brawling
from rules.book.combat.damage import StrongArm, WeaponDamage
from rules.book.equipment.armour import Shield
from rules.book.equipment.weapons import Grip, Make, Weapon, Weapons
from rules.book.outcomes import Damage
from rules.book.outfit import Outfit
from rules.book.reference.items import MagicItem
from rules.book.trait import Fists
from rules.engine import Dice, Line, Rule
from rules.records.character import Belonging

from .heirloom import heirloom_line
from .items.at_work import in_its_blows, is_stuck, plus_line
from .items.facts import is_known, is_loose, is_magic, plus_in
from .sheet import Figure, Sheet


class Magic(NamedTuple):
    """What is magic in one attack: the `weapon` and its `shot` if they are, and the `powers` of their entries."""

    weapon: Belonging | None = None
    shot: Belonging | None = None
    powers: tuple[MagicItem, ...] = ()
    dice: str = ""
    """What the powers roll with every hit, such as " + 1d6"."""

    @property
    def plus(self) -> int:
        return max((each.plus for each in (self.weapon, self.shot) if each), default=0)


class AttackOption(NamedTuple):
    """`bonus` and `modifiers` are what `attack_roll` takes; `dice`, `damage` and `rule` what `damage_roll` takes."""

    key: str
    """It stays the same when the pack is rearranged."""
    name: str
    swing: Swing
    rule: Rule
    bonus: int
    modifiers: Figure
    dice: Dice
    damage: Figure
    times: int = 1
    """Attacks a round. A missile's rate is on its weapon."""
    trained_fists: bool = False
    make: Make = Make.PLAIN
    magic: Magic = Magic()

    @property
    def to_hit(self) -> Figure:
        return Figure.of(Line("Attack bonus", self.bonus, Attacks.id), *self.modifiers.lines)._replace(
            key=self.modifiers.key
        )


def attacks(sheet: Sheet, approach: Approach = Approach.FRONT, *, as_seen: bool = False) -> list[AttackOption]:
    """Each weapon carried, as if it were in hand, those that are coming first; then fists.

    `as_seen` is for listing and never for rolling: what is not identified has the figures of a plain one.
    """
    found = []
    for owned, weapon in sorted(_drawable(sheet), key=_readiness):
        shots = [*[None] * bool(weapon.range), *filter(is_loose, _shots(sheet, weapon))]
        uses = [*[(False, None)] * weapon.melee, *((True, each) for each in shots)]
        found += [_armed(sheet, approach, owned, weapon, missile, shot, as_seen) for missile, shot in uses]
    return [*{each.key: each for each in found}.values(), _unarmed(sheet, approach)]


def _readiness(pair: tuple[Belonging, Weapon]) -> tuple[bool, Fraction | int]:
    """Of two in hand, the one that is known to hit harder leads."""
    owned, weapon = pair
    return not owned.ready, -(weapon.damage.mean + owned.plus * is_known(owned)) if owned.ready else 0


def _drawable(sheet: Sheet) -> list[tuple[Belonging, Weapon]]:
    """A cursed weapon allows no other, and a cursed shield none that takes both hands."""
    weapons = sheet.carried(Weapon)
    if stuck := [pair for pair in weapons if is_stuck(sheet.campaign, pair[0])]:
        return stuck
    one_handed = any(is_stuck(sheet.campaign, each) for each, _ in sheet.ready(Shield))
    return [pair for pair in weapons if not (one_handed and pair[1].grip is Grip.TWO)]


def _shots(sheet: Sheet, weapon: Weapon) -> list[Belonging]:
    return [each for each in sheet.character.gear if each.item == weapon.ammunition.id] if weapon.ammunition else []


def marks_of(belonging: Belonging) -> Iterator[str]:
    """What sets it apart from others of its kind, whether or not it is identified, for its attack's key."""
    magic, make = belonging.magic, belonging.make if belonging.make is not Make.PLAIN else None
    plus = f"{belonging.plus:+}" if belonging.plus and belonging.plus != plus_in(belonging.name) else ""
    enchantment = (magic.id or Make.MAGIC * (not belonging.plus), magic.foe) if magic else ()
    edges = (f"{each.foe}{each.plus:+}" for each in (magic.edges if magic else ()))
    return filter(None, (belonging.name, "heirloom" * belonging.heirloom, make, plus, *enchantment, *edges))


def _armed(
    sheet: Sheet,
    approach: Approach,
    owned: Belonging,
    weapon: Weapon,
    missile: bool,
    shot: Belonging | None,
    as_seen: bool,
) -> AttackOption:
    """Magic ammunition is shot only on purpose, as the `shot`."""
    campaign, by_weapon = sheet.campaign, sheet.campaign[WeaponDamage]
    paired = Stance.TWO_WEAPONS in sheet.stances and not missile and weapon.grip is not Grip.TWO
    gripped = Stance.BOTH_HANDS in sheet.stances and not (missile or paired) and weapon.grip is Grip.EITHER
    swing, outfit = Swing(weapon, missile, paired), sheet.outfit_with([weapon])
    dice = by_weapon.dice(weapon.damage, sheet.class_.damage_cap)
    key = "/".join(
        [weapon.id, *marks_of(owned), *["missile"] * missile, *([shot.item, *marks_of(shot)] if shot else [])]
    )
    enchanted = [each for each in (owned, shot) if each and is_magic(each) and (is_known(each) or not as_seen)]
    powers, pluses = in_its_blows(campaign, sheet.character, *enchanted), [plus_line(campaign, it) for it in enchanted]
    to_hit = [*pluses, *(line for each in powers for line in each.to_hit(sheet.bearer, swing))]
    damage = [*pluses, *(line for each in powers for line in each.damage(sheet.bearer, swing))]
    shots = [shot] if shot else [each for each in _shots(sheet, weapon) if not is_loose(each)]
    return AttackOption(
        key,
        sheet.name_of(owned) + (f" with {sheet.name_of(shot)}" if shot else ", thrown" * (missile and weapon.melee)),
        swing,
        campaign[Weapons],
        sheet.class_.attack_at(sheet.level),
        sheet.figure(
            f"to-hit/{key}", *_to_hit(sheet, approach, swing, outfit), heirloom_line(owned, campaign), *to_hit
        ),
        campaign[Backstab].dice(dice, approach, missile=missile),
        sheet.figure(
            f"damage/{key}", *_damage(sheet, swing, outfit), *([by_weapon.grip()] if gripped else []), *damage
        ),
        make=max(map(make_of, [owned, *shots]), key=list(Make).index),
        magic=Magic(owned if is_magic(owned) else None, shot, powers, _magic_dice(sheet, swing, powers)),
    )


def _magic_dice(sheet: Sheet, swing: Swing, powers: tuple[MagicItem, ...]) -> str:
    bearer, found = sheet.bearer, list[tuple[int, Dice]]()
    for each in powers:
        found += each.damage_dice(bearer, swing)
        outcomes = each.on_hit(bearer, Landed(each.called, swing, bearer, face=1, total=1, need=1))
        found += [(1, outcome.dice) for outcome in outcomes if isinstance(outcome, Damage)]
    return "".join(f" {'+' if sign > 0 else '−'} {extra}" for sign, extra in found)


def with_bonus(dice: Dice, bonus: int) -> str:
    """Such as "1d4+3", for 1d4+1 and 2 more."""
    rolled, *flat = re.split(r"(?=[+-][0-9]+(?:[+-][0-9]+)*$)", str(dice))
    bonus += sum(map(int, flat))
    return f"{rolled}{bonus:+}" if bonus else rolled


def make_of(belonging: Belonging) -> Make:
    if is_magic(belonging):
        return Make.MAGIC
    if belonging.make:
        return belonging.make
    if re.search(r"\+ ?[1-9]|\b(magic|magical|enchanted)\b", belonging.name, re.IGNORECASE):
        return Make.MAGIC
    return Make.SILVER if re.search(r"\bsilver", belonging.name, re.IGNORECASE) else Make.PLAIN


def _unarmed(sheet: Sheet, approach: Approach) -> AttackOption:
    brawling, outfit = sheet.campaign[Brawling], sheet.outfit_with([])
    able = [trait for trait in sheet.traits if trait.active and not trait.hindrance(outfit)]
    trained: list[tuple[Fists, Rule]] = [(fists, trait) for trait in able if (fists := trait.fists(sheet.bearer))]
    fists, rule = max(trained, key=lambda pair: pair[0].dice.mean, default=(Fists(brawling.dice()), brawling))
    swing = Swing(two_weapons=fists.as_two_weapons)
    return AttackOption(
        "fists",
        "Fists and feet" if trained else "Punch",
        swing,
        rule,
        sheet.class_.attack_at(sheet.level),
        sheet.figure("to-hit/fists", *_to_hit(sheet, approach, swing, outfit)),
        sheet.campaign[Backstab].dice(fists.dice, approach),
        sheet.figure("damage/fists", *_damage(sheet, swing, outfit)),
        fists.attacks,
        bool(trained),
    )


def _to_hit(sheet: Sheet, approach: Approach, swing: Swing, outfit: Outfit) -> list[Line]:
    return [
        sheet.modifier(Ability.DEX if swing.missile else Ability.STR),
        *([sheet.campaign[TwoWeapons].modifier()] if swing.two_weapons else []),
        *sheet.from_traits(lambda trait: trait.to_hit(sheet.bearer, swing), outfit),
        sheet.campaign[Backstab].modifier(approach, missile=swing.missile),
        *sheet.conditions.lines,
    ]


def _damage(sheet: Sheet, swing: Swing, outfit: Outfit) -> list[Line]:
    strength = sheet.campaign[StrongArm].modifier(sheet.scores[Ability.STR], fatigued=sheet.fatigue > 0)
    return [
        *([strength] if sheet.class_.fighter_type and not swing.missile else []),
        *sheet.from_traits(lambda trait: trait.damage(sheet.bearer, swing), outfit),
    ]
