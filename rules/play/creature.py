"""Anybody at the table: a character, a monster or a typed row, with what has happened to them."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from rules.book.bearer import ActiveStatus, Bearer, Threat, timeless
from rules.book.statuses import Hindrance, Status, rule_of
from rules.book.wounds.condition import Condition
from rules.book.wounds.health import Body, Health
from rules.engine import Campaign, Line, RulesError
from rules.records.character import Character
from rules.records.fight import Band, Participant
from rules.records.trek import QuickRow

from .profiles import BandProfile, CharacterProfile, Profile

Record = TypeVar("Record", Character, Participant, QuickRow)
Known = dict[Hashable, Any]
"""Sums that creatures share from state to state, since a sheet costs far more than an attack."""


class _Member(NamedTuple):
    band: Band
    hit_points: int


@dataclass(frozen=True)
class _Build:
    """A source, which is the same as any other that has the same sums."""

    key: Hashable
    source: Character | _Member = field(compare=False)


@lru_cache(maxsize=128)
def _profile(campaign: Campaign, build: _Build, health: Health, statuses: tuple[ActiveStatus, ...]) -> Profile:
    """Most creatures are the same from one tap to the next."""
    if isinstance(build.source, Character):
        return CharacterProfile(campaign, replace(build.source, health=health, statuses=statuses))
    return BandProfile(campaign, *build.source, health, statuses)


class _Origin(NamedTuple):
    """What a creature was made from, and the profiles of that by state."""

    campaign: Campaign
    build: _Build
    profiles: dict[Hashable, Profile]
    known: Known

    @classmethod
    def of(cls, campaign: Campaign, source: Character | _Member, known: Known) -> "_Origin":
        key = repr(_at_rest(source)) if isinstance(source, Character) else source
        return cls(campaign, _Build(key, source), known.setdefault(key, {}), known)

    def profile(self, health: Health, statuses: tuple[ActiveStatus, ...]) -> Profile:
        if (profile := self.profiles.get((health, statuses))) is None:
            profile = _profile(self.campaign, self.build, health, statuses)
            self.profiles[health, statuses] = profile
        return profile


def _at_rest(character: Character) -> Character:
    """Without what a Creature holds for itself, or what changes from turn to turn and is in no sum."""
    return replace(character, health=Health(), statuses=(), used_today=(), prepared=(), fired={}, changed=0)


class Creature:
    """Immutable. `rules.play.applying`, `passing` and `overruling` give the next one, and `written` stores it."""

    def __init__(
        self,
        id: str,
        name: str,
        origin: _Origin,
        health: Health,
        statuses: tuple[ActiveStatus, ...],
        used_today: tuple[str, ...],
    ) -> None:
        self.id = id
        self.name = name
        self.health = health
        self.statuses = statuses
        self.used_today = used_today
        self.campaign = origin.campaign
        self._origin = origin
        self.profile = origin.profile(health, statuses and timeless(statuses))
        self.condition = Condition(self.campaign, self.profile.body, health)
        worst, can_act = self.profile.worst, self.condition.can_act
        self.hindrance = worst.hinders if worst else Hindrance.NONE
        self.is_up = can_act and self.hindrance in (Hindrance.NONE, Hindrance.IDLE)
        """Awake and in the fight, though perhaps losing turns."""
        self.held_back = (worst.adjective() if worst else "") if can_act else str(self.condition.state)
        """Why it can do nothing just now, to follow "is"; or nothing."""

    @classmethod
    def of_character(cls, campaign: Campaign, character: Character, name: str = "") -> "Creature":
        origin, name = _Origin.of(campaign, character, {}), name or character.called
        return cls(character.id, name, origin, character.health, character.statuses, character.used_today)

    @classmethod
    def of_member(cls, campaign: Campaign, band: Band, who: Participant, known: Known | None = None) -> "Creature":
        origin = _Origin.of(campaign, _Member(band, who.hit_points), {} if known is None else known)
        return cls(who.id, who.name, origin, who.health, who.statuses, who.used_today)

    @classmethod
    def of_row(cls, campaign: Campaign, id: str, row: QuickRow) -> "Creature":
        usual = Body(row.hit_points)
        member = _Member(Band(row.name, save=usual.save, constitution=usual.constitution), row.hit_points)
        return cls(id, row.name, _Origin.of(campaign, member, {}), row.health, row.statuses, row.used_today)

    def written(self, record: Record) -> Record:
        """The record that it was made from, brought up to date."""
        return replace(record, health=self.health, statuses=self.statuses, used_today=self.used_today)

    @property
    def character(self) -> Character | None:
        source = self._origin.build.source
        return self.written(source) if isinstance(source, Character) else None

    @property
    def build(self) -> Character | None:
        """Its character, for the gear and spells. Unlike `character` it is not copied, so its health may be stale."""
        source = self._origin.build.source
        return source if isinstance(source, Character) else None

    def with_health(self, health: Health) -> "Creature":
        return Creature(self.id, self.name, self._origin, health, self.statuses, self.used_today)

    def with_statuses(self, statuses: Sequence[ActiveStatus]) -> "Creature":
        return Creature(self.id, self.name, self._origin, self.health, tuple(statuses), self.used_today)

    def with_used(self, *used_today: str) -> "Creature":
        return Creature(self.id, self.name, self._origin, self.health, self.statuses, used_today)

    def with_character(self, character: Character) -> "Creature":
        origin, before = self._origin, self.build
        if before and _at_rest(before) == _at_rest(character):
            origin = origin._replace(build=_Build(origin.build.key, character))
        else:
            origin = _Origin.of(self.campaign, character, origin.known)
        return Creature(self.id, self.name, origin, character.health, character.statuses, character.used_today)

    @property
    def body(self) -> Body:
        return self.profile.body

    @property
    def bearer(self) -> Bearer:
        return self.profile.bearer

    @property
    def is_helpless(self) -> bool:
        return not self.health.dead and (self.hindrance is Hindrance.HELPLESS or bool(self.condition.unconscious))

    def has(self, status: type[Status]) -> bool:
        return self.bearer.has(status.id)

    def save_modifiers(self, threats: Sequence[Threat] = (), against: Bearer | None = None) -> list[Line]:
        return [*self.profile.save_lines(threats, against), *self.condition.penalties, *self.profile.conditions]

    @property
    def engulfing(self) -> Status | None:
        """What has swallowed it. Nobody can reach it, and its fate is for the GM to say."""
        rules = (rule_of(self.campaign, each) for each in self.statuses if each.left is None)
        return next((each for each in rules if each and each.engulfs), None)

    def require_not_engulfed(self) -> None:
        if status := self.engulfing:
            raise RulesError(
                f"{self.name} is still {status.adjective()}. End that status, or mark them Dead under Overrule."
            )

    def require_able(self) -> None:
        if self.held_back:
            raise RulesError(f"{self.name} is {self.held_back}.")
