"""Things that pass for wonders, and are traps."""

from collections.abc import Iterator

from rules.engine import Dice, d

from ... import time
from ...bearer import Bearer, Injury
from ...foes import HitDice
from ...outcomes import Damage, Inflict, Kill, Outcome, Prompt, SaveOr, Summon
from ...statuses.afflictions import Compelled, Cursed, Stunned
from . import Works
from .common import Wonder
from .greater_wonders import Censer


class Snare(Wonder):
    cursed = True


class BagOfDevouring(Snare):
    id = "bag-of-devouring"
    title = "Bag of devouring"
    looks = "Sack"
    text = "It seems to be a [bag of holding](rule:bag-of-holding), but eats whatever has lain in it for {hours} hours."
    hours = Dice("1d4+1")


class CenserOfHostileElementals(Snare):
    id = "censer-of-hostile-elementals"
    title = "Censer of hostile elementals"
    looks = "Censer"
    text = """
        It calls an elemental, as [the true censer](rule:censer-of-air-elementals) does, but the elemental attacks you.
    """
    does = (Summon("air-elemental", hit_dice=HitDice(Censer.hit_dice), hostile=True),)


class CloakOfPoison(Snare):
    id = "cloak-of-poison"
    title = "Cloak of poison"
    looks = "Cloak"
    text = "Whoever puts it on dies, with no save."
    ruling = "Death comes at the end of the round."
    works = Works.WORN

    def each_round(self, bearer: Bearer) -> Iterator[Outcome]:
        yield Kill()


class CrystalBallOfSuggestion(Snare):
    id = "crystal-ball-of-suggestion"
    title = "Crystal ball of suggestion"
    looks = "Glass globe"
    text = """
        It shows nothing true, and lays a [suggestion](rule:suggestion-spell) or a [geas](rule:geas) on whoever looks.
    """
    does = (Inflict(Compelled), Prompt("Say what the ball commands."))


class DancingBoots(Snare):
    id = "dancing-boots"
    title = "Dancing boots"
    looks = "Boots"
    text = """
        They pass for [boots of elvenkind](rule:boots-of-elvenkind) or [of speed](rule:boots-of-speed), until you fight
        or flee. Then they make you dance.
    """
    ruling = "At the first blow that you strike or take, you are as good as [stunned](rule:stunned) for {dance}."
    works = Works.WORN
    dance = time.turns(1)

    def before_attacking(self, bearer: Bearer) -> Iterator[Outcome]:
        if not bearer.has(Stunned.id):
            yield Inflict(Stunned, self.dance)

    def when_struck(self, bearer: Bearer, injury: Injury) -> Iterator[Outcome]:
        return self.before_attacking(bearer)


class FlaskOfCurses(Snare):
    id = "flask-of-stoppered-curses"
    title = "Flask of stoppered curses"
    looks = "Flask"
    text = "Whoever breaks the seal is [cursed](rule:cursed)."
    works = Works.CONSUMED
    does = (Inflict(Cursed), Prompt("Say what the curse does."))


class HornOfCollapse(Snare):
    id = "horn-of-collapse"
    title = "Horn of collapse"
    looks = "Horn"
    text = "Blow it, and the ceiling comes down on you."
    ruling = "You take {dice} damage, halved by a save. Under the open sky it is only a horn."
    dice = d(6, count=3)
    does = (SaveOr((), Damage(dice), halves=True),)
    caution = "It does nothing under the open sky."


class MedallionOfProjectingThoughts(Snare):
    id = "medallion-of-projecting-thoughts"
    title = "Medallion of projecting thoughts"
    looks = "Medallion"
    text = "Everybody near you hears what you are thinking."
    works = Works.WORN


class MirrorOfOpposition(Snare):
    id = "mirror-of-opposition"
    title = "Mirror of opposition"
    looks = "Mirror"
    text = "Whoever looks into it is attacked by their own double, who has all their spells and items."
    does = (Prompt("Add a double of each who looked to the foes."),)


class RobeOfFeeblemindedness(Snare):
    id = "robe-of-feeblemindedness"
    title = "Robe of feeblemindedness"
    looks = "Robe"
    text = "While you wear it you are [feebleminded](rule:feebleminded), and can cast no spells."
    works = Works.WORN
    stops_spells = True
