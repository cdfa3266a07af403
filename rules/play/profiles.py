"""The sums of a creature in one state of health and statuses, in one form for characters and for bands."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from rules.book.abilities import Ability
from rules.book.actions import Action
from rules.book.bearer import BY_PLUS, ActiveStatus, Bearer, DamageKind, Nature, Stance, Swing, Threat
from rules.book.classes.cleric import Turning
from rules.book.combat.attacks import TwoWeapons
from rules.book.combat.backstab import Approach, Backstab
from rules.book.combat.brawling import Brawling, Unarmed
from rules.book.combat.damage import Improvised, WeaponDamage
from rules.book.equipment import ITEMS
from rules.book.equipment.weapons import WEAPONS, Make, Weapon
from rules.book.foes import Foes, HitDice
from rules.book.reference.monsters import Attack, Monster
from rules.book.reference.monsters.monster import kinds_called
from rules.book.statuses import Hindrance, Status, rule_of, score_lines
from rules.book.trait import Influence
from rules.book.wounds.condition import Condition
from rules.book.wounds.health import Body, Health
from rules.engine import Campaign, Dice, Line, Rule, best_of, reading, total
from rules.records.character import Belonging, Character
from rules.records.fight import Band, Stroke

from .character.attacks import AttackOption, Magic, attacks, with_bonus
from .character.items.using import Use, recalled, uses_of
from .character.sheet import Sheet

FISTS, IMPROVISED, GRAPPLE, OVERBEAR = "fists", "improvised", "grapple", "overbear"
_GRAVITY = {each: place for place, each in enumerate(Hindrance)}
_MAKES = {Make.PLAIN: (), Make.SILVER: (DamageKind.SILVER,), Make.MAGIC: (DamageKind.MAGIC,)}
_METAL = re.compile(
    "|".join(["weapon", "bow", "arrow", "blade", *(each.name.split()[-1] for each in WEAPONS if each.metal)]), re.I
)
"""A monster's attack is told by its name."""


class Strike(NamedTuple):
    """One attack roll, and the damage if it hits. A monster has only so many of one that has a `supply`."""

    name: str
    rule: Rule
    bonus: int
    modifiers: tuple[Line, ...]
    dice: Dice
    damage: tuple[Line, ...]
    swing: Swing
    kinds: frozenset[DamageKind]
    supply: int | None = None
    magic: Magic = Magic()

    @classmethod
    def of(cls, way: AttackOption) -> "Strike":
        weapon = way.swing.weapon
        metal = bool(weapon and weapon.metal)
        kinds = _kinds(way.make, blunt=not weapon or weapon.blunt, missile=way.swing.missile, metal=metal)
        kinds |= _by_plus(way.magic.plus)
        modifiers, damage = way.modifiers.lines, way.damage.lines
        return cls(way.name, way.rule, way.bonus, modifiers, way.dice, damage, way.swing, kinds, magic=way.magic)

    def kinds_against(self, target: Bearer) -> frozenset[DamageKind]:
        """A plus that is higher against this foe counts where only so great a plus can hurt it."""
        more = max((each.bane_against(target)[0] for each in self.magic.powers), default=0)
        return self.kinds | _by_plus(self.magic.plus + more) if more else self.kinds

    @property
    def worth(self) -> str:
        """The damage, with its bonuses."""
        fixed, extra = self.dice.tree, total(self.damage)
        return (str(fixed + extra) if isinstance(fixed, int) else with_bonus(self.dice, extra)) + self.magic.dice


def _by_plus(plus: int) -> set[DamageKind]:
    return {kind for least, kind in BY_PLUS.items() if plus >= least}


def _kinds(make: Make, *, blunt: bool, missile: bool, metal: bool) -> frozenset[DamageKind]:
    by_form = {DamageKind.BLUNT: blunt, DamageKind.MISSILE: missile, DamageKind.METAL: metal}
    return frozenset((DamageKind.WEAPON, *_MAKES[make], *filter(by_form.get, by_form)))


class Arms(NamedTuple):
    """One way to spend a round attacking. `armed` is as initiative sees it, and `slow` arms lose a round to reload."""

    key: str
    name: str
    strikes: tuple[Strike, ...]
    armed: bool = True
    missile: bool = False
    slow: bool = False

    @property
    def wrestles(self) -> bool:
        return self.key in (GRAPPLE, OVERBEAR)

    @property
    def summary(self) -> str:
        """The damage of each strike."""
        dice = [each.worth for each in self.strikes]
        return ", ".join(f"{dice.count(each)} × {each}".removeprefix("1 × ") for each in dict.fromkeys(dice))


class Profile(ABC):
    """Each sum is worked out when it is first asked for."""

    body: Body
    bearer: Bearer
    influences: Sequence[Influence]
    """Its traits or powers that are at work, and its statuses."""
    has_constitution = True
    fast_draw = False
    attacks_on_the_weak = 1
    turns_undead = False

    def __init__(self, campaign: Campaign, statuses: Iterable[ActiveStatus]) -> None:
        self.campaign = campaign
        rules = dict.fromkeys(rule_of(campaign, each) for each in statuses)
        self.statuses = [rule for rule in rules if rule and rule.active]
        self.worst: Status | None = max(
            (each for each in self.statuses if each.hinders is not Hindrance.NONE),
            key=lambda each: _GRAVITY[each.hinders],
            default=None,
        )
        """The status that hinders it most."""
        self._arms: dict[tuple[str, Approach], Arms] = {}
        self._arms_from: dict[Approach, list[Arms]] = {}

    @property
    def hit_dice(self) -> Fraction | int:
        """As a grapple counts them."""
        return int(self.bearer.hit_dice) or Fraction(1, 2)

    @cached_property
    def conditions(self) -> list[Line]:
        """What goes on every attack, save and task, besides the penalty for wounds."""
        return self.lines(lambda each: each.conditions(self.bearer))

    @cached_property
    def special_actions(self) -> list[Action]:
        found = ((each, action) for each in self.influences for action in each.special_actions(self.bearer))
        return [action if action.rule else replace(action, rule=each.cited) for each, action in found]

    @cached_property
    def item_uses(self) -> Mapping[str, Sequence[Use]]:
        """By the key of the action."""
        return {}

    def item_action(self, key: str) -> Action | None:
        """Even if the item is gone."""
        return None

    def lines(self, hook: Callable[[Influence], Iterable[Line]]) -> list[Line]:
        return [line for each in self.influences for line in hook(each) if line.amount]

    def save_lines(self, threats: Sequence[Threat], against: Bearer | None) -> list[Line]:
        """A trait that helps against several of the threats counts once."""
        by_rule: dict[str | None, list[Line]] = {}
        for line in (line for threat in threats for line in self._save_bonus(threat)):
            by_rule.setdefault(line.rule, []).append(line)
        bonuses = [line for lines in by_rule.values() for line in best_of(lines) if line.counted]
        return [*bonuses, *self.lines(lambda each: each.to_save(self.bearer, threats, against))]

    @cached_property
    def all_arms(self) -> list[Arms]:
        """Every way to attack from the front."""
        return self.arms_from(Approach.FRONT)

    def arms_from(self, approach: Approach) -> list[Arms]:
        if approach not in self._arms_from:
            self._arms_from[approach] = list(self.every_arms(approach))
        return self._arms_from[approach]

    def arms(self, key: str = "", approach: Approach = Approach.FRONT) -> Arms:
        """The arms with this key, or else the usual ones."""
        if (found := self._arms.get((key, approach))) is None:
            every = iter(self.every_arms(approach))
            usual = next(every)
            is_usual = key in ("", usual.key)
            found = self._arms[key, approach] = (
                usual if is_usual else next((each for each in every if each.key == key), usual)
            )
        return found

    def _holds(self, grip: Strike, armed: bool) -> list[Arms]:
        keys = (GRAPPLE, OVERBEAR) if self.campaign[Unarmed].active else ()
        return [Arms(key, key.capitalize(), (grip,), armed) for key in keys]

    @abstractmethod
    def every_arms(self, approach: Approach = Approach.FRONT) -> Iterable[Arms]:
        """The usual ones first."""

    @abstractmethod
    def armour(self, key: str = "") -> int:
        """How much better than unarmoured, with these arms in hand."""

    @abstractmethod
    def _save_bonus(self, threat: Threat) -> Iterable[Line]: ...


class CharacterProfile(Profile):
    def __init__(self, campaign: Campaign, character: Character) -> None:
        super().__init__(campaign, character.statuses)
        self._sheet = sheet = Sheet(character, campaign)
        self._armour: dict[str, int] = {}
        self.body, self.bearer, self.influences = sheet.body, sheet.bearer, sheet.influences
        self.statuses += sheet.items
        self.fast_draw = sheet.acts_first
        self.attacks_on_the_weak = sheet.class_.attacks_on_the_weak(sheet.level)
        self.turns_undead = any(line.rule == Turning.id and line.counted for line in sheet.features)

    def _save_bonus(self, threat: Threat) -> Iterable[Line]:
        return self._sheet.save_bonus(threat).lines

    @cached_property
    def item_uses(self) -> Mapping[str, Sequence[Use]]:
        return uses_of(self._sheet)

    def item_action(self, key: str) -> Action | None:
        return uses[0].action if (uses := self.item_uses.get(key)) else recalled(self._sheet, key)

    def armour(self, key: str = "") -> int:
        """A weapon may leave no hand for a shield."""
        if key not in self._armour:
            sheet, held = self._sheet, self.arms(key).strikes[0].swing.weapon if key != IMPROVISED else None
            if [weapon for _, weapon in sheet.ready(Weapon)] != ([held] if held else []):
                sheet = Sheet(_holding(sheet.character, held), self.campaign)
            self._armour[key] = sheet.armour_class.total
        return self._armour[key]

    def every_arms(self, approach: Approach = Approach.FRONT) -> Iterable[Arms]:
        *weapons, fists = ways = attacks(self._sheet, approach)
        if weapons and fists.trained_fists and _worth(fists) >= _worth(weapons[0]):
            ways = [fists, *weapons]
        yield from {arms.key: arms for arms in map(_arms, ways)}.values()
        yield self._improvised(approach)
        one_handed = tuple(line for line in fists.modifiers.lines if line.rule != TwoWeapons.id)
        yield from self._holds(Strike.of(fists)._replace(name="Grapple", modifiers=one_handed), fists.trained_fists)

    def _improvised(self, approach: Approach) -> Arms:
        """It is swung as a club is, by somebody who is master of no weapon."""
        sheet, campaign = self._sheet, self.campaign
        character = sheet.character
        unskilled = replace(
            character,
            gear=(*(each for each in character.gear if not isinstance(sheet.thing(each), Weapon)), Belonging("club")),
            picks=tuple(pick for pick in character.picks if not pick.weapon),
            stances=tuple(each for each in character.stances if each is not Stance.TWO_WEAPONS),
        )
        rule, club = campaign[Improvised], attacks(Sheet(unskilled, campaign), approach)[0]
        dice = campaign[Backstab].dice(rule.dice, approach)
        return _arms(club._replace(name="Improvised", rule=rule, dice=dice))._replace(key=IMPROVISED)


def _worth(way: AttackOption) -> Fraction:
    return way.dice.mean + way.damage.total


def _holding(character: Character, weapon: Weapon | None) -> Character:
    gear = (
        replace(each, ready=item is weapon) if isinstance(item := ITEMS.get(each.item), Weapon) else each
        for each in character.gear
    )
    return replace(character, gear=tuple(gear))


def _arms(way: AttackOption) -> Arms:
    weapon, missile = way.swing.weapon, way.swing.missile
    rate = weapon.rate if weapon and missile else way.times
    # A magic weapon's name may change, or be that of another while neither is identified.
    key = f"weapon/{way.key if any(way.magic) else reading.slug(way.name)}" if weapon else FISTS
    strikes = (Strike.of(way),) * max(int(rate), 1)
    return Arms(key, way.name, strikes, bool(weapon) or way.trained_fists, missile, rate < 1)


def monster_of(campaign: Campaign, band: Band) -> Monster | None:
    if band.written:
        from rules.material.monster import stored  # Its readers are loaded only when they are needed.

        return stored(campaign, band.written)
    rule = campaign.book.rules.get(band.monster) if band.monster else None
    return campaign[rule] if rule and issubclass(rule, Monster) else None


class BandProfile(Profile):
    """Somebody who is not in the bestiary is taken for a person, unless they can be turned."""

    def __init__(
        self, campaign: Campaign, band: Band, hit_points: int, health: Health, statuses: tuple[ActiveStatus, ...]
    ) -> None:
        super().__init__(campaign, statuses)
        self._band, self._monster = band, monster_of(campaign, band)
        self.has_constitution = band.constitution is not None
        usual = Body(hit_points, save=band.save, hero=self.has_constitution)
        self.body = usual._replace(constitution=band.constitution or usual.constitution)
        self._condition = Condition(campaign, self.body, health)
        self.influences = [*(self._monster.every_power if self._monster else ()), *self.statuses]
        natures = self._monster.every_nature if self._monster else {Nature.UNDEAD if band.turned_as else Nature.PERSON}
        hit_dice, middling = HitDice.read(band.hit_dice), usual.constitution
        self.bearer = Bearer(
            max(hit_dice.rank, 1),
            {each: middling + total(score_lines(campaign, statuses, each, middling)) for each in Ability},
            hit_points=self._condition.hit_points,
            full_hit_points=hit_points,
            hit_dice=hit_dice.size,
            natures=frozenset((*natures, *[Nature.CHAOTIC] * band.chaotic)),
            statuses=statuses,
            has_class=False,
            kinds=kinds_called(band.name) | (self._monster.kinds if self._monster else frozenset()),
        )
        self._armour = band.armour + total(self.lines(lambda each: each.armour_class(self.bearer)))

    def _save_bonus(self, threat: Threat) -> Iterable[Line]:
        return self.lines(lambda each: [each.cited.line(each.save_bonuses.get(threat, 0), each.called)])

    def armour(self, key: str = "") -> int:
        return self._armour

    def every_arms(self, approach: Approach = Approach.FRONT) -> Iterable[Arms]:
        for index, strokes in enumerate(self._band.routines):
            strikes = tuple(strike for each in strokes for strike in self._strikes(each, approach))
            name = ", ".join(dict.fromkeys(each.name for each in strokes))
            missile = all(each.swing.missile for each in strikes)
            yield Arms(f"routine/{index}", name.capitalize(), strikes, missile=missile)
        brawling, improvised = self.campaign[Brawling], self.campaign[Improvised]
        punch = self._strike(Attack("punch", brawling.dice(), blunt=True), brawling, approach)
        yield Arms(FISTS, punch.name, (punch,), armed=False)
        stool = self._strike(Attack("improvised", improvised.dice, blunt=True), improvised, approach)
        yield Arms(IMPROVISED, stool.name, (stool,))
        yield from self._holds(punch, any(not each.weapon for strokes in self._band.routines for each in strokes))

    def _strikes(self, stroke: Stroke, approach: Approach) -> Iterable[Strike]:
        """With the stored dice, which the GM may have overruled."""
        known = (each for routine in (self._monster.routines if self._monster else ()) for each in routine)
        declared = next((each for each in known if each.name == stroke.name), None)
        for own in stroke.blows:
            dice = self.campaign[WeaponDamage].dice(own) if stroke.weapon else own
            attack = declared._replace(damage=dice) if declared else Attack(stroke.name, dice)
            yield from [self._strike(attack, self.campaign[Foes], approach)] * stroke.times

    def _strike(self, attack: Attack, rule: Rule, approach: Approach) -> Strike:
        backstab, swing, bearer = self.campaign[Backstab], Swing(missile=attack.missile), self.bearer
        modifiers = (
            backstab.modifier(approach, missile=attack.missile),
            *self._condition.penalties,
            *self.conditions,
            *self.lines(lambda each: each.to_hit(bearer, swing)),
        )
        metal = _METAL.search(attack.name) is not None
        kinds = _kinds(self._band.make, blunt=attack.blunt, missile=attack.missile and not attack.blunt, metal=metal)
        return Strike(
            attack.name.capitalize(),
            rule,
            self._band.attack_bonus,
            modifiers,
            backstab.dice(attack.damage, approach, missile=attack.missile),
            tuple(self.lines(lambda each: each.damage(bearer, swing))),
            swing,
            kinds,
            attack.supply,
        )
