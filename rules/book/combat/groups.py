"""Close ranks, in which one fighter may take a blow for another."""

from rules.engine import Option, Rule, Setting

from ..sources import ROBERTSON


class Harm(Option):
    MELEE = "melee", "A melee blow"
    MISSILE = "missile", "A missile"
    BACKSTAB = "backstab", "A backstab"
    GRAPPLE = "grapple", "A grapple"
    AREA = "area", "An area spell"


class Groups(Rule):
    id = "fighting-in-groups"
    title = "Fighting in groups"
    source = ROBERTSON
    words = ("close ranks", "shield wall", "formation", "bodyguard", "protect", "take the hit", "meat shield", "tank")
    text = """
        When one of your group is hit, you choose which member takes it, **before damage is rolled**. If any of the
        group's players objects, the hit stays where it fell.

        - Any allies can form a group, retainers included. So can your enemies.
        - You all fight the same target, which may be another group, or anyone who attacks yours.
        - Foes still roll against whoever they aim at. A knight who guards a wizard is hurt by blows that would have
          glanced off his own plate.

        Let the retainers bleed to keep the heroes going, or let a sturdy hero soak up hits to keep more swords in the
        fight. Robertson took the idea from wargames, so that one bad round need not kill a wizard among friends.
    """
    ruling = """
        Say that you are forming a group at the start of a round. It can be any size, but its members must stay within
        reach of each other. Somebody who is being protected need not attack.

        A hit cannot be shared out. Whoever takes it must be conscious, and suffers its poison{if dazed: or daze} as
        well as its damage. You can step in front of a blow or a missile, but not {if backstab:a backstab, }a grapple or
        a spell that fills an area. If you make retainers take your hits, the GM may test their [morale](rule:morale)
        when the fight is over.
    """

    on = Setting(True, "Fighting in groups", presets={"pulp": False, "original": False}, main=True)

    def refusal(self, harm: Harm = Harm.MELEE, *, agreed: bool = True, conscious: bool = True) -> str:
        """Why a hit cannot move to another member, or nothing. Ask between the attack roll and the damage roll."""
        if not self.active:
            return "This table does not fight in groups."
        if harm not in (Harm.MELEE, Harm.MISSILE):
            return f"{harm.label} cannot be taken for somebody else."
        if not conscious:
            return "Only a conscious member can take a hit."
        return "" if agreed else "Every player in the group must agree."
