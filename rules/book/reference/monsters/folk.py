"""People, and the peoples who raid them."""

from rules.book.bearer import Threat
from rules.book.foes import HitDice
from rules.book.races import Elf
from rules.book.statuses import Status
from rules.engine import Dice, d

from .common import ANY, CHAOTIC, LAWFUL, NEUTRAL, shield
from .monster import WEAPON_RULING, Attack, Monster, Sort
from .powers import Casts, Power, ShunsDaylight, Surprises


class Folk(Monster):
    sort = Sort.FOLK


class ElvenBlood(Power):
    name = "Elven blood"

    def sentence(self) -> str:
        return "A ghoul cannot paralyse it."

    def is_immune(self, to: type[Status] | Threat, source: str) -> bool:
        return self.cited.campaign[Elf].is_immune(to, source)


class Bandit(Folk):
    id = "bandit"
    title = "Bandit"
    kin = "human"
    words = ("brigand", "outlaw", "robber", "thug")
    about = "A robber of the roads, who likes long odds in his favour and would sooner have your purse than a fight."
    hit_dice = HitDice(1)
    ac = 7
    attacks = (Attack("weapon", d(8)),)
    move = 12
    challenge = 1
    alignments = (CHAOTIC,)
    appearing = "1d6+1, or 1d10×30 at home"
    morale = 8


class BerserkerWarrior(Folk):
    id = "berserker-warrior"
    title = "Berserker warrior"
    kin = "human"
    about = "A raider who fights in a frenzy. Its attack roll includes {to_hit:+} for that frenzy."
    hit_dice = HitDice(1)
    ac = 7
    to_hit = 2
    attacks = (Attack("weapon", d(8)),)
    move = 12
    challenge = 2
    alignments = (NEUTRAL, CHAOTIC)
    appearing = "1d6+1, or 1d10×30 at home"
    morale = 8


class Bugbear(Folk):
    id = "bugbear"
    title = "Bugbear"
    about = "A big, shaggy cousin of the goblin, and far quieter than it looks."
    ruling = WEAPON_RULING
    hit_dice = HitDice(3, 1)
    ac = 5
    weapon = d(8)
    natures = ()
    attacks = (Attack("bite", Dice("2d4")),)
    or_attacks = (Attack("weapon", weapon),)
    powers = (Surprises(3),)
    move = 9
    challenge = 4
    alignments = (CHAOTIC,)
    appearing = "1d6 scouts, or 6d6 in a clan"
    morale = 9


class Centaur(Folk):
    id = "centaur"
    title = "Centaur"
    about = "A warrior to the waist and a horse below, who brings hooves and weapon to bear in the same round."
    ruling = WEAPON_RULING
    hit_dice = HitDice(4)
    ac = 5
    weapon = d(8)
    natures = ()
    attacks = (Attack("kick", d(6), times=2), Attack("weapon", weapon))
    powers = (shield(ac),)
    move = 18
    challenge = 5
    alignments = ANY
    appearing = "2d10"
    morale = 8


class Dryad(Folk):
    id = "dryad"
    title = "Dryad"
    about = """
        The spirit of a tree, which never strays far from its roots. Anybody it charms stays on as a devoted friend.
    """
    hit_dice = HitDice(2)
    ac = 9
    attacks = (Attack("wooden dagger", d(4)),)
    powers = (Casts({"charm-person": 3}, save=-2, name="Charm"),)
    move = 12
    challenge = 3
    appearing = "1d6"
    morale = 6


class DwarfWarrior(Folk):
    id = "dwarf-warrior"
    title = "Dwarf warrior"
    kin = "dwarf"
    about = """
        A mailed soldier of the deep halls, who notices at a glance what is new, sloping or false in stonework. A
        veteran has the full {veteran:hit point/hit points}.
    """
    veteran = 8
    hit_dice = HitDice(1)
    ac = 4
    attacks = (Attack("war hammer", Dice("1d4+1"), blunt=True),)
    move = 6
    challenge = 1
    alignments = (LAWFUL,)
    appearing = "1d6, or 1d10×40 in a clan"
    morale = 8


class ElfWarrior(Folk):
    id = "elf-warrior"
    title = "Elf warrior"
    kin = "elf"
    about = """
        A warden of the old woods, who shoots while there is room and draws a sword when there is none. A veteran has
        the full {veteran:hit point/hit points}.
    """
    veteran = 9
    hit_dice = HitDice(1, 1)
    ac = 5
    attacks = (Attack("sword", d(8)),)
    or_attacks = (Attack("arrow", d(6), times=2, missile=True),)
    powers = (ElvenBlood(),)
    move = 12
    challenge = 1
    alignments = (LAWFUL, NEUTRAL)
    appearing = "1d6, or 1d10×3 at home"
    morale = 8


class Gnoll(Folk):
    id = "gnoll"
    title = "Gnoll"
    about = "A tall marauder with the head of a hyena. It hunts in packs and favours heavy weapons."
    hit_dice = HitDice(2)
    ac = 5
    attacks = (Attack("bite", Dice("2d4")),)
    or_attacks = (Attack("weapon", d(10)),)
    move = 9
    challenge = 2
    alignments = (CHAOTIC,)
    appearing = "1d10, or 1d10×20 at home"
    morale = 8


class Goblin(Folk):
    id = "goblin"
    title = "Goblin"
    about = "A small, spiteful tunneller, brave only in a crowd."
    hit_dice = HitDice(0, d(6))
    ac = 6
    attacks = (Attack("weapon", d(6)),)
    powers = (ShunsDaylight(-1),)
    move = 9
    challenge = "B"
    alignments = (CHAOTIC,)
    appearing = "1d6+2, or 1d10×40 at home"
    morale = 7


class Hobgoblin(Folk):
    id = "hobgoblin"
    title = "Hobgoblin"
    about = "A goblin as tall as a man, who drills, keeps ranks and obeys orders."
    hit_dice = HitDice(1, 1)
    ac = 5
    attacks = (Attack("weapon", d(8)),)
    move = 9
    challenge = 1
    alignments = (CHAOTIC,)
    appearing = "2d4+1, or 1d10×20 in a lair"
    morale = 8


class NormalHuman(Folk):
    id = "normal-human"
    title = "Normal human"
    words = ("commoner", "peasant", "villager", "townsfolk")
    about = "A farmer, a pedlar or a tavern regular, with no training in arms."
    hit_dice = HitDice(0, d(6))
    ac = 9
    attacks = (Attack("weapon", d(6)),)
    move = 12
    challenge = "B"
    alignments = ANY
    appearing = "1d4, or a settlement"
    morale = 6


class HumanSoldier(Folk):
    id = "human-soldier"
    title = "Human soldier"
    kin = "human"
    words = ("guard", "mercenary", "man-at-arms")
    about = "A guard or a hired sword, in light armour and used to taking orders."
    hit_dice = HitDice(1)
    ac = 7
    attacks = (Attack("weapon", d(8)),)
    move = 12
    challenge = 1
    alignments = ANY
    appearing = "1d6+1, or 1d10×30 at home"
    morale = 8


class Kobold(Folk):
    id = "kobold"
    title = "Kobold"
    about = "A scrawny, yapping thing of the mines, which trusts to numbers, traps and darkness."
    hit_dice = HitDice(0, d(4))
    ac = 7
    attacks = (Attack("weapon", d(6)),)
    powers = (ShunsDaylight(-1, "Above ground"),)
    move = 6
    challenge = "A"
    alignments = (CHAOTIC,)
    appearing = "2d4+1, or 1d10×40 at home"
    morale = 6


class Lizardman(Folk):
    id = "lizardman"
    title = "Lizardman"
    words = ("lizardfolk",)
    about = (
        "A scaled hunter of the marshes. It can stay under water for an hour or more, and likes to attack from there."
    )
    hit_dice = HitDice(2, 1)
    ac = 5
    attacks = (Attack("claw", d(3), times=2), Attack("bite", d(8)))
    move = 6
    swim = 12
    challenge = 2
    alignments = (CHAOTIC,)
    appearing = "1d4×10"
    morale = 12


class Orc(Folk):
    id = "orc"
    title = "Orc"
    about = "A brutal tribal soldier, who follows the strongest chief for as long as there is plunder."
    hit_dice = HitDice(1)
    ac = 6
    attacks = (Attack("spear", d(6)),)
    or_attacks = (Attack("scimitar", d(8)),)
    powers = (ShunsDaylight(-1),)
    move = 12
    challenge = 1
    alignments = (CHAOTIC,)
    appearing = "1d6+2, or 1d10×30 at home"
    morale = 8
