"""The fight in hand. Its characters are the party's own records, which keep their wounds and spells."""

from collections.abc import Iterator

from rules.book.combat.brawling import Dazed
from rules.book.foes import HitDice
from rules.book.statuses.afflictions import Fleeing, Helpless
from rules.book.time import LONGEST_TERM
from rules.book.wounds.health import LARGEST_AMOUNT
from rules.engine import Campaign, RulesError
from rules.play.fight.saving import MOST_PENDING
from rules.play.fight.scene import MOST_REMINDERS, Scene
from rules.records.character import LONGEST_NAME
from rules.records.fight import MOST_PARTICIPANTS, Band, Fight

from .character import CHARACTER
from .clock import read_clock
from .format import Format, Json
from .party import MOST_MEMBERS, members
from .spoils import HIGHEST_CHALLENGE, LARGEST_AWARD
from .statuses import status_faults, with_knockout_in_rounds
from .store import Store, key

LARGEST_MODIFIER = 40
LAST_ROUND = 9_999
MOST_STROKES = 20
HARDEST_BLOW = 1_000


def _band_faults(band: Band) -> Iterator[str]:
    if len(band.routines) > MOST_STROKES or any(not 0 < len(each) <= MOST_STROKES for each in band.routines):
        yield f"a routine holds from 1 to {MOST_STROKES} attacks"
    try:
        HitDice.read(band.hit_dice)
        if any(dice.bounds[1] > HARDEST_BLOW for routine in band.routines for each in routine for dice in each.blows):
            yield f"a blow is limited to {HARDEST_BLOW:,} damage"
    except RulesError:
        yield f"the dice of “{band.name[:LONGEST_NAME]}” cannot be read"


def _faults(fight: Fight) -> Iterator[str]:
    people, bands = fight.participants, fight.bands
    most = MOST_PARTICIPANTS + MOST_MEMBERS
    if max(len(people), len(bands)) > most or max(len(fight.pending), len(fight.saves)) > MOST_PENDING:
        yield f"a fight is limited to {most} participants and {MOST_PENDING} waiting hits or saves"
    if len(fight.reminders) > MOST_REMINDERS:
        yield f"a fight is limited to {MOST_REMINDERS} reminders"
    rows = [who for who in people if who.band is not None]
    if len({who.id for who in people}) < len(people) or len({who.name for who in rows}) < len(rows):
        yield "two participants share an id or a name"
    if any(len(text) > 2 * LONGEST_NAME for who in people for text in (who.name, who.note)):
        yield f"a name or a note is limited to {2 * LONGEST_NAME} characters"
    ratings = [n for band in bands for n in (band.challenge, band.turned_as) if isinstance(n, int)]
    modifiers = [n for who in people for n in (who.to_hit, who.armour)]
    modifiers += [n for band in bands for n in (band.armour, band.attack_bonus, band.save, band.surprises or 0)]
    limits = {
        "a band's place": ([who.band or 0 for who in rows], 0, len(bands) - 1),
        "a round": ([fight.round], 0, LAST_ROUND),
        "a spell's dice": ([each.rolled or 0 for each in fight.saves], -LARGEST_AMOUNT, LARGEST_AMOUNT),
        "a spell's duration": ([each.lasts or 0 for each in fight.saves], 0, LONGEST_TERM),
        "a count of hit points": ([who.hit_points for who in people], 1, LARGEST_AMOUNT),
        "a Constitution": ([band.constitution for band in bands if band.constitution is not None], 1, LARGEST_AMOUNT),
        "a count of saves": ([who.health.saves_due for who in people], 0, MOST_PENDING),
        "a bonus or a save": (modifiers, -LARGEST_MODIFIER, LARGEST_MODIFIER),
        "a challenge level": (ratings, 1, HIGHEST_CHALLENGE),
        "a foe's experience": ([band.xp or 0 for band in bands], 0, LARGEST_AWARD),
        "a count of attacks": ([e.times for band in bands for each in band.routines for e in each], 1, MOST_STROKES),
    }
    for what, (numbers, low, high) in limits.items():
        if any(not low <= number <= high for number in numbers):
            yield f"{what} must be from {low:,} to {high:,}"
    for band in bands:
        yield from _band_faults(band)
    for who in people:
        yield from status_faults(who.statuses)


def _with_statuses(fields: Json) -> Json:
    """Format 1 had the last round of a daze and of one other delay, and counted the helpless as out of the fight."""

    def upgraded(who: Json) -> Json:
        who, now = dict(with_knockout_in_rounds(who)), max(fields.get("round", 0), 1)
        delay, until = who.pop("delay", None), who.pop("delayed_until", 0)
        ends = {Dazed.id: who.pop("dazed_until", 0), Fleeing.id if delay == "turned" else delay: until}
        statuses: list[Json] = [{"id": id, "left": max(last - now + 1, 1)} for id, last in ends.items() if id and last]
        if who.get("out") == "helpless":
            who["out"], statuses = None, [*statuses, {"id": Helpless.id}]
        return who | {"statuses": statuses}

    return fields | {"participants": [upgraded(who) for who in fields.get("participants", ())]}


# Format 3 only adds fields.
FIGHT = Format("fight", Fight, upgrades=[_with_statuses, dict], faults=_faults, most_characters=400_000)


def _scene(store: Store, campaign: Campaign) -> Scene:
    return Scene(campaign, store.get(FIGHT) or Fight(), members(store), read_clock(store, campaign))


def load_scene(store: Store, campaign: Campaign) -> Scene:
    return store.once(_scene, campaign)


def keep_scene(store: Store, scene: Scene) -> None:
    """But for its clock: `company.move_on` moves that."""
    for character in scene.characters:
        store.put(CHARACTER, character)
    if scene.fight.bands or key(FIGHT) in store.texts:
        store.put(FIGHT, scene.stored)


def open_fight(store: Store) -> list[str]:
    """A warning for whatever else moves the clock while a fight is being fought, or none."""
    fight = store.peek(FIGHT)
    return [f"A fight is still open, in round {fight.round}. End it, or undo this."] if fight and fight.round else []
