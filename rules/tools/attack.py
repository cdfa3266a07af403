from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from rules.book.armour_class import ascending, both_ways
from rules.book.combat.attacks import Attacks, Blow, CombatModifiers, Missiles, TwoWeapons, attack_roll
from rules.book.combat.backstab import Approach, Backstab
from rules.book.combat.brawling import Dazed
from rules.book.combat.damage import Improvised, StrongArm, WeaponDamage, capped, damage_roll
from rules.engine import Chance, Dice, Line, Odds, Option, Result, odds
from rules.engine.prose import counted, number, signed
from rules.ui import InputError, MaybeNumber, Number, PickOption, Toggle, Tool, blaming
from rules.ui import markup as h
from rules.ui.combat import HIGHEST_NEED, LOWEST_NEED, ArmourInput, DamageInput, other_modifiers
from rules.ui.views.lines import verdict, working
from rules.ui.views.odds import chances


class Wielding(Option):
    MELEE = "melee", "Melee weapon"
    MISSILE = "missile", "Missile"
    IMPROVISED = "improvised", "Improvised weapon"
    NATURAL = "natural", "Claws or teeth"


class RolledAttack(NamedTuple):
    blow: Blow
    damage: int


class AttackTool(Tool[RolledAttack]):
    name = "attack"
    title = "Attack"
    summary = "Roll to hit and for damage, and see what a blow from behind or a second weapon is worth."
    rules = (Attacks, WeaponDamage, CombatModifiers, Missiles, TwoWeapons, Backstab)
    outcomes = {"hit": "Hit", "miss": "Miss"}

    bonus = Number("Attack bonus", 0, low=-5, high=30)
    ac = ArmourInput("Target's AC", both_ways(2))
    damage = DamageInput("Damage", "1d8")
    other = other_modifiers("Other modifiers")
    approach = PickOption("Backstab", Approach.FRONT)
    two_weapons = Toggle("Two weapons")
    need = MaybeNumber("Number needed", low=LOWEST_NEED, high=HIGHEST_NEED, hint="by armour class", more=True)
    weapon = PickOption("Attacking with", Wielding.MELEE, more=True)
    damage_bonus = other_modifiers("Other modifiers to damage", more=True)
    cap = DamageInput("Largest die for your class", hint="any", more=True)
    distance = Number("Distance in feet", 0, high=10_000, more=True)
    range = Number("Missile's range in feet", 50, low=1, high=1_000, more=True)
    outdoors = Toggle("Outdoors", more=True)
    both_hands = Toggle("Two-handed grip", more=True)
    strong = Toggle("Strong fighter type", more=True)
    invisible = Toggle("Target is invisible", more=True)
    dazed = Toggle("Target is dazed", more=True, needs=Dazed.id)

    @property
    def missile(self) -> bool:
        return self.weapon is Wielding.MISSILE

    def _in_melee(self, line: Line) -> Line:
        return line.struck("not with a missile") if self.missile else line

    @cached_property
    def to_hit(self) -> list[Line]:
        campaign = self.campaign
        if self.two_weapons and self.both_hands:
            both = AttackTool.two_weapons, AttackTool.both_hands
            raise InputError("These need more hands than you have. Choose one.", *both)
        if self.distance and not self.missile:
            raise InputError("A distance is only for a missile. Attack with one, or clear this.", AttackTool.distance)
        with blaming(AttackTool.distance):
            reach = campaign[Missiles].modifier(self.distance, self.range, outdoors=self.outdoors)
        bonus = campaign[Attacks].line(self.bonus, "Attack bonus")
        lines = [
            self.need is not None and bonus.struck("already in the number needed"),
            campaign[Backstab].modifier(self.approach, missile=self.missile),
            self.two_weapons and self._in_melee(campaign[TwoWeapons].modifier()),
            reach,
            self.invisible and campaign[CombatModifiers].invisible_target(),
            self.dazed and campaign[Dazed].opening(),
            campaign[CombatModifiers].line(self.other, "Other modifiers"),
        ]
        return [line for line in lines if line]

    @cached_property
    def dice(self) -> Dice:
        assert self.damage is not None
        if self.weapon in (Wielding.MELEE, Wielding.MISSILE):
            dice = self.campaign[WeaponDamage].dice(self.damage)
        else:
            dice = self.campaign[Improvised].dice if self.weapon is Wielding.IMPROVISED else self.damage
        dice = capped(dice, self.cap) if self.cap else dice
        return self.campaign[Backstab].dice(dice, self.approach, missile=self.missile)

    def _aim(self, chance: Chance) -> Blow:
        need, bonus = (ascending(self.ac), self.bonus) if self.need is None else (self.need, 0)
        return attack_roll(chance, self.campaign, need=need, bonus=bonus, modifiers=self.to_hit)

    def _hurt(self, chance: Chance) -> int:
        rule = self.campaign[WeaponDamage]
        lines = [
            self.both_hands and self._in_melee(rule.grip()),
            self.strong and self._in_melee(self.campaign[StrongArm].modifier(StrongArm.strength)),
            rule.line(self.damage_bonus, "Other modifiers"),
        ]
        return damage_roll(chance, self.campaign, dice=self.dice, modifiers=[line for line in lines if line])

    def procedure(self, chance: Chance) -> RolledAttack:
        blow = self._aim(chance)
        return RolledAttack(blow, self._hurt(chance) if blow.hit else 0)

    def outcome(self, value: RolledAttack) -> str:
        return "hit" if value.blow.hit else "miss"

    def odds(self) -> Odds[str]:
        return odds(lambda chance, _: self.outcome(RolledAttack(self._aim(chance), 0)), self.campaign)

    @cached_property
    def damages(self) -> Odds[int]:
        return odds(lambda chance, _: self._hurt(chance), self.campaign)

    @cached_property
    def average(self) -> Fraction:
        """The damage of a swing, misses included."""
        return self.odds()["hit"] * (self.damages.mean or 0)

    def facts(self, result: Result[RolledAttack]) -> dict[str, Any]:
        blow, damage = result.outcome
        return {"total": blow.total, "need": blow.need, "damage": damage, "average_damage": str(self.average)}

    def _worth(self) -> str:
        about = "" if self.damages.exact else "about "
        hit, swing = number(self.damages.mean or 0), number(self.average)
        return f"Damage averages {about}{hit} a hit and {about}{swing} an attack."

    def remarks(self, result: Result[RolledAttack] | None) -> list[str]:
        if result is None:
            return [self._worth()]
        blow, damage = result.outcome
        against = f", against armour class {both_ways(self.ac)}" if self.need is None else ""
        return [f"{blow}{against}", *([f"{counted(damage, 'point')} of damage"] if damage else [])]

    def roll_view(self, result: Result[RolledAttack], odds: Odds[Any] | None) -> h.Node:
        blow, damage = result.outcome
        return [verdict(f"Hit for {damage}" if blow.hit else "Miss", str(blow), good=blow.hit), working(result.lines)]

    def odds_view(self, odds: Odds[Any] | None) -> h.Node:
        assert odds is not None
        target = f"armour class {both_ways(self.ac)}" if self.need is None else f"a number needed of {self.need}"
        modifiers = [f"{line.text} {signed(line.amount)}" for line in self.to_hit if line.amount and line.counted]
        if self.bonus and self.need is None:
            modifiers.insert(0, f"Attack bonus {signed(self.bonus)}")
        return [
            h.p(".reading")[
                h.b[str(self.dice)], f" on a hit against {target}. ", [f"{each}. " for each in modifiers], self._worth()
            ],
            chances(odds, self.outcomes),
        ]
