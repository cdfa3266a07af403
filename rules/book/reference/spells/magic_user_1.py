from rules.engine import Dice, Table

from ...actions import Quota
from ...bearer import Threat
from ...outcomes import LIVING, Inflict, Who
from ...statuses.afflictions import Asleep, Charmed
from ...statuses.boons import Shielded
from . import Effect, Entry, Save, Spell
from .common import PEOPLE


class CharmPerson(Spell):
    id = "charm-person"
    title = "Charm Person"
    words = ("charm",)
    text = """
        A living creature that walks on two legs and is no bigger than a human must save, or take you for a trusted
        friend and follow your lead.
    """

    entries = (Entry("magic-user", 1, "120 ft", "until dispelled"),)
    save = Save.NEGATES
    targets = "1 person"
    most_targets = 1
    does = (Inflict(Charmed),)
    threats = (Threat.MIND,)
    only = PEOPLE


class HoldPortal(Spell):
    id = "hold-portal"
    title = "Hold Portal"
    words = ("lock",)
    text = """
        A door or gate stays shut for {turns} turns, unless the spell is dispelled first. A creature that resists magic
        can break through.
    """

    turns = Dice("2d6")
    entries = (Entry("magic-user", 1, "GM's call", f"{turns} turns"),)
    targets = "1 door"


class MagicMissile(Spell):
    id = "magic-missile"
    title = "Magic Missile"
    words = ("damage", "force")
    text = """
        A dart of force strikes for {dice} and never misses; or, if your GM prefers, it needs an attack roll at {aim:+}
        and deals {aimed}. You throw {more} more darts for every {step:level/levels} you have.

        {volleys}
    """
    ruling = "The book's tools use the dart that never misses, and send the whole volley at the same target."

    aim = 1
    aimed = Dice("1d6+1")
    entries = (Entry("magic-user", 1, "150 ft", "immediate"),)
    sides, plus = 4, 1
    dice = Dice(f"d{sides}+{plus}")
    effect = Effect.HARM
    most_targets = 1
    more, step = 2, 5

    def dice_at(self, level: int) -> Dice:
        darts = self.darts_at(level)
        return Dice(f"{darts}d{self.sides}+{darts * self.plus}")

    @property
    def darts(self) -> dict[int, int]:
        """From each level that brings more."""
        return {level or 1: self.darts_at(level) for level in range(0, 21, self.step)}

    @property
    def volleys(self) -> Table:
        return Table(("From level", "Darts"), list(self.darts.items()))

    def darts_at(self, level: int) -> int:
        return 1 + level // self.step * self.more


class ReadLanguages(Spell):
    id = "read-languages-spell"
    title = "Read Languages"
    words = ("read",)
    text = "You can read directions, maps and similar writing in any tongue. Codes and ciphers stay closed to you."

    entries = (Entry("magic-user", 1, "normal reading distance", "1 or 2 readings"),)
    targets = "you"


class ReadMagic(Spell):
    id = "read-magic"
    title = "Read Magic"
    words = ("read", "scroll")
    text = """
        You can make out magical writing, such as a scroll or another's spellbook. Without this spell it means nothing,
        even to a magic-user.
    """

    entries = (Entry("magic-user", 1, "self", "2 writings"),)
    targets = "you"


class ShieldSpell(Spell):
    id = "shield-spell"
    title = "Shield"
    words = ("defence",)
    text = """
        An unseen barrier gives you armour class {missiles} against missiles and {melee} in melee. If your own is
        better, keep it.
    """

    missiles = Shielded.against_missiles
    melee = Shielded.in_melee
    entries = (Entry("magic-user", 1, "self", "2 turns"),)
    targets = "you"
    does = (Inflict(Shielded),)


class Sleep(Spell):
    id = "sleep-spell"
    title = "Sleep"
    words = ("sleep",)
    text = """
        Creatures fall into an enchanted sleep, with no save. Roll for how many, by their hit dice; anything stronger
        stays awake. A plus in the table stands for any extra hit points.

        {sleepers}
    """
    ruling = """
        The undead never sleep. Among mixed foes the weakest drop first: a sleeper uses up its share of the number
        rolled for its kind.
    """

    quotas = (
        Quota(Who("up to 1", lambda each: each.hit_dice <= 1), Dice("2d8")),
        Quota(Who("1+ to 2+", lambda each: each.hit_dice < 3), Dice("2d6")),
        Quota(Who("3 to 3+", lambda each: each.hit_dice < 4), Dice("1d6")),
        Quota(Who("4 to 4+", lambda each: each.hit_dice < 5), 1),
    )
    sleepers = Table(("Hit dice", "Sleepers"), [(who.words.capitalize(), number) for who, number, _ in quotas])
    entries = (Entry("magic-user", 1, "240 ft", "1 hour"),)
    save = Save.NO
    targets = "; ".join(f"{number} of {str(hit_dice).lower()} HD" for hit_dice, number in sleepers.rows)
    gm_counts = True
    does = (Inflict(Asleep),)
    only = LIVING
