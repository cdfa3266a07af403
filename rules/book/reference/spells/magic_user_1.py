from rules.engine import Dice, Table

from ...armour_class import both_ways
from . import Effect, Entry, Save, Spell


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


class HoldPortal(Spell):
    id = "hold-portal"
    title = "Hold Portal"
    words = ("lock",)
    text = "A door or gate stays shut for {turns} turns, unless the spell is dispelled first."

    turns = Dice("2d6")
    entries = (Entry("magic-user", 1, "GM's call", f"{turns} turns"),)
    targets = "1 door"


class MagicMissile(Spell):
    id = "magic-missile"
    title = "Magic Missile"
    words = ("damage", "force")
    text = """
        A dart of force strikes for {dice} and never misses; or, if your GM prefers, it needs an attack roll at {aim:+}
        and deals {aimed}. You throw more darts as you rise in level.

        {volleys}
    """
    ruling = "The book's tools use the dart that never misses, and send the whole volley at the same target."

    aim = 1
    aimed = Dice("1d6+1")
    darts = {1: 1, 5: 3, 10: 5}
    entries = (Entry("magic-user", 1, "150 ft", "immediate"),)
    sides, plus = 4, 1
    dice = Dice(f"d{sides}+{plus}")
    effect = Effect.HARM
    most_targets = 1

    def dice_at(self, level: int) -> Dice:
        darts = max(count for first, count in self.darts.items() if level >= first)
        return Dice(f"{darts}d{self.sides}+{darts * self.plus}")

    @property
    def volleys(self) -> Table:
        return Table(("From level", "Darts"), list(self.darts.items()))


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


class Shield(Spell):
    id = "shield-spell"
    title = "Shield"
    words = ("defence",)
    text = """
        An unseen barrier gives you armour class {missiles} against missiles and {melee} in melee. If your own is
        better, keep it.
    """

    missiles = both_ways(7)
    melee = both_ways(5)
    entries = (Entry("magic-user", 1, "self", "2 turns"),)
    targets = "you"


class Sleep(Spell):
    id = "sleep-spell"
    title = "Sleep"
    words = ("sleep",)
    text = """
        Creatures fall into an enchanted sleep, with no save. Roll for how many, by their hit dice; anything stronger
        stays awake.

        {sleepers}
    """

    sleepers = Table(
        ("Hit dice", "Sleepers"),
        [("Up to 1", Dice("2d8")), ("1+ to 2+", Dice("2d6")), ("3 to 3+", Dice("1d6")), ("4 to 4+", 1)],
    )
    entries = (Entry("magic-user", 1, "240 ft", "1 hour"),)
    save = Save.NO
    targets = "; ".join(f"{number} of {str(hit_dice).lower()} HD" for hit_dice, number in sleepers.rows)
    gm_counts = True
