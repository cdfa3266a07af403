"""People, and the peoples who raid them."""

from rules.book.combat.encounters import Surprise
from rules.book.foes import HitDice
from rules.engine import Dice, d

from . import WEAPON_RULING, Attack, Monster, Sort


class Folk(Monster):
    sort = Sort.FOLK


class Bandit(Folk):
    id = "bandit"
    title = "Bandit"
    words = ("brigand", "outlaw", "robber", "thug")
    about = "A robber of the roads, who likes long odds in his favour and would sooner have your purse than a fight."
    hit_dice = HitDice(1)
    ac = 7
    attacks = (Attack("weapon", d(8)),)
    move = 12
    challenge = 1


class BerserkerWarrior(Folk):
    id = "berserker-warrior"
    title = "Berserker warrior"
    about = "A raider who fights in a frenzy. The {to_hit:+} that this gives is already in the attack roll."
    hit_dice = HitDice(1)
    ac = 7
    to_hit = 2
    attacks = (Attack("weapon", d(8)),)
    move = 12
    challenge = 2


class Bugbear(Folk):
    id = "bugbear"
    title = "Bugbear"
    about = """
        A big, shaggy cousin of the goblin, and far quieter than it looks: it surprises on {surprises} or less on
        {surprise_die}.
    """
    ruling = WEAPON_RULING
    hit_dice = HitDice(3, 1)
    ac = 5
    surprises = 3
    surprise_die = Surprise.die
    weapon = d(8)
    attacks = (Attack("bite", Dice("2d4")),)
    or_attacks = (Attack("weapon", weapon),)
    move = 9
    challenge = 4


class Centaur(Folk):
    id = "centaur"
    title = "Centaur"
    about = "A warrior to the waist and a horse below, who brings hooves and weapon to bear in the same round."
    ruling = WEAPON_RULING
    hit_dice = HitDice(4)
    ac = 5
    weapon = d(8)
    attacks = (Attack("kick", d(6), times=2), Attack("weapon", weapon))
    move = 18
    challenge = 5


class Dryad(Folk):
    id = "dryad"
    title = "Dryad"
    about = """
        The spirit of a tree, who never strays far from it. Somebody she charms must [save](rule:saving-throws) at
        {charm_save:+} or stay with her as a devoted friend.
    """
    hit_dice = HitDice(2)
    ac = 9
    charm_save = -2
    attacks = (Attack("wooden dagger", d(4)),)
    move = 12
    challenge = 3


class DwarfWarrior(Folk):
    id = "dwarf-warrior"
    title = "Dwarf warrior"
    about = "A mailed soldier of the deep halls, who notices at a glance what is new, sloping or false in stonework."
    hit_dice = HitDice(1)
    ac = 4
    attacks = (Attack("war hammer", Dice("1d4+1")),)
    move = 6
    challenge = 1


class ElfWarrior(Folk):
    id = "elf-warrior"
    title = "Elf warrior"
    about = "A warden of the old woods, who shoots while there is room and draws a sword when there is none."
    hit_dice = HitDice(1, 1)
    ac = 5
    attacks = (Attack("sword", d(8)),)
    or_attacks = (Attack("arrow", d(6), times=2),)
    move = 12
    challenge = 1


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


class Goblin(Folk):
    id = "goblin"
    title = "Goblin"
    about = "A small, spiteful tunneller, brave only in a crowd. In sunlight it attacks at {in_sunlight:+}."
    hit_dice = HitDice(0, d(6))
    ac = 6
    in_sunlight = -1
    attacks = (Attack("weapon", d(6)),)
    move = 9
    challenge = "B"


class Hobgoblin(Folk):
    id = "hobgoblin"
    title = "Hobgoblin"
    about = "A goblin as tall as a man, who drills, keeps ranks and obeys orders."
    hit_dice = HitDice(1, 1)
    ac = 5
    attacks = (Attack("weapon", d(8)),)
    move = 9
    challenge = 1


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


class HumanSoldier(Folk):
    id = "human-soldier"
    title = "Human soldier"
    words = ("guard", "mercenary", "man-at-arms")
    about = "A guard or a hired sword, in light armour and used to taking orders."
    hit_dice = HitDice(1)
    ac = 7
    attacks = (Attack("weapon", d(8)),)
    move = 12
    challenge = 1


class Kobold(Folk):
    id = "kobold"
    title = "Kobold"
    about = "A scrawny, yapping thing of the mines, which trusts to numbers, traps and darkness."
    hit_dice = HitDice(0, d(4))
    ac = 7
    attacks = (Attack("weapon", d(6)),)
    move = 6
    challenge = "A"


class Lizardman(Folk):
    id = "lizardman"
    title = "Lizardman"
    words = ("lizardfolk",)
    about = "A scaled hunter of the marshes. It is at home under water, and likes to attack from there."
    hit_dice = HitDice(2, 1)
    ac = 5
    attacks = (Attack("claw", d(3), times=2), Attack("bite", d(8)))
    move = 6
    swim = 12
    challenge = 2


class Orc(Folk):
    id = "orc"
    title = "Orc"
    about = "A brutal tribal soldier, who follows the strongest chief for as long as there is plunder."
    hit_dice = HitDice(1)
    ac = 6
    attacks = (Attack("spear", d(6)),)
    or_attacks = (Attack("scimitar", d(8)),)
    move = 12
    challenge = 1
