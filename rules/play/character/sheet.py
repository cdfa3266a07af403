"""A character's sums under a campaign, each with the lines that explain it."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple, TypeVar

from rules.book.abilities import Abilities, Ability, Grade, StepDice
from rules.book.ability_words import AbilityWords
from rules.book.alignment import Alignment
from rules.book.bearer import ActiveStatus, Bearer, Nature, Stance, Threat, timeless
from rules.book.classes import CharacterClass
from rules.book.company import Hirelings, Languages
from rules.book.equipment import ITEMS, Item, on_sale
from rules.book.equipment.armour import Armour, Armours, Buckler, Shield
from rules.book.equipment.enchantment import MagicItems
from rules.book.equipment.encumbrance import Encumbrance
from rules.book.equipment.gear import Gear
from rules.book.equipment.weapons import Grip, Weapon
from rules.book.fatigue import Fatigue
from rules.book.making import ClassHitDice, Making
from rules.book.outfit import Dress, Outfit
from rules.book.potions import Potion
from rules.book.professions import Profession
from rules.book.races import DemiHumanLimits, Race
from rules.book.reference.spells import Spell
from rules.book.skills import Skill, skills_of
from rules.book.statuses import Status, score_lines
from rules.book.statuses import rule_of as status_rule
from rules.book.talents import Talent
from rules.book.tasks import Saves, Stacking
from rules.book.trait import Trait
from rules.book.wounds.condition import Condition
from rules.book.wounds.health import Body
from rules.book.wounds.hit_points import PulpHitPoints
from rules.engine import Campaign, Dice, Line, Rule, total
from rules.engine.prose import signed
from rules.records.character import Belonging, Character, Prepared

from .heirloom import heirloom_line
from .items.at_work import at_work, is_stuck, not_for_them, plus_line
from .items.facts import is_known, known_rules, magic_of, name_of, potion_of
from .items.own import own_entry
from .load import load_of
from .origin import mismatch

RuleT = TypeVar("RuleT", bound=Rule)
ItemT = TypeVar("ItemT", Weapon, Armour, Shield, Gear)

OVERRULED = "Overruled"


class Figure(NamedTuple):
    """A sum. One with a `key` can be overruled."""

    lines: tuple[Line, ...]
    key: str = ""

    @classmethod
    def of(cls, *lines: Line) -> "Figure":
        """A sum of the lines that are worth showing."""
        return cls(tuple(line for line in lines if line.amount != 0))

    @property
    def total(self) -> int:
        return total(self.lines)


class _StandIn:
    """Its id is inherited, so that the book does not take a stand-in for a rule of its own."""

    id = Making.id
    title = "Unknown"


class UnknownClass(_StandIn, CharacterClass):
    prime = Ability.STR
    experience = (0, 0)
    attack_bonuses = (0,) * CharacterClass.top_level


class UnknownRace(_StandIn, Race):
    demi_human = False


def _name_in(id: str) -> str:
    return re.sub("^my-(?:spell|item)-", "", id).replace("-", " ").capitalize()


def with_spell_names(campaign: Campaign, character: Character) -> Character:
    """An id has lost its name's capitals and punctuation, so the name of a GM's own spell travels beside it."""
    held = [*character.spells, *(each.spell for each in character.prepared)]
    held += [id for each in character.gear if each.magic for id in each.magic.spells]
    own = [id for id in held if id.startswith("my-")]
    names = character.spell_names | ({each.id: each.title for each in known_rules(campaign, Spell, own)} if own else {})
    return replace(character, spell_names={id: names[id] for id in own if id in names})


def _lacking(called: str, id: str, name: str = "", *, is_secret: bool = False) -> str:
    if id.startswith("my-"):
        what = f"An unidentified {called}" if is_secret else f"The {called} “{name or _name_in(id)}”"
        return f"{what} is not in My material on this device. It is kept, and works again once it is."
    return f"This book has no {called} “{id}”. It is kept, but adds nothing."


class Sheet:
    """Any character has a sheet: what the table lacks or has switched off is left out of the sums and put in `flags`.

    `stances` are taken on top of the character's own.
    """

    def __init__(self, character: Character, campaign: Campaign, stances: Iterable[Stance] = ()) -> None:
        self.character = character
        self.campaign = campaign
        self.stances = frozenset((*character.stances, *stances))
        self.fatigue = character.health.fatigue
        self.level = character.level
        self.class_ = next(iter(self._known(CharacterClass, [character.class_id])), campaign[UnknownClass])
        self.race = next(iter(self._known(Race, [character.race])), campaign[UnknownRace])
        self.professions = self._known(Profession, character.professions)
        self.talents = self._known(Talent, (pick.id for pick in character.picks))
        self.statuses = list(dict.fromkeys(filter(None, (status_rule(campaign, each) for each in character.statuses))))
        self.items = at_work(campaign, character)
        own = [self.class_, *self.talents, *self.professions, self.race]
        self.traits: list[Trait] = [*own, *self.statuses, *self.items]

    def _known(self, kind: type[RuleT], ids: Iterable[str]) -> list[RuleT]:
        return known_rules(self.campaign, kind, ids)

    def taking(self, *stances: Stance) -> "Sheet":
        """The same sheet with these stances as well."""
        return Sheet(self.character, self.campaign, self.stances.union(stances))

    def under(self, status: type[Status]) -> "Sheet":
        """The same sheet with this status as well."""
        statuses = (*self.character.statuses, ActiveStatus(status.id))
        return Sheet(replace(self.character, statuses=statuses), self.campaign, self.stances)

    def figure(self, key: str, *lines: Line) -> Figure:
        """A sum that the table may overrule."""
        return Figure.of(*lines, Line(OVERRULED, self.character.overruled.get(key, 0)))._replace(key=key)

    @cached_property
    def body(self) -> Body:
        hit_points, constitution = max(self.hit_points.total, 1), max(self.scores[Ability.CON], 1)
        return Body(hit_points, constitution, self.save.total, hero=not self.character.ordinary)

    @cached_property
    def condition(self) -> Condition:
        return Condition(self.campaign, self.body, self.character.health)

    def score(self, ability: Ability) -> Figure:
        described = self.campaign[AbilityWords].scores({word.ability: word.grade for word in self.character.words})
        made = self.campaign[Abilities].line((described | self.character.scores)[ability], ability.label)
        own = self.figure(f"score/{ability}", made)
        changes = score_lines(self.campaign, self.character.statuses, ability, own.total)
        changes += [
            each.line(by) for each in self.items if (by := each.score(ActiveStatus(each.id), ability, own.total))
        ]
        return own._replace(lines=(*own.lines, *changes))

    @cached_property
    def scores(self) -> dict[Ability, int]:
        return {ability: self.score(ability).total for ability in Ability}

    def grade(self, ability: Ability) -> Grade:
        """The ability's modifier just now."""
        return self.campaign[Fatigue].grade(ability, self._rested_grade(ability), self.fatigue)

    def is_tired(self, ability: Ability) -> bool:
        """Whether Fatigue has lowered its modifier."""
        return self.fatigue > 0 and self.grade(ability) != self._rested_grade(ability)

    def _rested_grade(self, ability: Ability) -> Grade:
        """A word keeps its grade whatever score it counts as."""
        grades = {word.ability: word.grade for word in self.character.words}
        if ability in self.character.scores or len(self.score(ability).lines) > 1:
            return self.campaign[Abilities].grade(self.scores[ability])
        return grades.get(ability, Grade.PLAIN)

    def modifier(self, ability: Ability) -> Line:
        text = ability.label + ", with Fatigue" * self.is_tired(ability)
        return self.campaign[Abilities].line(int(self.grade(ability)), text)

    @property
    def con_die(self) -> Dice:
        return self.campaign[StepDice].die(self.grade(Ability.CON))

    def carried(self, kind: type[ItemT]) -> list[tuple[Belonging, ItemT]]:
        pairs = ((each, ITEMS.get(each.item)) for each in self.character.gear)
        return [(each, item) for each, item in pairs if isinstance(item, kind)]

    def ready(self, kind: type[ItemT]) -> list[tuple[Belonging, ItemT]]:
        return [(each, item) for each, item in self.carried(kind) if each.ready]

    def outfit_with(self, weapons: Iterable[Weapon]) -> Outfit:
        """The outfit with these weapons in hand. A shield is set aside when both hands are busy."""
        held = list(weapons)
        gripped = Stance.BOTH_HANDS in self.stances and any(each.grip is Grip.EITHER for each in held)
        busy = gripped or Stance.TWO_WEAPONS in self.stances or any(each.grip is Grip.TWO for each in held)
        dress = next((suit.dress for _, suit in self.ready(Armour)), Dress.CLOTHING)
        return Outfit(dress, bool(self.ready(Shield)) and not busy, gripped or any(each.large for each in held))

    @cached_property
    def outfit(self) -> Outfit:
        return self.outfit_with(weapon for _, weapon in self.ready(Weapon))

    @cached_property
    def _unhurt_bearer(self) -> Bearer:
        """For the hook that hit points come from."""
        character = self.character
        picks = tuple((pick.id, pick.weapon) for pick in character.picks)
        chaotic = [Nature.CHAOTIC] * (character.alignment is Alignment.CHAOTIC)
        return Bearer(
            self.level,
            self.scores,
            self.outfit,
            self.race.demi_human,
            picks,
            self.stances,
            hit_dice=self.level,
            natures=frozenset((Nature.PERSON, *self.class_.natures, *chaotic)),
            statuses=timeless(character.statuses),
        )

    @cached_property
    def bearer(self) -> Bearer:
        return self._unhurt_bearer._replace(
            hit_points=self.condition.hit_points,
            full_hit_points=self.body.hit_points,
            sees_invisible=any(each.sees_invisible for each in self.items),
        )

    @cached_property
    def influences(self) -> list[Trait]:
        """The traits that are on, and that the outfit does not hinder."""
        return [trait for trait in self.traits if trait.active and not trait.hindrance(self.outfit)]

    def from_traits(self, hook: Callable[[Trait], Iterable[Line]], outfit: Outfit | None = None) -> list[Line]:
        """Every trait's lines, struck out where the trait is off."""
        return [line for trait in self.traits for line in trait.unless_hindered(hook(trait), outfit or self.outfit)]

    @cached_property
    def hit_points(self) -> Figure:
        """The most that the character can have."""
        rule, pulp, class_ = self.campaign[ClassHitDice], self.campaign[PulpHitPoints], self.class_
        faces = list(self.character.hit_dice[: class_.dice_at(self.level)])
        first, heroic = pulp.line(0), pulp.active and not self.character.ordinary
        if heroic:
            first, faces = pulp.line(class_.hit_sides, f"The most on a {class_.hit_die}"), faces[1:]
        dice = [first.amount or 0] * heroic + faces
        flat, con = class_.bonus_a_die(self.race.demi_human), self.modifier(Ability.CON)
        each_die = flat + self.grade(Ability.CON)
        return self.figure(
            "hit-points",
            first,
            pulp.line(pulp.bonus if heroic else 0),
            rule.line(sum(faces), f"Rolled on {class_.hit_die}: {', '.join(map(str, faces))}"),
            class_.line(flat * len(dice)),
            con._replace(amount=self.grade(Ability.CON) * len(dice)),
            rule.line(sum(max(rule.least - face - each_die, 0) for face in dice), f"At least {rule.least} a die"),
            class_.line(class_.past_the_dice(self.level, self.race.demi_human), "Levels past the last die"),
            *(line for trait in self.traits if trait.active for line in trait.hit_points(self._unhurt_bearer)),
        )

    @cached_property
    def armour_class(self) -> Figure:
        """How much better than unarmoured: print it with `both_ways`."""
        rule = self.campaign[Armours]
        lines = []
        for owned, suit in self.ready(Armour)[:1]:
            lines += [rule.line(suit.better_by, suit.name), *self._bettered(owned)]
        for owned, shield in self.ready(Shield)[:1]:
            source = self.campaign[Buckler] if shield.single_foe else rule
            reason = "" if self.outfit.shield else "both hands are busy"
            if shield.single_foe and Stance.SINGLE_FOE not in self.stances:
                reason = reason or "only against a single foe in melee"
            guard = [source.line(shield.better_by, shield.name), *self._bettered(owned)]
            lines += [line.struck(reason) if reason else line for line in guard]
        traits = self.from_traits(lambda trait: trait.armour_class(self.bearer))
        return self.figure("armour-class", *lines, self.modifier(Ability.DEX), *traits)

    def _bettered(self, owned: Belonging) -> list[Line]:
        return [heirloom_line(owned, self.campaign), *([plus_line(self.campaign, owned)] if owned.plus else [])]

    @property
    def every_save(self) -> Figure:
        """What magic items add, whatever the threat, as far as their owner knows. It is for listing."""
        lines = (line for each in self.items for line in each.to_save(self.bearer, (), None))
        return Figure.of(*(line for line in lines if not line.is_secret))

    @cached_property
    def save(self) -> Figure:
        """The number to meet."""
        first = self.class_.save_at(1)
        return self.figure(
            "save",
            self.class_.line(first, f"{self.class_.title} at first level"),
            self.campaign[Saves].line(self.class_.save_at(self.level) - first, f"Level {self.level}"),
        )

    def save_bonus(self, threat: Threat) -> Figure:
        lines = self.from_traits(lambda trait: [trait.line(trait.save_bonuses.get(threat, 0))])
        return self.figure(f"save/{threat}", *lines)

    @cached_property
    def save_bonuses(self) -> dict[Threat, Figure]:
        """Leaving out those that would give away a thing which is not identified."""
        found = {threat: self.save_bonus(threat) for threat in Threat}
        return {
            threat: each for threat, each in found.items() if any(line.rule != MagicItems.id for line in each.lines)
        }

    @cached_property
    def conditions(self) -> Figure:
        """What wounds, traits and statuses add to every attack, save and task."""
        return Figure.of(*self.condition.penalties, *self.besides_wounds)

    @property
    def besides_wounds(self) -> list[Line]:
        """The conditions for a wound's own save, which adds the wound penalty itself."""
        return self.from_traits(lambda trait: trait.conditions(self.bearer))

    def task_bonus(self, skill: Skill) -> Figure:
        return self.figure(f"task/{skill}", *self.campaign[Stacking].stacked(self.traits, skill, self.outfit))

    @cached_property
    def task_bonuses(self) -> dict[Skill, Figure]:
        """Each skill that some trait is known to help with. The GM names the ability, so it is not in the sum."""
        helped = {skill for trait in self.traits if trait.cited is trait for skill in trait.task_bonuses}
        return {
            skill: self.task_bonus(skill)
            for skill in skills_of(self.campaign)
            if skill in helped or f"task/{skill}" in self.character.overruled
        }

    @cached_property
    def load(self) -> Figure:
        """In pounds."""
        return self.figure("load", *load_of(self.campaign, self.character).lines)

    @cached_property
    def movement(self) -> Figure:
        rule, load = self.campaign[Encumbrance], self.load.total
        lines = [rule.line(rule.move(load, self.scores[Ability.STR]), f"Carrying {load:,} lb")]
        for status in (each for each in (*self.statuses, *self.items) if each.active):
            lines.append(status.line(int(total(lines) * status.move_rate) - total(lines)))
        return self.figure("move", *lines)

    @property
    def move(self) -> int:
        return max(self.movement.total, 0)

    @property
    def acts_first(self) -> bool:
        return any(trait.acts_first and trait.active for trait in self.traits)

    @property
    def slots(self) -> tuple[int, ...]:
        """Spells a day, from the first spell level up."""
        usual = self.class_.slots(self.level, self.scores)
        return tuple(max(self.slots_at(level).total, 0) for level in range(1, len(usual) + 1))

    def slots_at(self, level: int) -> Figure:
        usual = dict(enumerate(self.class_.slots(self.level, self.scores), 1)).get(level, 0)
        return self.figure(f"slots/{level}", self.class_.line(usual, f"{self.class_.title}, level {self.level}"))

    @cached_property
    def prepared(self) -> list[tuple[Prepared, Spell]]:
        prepared = self.character.prepared
        return [(each, spell) for each in prepared for spell in self._known(Spell, [each.spell])]

    @cached_property
    def spells(self) -> list[Spell]:
        return self._known(Spell, self.character.spells)

    @cached_property
    def missing_spells(self) -> list[str]:
        """The ids of those noted or prepared that this book lacks, as on a phone without the GM's material."""
        held = dict.fromkeys([*self.character.spells, *(each.spell for each in self.character.prepared)])
        return [id for id in held if not self._known(Spell, [id])]

    def missing_name(self, spell: str) -> str:
        return self.character.spell_names.get(spell) or _name_in(spell)

    @property
    def named_picks(self) -> list[tuple[str, str]]:
        """The id and the name of each style or knack."""
        talents = {talent.id: talent for talent in self.talents}
        return [(pick.id, talents[pick.id].named(pick)) for pick in self.character.picks if pick.id in talents]

    @property
    def languages(self) -> list[str]:
        return [Languages.common, *self.race.tongues, *self.character.languages]

    @property
    def hirelings(self) -> int:
        return self.campaign[Hirelings].most(self.scores[Ability.CHA])

    @property
    def features(self) -> list[Line]:
        def features(trait: Trait) -> Iterator[Line]:
            if trait.cited is not trait:  # An item that is not identified.
                return
            yield from trait.features(self.bearer)
            for nature, bonus in trait.foe_bonuses.items():
                yield trait.line(None, f"{signed(bonus)} to hit {nature.label.lower()}")

        return self.from_traits(features)

    @property
    def hindrances(self) -> list[Line]:
        """Why abilities are off, a remark for each trait that the outfit hinders."""
        reasons = ((trait, trait.hindrance(self.outfit)) for trait in self.traits if trait.active)
        off = [trait.line(None, f"{trait.called} abilities are off: {why}.") for trait, why in reasons if why]
        return [*off, *not_for_them(self.campaign, self.character)]

    @property
    def stances_open(self) -> list[Stance]:
        """The stances that this character's traits and gear allow."""
        weapons = [(each, weapon) for each, weapon in self.carried(Weapon) if weapon.melee]
        weapons = [pair for pair in weapons if is_stuck(self.campaign, pair[0])] or weapons
        by_gear = {
            Stance.TWO_WEAPONS: sum(each.count for each, weapon in weapons if weapon.grip is not Grip.TWO) > 1,
            Stance.BOTH_HANDS: any(weapon.grip is Grip.EITHER for _, weapon in weapons),
            Stance.SINGLE_FOE: any(shield.single_foe for _, shield in self.ready(Shield)),
        }
        by_trait = {stance for trait in self.traits if trait.active for stance in trait.stances}
        return [stance for stance in Stance if by_gear.get(stance) or stance in by_trait]

    def thing(self, belonging: Belonging) -> Item | Potion | None:
        return ITEMS.get(belonging.item) or potion_of(self.campaign, belonging)

    def entry_of(self, belonging: Belonging) -> Rule | None:
        """What its owner may look it up under."""
        campaign = self.campaign
        entry = own_entry(campaign, belonging) or magic_of(campaign, belonging) or potion_of(campaign, belonging)
        return entry if is_known(belonging) else None

    def name_of(self, belonging: Belonging) -> str:
        return name_of(self.campaign, belonging)

    @cached_property
    def flags(self) -> list[str]:
        """What the character has that this table does not know or play with. None of it is lost."""
        character, stock = self.character, on_sale(self.campaign)
        wanted: list[tuple[str, type[Rule], Iterable[str]]] = [
            ("class", CharacterClass, [character.class_id]),
            ("race", Race, [character.race]),
            ("profession", Profession, character.professions),
            ("style or knack", Talent, [pick.id for pick in character.picks]),
            ("spell", Spell, self.missing_spells),
        ]
        unknown = [(called, id) for called, kind, ids in wanted for id in ids if not self._known(kind, [id])]
        unknown += [("status", each.id) for each in character.statuses if not status_rule(self.campaign, each)]
        unknown += [("item", each.item) for each in character.gear if each.item and not self.thing(each)]
        lacking = [_lacking(called, id, character.spell_names.get(id, "")) for called, id in unknown]
        for each in character.gear:
            if magic := each.magic:
                ids = [("magic item", magic.id, each.name)] if magic.id and not magic_of(self.campaign, each) else []
                ids += [("spell", id, self.missing_name(id)) for id in magic.spells if not self._known(Spell, [id])]
                lacking += [_lacking(*which, is_secret=not magic.known) for which in ids]
        off = [trait.title for trait in self.traits if not trait.active]
        off += [ITEMS[each.item].name for each in character.gear if each.item in ITEMS and each.item not in stock]
        return [*dict.fromkeys(lacking), *(f"{name} is switched off at this table." for name in off)]

    @property
    def warnings(self) -> list[str]:
        limit = self.campaign[DemiHumanLimits].warning(self.race, self.class_, self.level)
        return [*self.flags, *filter(None, [limit, mismatch(self.character, self.campaign)])]
