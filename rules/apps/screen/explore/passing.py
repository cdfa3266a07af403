"""Turns of exploring: the one clock moves on, lights are kept up, and something may come."""

from dataclasses import replace
from typing import NamedTuple

from rules.book.dungeon.turn import DungeonRest, WanderingMonsters, Weary, something_comes
from rules.book.outcomes import Inflict
from rules.book.statuses.moments import OffBalance
from rules.book.time import TURN
from rules.engine import Campaign, Chance, RulesError
from rules.engine.prose import counted
from rules.play.applying import Cause
from rules.play.delve import lights
from rules.play.delve.meeting import fault_of, meet, wanderers
from rules.play.events import Event
from rules.play.fight.scene import Scene
from rules.play.passing import Activity
from rules.records.delve import Delve
from rules.records.fight import Side
from rules.saves import Store
from rules.saves.company import move_on
from rules.saves.delve import DELVE
from rules.saves.fight import keep_scene, load_scene


class Passed(NamedTuple):
    """`events` need the GM, where the `notes` are only to be known. `words` are an own table's, as Markdown."""

    turns: int
    events: list[Event]
    notes: list[str]
    words: str = ""


def require_quiet(delve: Delve, scene: Scene) -> None:
    if scene.side(Side.FOES):
        raise RulesError("A fight is open. End it on the Fight tab first.")
    if delve.meeting:
        raise RulesError("Something has come, so no more time has passed. Fight it or let it go first.")
    if due := next((each for each in scene.creatures.values() if each.health.saves_due and not each.health.dead), None):
        raise RulesError(f"Roll the save for {due.name}'s last wound first.")


def interval(delve: Delve, campaign: Campaign) -> int:
    return delve.every or campaign[WanderingMonsters].every


def pass_turns(
    chance: Chance, store: Store, campaign: Campaign, turns: int, activity: Activity, *, begun: int = 0
) -> Passed:
    """Stops early at whatever needs the GM. A rest heals by the hour, so only an encounter cuts one short.

    The first turn is shorter by the rounds of it that are `begun`.
    """
    delve, done = store.get(DELVE) or Delve(), Passed(0, [], [])
    require_quiet(delve, load_scene(store, campaign))
    comes, resting, unspent = False, activity is not Activity.BUSY, -begun
    while done.turns < turns and not (comes or done.events):
        done, unspent = done._replace(turns=done.turns + 1), unspent + TURN
        is_due = bool(delve.table) and delve.unchecked + 1 >= interval(delve, campaign)
        comes = is_due and something_comes(chance, campaign)
        delve = replace(
            delve,
            turns=delve.turns + 1,
            unchecked=0 if is_due or not delve.table else delve.unchecked + 1,
            unrested=0 if resting else delve.unrested + 1,
        )
        if comes or not resting or done.turns == turns:
            _spend(chance, store, campaign, delve, unspent, activity, done)
            unspent = 0
        if is_rest_due(delve, campaign) and delve.unrested == campaign[DungeonRest].after:
            break
    if comes and (fault := fault_of(campaign, delve)):
        done = done._replace(words=f"You must say what it is. {fault}")
    elif comes:
        foes, words = wanderers(chance, campaign, delve=delve)
        done = done._replace(words=words)
        if foes:
            meeting = meet(chance, load_scene(store, campaign), delve=delve, foes=foes, wandering=True, words=words)
            delve = replace(delve, meeting=meeting)
    store.put(DELVE, delve)
    return done


def is_rest_due(delve: Delve, campaign: Campaign) -> bool:
    return campaign[DungeonRest].active and delve.unrested >= campaign[DungeonRest].after


def _spend(
    chance: Chance, store: Store, campaign: Campaign, delve: Delve, rounds: int, activity: Activity, done: Passed
) -> None:
    before = load_scene(store, campaign)
    changes = move_on(chance, store, campaign, rounds, activity)
    scene, rest = load_scene(store, campaign), campaign[DungeonRest]
    for change in changes:
        if change.creature.id not in scene.creatures:
            continue
        lamp, left = lights.burning(before.creatures[change.creature.id]) or (None, None)
        if lamp and left and left <= rounds and change.creature.is_up and activity is not Activity.SLEEP:
            lit, name = lights.keep_alight(change, lamp, rounds - left), change.creature.name
            if lights.burning(change.creature):
                change.events = [each for each in change.events if each.rule != lamp.status.id]
                fuel = counted(lit, "more pint") + " of oil" if lamp.fuel != lamp.item else f"{lit} more"
                spare = lights.owned(change.creature, lamp.fuel) or "none"
                done.notes.append(f"{name}'s {lamp.name.lower()} burns down: {fuel} lit, {spare} to spare.")
        if rest.active and delve.unrested > rest.after and change.creature.is_up and not change.creature.has(Weary):
            change.apply([Inflict(Weary)], Cause(rest.title, rest))
        scene = scene.with_creature(change.creature)
        done.events.extend(each for each in change.events if each.rule != OffBalance.id)
    keep_scene(store, scene)
