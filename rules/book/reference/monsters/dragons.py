"""Dragons, and the wyvern."""

from rules.book.foes import HitDice
from rules.engine import Dice, d

from . import Attack, Monster, Sort
from .powers import Power


class Dragon(Monster):
    sort = Sort.DRAGON
    powers = (Power.BREATH, Power.ADULT_DRAGON)
    breaths = 3
    points_per_die = 4
    spread = 1

    @property
    def breath_damage(self) -> int:
        return self.hit_dice.whole * self.points_per_die

    @property
    def hit_points(self) -> Dice:
        return Dice(str(self.breath_damage))


class BlackDragon(Dragon):
    id = "black-dragon"
    title = "Black dragon"
    about = "A sullen lurker in swamps and drowned ruins."
    hit_dice = HitDice(7)
    ac = 2
    breath = "acid"
    attacks = (Attack("claw", d(4), times=2), Attack("bite", Dice("3d6")))
    move = 9
    fly = 24
    challenge = 9


class BlueDragon(Dragon):
    id = "blue-dragon"
    title = "Blue dragon"
    about = "A vain tyrant of the desert, which strikes out of a clear sky."
    hit_dice = HitDice(9)
    ac = 2
    breath = "lightning"
    attacks = (Attack("claw", d(6), times=2), Attack("bite", Dice("2d12")))
    move = 9
    fly = 24
    challenge = 11


class GoldDragon(Dragon):
    id = "gold-dragon"
    title = "Gold dragon"
    about = "The wisest of dragons, and the only kind likely to help you."
    hit_dice = HitDice(11)
    ac = 2
    breath = "fire or poison gas"
    attacks = (Attack("claw", d(8), times=2), Attack("bite", Dice("3d12")))
    move = 9
    fly = 24
    challenge = 13


class GreenDragon(Dragon):
    id = "green-dragon"
    title = "Green dragon"
    about = "A liar of the deep forest, which enjoys a talk before a meal."
    hit_dice = HitDice(8)
    ac = 2
    breath = "poison gas"
    attacks = (Attack("claw", d(6), times=2), Attack("bite", Dice("2d10")))
    move = 9
    fly = 24
    challenge = 10


class RedDragon(Dragon):
    id = "red-dragon"
    title = "Red dragon"
    about = "The terror of the mountains, which knows its hoard to the last cup."
    hit_dice = HitDice(10)
    ac = 2
    breath = "fire"
    attacks = (Attack("claw", d(8), times=2), Attack("bite", Dice("3d10")))
    move = 9
    fly = 24
    challenge = 12


class WhiteDragon(Dragon):
    id = "white-dragon"
    title = "White dragon"
    about = "A savage hunter of the snows, with more hunger than wit."
    hit_dice = HitDice(6)
    ac = 2
    breath = "cold"
    attacks = (Attack("claw", d(4), times=2), Attack("bite", Dice("2d8")))
    move = 9
    fly = 24
    challenge = 8


class Wyvern(Monster):
    id = "wyvern"
    title = "Wyvern"
    about = "A dragon's stupid cousin, with no breath and no forelegs, but a sting in its tail."
    powers = (Power.POISON,)
    hit_dice = HitDice(8)
    ac = 3
    sort = Sort.DRAGON
    attacks = (Attack("bite", Dice("2d8")),)
    or_attacks = (Attack("sting", d(6), rider="poison"),)
    move = 6
    fly = 24
    challenge = 9
