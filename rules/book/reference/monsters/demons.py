"""Demons, and the rakshasa."""

from fractions import Fraction
from typing import ClassVar

from rules.book.actions import Action, Aim
from rules.book.bearer import Bearer, DamageKind, Injury, Nature, Threat
from rules.book.foes import HitDice
from rules.book.outcomes import Damage, Drain, Inflict, OneOf, Perhaps, SaveOr, Summon, a_chance
from rules.book.reference.spells import Spell
from rules.book.statuses.afflictions import Helpless
from rules.book.statuses.monstrous import Constricted
from rules.book.time import rounds
from rules.engine import Dice, d
from rules.engine.prose import Link, Phrase, percent

from .common import CHAOTIC, NEEDS_MAGIC
from .monster import Attack, Monster, Sort
from .powers import Can, Casts, Grips, Immune, Power, Regenerates, ResistsMagic

FIREPROOF = Immune(DamageKind.FIRE)
DARKNESS, FEAR = "darkness-15-foot-radius", "fear-spell"
GATE_RULING = "The limit of one call for help a day is this book's. Its darkness works as the spell does."
BY_RANK = ("vrock", "hezrou", "glabrezu", "nalfeshnee", "marilith", "baalroch")
IN_BANDS = "1d3, or 1d6 in a lair"


def resists(in_100: int) -> ResistsMagic:
    return ResistsMagic(Fraction(in_100, 100))


def gate(in_100: int, *demons: str) -> Can:
    """Those that are named more often come more often."""
    chance, calls = Fraction(in_100, 100), [Summon(each) for each in demons]
    action = Action("Gate", [Perhaps(chance, OneOf(*calls) if calls[1:] else calls[0])], Aim.SELF, a_day=1)
    shares = {each: Fraction(demons.count(each), len(demons)) for each in demons}
    is_even = len(set(shares.values())) == 1
    kinds = [Phrase(Link(each, each), f" ({percent(share, 0)})" * (not is_even)) for each, share in shares.items()]
    opening = f"Once a day, instead of attacking, it has {a_chance(chance)} of calling up a "
    return Can(action, says=Phrase(opening, *([kinds[:-1], " or "] if kinds[1:] else []), kinds[-1], "."))


class ShrugsOffSteel(Power):
    name = "Hard to wound"

    def sentence(self) -> str:
        return "It takes half damage, rounded up, from a weapon that is not magic."

    def resists(self, bearer: Bearer, injury: Injury) -> int:
        is_plain = DamageKind.WEAPON in injury.kinds and DamageKind.MAGIC not in injury.kinds
        return -(-injury.amount // 2) if is_plain else injury.amount


class ScornsNovices(Power):
    name = "Scorn"

    def __init__(self, level: int) -> None:
        self.level = level

    def sentence(self) -> str:
        return f"No spell touches it from a caster below level {self.level}."

    def shrugs_off(self, spell: Action) -> bool:
        return spell.level < self.level


class ScornsLesserSpells(ScornsNovices):
    def sentence(self) -> str:
        return f"No spell below level {self.level} touches it."

    def shrugs_off(self, spell: Action) -> bool:
        return isinstance(spell.rule, Spell) and all(each.level < self.level for each in spell.rule.entries)


class Demon(Monster):
    sort = Sort.DEMON
    words: ClassVar[tuple[str, ...]] = ("demon",)
    natures: ClassVar[tuple[Nature, ...]] = (Nature.ENCHANTED,)
    alignments = (CHAOTIC,)


class Baalroch(Demon):
    id = "baalroch"
    title = "Baalroch"
    words = ("demon", "balor", "balrog")
    about = "Horns, wings and a mane of fire. Lesser demons go quiet when it enters."
    ruling = "The limit of one call for help a day is this book's, and so is its immunity to fire."
    hit_dice = HitDice(10)
    ac = 2
    natures = (Nature.ENCHANTED, Nature.FIERY, Nature.HUGE)
    attacks = (
        Attack("sword", Dice("1d12+2")),
        Attack("whip", Dice("0"), rider="flames", on_hit=Damage(Dice("3d6"), DamageKind.FIRE)),
    )
    powers = (ScornsNovices(6), resists(75), FIREPROOF, gate(70, *["glabrezu"] * 4, "nalfeshnee"))
    move = 6
    fly = 15
    challenge = 17
    appearing = "1"
    morale = 10


class Dretch(Demon):
    id = "dretch"
    title = "Dretch"
    about = "A pot-bellied drudge of the pit, which whines as it fights."
    ruling = "Its darkness works as the spell does."
    hit_dice = HitDice(4)
    ac = 2
    attacks = (Attack("claw", d(4), times=2), Attack("bite", d(6)))
    rats = d(4)
    powers = (
        Can(
            Action("Stench", [SaveOr(Threat.POISON, Inflict(Helpless, rounds("1d4+1")))], Aim.FOES, a_day=1),
            "everybody within 20 feet",
            deed="foul the air",
        ),
        Can(
            Action("Rats", [Summon("giant-rat", rats)], Aim.SELF, a_day=1),
            says=Phrase(
                "Once a day, instead of attacking, it can call ", rats, " ", Link("giant rats", "giant-rat"), "."
            ),
        ),
        Casts({DARKNESS: 1, "teleport": 1}),
    )
    move = 9
    challenge = 6
    appearing = IN_BANDS
    morale = 7


class Glabrezu(Demon):
    id = "glabrezu"
    title = "Glabrezu"
    about = "Twice a man's height, it bargains with its small hands while the pincers wait."
    ruling = GATE_RULING
    hit_dice = HitDice(10)
    ac = -4
    attacks = (Attack("pincer", Dice("2d6"), times=2), Attack("claw", d(3), times=2), Attack("bite", d(6)))
    powers = (
        resists(60),
        FIREPROOF,
        Casts(dict.fromkeys((FEAR, DARKNESS, "levitate", "polymorph-self"))),
        gate(30, *BY_RANK[:4]),
    )
    move = 9
    challenge = 15
    appearing = IN_BANDS
    morale = 10


class Hezrou(Demon):
    id = "hezrou"
    title = "Hezrou"
    about = "A grinning toad on leathery wings."
    ruling = GATE_RULING
    hit_dice = HitDice(9)
    ac = -2
    attacks = (Attack("claw", d(3), times=2), Attack("bite", Dice("4d4")))
    powers = (resists(50), FIREPROOF, Casts(dict.fromkeys((FEAR, DARKNESS, "detect-invisibility"))), gate(20, "hezrou"))
    move = 9
    fly = 14
    challenge = 11
    appearing = IN_BANDS
    morale = 10


class Lemure(Demon):
    id = "lemure"
    title = "Lemure"
    about = "A lost soul, run like candle wax. Unless holy water is poured on its body, it rises again some day."
    hit_dice = HitDice(3)
    ac = 7
    attacks = (Attack("claw", d(3)),)
    powers = (Regenerates(1),)
    move = 3
    challenge = 4
    appearing = "5d6"
    morale = 9


class Manes(Demon):
    id = "manes"
    title = "Manes"
    about = "The least of demons: an ashen, staring thing that comes in crowds."
    ruling = "It saves as its [hit dice](rule:foes) say, which is a point better than the base game prints."
    hit_dice = HitDice(1)
    ac = 5
    attacks = (Attack("claw", d(2), times=2), Attack("bite", d(4)))
    powers = (ShrugsOffSteel(),)
    move = 5
    challenge = 2
    appearing = "4d4"
    morale = 8


class Marilith(Demon):
    id = "marilith"
    title = "Marilith"
    about = "A general of the pit: a serpent below the waist, and a whirl of swords above it."
    ruling = "It calls for help only once a day, and no demon prince answers."
    hit_dice = HitDice(7)
    ac = 7
    attacks = (Attack("weapon", d(8), times=6), Attack("tail", d(8)))
    powers = (
        Grips("Coils", "tail", Constricted, d(8)),
        NEEDS_MAGIC,
        resists(80),
        FIREPROOF,
        Casts(dict.fromkeys(("charm-person", "levitate", "polymorph-self"))),
        gate(50, *BY_RANK[:2], *BY_RANK[:4] * 2, "baalroch"),
    )
    move = 12
    challenge = 13
    appearing = IN_BANDS
    morale = 10


class Nalfeshnee(Demon):
    id = "nalfeshnee"
    title = "Nalfeshnee"
    about = "Part ape and part hog, and a good deal cleverer than whoever called it."
    ruling = "The limit of one call for help a day is this book's."
    hit_dice = HitDice(7)
    ac = 4
    to_hit = 2
    attacks = (Attack("claw", d(4), times=2), Attack("bite", Dice("2d4")))
    powers = (
        NEEDS_MAGIC,
        resists(65),
        FIREPROOF,
        Casts({FEAR: None, "dispel-magic": None, "polymorph-self": None, "symbol-spell": 1}),
        gate(60, *BY_RANK),
    )
    move = 9
    fly = 14
    challenge = 12
    appearing = IN_BANDS
    morale = 10

    @property
    def hit_points(self) -> Dice:
        return d(10, self.hit_dice.whole)


class Rakshasa(Demon):
    id = "rakshasa"
    title = "Rakshasa"
    words = ()
    about = """
        A tiger-headed spirit, which you see as somebody you would trust. A crossbow bolt that a cleric has blessed is
        a {bane:+} weapon against it.
    """
    hit_dice = HitDice(7)
    ac = -4
    bane = 3
    attacks = (Attack("claw", d(3), times=2), Attack("bite", d(6)))
    powers = (
        NEEDS_MAGIC,
        ScornsLesserSpells(8),
        Casts({"magic-missile": 3, "mirror-image": 1, "web-spell": 1, "fly-spell": 1, "cure-light-wounds": 1}),
    )
    move = 15
    challenge = 12
    appearing = "1d4"
    morale = 7


class Succubus(Demon):
    id = "succubus"
    title = "Succubus"
    words = ("demon", "incubus")
    about = "It wears whatever face you have been missing, and would much rather talk than fight."
    ruling = f"{GATE_RULING} It comes alone, no demon prince answers it, and it cannot kiss a foe who fights back."
    hit_dice = HitDice(6)
    ac = 9
    attacks = (Attack("scratch", d(3), times=2),)
    powers = (
        Can(Action("Kiss", [Drain(1)], likelihood=0), "its victim", deed="kiss"),
        NEEDS_MAGIC,
        resists(70),
        Casts(dict.fromkeys(("charm-person", "suggestion-spell", "esp", "clairaudience", DARKNESS))),
        gate(40, *["nalfeshnee"] * 3, "baalroch"),
    )
    move = 12
    fly = 18
    challenge = 9
    appearing = "1"
    morale = 6


class Vrock(Demon):
    id = "vrock"
    title = "Vrock"
    about = "A carrion bird that walks like a man, and thinks a great deal of itself."
    ruling = GATE_RULING
    hit_dice = HitDice(8)
    ac = 0
    attacks = (Attack("claw", d(8), times=4), Attack("beak", d(6)))
    powers = (resists(50), FIREPROOF, Casts({DARKNESS: None}), gate(10, "vrock"))
    move = 12
    fly = 18
    challenge = 11
    appearing = IN_BANDS
    morale = 10
