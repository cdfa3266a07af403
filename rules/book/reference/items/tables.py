"""The base game's tables of magic items."""

from fractions import Fraction

from rules.engine import Chance, Dice, Rule, Table, d
from rules.engine.prose import Link

from ... import potions as common
from ...hoards import Rarity
from ...sources import SWORDS_AND_WIZARDRY
from ...treasure import Find, Treasure
from ..spells.magic_user_4 import PolymorphOther, PolymorphSelf
from . import MagicItem, armour, potions, rings, scrolls, staffs, swords, wands, weapons
from . import cursed_wonders as cursed
from . import greater_wonders as greater
from . import lesser_wonders as lesser
from . import medium_wonders as medium
from .common import CLERICS, MAGIC_USERS, OnlyAPlus
from .prizes import Graded, Items, Prize, Row, Shape, Shapes, Spells, in_order

SHIELD = ("shield",)


class MeleeWeapons(Shapes):
    id = "melee-weapon-table"
    title = "Melee weapon"
    ruling = "This book has only one mace, which serves for the light and the heavy."
    rows = {
        2: Shape("battle-axe"),
        3: Shape("hand-axe"),
        5: Shape("dagger"),
        6: Shape("war-hammer"),
        7: Shape("lance"),
        11: Shape("mace"),
        12: Shape("spear"),
        13: Shape("staff"),
        14: Shape("short-sword"),
        15: Shape("two-handed-sword"),
        20: Shape("long-sword"),
    }


class Missiles(Shapes):
    id = "missile-table"
    title = "Missiles"
    ruling = "The bolts fit a light crossbow."
    rows = {
        8: Shape("arrows", Dice("2d6")),
        10: Shape("sling-stones", d(10)),
        11: Shape("javelin"),
        15: Shape("dart", Dice("2d4")),
        20: Shape("light-bolts", Dice("2d6")),
    }


class Suits(Shapes):
    id = "suit-table"
    title = "Suit of armour"
    rows = in_order(*map(Shape, ("chain", "leather", "plate", "ring")))


class PotionTable(Items):
    id = "potion-table"
    title = "Potions in a hoard"
    ruling = """
        Where [the common potions](rule:potions) already have one that does the same job, this table gives that one.
    """
    rows = {
        3: potions.AnimalControl,
        6: potions.PotionOfClairaudience,
        9: potions.PotionOfClairvoyance,
        12: potions.Diminution,
        15: potions.DragonControl,
        18: potions.Ethereality,
        21: common.FireWard,
        24: common.Flight,
        25: potions.FrozenConcoction,
        27: common.Mist,
        30: potions.GiantStrength,
        33: potions.Growth,
        36: potions.Heroism,
        39: common.PotionOfInvisibility,
        42: potions.Invulnerability,
        45: potions.PotionOfLevitation,
        48: potions.PlantControl,
        55: common.Poison,
        58: potions.Slipperiness,
        61: potions.TreasureFinding,
        64: potions.UndeadControl,
        75: potions.ExtraHealing,
        100: common.Healing,
    }


class Protections(Items):
    id = "protection-table"
    title = "Scrolls of protection"
    text = """
        A scroll that is found with {strongest} charges turns back twice as many as its entry says.

        {table}
    """
    ruling = """
        Where the base game makes a scroll last several times as long, here it has that many charges. Each charge is one
        reading.
    """
    strongest = 3
    rows = in_order(
        scrolls.FromDemons,
        scrolls.FromDrowning,
        scrolls.FromElementals,
        scrolls.FromMagic,
        scrolls.FromMetal,
        scrolls.FromPoison,
        scrolls.FromUndead,
        scrolls.FromWerebeasts,
    )


def _scroll(count: int, level: Dice | int, wizards_level: Dice | None = None) -> Prize:
    return Prize(scrolls.SpellScroll, spells=Spells(count, level, wizards_level=wizards_level))


class ScrollTable(Graded):
    id = "scroll-table"
    title = "Scrolls in a hoard"
    text = """
        A spell scroll is as likely to be a cleric's as a magic-user's. Roll each spell's level, then pick it at random.

        {minor}

        {medium}

        {major}
    """
    rows = in_order(
        _scroll(1, 1),
        _scroll(1, d(3)),
        _scroll(2, d(2)),
        _scroll(3, 1),
        scrolls.CursedScroll,
        Protections,
        _scroll(2, d(4)),
        _scroll(2, Dice("1d6+1")),
        _scroll(1, Dice("1d6+1"), Dice("1d6+3")),
        _scroll(5, d(3)),
        scrolls.CursedScroll,
        Prize(Protections, charges=2),
        *(_scroll(count, d(6)) for count in (5, 6, 7, 8)),
        scrolls.CursedScroll,
        Prize(Protections, charges=Protections.strongest),
    )


def _curses(minus: type[MagicItem]) -> dict[int, Row]:
    return {
        2: Prize(minus, -1),
        4: Prize(minus, -2),
        5: Prize(minus, -3),
        6: weapons.MissileAttraction,
        7: weapons.Cowardice,
        8: weapons.Recklessness,
    }


class WeaponCurses(Items):
    id = "weapon-curse-table"
    title = "Curses on weapons"
    rows = _curses(weapons.CursedWeapon)


class ArmourCurses(Items):
    id = "armour-curse-table"
    title = "Curses on armour"
    rows = _curses(armour.CursedArmour)


class MinorPowers(Items):
    id = "minor-power-table"
    title = "Weapons with a minor power"
    rows = {5: weapons.KeenWeapon, 6: weapons.GlowingWeapon, 7: weapons.ShiningWeapon, 8: weapons.BaneWeapon}


class UniqueSwords(Items):
    id = "unique-sword-table"
    title = "Unique swords"
    text = """
        A magic sword has a {likelihood:%} chance to be one of these. It keeps its plus. If it has no plus yet, roll
        {plus} for one.

        {table}
    """
    ruling = "Only a sword that has no other power or curse can be unique."
    likelihood = Fraction(1, 4)
    plus = d(4)
    rows = in_order(
        weapons.FlamingWeapon,
        weapons.DancingWeapon,
        swords.SwordOfTrapFinding,
        swords.SwordOfSeeing,
        swords.SwordOfMagicDetection,
        swords.SwordOfClairaudience,
        swords.SwordOfFlying,
        swords.SwordOfLevitation,
        swords.SwordOfHealing,
        swords.DwarvenSword,
        swords.ElvenSword,
        swords.SwordOfConfusion,
        swords.SwordOfDeflection,
        swords.SwordOfWaking,
        swords.SwordOfMonsterDetection,
        swords.SwordOfAlignmentDetection,
        swords.SwordOfDisguise,
        swords.SwordOfCurseDetection,
        swords.SwordOfRockWalking,
        swords.SwordOfLifeWarding,
    )

    def could_be(self, item: MagicItem, plain: str) -> bool:
        return isinstance(item, OnlyAPlus) and plain.endswith("sword")


class UnusualWeapons(Items):
    id = "unusual-weapon-table"
    title = "Unusual weapons"
    rows = in_order(
        Prize(weapons.HallowedWeapon, 1, ("mace", "war-hammer", "sling", "staff")),
        Prize(weapons.ReturningWeapon, 1, ("hand-axe", "javelin", "war-hammer")),
        Prize(weapons.SwiftWeapon, 1),
        Prize(weapons.HuntingWeapon, 1),
        Prize(weapons.SlayingWeapon, 1),
        Prize(weapons.HuntingWeapon, 2),
        Prize(weapons.MagicWeapon, 4),
        Prize(weapons.MagicWeapon, 5),
        Prize(weapons.FlamingWeapon, Dice("1d4-1")),
        Prize(weapons.FreezingWeapon, Dice("1d4-1")),
        Prize(weapons.DancingWeapon, 1),
        Prize(weapons.IntelligentWeapon, d(3), spells=Spells(1, d(3), likelihood=Fraction(1, 10))),
    )


class UnusualArmour(Items):
    id = "unusual-armour-table"
    title = "Unusual armour"
    rows = in_order(
        *(Prize(armour.MagicArmour, plus, shape) for plus in (4, 5) for shape in (Suits, SHIELD)),
        Prize(armour.ArmourOfArrowDeflection, shape=Suits),
        Prize(armour.DemonicArmour, shape=Suits),
        armour.EtherealArmour,
        Prize(armour.FieryArmour, shape=Suits),
    )


class ArmsTable(Graded):
    id = "arms-table"
    title = "Arms and armour in a hoard"
    rows = in_order(
        (Prize(ArmourCurses, shape=Suits), Prize(ArmourCurses, shape=SHIELD)),
        Prize(weapons.MagicWeapon, 1, Missiles),
        Prize(armour.MagicArmour, 1, SHIELD),
        Prize(weapons.MagicWeapon, 1, MeleeWeapons),
        Prize(armour.MagicArmour, 1, Suits),
        Prize(WeaponCurses, shape=MeleeWeapons),
        Prize(weapons.MagicWeapon, 2, Missiles),
        Prize(armour.MagicArmour, 2, SHIELD),
        Prize(weapons.MagicWeapon, 2, MeleeWeapons),
        Prize(armour.MagicArmour, 2, Suits),
        Prize(weapons.MagicWeapon, 2, MeleeWeapons),
        Prize(MinorPowers, 1, MeleeWeapons),
        Prize(weapons.MagicWeapon, 3, Missiles),
        Prize(weapons.MagicWeapon, 3, MeleeWeapons),
        Prize(armour.MagicArmour, 3, SHIELD),
        Prize(armour.MagicArmour, 3, Suits),
        Prize(UnusualWeapons, shape=MeleeWeapons),
        UnusualArmour,
    )


def _wand(level: int, charges: int) -> Prize:
    return Prize(wands.SpellWand, spells=Spells(1, level, MAGIC_USERS), charges=charges)


class LesserWands(Items):
    id = "lesser-wand-table"
    title = "Lesser wands"
    rows = {2: _wand(1, 10), 4: _wand(2, 5), 6: _wand(3, 2)}


class GreaterWands(Items):
    id = "greater-wand-table"
    title = "Greater wands"
    rows = in_order(
        _wand(3, 10),
        _wand(4, 10),
        wands.WandOfCold,
        wands.WandOfEnemyDetection,
        wands.WandOfMagicDetection,
        wands.WandOfMetalDetection,
        wands.WandOfTrapDetection,
        wands.WandOfFear,
        wands.WandOfParalysis,
        Prize(wands.WandOfPolymorph, spells=(PolymorphSelf, PolymorphOther)),
    )


class LesserRings(Items):
    id = "lesser-ring-table"
    title = "Lesser rings"
    rows = in_order(
        rings.RingOfFireResistance,
        rings.RingOfInvisibility,
        rings.RingOfMammalControl,
        rings.RingOfPoisonResistance,
        Prize(rings.RingOfProtection, 1),
        Prize(rings.RingOfProtection, 2),
    )


class GreaterRings(Items):
    id = "greater-ring-table"
    title = "Greater rings"
    rows = in_order(
        rings.RingOfDjinniSummoning,
        rings.RingOfHumanControl,
        rings.RingOfRegeneration,
        rings.RingOfShootingStars,
        Prize(rings.RingOfSpellStoring, spells=Spells(d(6), d(6), MAGIC_USERS)),
        Prize(rings.RingOfPrayerStoring, spells=Spells(d(6), d(4), CLERICS)),
        rings.RingOfSpellTurning,
        rings.RingOfTelekinesis,
        rings.RingOfThreeWishes,
        rings.RingOfXRayVision,
    )


class Staffs(Items):
    id = "staff-table"
    title = "Staffs"
    rows = in_order(
        staffs.StaffOfAbsorption,
        staffs.StaffOfBeguiling,
        staffs.StaffOfCommand,
        staffs.StaffOfHealing,
        staffs.StaffOfPower,
        staffs.StaffOfResurrection,
        staffs.StaffOfTheSnake,
        staffs.StaffOfStriking,
        staffs.StaffOfWithering,
        staffs.StaffOfWizardry,
    )


class CursedWonders(Items):
    id = "cursed-wonder-table"
    title = "Cursed wonders"
    rows = in_order(
        cursed.BagOfDevouring,
        cursed.CenserOfHostileElementals,
        cursed.CloakOfPoison,
        cursed.CrystalBallOfSuggestion,
        cursed.DancingBoots,
        cursed.FlaskOfCurses,
        cursed.HornOfCollapse,
        cursed.MedallionOfProjectingThoughts,
        cursed.MirrorOfOpposition,
        cursed.RobeOfFeeblemindedness,
    )


class LesserWonders(Items):
    id = "lesser-wonder-table"
    title = "Lesser wonders"
    rows = in_order(
        lesser.ArrowOfDirection,
        lesser.BagOfHolding,
        lesser.BootsOfElvenkind,
        (lesser.BootsOfSpeed, lesser.BootsOfLeaping),
        lesser.LesserBracers,
        lesser.ChimeOfOpening,
        lesser.CloakOfElvenkind,
        Prize(lesser.CloakOfProtection, 1),
        CursedWonders,
        lesser.DecanterOfEndlessWater,
        (lesser.DustOfAppearance, lesser.DustOfDisappearance),
        lesser.DustOfChoking,
        lesser.GauntletsOfSwimming,
        lesser.HorseshoesOfSpeed,
        lesser.Luckstone,
        lesser.ManualOfExercise,
        lesser.PipesOfTheSewers,
        lesser.RopeOfClimbing,
        lesser.RopeOfEntanglement,
        lesser.SpadeOfExcavation,
    )


class MediumWonders(Items):
    id = "medium-wonder-table"
    title = "Medium wonders"
    rows = in_order(
        medium.AmuletAgainstScrying,
        medium.BootsOfLevitation,
        (medium.BracersOfDefence, medium.GreaterBracers),
        medium.CarpetOfFlying,
        medium.CloakOfDisplacement,
        Prize(lesser.CloakOfProtection, Dice("1d2+1")),
        medium.DeckOfManyThings,
        medium.OnyxDog,
        medium.GauntletsOfOgrePower,
        medium.HelmOfReading,
        medium.PortableHole,
        medium.BronzeHorn,
        medium.SilverHorn,
        medium.JugOfAlchemy,
        medium.ManualOfQuickness,
        (*[medium.MedallionOfEsp] * 3, medium.GreaterMedallionOfEsp),
        medium.MirrorOfMentalScrying,
        medium.RobeOfBlending,
        medium.RobeOfEyes,
        medium.RobeOfWizardry,
    )


class GreaterWonders(Items):
    id = "greater-wonder-table"
    title = "Greater wonders"
    rows = in_order(
        greater.AmuletOfDemonControl,
        greater.BeakerOfPotions,
        (greater.Censer, greater.Bowl, greater.Brazier, greater.Stone),
        greater.CrystalBall,
        greater.EfreetiBottle,
        greater.GoldenLion,
        greater.GauntletsOfDexterity,
        greater.GemOfSeeing,
        greater.GirdleOfGiantStrength,
        greater.HelmOfFieryBrilliance,
        greater.HelmOfTeleportation,
        greater.HornOfBlasting,
        greater.IronHorn,
        greater.LensesOfCharming,
        greater.MagicalLibram,
        greater.ManualOfGolems,
        greater.ManualOfIntelligence,
        greater.ManualOfWisdom,
        greater.NecklaceOfFirebaubles,
        greater.ScarabOfInsanity,
    )


class Remarkable(Graded):
    id = "remarkable-table"
    title = "Remarkable things in a hoard"
    rows = {
        1: LesserWands,
        2: LesserRings,
        20: LesserWonders,
        22: LesserWands,
        23: GreaterWands,
        25: LesserRings,
        26: GreaterRings,
        40: MediumWonders,
        42: GreaterWands,
        44: GreaterRings,
        45: Staffs,
        60: GreaterWonders,
    }


class MagicFinds(Rule):
    id = "magic-finds"
    title = "Magic in a hoard"
    source = SWORDS_AND_WIZARDRY
    reference = True
    words = ("random magic item", "magic item table", "roll magic item")
    text = """
        A find is minor, medium or major. Roll below for its kind, and then on that kind's table for its grade. Potions
        have only one table: a minor find is {minor:potion/potions}, a medium find is {medium} and a major find is
        {major}.

        {table}
    """

    tables = (PotionTable, ScrollTable, ArmsTable, Remarkable)
    flasks = dict(zip(Rarity, (1, 3, 6), strict=True))
    minor, medium, major = flasks.values()
    table = Table((str(d(len(tables))), "Table"), list(enumerate((Link(each.title, each.id) for each in tables), 1)))

    def finds(self, chance: Chance, grade: Rarity) -> tuple[Find, ...]:
        table = chance.pick(self.tables, self, f"{grade.label} magic")
        rolls = 1 if issubclass(table, Graded) else self.flasks[grade]
        return tuple(Prize(table).find(chance, self.campaign, grade) for _ in range(rolls))


HINTED = {
    Treasure.weapon.name: Prize(weapons.MagicWeapon, 1, MeleeWeapons),
    Treasure.armour.name: Prize((Prize(armour.MagicArmour, 1, Suits), Prize(armour.MagicArmour, 1, SHIELD))),
    **{Treasure.scroll.of_level(level): _scroll(1, level) for level in Treasure.scroll_levels.weights()},
}
"""What each of the vaguer finds of the book's own table turns out to be, by its name."""
