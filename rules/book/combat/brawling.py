"""Fists: the punch, the daze and the knockout."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from rules.engine import Campaign, Chance, Dice, Line, Option, Rule, Setting, Standing, Table, d, odds
from rules.engine.prose import percent

from ..bearer import Bearer, Swing
from ..sources import DUBEERS, THIS_BOOK
from ..statuses import Hindrance, Status
from ..tasks import saving_throw
from ..time import rounds
from .attacks import Attacks, Blow


class Punch(Option):
    MISS = "miss"
    HIT = "hit"
    DAZED = "dazed", "Hit and dazed"
    KNOCKED_OUT = "knocked_out", "Knocked out"


class Unarmed(Rule):
    id = "unarmed-combat"
    title = "Unarmed combat"
    source = DUBEERS
    words = ("bare hands", "no weapon", "non-lethal", "subdue")
    text = """
        With empty hands you can [brawl](rule:brawling) to hurt and daze a foe, [grapple](rule:grappling) to pin
        one, or [overbear](rule:overbearing) to charge one to the ground.
    """
    ruling = """
        These rules are {on:in use|not in use} at this table. {on:At a table without|Without} them, a punch still does
        its damage but dazes nobody, and the GM judges any wrestling.
    """

    on = Setting(True, "Brawling, grappling and overbearing", presets={"pulp": False, "western": False}, main=True)


class Brawling(Rule):
    id = "brawling"
    title = "Brawling"
    source = DUBEERS
    needs = (Unarmed,)
    words = ("punch", "kick", "fist", "fistfight", "headbutt", "boxing", "bar fight", "tavern brawl")
    text = """
        A punch is an ordinary [attack](rule:attacks) that does {damage:point/points} of damage, with the usual
        [bonus for Strength](rule:strong-arm). Beat the number needed by {margin} or more, or roll a natural
        {attacks.best}, and your foe must [save](rule:saving-throws) against spells or be [dazed](rule:dazed).
    """
    ruling = """
        The damage is real. Count your modifiers when you see how far you beat the number needed. A fist is not magic,
        so bonuses against magic do not help the save. {lethal:A punch that takes the last hit point does what any other
        wound would.|When a punch takes the last hit point, it knocks your foe out and does no worse, unless you have
        said that you show no mercy.}
    """

    damage = Setting(1, "Damage of a punch", low=1, high=6)
    margin = Setting(4, "Margin that threatens a daze", low=1, high=20)
    lethal = Setting(False, "Fists can kill like any weapon")

    def dice(self, trained: Dice | None = None) -> Dice:
        """A punch's damage. `trained` is the die of a style or class, which replaces it."""
        return trained or Dice(str(self.damage))

    def threatens(self, blow: Blow, *, trained: bool = False) -> bool:
        """Whether the blow calls for a save against being dazed."""
        if not (blow.hit and self.active) or (trained and not self.campaign[TrainedFists].daze):
            return False
        return blow.margin >= self.margin or blow.face == Attacks.best

    def may_spare(self, damage: int, hit_points: int) -> bool:
        """Whether the puncher may turn this damage into a knockout."""
        return damage >= hit_points and not self.lethal


class TrainedFists(Rule):
    id = "trained-fists"
    title = "Trained fists"
    source = THIS_BOOK
    standing = Standing.RULING
    needs = (Unarmed,)
    words = ("martial arts", "kung fu", "unarmed strike")
    text = """
        If {if fighting-styles:a [fighting style](rule:unarmed-style) or }your class gives your fists a die, roll it in
        place of a [punch's](rule:brawling) {brawling.damage:point/points}; never add the two. You count as armed for
        [initiative](rule:unarmed-initiative). Your blows {daze:daze as any punch does|do not daze}, and they can
        [knock out](rule:knockout) a dazed foe.
    """

    daze = Setting(True, "Trained strikes can daze")


class Dazed(Status):
    id = "dazed"
    title = "Dazed"
    source = DUBEERS
    standing = Standing.AS_WRITTEN
    needs = (Unarmed,)
    words = ("stunned", "stun", "groggy", "reeling", "daze")
    text = """
        Until the end of the next round you cannot attack, cast or concentrate, and you are easier to hit.

        - Your armour class is **{armour} worse**, so foes need {armour} less on the die.
        - You move at half speed unless a friend helps you along.
        - If you are alone, your [initiative](rule:initiative) is at {initiative:+}.
        - Another unarmed hit may [knock you out](rule:knockout).
    """
    ruling = """
        If you have not acted this round, you lose that action too. If you are dazed again, the time starts afresh. You
        are alone if everybody else on your side is dazed or gone. Half speed rounds down.
    """

    armour = Setting(2, "Armour class lost while dazed", high=10)
    initiative = Setting(-2, "Initiative when dazed and alone", low=-6, high=0)
    later_rounds = 1
    term = rounds(1 + later_rounds)
    hinders = Hindrance.IDLE
    ends_with_fight = True
    move_rate = Fraction(1, 2)

    def last_round(self, dazed_in: int) -> int:
        """The round at whose close the daze ends."""
        return dazed_in + self.later_rounds

    def to_be_hit(self, bearer: Bearer, swing: Swing, attacker: Bearer, armour: int) -> Iterator[Line]:
        yield self.opening()

    def opening(self) -> Line:
        """The worse armour class, as a bonus to the attacker. Use this or change the armour class, not both."""
        return self.line(self.armour, "Target is dazed")


class Knockout(Rule):
    id = "knockout"
    title = "Knocked out"
    source = DUBEERS
    needs = (Unarmed,)
    words = ("KO", "K.O.", "knockout", "knock out", "out cold", "roll under", "roll low", "coup de grace")
    text = """
        **Roll low.** If an unarmed blow hits you while you are [dazed](rule:dazed), roll {die}. If you roll more than
        your Constitution, you are knocked out, and an armed foe can kill you in a single round. You come round in
        {turns} turns{if doctoring:, or sooner with [a doctor's help](rule:doctoring)}.

        {chances}
    """
    adapted = "How long you stay down is the book's figure."
    ruling = """
        Use your Constitution as it stands now, with no modifiers; a natural {worst} always drops you. A creature with
        no score uses {usual}. The blow that dazes you never knocks you out. For a later blow, roll for the knockout
        first, and then see whether it dazes you again.
    """

    die = d(20)
    worst = die.bounds[1]
    usual = Setting(10, "Constitution of a creature with no score", low=1, high=19)
    turns = d(6)

    def limit(self, constitution: int | None) -> int:
        """The highest roll that stays up."""
        return min(self.usual if constitution is None else constitution, self.worst - 1)

    @property
    def chances(self) -> Table:
        rows = [(score, odds(knockout_roll, self.campaign, constitution=score)[True]) for score in (7, 10, 15, 18)]
        return Table(("Constitution", "Knocked out"), [(score, percent(chance)) for score, chance in rows])


def knockout_roll(chance: Chance, campaign: Campaign, *, constitution: int | None = None) -> bool:
    """Whether a dazed victim drops. Leave out the Constitution of a creature that has none."""
    rule = campaign[Knockout]
    limit = rule.limit(constitution)
    return chance.check(rule.die, limit + 1, rule, f"Knockout: roll low, {limit} or less stays up")


def take_punch(
    chance: Chance,
    campaign: Campaign,
    *,
    blow: Blow,
    save: int,
    save_modifiers: Sequence[Line] = (),
    dazed: bool = False,
    constitution: int | None = None,
    trained: bool = False,
) -> Punch:
    """What an unarmed attack roll does to whoever takes it, besides its damage. `dazed` is how they stood before it."""
    rule = campaign[Brawling]
    if not blow.hit:
        return Punch.MISS
    if dazed and rule.active and knockout_roll(chance, campaign, constitution=constitution):
        return Punch.KNOCKED_OUT
    if not rule.threatens(blow, trained=trained):
        return Punch.HIT
    text = f"Save against a daze, needing {save}"
    saved = saving_throw(chance, campaign, save=save, modifiers=save_modifiers, text=text, rule=rule)
    return Punch.HIT if saved else Punch.DAZED
