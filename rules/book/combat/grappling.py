"""Wrestling: the grapple, the charge that ends in one, and the pin."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rules.engine import Campaign, Chance, Dice, Line, Option, Rule, RulesError, Setting, d, odds
from rules.engine.dice.tree import pools
from rules.engine.prose import percent

from ..sources import DUBEERS
from ..tasks import saving_throw
from .attacks import attack_roll
from .brawling import Unarmed


class Hold(Option):
    MISSED = "missed", "Nobody gets a grip"
    PINNED = "pinned"
    STRUGGLE = "struggle", "Still struggling"
    THROWN_OFF = "thrown_off", "Thrown off"


class Charge(Option):
    MISSED = "missed", "Nobody gets a grip"
    PINNED = "pinned"
    PRONE = "prone", "Knocked down, not pinned"
    STRUGGLE = "struggle", "Still struggling"
    THROWN_OFF = "thrown_off", "Thrown off"


class Grappler(NamedTuple):
    """One attacker. `need`, `bonus` and `modifiers` are those of an attack roll; `holding` is a grip from a tie."""

    need: int
    hit_dice: Fraction | int = 1
    bonus: int = 0
    modifiers: tuple[Line, ...] = ()
    holding: bool = False
    name: str = "Attack"


class Grapple(NamedTuple):
    """`holders` are places in the list of attackers: those who pin, are thrown off, or keep their grip in a tie."""

    hold: Hold
    holders: tuple[int, ...] = ()
    captured: bool = False


class Grappling(Rule):
    id = "grappling"
    title = "Grappling"
    source = DUBEERS
    needs = (Unarmed,)
    words = ("wrestle", "wrestling", "grab", "grapple", "pile on", "dogpile", "mob", "restrain")
    text = """
        To seize a foe of about your size, make an [attack roll](rule:attacks). As many as {most} of you can try at
        once. Each attacker who hits rolls {die} for every hit die that they have, and these are added up. The target
        rolls {die} for each of its own hit dice. Then compare the totals.

        - **Attackers higher:** the target is [pinned](rule:pinned).
        - **Target higher:** they are thrown off, and spend the next round picking themselves up.
        - **A tie:** the struggle goes on next round.
    """
    ruling = """
        A character's hit dice are their level. Pluses and Strength add nothing, and a creature of less than a full hit
        die counts as {halves:half a die. Round a side's dice down, but always roll at least one|a whole one}. Grappling
        does no damage.

        Only those who hit can be thrown off, and if all miss, nobody loses a round. After a tie the holders keep
        their grip with no new attack roll, and others may try to join. The GM judges foes of another size.
    """

    most = Setting(6, "Most attackers in one grapple", low=1, high=8)
    halves = Setting(False, "Less than a full hit die counts as half")
    die = d(6)

    def admit(self, attackers: int) -> None:
        if attackers > self.most:
            raise RulesError(f"Only {self.most} can grapple one target at a time, not {attackers}.")

    def pool(self, hit_dice: Sequence[Fraction | int]) -> int:
        """How many dice these creatures roll together."""
        small = Fraction(1, 2) if self.halves else 1
        return max(int(sum(int(each) or small for each in hit_dice)), 1)

    def seizes(self, chance: Chance, _: bool, who: Grappler) -> bool:
        blow = attack_roll(
            chance, self.campaign, need=who.need, bonus=who.bonus, modifiers=who.modifiers, text=who.name
        )
        return blow.hit

    def contest(self, chance: Chance, _: Hold, dice: tuple[int, int]) -> Hold:
        # One roll for both pools: its odds grow with their sum, where two rolls' would grow with their product.
        lead = chance.roll(_opposed(*dice), self, "Attackers less target")
        return Hold.PINNED if lead > 0 else Hold.THROWN_OFF if lead < 0 else Hold.STRUGGLE


@lru_cache(maxsize=128)
def _opposed(attackers: int, target: int) -> Dice:
    return Dice(f"{d(Grappling.die.sides, attackers)} - {d(Grappling.die.sides, target)}")


def with_both_pools(lines: Sequence[Line]) -> Iterator[Line]:
    """A grapple's working as it is read out, with the contest as two lines: the attackers' pool, then the target's."""
    for line in lines:
        if line.rule != Grappling.id or line.dice is None:
            yield line
            continue
        split = pools(line.dice.tree)[0].dice
        for text, faces in (("Attackers' pool", line.faces[:split]), ("Target's pool", line.faces[split:])):
            dice = d(Grappling.die.sides, len(faces))
            yield line._replace(text=text, amount=sum(face.value for face in faces), dice=dice, faces=faces)


class InstantCapture(Rule):
    id = "instant-capture"
    title = "Instant capture"
    source = DUBEERS
    needs = (Unarmed,)
    words = ("swarm", "overwhelm", "captured", "taken prisoner", "gang up")
    text = """
        If {hits:grappler/grapplers} of about your size all hit you in the same round, you are borne down and
        [pinned](rule:pinned) at once. DuBeers has this from Gary Gygax's own table.
    """
    ruling = """
        There is no contest and no save, and a grip kept from an earlier round does not count. Your level will not help,
        so beware of crowds. Say that as many common folk as can reach a level {hero} hero all grab at him, each needing
        {mob_needs} to hit. They pin him in {mob_pins} of rounds, where without this rule it would be
        {mob_pins_without}.
    """

    on = Setting(True, "Instant capture")
    hits = Setting(4, "Hits that capture at once", low=2, high=8)
    mob_needs = 11
    hero = 8

    def _mob_pins(self, *, on: bool) -> str:
        campaign = self.campaign.changed({f"{Unarmed.id}.on": True, f"{self.id}.on": on})
        mob = [Grappler(self.mob_needs)] * campaign[Grappling].most
        grapples = odds(grapple, campaign, attackers=mob, target_hit_dice=self.hero)
        return percent(grapples.where(lambda result: result.hold is Hold.PINNED), 1)

    @property
    def mob_pins(self) -> str:
        return self._mob_pins(on=True)

    @property
    def mob_pins_without(self) -> str:
        return self._mob_pins(on=False)


class Overbearing(Rule):
    id = "overbearing"
    title = "Overbearing"
    source = DUBEERS
    needs = (Unarmed,)
    words = ("tackle", "overbear", "charge", "bull rush", "knock down", "prone", "trip", "takedown")
    text = """
        Charge, and finish with a [grapple](rule:grappling). If it succeeds your foe goes down, and must
        [save](rule:saving-throws) against spells or be [pinned](rule:pinned). A foe who saves is up and ready next
        round.
    """
    ruling = """
        To succeed you must {hit_is_enough:only hit, with no contest of hit dice|hit and then win the contest of hit
        dice}. The charge gives no bonus: its worth is that you close and grapple in the same round. Between evenly
        matched common folk it pins {charge_pins} of the time, where a plain grapple pins {grapple_pins}.
    """

    hit_is_enough = Setting(False, "A hit is enough to overbear")
    _even = (Grappler(need=11),)

    @property
    def charge_pins(self) -> str:
        charges = odds(overbear, self.campaign, attackers=self._even, target_hit_dice=1, save=15)
        return percent(charges.where(lambda result: result.charge is Charge.PINNED), 1)

    @property
    def grapple_pins(self) -> str:
        grapples = odds(grapple, self.campaign, attackers=self._even, target_hit_dice=1)
        return percent(grapples.where(lambda result: result.hold is Hold.PINNED), 1)


class Pinned(Rule):
    id = "pinned"
    title = "Pinned"
    source = DUBEERS
    needs = (Unarmed,)
    words = ("pin", "held down", "helpless", "tie up", "shackle", "escape", "break free")
    text = (
        "You are helpless. Whoever holds you may tie you, shackle you or [knock you out](rule:knockout), with no roll."
    )
    ruling = """
        Each of those takes a round. The pin breaks when your friends have dragged off or [dazed](rule:dazed) every
        holder. {escape:Once a round you may also roll the contest of hit dice again, and throw them off if you win
        it.|You cannot get free by yourself.}
    """

    escape = Setting(False, "The pinned may try to break free")


def _lay_hands(chance: Chance, campaign: Campaign, attackers: Sequence[Grappler]) -> Grapple:
    """The attack rolls. A struggle means that the contest is still to come."""
    rule, capture = campaign[Grappling], campaign[InstantCapture]
    rule.admit(len(attackers))
    # As steps, the odds of each attacker are worked out once and branch only two ways.
    holders = tuple(i for i, who in enumerate(attackers) if who.holding or chance.through(rule.seizes, False, [who]))
    if capture.active and sum(not attackers[i].holding for i in holders) >= capture.hits:
        chance.note(capture, "Instant capture: no contest and no save")
        return Grapple(Hold.PINNED, holders, captured=True)
    return Grapple(Hold.STRUGGLE if holders else Hold.MISSED, holders)


def _contest(chance: Chance, campaign: Campaign, holders: Sequence[Fraction | int], target: Fraction | int) -> Hold:
    rule = campaign[Grappling]
    return chance.through(rule.contest, Hold.STRUGGLE, [(rule.pool(holders), rule.pool([target]))])


def grapple(
    chance: Chance, campaign: Campaign, *, attackers: Sequence[Grappler], target_hit_dice: Fraction | int
) -> Grapple:
    """One round of a grapple. After a struggle, pass its holders in again as `holding`."""
    grip = _lay_hands(chance, campaign, attackers)
    if grip.hold is not Hold.STRUGGLE:
        return grip
    hit_dice = [attackers[i].hit_dice for i in grip.holders]
    return Grapple(_contest(chance, campaign, hit_dice, target_hit_dice), grip.holders)


class Overborne(NamedTuple):
    """How a charge ended. `holders` and `captured` are as in a Grapple."""

    charge: Charge
    holders: tuple[int, ...] = ()
    captured: bool = False


def overbear(
    chance: Chance,
    campaign: Campaign,
    *,
    attackers: Sequence[Grappler],
    target_hit_dice: Fraction | int,
    save: int,
    save_modifiers: Sequence[Line] = (),
    target: str = "",
) -> Overborne:
    """A charge that ends in a grapple. A struggle goes on next round as a plain grapple. `target` names who saves."""
    rule = campaign[Overbearing]
    if rule.hit_is_enough:
        grip = _lay_hands(chance, campaign, attackers)
        floored = bool(grip.holders)
    else:
        grip = grapple(chance, campaign, attackers=attackers, target_hit_dice=target_hit_dice)
        floored = grip.hold is Hold.PINNED
    if grip.captured or not floored:
        return Overborne(Charge[grip.hold.name], grip.holders, grip.captured)
    text = f"Save against the pin, needing {save}"
    saved = saving_throw(chance.of(target), campaign, save=save, modifiers=save_modifiers, text=text, rule=rule)
    return Overborne(Charge.PRONE if saved else Charge.PINNED, grip.holders)


def break_free(
    chance: Chance, campaign: Campaign, *, holders: Sequence[Fraction | int], target_hit_dice: Fraction | int
) -> bool:
    """Whether somebody pinned gets loose this round. `holders` are the hit dice of those on top."""
    rule = campaign[Pinned]
    if not rule.escape:
        chance.note(rule, "Helpless: only a friend can break the pin")
        return False
    return _contest(chance, campaign, holders, target_hit_dice) is Hold.THROWN_OFF
