"""A fight under a campaign: who is standing, who can act, and with what."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypedDict, TypeVar, Unpack

from rules.book.combat.backstab import Approach
from rules.book.combat.grappling import Pinned
from rules.book.wounds.condition import Condition
from rules.book.wounds.health import Health
from rules.engine import Campaign, RulesError
from rules.records.character import Character
from rules.records.clock import Clock
from rules.records.fight import Band, Fight, Hit, Out, Participant, Reminder, SaveDue, Side

from ..applying import Change
from ..creature import Creature, Known
from ..events import Event, What
from ..profiles import Arms

MOST_REMINDERS = 40

Record = TypeVar("Record", Fight, Participant, "Scene")


class FightFacts(TypedDict, total=False):
    bands: tuple[Band, ...]
    round: int
    order: tuple[tuple[str, ...], ...]
    tied: bool
    actor: str
    chosen: str
    pending: tuple[Hit, ...]
    morale_due: tuple[Side, ...]
    wavering: tuple[Side, ...]
    saves: tuple[SaveDue, ...]
    reminders: tuple[Reminder, ...]


class ParticipantFacts(TypedDict, total=False):
    out: Out | None
    arms: str
    target: str
    approach: Approach
    long_range: bool
    lethal_fists: bool
    grouped: bool
    holds: str
    pins: bool


def _but(record: Record, facts: Mapping[str, Any]) -> Record:
    """As `dataclasses.replace`, which took a quarter of an estimate's time."""
    twin = object.__new__(type(record))
    object.__setattr__(twin, "__dict__", {**record.__dict__, **facts})
    return twin


def _pinned(people: Iterable[Participant]) -> set[str]:
    return {who.holds for who in people if who.pins}


def _bare(who: Participant) -> Participant:
    return _but(who, {"health": Health(), "statuses": (), "used_today": ()})


class Scene:
    """Immutable. A participant holds only somebody's place in the fight: all else is on their Creature, see `of`.

    `events` are what has happened since the scene was set.
    """

    def __init__(self, campaign: Campaign, fight: Fight, party: Iterable[Character], clock: Clock) -> None:
        """The fight with the party as it is now: newcomers join, and whoever has left is forgotten."""
        self.campaign = campaign
        self.clock = clock
        self.events: tuple[Event, ...] = ()
        self._known: Known = {}
        characters, stored = {each.id: each for each in party}, {who.id: who for who in fight.participants}
        others = [who for who in fight.participants if who.band is not None and who.id not in characters]
        names, heroes = {who.name for who in others}, []
        self.creatures: dict[str, Creature] = {}
        for id, character in characters.items():
            name = character.called
            while name in names:
                name += "′"
            names.add(name)
            heroes.append(who := replace(stored.get(id, Participant(id)), name=name, band=None))
            # A fight of format 1 kept a character's daze and delay, and its upgrade cannot reach their record.
            statuses = (*character.statuses, *(each for each in who.statuses if each not in character.statuses))
            self.creatures[id] = Creature.of_character(campaign, replace(character, statuses=statuses), name)
        for who in others:
            self.creatures[who.id] = Creature.of_member(campaign, fight.bands[who.band or 0], who, self._known)
        self.fight = _tidied(replace(fight, participants=tuple(map(_bare, (*heroes, *others)))))
        self.people = {who.id: who for who in self.fight.participants}
        self._pinned = _pinned(self.fight.participants)

    @property
    def stored(self) -> Fight:
        """Characters take their wounds and statuses home, so the fight keeps no second copy of them."""
        return replace(self.fight, participants=tuple(map(self.record_of, self.fight.participants)))

    def record_of(self, who: Participant) -> Participant:
        return who if who.band is None else self.of(who).written(who)

    @property
    def characters(self) -> list[Character]:
        return [character for each in self.creatures.values() if (character := each.character)]

    def recast(self, fight: Fight) -> "Scene":
        """With other bands or participants, given as they would be `stored`."""
        return Scene(self.campaign, fight, self.characters, self.clock).with_events(*self.events)

    def __getitem__(self, id: str) -> Participant:
        if id not in self.people:
            raise RulesError("They are no longer in this fight.")
        return self.people[id]

    def of(self, who: Participant) -> Creature:
        return self.creatures[who.id]

    def changed(self, **facts: Unpack[FightFacts]) -> "Scene":
        return _but(self, {"fight": _but(self.fight, facts)})

    def marked(self, *ids: str, **facts: Unpack[ParticipantFacts]) -> "Scene":
        """With these facts changed for each of these participants."""
        people = self.people | {id: _but(self[id], facts) for id in ids}
        fight = _but(self.fight, {"participants": tuple(people.values())})
        return _but(self, {"fight": fight, "people": people, "_pinned": _pinned(fight.participants)})

    def joined_by(self, band: Band, newcomers: Sequence[Participant]) -> "Scene":
        """`newcomers` have the place that the band takes, at the end of the list."""
        arrived = {who.id: Creature.of_member(self.campaign, band, who, self._known) for who in newcomers}
        people = self.people | {who.id: _bare(who) for who in newcomers}
        fight = replace(self.fight, bands=(*self.fight.bands, band), participants=tuple(people.values()))
        return _but(self, {"fight": fight, "people": people, "creatures": self.creatures | arrived})

    def at(self, clock: Clock) -> "Scene":
        return _but(self, {"clock": clock})

    def with_events(self, *events: Event) -> "Scene":
        return _but(self, {"events": events})

    def told(self, event: Event) -> "Scene":
        return _but(self, {"events": (*self.events, event)})

    def with_creature(self, creature: Creature) -> "Scene":
        return _but(self, {"creatures": self.creatures | {creature.id: creature}})

    def after(self, change: Change) -> "Scene":
        """With what has befallen somebody. What it leaves to the GM waits among the reminders."""
        creatures = self.creatures | {change.creature.id: change.creature}
        scene = _but(self, {"creatures": creatures, "events": (*self.events, *change.events)})
        if asked := [each for each in change.events if each.what is What.FOR_THE_GM]:
            new = (Reminder(f"{each.who}, {each.about}: {each.detail}", each.rule) for each in asked)
            return scene.changed(reminders=tuple(dict.fromkeys((*self.fight.reminders, *new)))[-MOST_REMINDERS:])
        return scene

    def band(self, who: Participant) -> Band | None:
        return None if who.band is None else self.fight.bands[who.band]

    def arms(self, who: Participant) -> Arms:
        return self.creatures[who.id].profile.arms(who.arms, who.approach)

    def armour(self, who: Participant) -> int:
        """How much better than unarmoured, leaving out whatever depends on the attacker."""
        return self.of(who).profile.armour(who.arms) + who.armour

    def condition(self, who: Participant) -> Condition:
        return self.of(who).condition

    @property
    def round(self) -> int:
        """The round that anything done now falls in."""
        return max(self.fight.round, 1)

    def side(self, side: Side) -> list[Participant]:
        return [who for who in self.fight.participants if who.side is side]

    def stands(self, who: Participant) -> bool:
        """Awake and still in the fight, though perhaps dazed or held."""
        return not who.out and self.creatures[who.id].is_up

    def standing(self, side: Side) -> list[Participant]:
        creatures = self.creatures
        return [who for who in self.fight.participants if who.side is side and not who.out and creatures[who.id].is_up]

    def holders(self, who: Participant) -> list[Participant]:
        return [each for each in self.fight.participants if each.holds == who.id]

    def clutched_by(self, who: Participant) -> list[Creature]:
        """Those whom a monster has in its coils, jaws or belly."""
        return [each for each in self.creatures.values() if any(status.by == who.id for status in each.statuses)]

    def pinned(self, who: Participant) -> bool:
        return who.id in self._pinned

    def free(self, side: Side) -> list[Participant]:
        return [who for who in self.standing(side) if who.id not in self._pinned]

    def hindrance(self, who: Participant) -> str:
        """Why somebody gets no turn just now, or nothing."""
        if why := who.out or self.creatures[who.id].held_back:
            return str(why)
        return "pinned" if who.id in self._pinned and not self.campaign[Pinned].escape else ""

    def may_act(self, who: Participant) -> bool:
        """Acting out of turn is the GM's affair."""
        return (self.fight.tied and who.id in self.up) or not self.hindrance(who)

    @property
    def up(self) -> tuple[str, ...]:
        """Those whose turn it is."""
        return self.fight.order[0] if self.fight.order else ()

    def waits(self, who: Participant) -> bool:
        """Whether somebody has a turn to come. With no initiative rolled, everybody has."""
        return not self.fight.order or any(who.id in moment for moment in self.fight.order)

    @property
    def actor(self) -> Participant | None:
        named = (self.people[id] for id in (self.fight.actor, *self.up) if id in self.people)
        return next(named, None) or next((who for who in self.fight.participants if self.stands(who)), None)

    def target(self, who: Participant) -> Participant | None:
        """Whom somebody holds or was set on, or else their share of the enemy."""
        if known := self.people.get(who.holds or who.target):
            return known
        enemies = self.free(who.side.other)
        return enemies[[each.id for each in self.side(who.side)].index(who.id) % len(enemies)] if enemies else None

    def troops(self, side: Side) -> list[Participant]:
        """Those who roll morale: the members of bands, and retainers."""
        present = (who for who in self.side(side) if who.out is not Out.ABSENT)
        return [who for who in present if not (character := self.of(who).build) or character.ordinary]

    @property
    def joined(self) -> bool:
        """Whether there is anybody on both sides."""
        return all(self.side(side) for side in Side)

    @property
    def is_asking(self) -> bool:
        """Whether a hit or a save is still to be settled."""
        return bool(self.fight.pending or self.fight.saves)

    @property
    def beaten(self) -> list[Side]:
        """The sides with nobody left to fight, once every blow of the moment has landed."""
        if self.is_asking or (self.fight.tied and self.up):
            return []
        held = () if not self._pinned or self.campaign[Pinned].escape else self._pinned
        fighting = {who.side for who in self.fight.participants if self.stands(who) and who.id not in held}
        return [side for side in Side if side not in fighting] if len(fighting) < len(Side) and self.joined else []


def _tidied(fight: Fight) -> Fight:
    """Without any mention of somebody who is no longer there."""
    here = {who.id for who in fight.participants}
    order = (tuple(id for id in moment if id in here) for moment in fight.order)
    return replace(
        fight,
        order=tuple(moment for moment in order if moment),
        pending=tuple(hit for hit in fight.pending if {hit.attacker, hit.target} <= here),
        saves=tuple(save for save in fight.saves if {save.by, save.target} <= here),
        participants=tuple(
            replace(who, holds="", pins=False) if who.holds and who.holds not in here else who
            for who in fight.participants
        ),
    )
