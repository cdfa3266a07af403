"""What lives in rivers, marshes and the sea, and the nagas."""

from rules.book.actions import Action
from rules.book.bearer import Nature
from rules.book.foes import HitDice
from rules.book.statuses.monstrous import Constricted, Swallowed
from rules.engine import Dice, d

from .common import ANY, CHAOTIC, LAWFUL, poison
from .monster import Attack, Monster, Sort
from .powers import Can, Casts, Grips, Swallows

NAGA_SPELLS = {
    **{"charm-person": 2, "magic-missile": 1, "sleep-spell": 1},
    **{"mirror-image": 1, "web-spell": 1, "protection-from-normal-missiles": 1},
}
SPELLS_RULING = "Its spells are a sample, and the GM may give it others of the same levels."


class ManyArms(Grips):
    @property
    def grips_with(self) -> str:
        return ""


class Swimmer(Monster):
    sort = Sort.WATER


class GiantCrocodile(Swimmer):
    id = "giant-crocodile"
    title = "Giant crocodile"
    about = "What you took for a sandbank is longer than your boat."
    hit_dice = HitDice(6)
    ac = 3
    natures = (Nature.HUGE,)
    attacks = (Attack("bite", Dice("4d6")), Attack("tail", Dice("3d4"), blunt=True))
    move = 9
    swim = 12
    challenge = 6
    appearing = "1d20"
    morale = 9


class GiantOctopus(Swimmer):
    id = "giant-octopus"
    title = "Giant octopus"
    about = "It reaches over the side for the crew. Hurt, it hides in a cloud of ink and jets off at a move of {jet}."
    ruling = "Here its arms crush a victim once a round, however many have hold, and pin no limbs."
    hit_dice = HitDice(4)
    ac = 7
    jet = 27
    attacks = (Attack("tentacle", d(3), times=8),)
    powers = (ManyArms("Arms", "tentacle", Constricted, d(6)),)
    move = 0
    swim = 9
    challenge = 6
    appearing = "1d4"
    morale = 7


class Merman(Swimmer):
    id = "merman"
    title = "Merman"
    words = ("mermaid", "merfolk")
    about = "Fish from the waist down, and wary of anybody who carries a net."
    hit_dice = HitDice(1)
    ac = 7
    natures = (Nature.PERSON,)
    attacks = (Attack("weapon", d(6)),)
    move = 1
    swim = 18
    challenge = 1
    alignments = ANY
    appearing = "1d6+1, or 1d10×30 at home"
    morale = 8


class SeaSerpent(Swimmer):
    id = "sea-serpent"
    title = "Sea serpent"
    about = "A row of humps, keeping pace with the ship."
    ruling = "It swallows as a [purple worm](rule:purple-worm) does."
    hit_dice = HitDice(15)
    ac = 6
    natures = (Nature.HUGE,)
    attacks = (Attack("bite", Dice("2d12")),)
    powers = (Swallows("bite", Swallowed, Dice("2d12"), 4),)
    move = 0
    swim = 20
    challenge = 17
    appearing = "1"
    morale = 8


class GuardianNaga(Swimmer):
    id = "guardian-naga"
    title = "Guardian naga"
    about = "A great maned serpent, set to watch over some holy place. It warns you once."
    ruling = SPELLS_RULING
    hit_dice = HitDice(11)
    ac = 5
    natures = (Nature.HUGE,)
    attacks = (Attack("bite", d(6), rider="poison", on_hit=poison()),)
    or_attacks = (Attack("coils", Dice("0")),)
    powers = (
        Grips("Crushing", "coils", Constricted, d(8)),
        Can(Action("Spittle", [poison()], likelihood=0), "one foe", deed="spit"),
        Casts(
            {"cure-light-wounds": 2}
            | dict.fromkeys(("hold-person", "silence-15-foot-radius", "cure-disease", "cure-serious-wounds"), 1)
        ),
    )
    move = 18
    challenge = 13
    alignments = (LAWFUL,)
    appearing = "1d2"
    morale = 10


class SpiritNaga(Swimmer):
    id = "spirit-naga"
    title = "Spirit naga"
    about = "A serpent with a smiling human face, coiled among the bones of its admirers."
    ruling = f"Its gaze is cast as Charm Person. {SPELLS_RULING}"
    hit_dice = HitDice(9)
    ac = 5
    attacks = (Attack("bite", d(3), rider="poison", on_hit=poison()),)
    powers = (Casts({**NAGA_SPELLS, "charm-person": None, "cure-light-wounds": 2, "silence-15-foot-radius": 1}),)
    move = 12
    challenge = 13
    alignments = (CHAOTIC,)
    appearing = "1d3"
    morale = 9


class WaterNaga(Swimmer):
    id = "water-naga"
    title = "Water naga"
    about = "A learned serpent of deep pools, which asks who you are before it decides."
    ruling = SPELLS_RULING
    hit_dice = HitDice(7)
    ac = 5
    attacks = (Attack("bite", d(4), rider="poison", on_hit=poison()),)
    powers = (Casts(NAGA_SPELLS),)
    move = 12
    swim = 20
    challenge = 10
    alignments = ANY
    appearing = "1d4"
    morale = 9
