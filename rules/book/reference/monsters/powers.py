"""Monsters' powers. Each words itself from the figures that it plays by, so its page cannot disagree with a fight."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from fractions import Fraction
from typing import Self

from rules.book.actions import Action, Aim, Timing
from rules.book.bearer import BY_PLUS, Bearer, DamageKind, Injury, Landed, Nature, Swing, Threat
from rules.book.combat.encounters import Surprise
from rules.book.equipment.weapons import Make
from rules.book.outcomes import (
    Damage,
    Heal,
    Inflict,
    Kill,
    Lift,
    Outcome,
    Prompt,
    SaveOr,
    When,
    having,
    phrase_of,
    walk,
)
from rules.book.reference.spells import Spell
from rules.book.statuses import Status
from rules.book.statuses.afflictions import Asleep
from rules.book.statuses.boons import unseen
from rules.book.statuses.monstrous import Sunlit, Unwarded
from rules.book.trait import Influence
from rules.engine import Dice, Line, Rule
from rules.engine.prose import Link, Phrase, counted, percent, series, signed, times


def _either(words: Iterable[str]) -> str:
    return series(words, "or") if (words := list(words)) else ""


def _run_together(phrases: Sequence[object], last_word: str) -> Phrase:
    *others, last = phrases
    return Phrase(others, f" {last_word} ", last) if others else Phrase(last)


def _often(a_day: int) -> str:
    return f"{times(a_day)} a day"


class Power(Influence):
    """Give it a `name`, a `sentence` and whichever hooks it needs. `outcomes` are all that it may bring about."""

    name: str
    outcomes: Sequence[Outcome] = ()
    _monster: Rule

    def of(self, monster: Rule) -> Self:
        """The power as one monster has it, under one campaign."""
        own = copy(self)
        own._monster = monster
        return own

    @property
    def cited(self) -> Rule:
        return self._monster

    @property
    def called(self) -> str:
        return self.name

    @property
    def needs_the_gm(self) -> bool:
        return any(isinstance(each, Prompt) for each in walk(self.outcomes))

    def line(self, amount: int) -> Line:
        return self.cited.line(amount, self.name)

    def sentence(self) -> Phrase | str:
        raise NotImplementedError


class Remark(Power):
    """Something that is true of it, and has no part in a fight."""

    def __init__(self, name: str, *words: object) -> None:
        self.name = name
        self.words = words

    def sentence(self) -> Phrase:
        return Phrase(*self.words)


class Rider(Power):
    """What comes with a hit by some of its attacks. An Attack's `on_hit` makes one."""

    def __init__(self, name: str, attacks: Sequence[str], *outcomes: Outcome, says: Phrase | str = "") -> None:
        self.name = name
        self.attacks = attacks
        self.outcomes = outcomes
        self.says = says

    def sentence(self) -> Phrase | str:
        return self.says or Phrase(self._whoever(), phrase_of(self.outcomes), ".")

    def _whoever(self) -> str:
        hurts = any(isinstance(each, Damage) or (isinstance(each, SaveOr) and each.halves) for each in self.outcomes)
        return f"Anybody hit by its {_either(self.attacks)} {'also ' * hurts}"

    def on_hit(self, bearer: Bearer, hit: Landed) -> Iterable[Outcome]:
        return self.outcomes if hit.name.lower() in map(str.lower, self.attacks) and self._counts(hit) else ()

    def _counts(self, hit: Landed) -> bool:
        return True


class Hugs(Rider):
    """After both claws hit, or else after a claw hits on a `natural` roll or more."""

    def __init__(self, dice: Dice, natural: int | None = None, attack: str = "claw") -> None:
        super().__init__("Hug", [attack], Damage(dice))
        self.natural = natural

    def _whoever(self) -> str:
        if self.natural:
            return f"Anybody hit by its {self.attacks[0]} on a natural {self.natural} or more also "
        return f"Anybody hit by both its {self.attacks[0]}s in a round also "

    def _counts(self, hit: Landed) -> bool:
        return hit.face >= self.natural if self.natural else hit.again


class Grips(Rider):
    """A hit holds its victim, who takes the `damage`, and any `more`, each round in place of that attack."""

    def __init__(self, name: str, attack: str, status: type[Status], damage: Dice, *more: Outcome) -> None:
        super().__init__(name, [attack], Inflict(status))
        self.dice = damage
        self.each_round_held = (Damage(damage), *more)

    @property
    def grips_with(self) -> str:
        return self.attacks[0]

    def sentence(self) -> Phrase:
        then = Phrase(" At the end of every later round, the victim ", phrase_of(self.each_round_held), ".")
        return Phrase(self._whoever(), phrase_of(self.outcomes), ".", then)

    def while_holding(self, bearer: Bearer) -> Iterable[Outcome]:
        return self.each_round_held


class Swallows(Grips):
    def __init__(self, attack: str, status: type[Status], damage: Dice, margin: int) -> None:
        super().__init__("Swallowing", attack, status, damage)
        self.margin = margin

    @property
    def grips_with(self) -> str:
        return ""

    def _whoever(self) -> str:
        roll = f"beats the number needed by {self.margin} or more, or is double that number"
        return f"If the roll for its {self.attacks[0]} {roll}, a victim no larger than a horse "

    def _counts(self, hit: Landed) -> bool:
        needed = hit.need - (hit.total - hit.face)
        return Nature.HUGE not in hit.target.natures and (hit.face >= min(needed + self.margin, 2 * needed))


class Infects(Power):
    """Whoever it leaves with under a `share` of their hit points catches something."""

    def __init__(self, name: str, share: Fraction, outcome: Outcome) -> None:
        self.name = name
        self.share = share
        self.outcomes = (outcome,)

    def sentence(self) -> Phrase:
        left = f"A person whom it leaves with under {percent(self.share)} of their hit points "
        return Phrase(left, phrase_of(self.outcomes), ".")

    def on_hit(self, bearer: Bearer, hit: Landed) -> Iterable[Outcome]:
        victim = hit.target
        is_mauled = victim.hit_points < self.share * victim.full_hit_points
        return self.outcomes if is_mauled and Nature.PERSON in victim.natures else ()


class OnKill(Power):
    def __init__(self, name: str, outcome: Outcome, *, people_only: bool = False) -> None:
        self.name = name
        self.outcomes = (outcome,)
        self.people_only = people_only

    def sentence(self) -> Phrase:
        return Phrase(
            "A person whom it kills " if self.people_only else "Anybody whom it kills ", phrase_of(self.outcomes), "."
        )

    def on_kill(self, bearer: Bearer, victim: Bearer) -> Iterable[Outcome]:
        return self.outcomes if Nature.PERSON in victim.natures or not self.people_only else ()


class Can(Power):
    """An action, worded as "It can `deed` once a day. `whom` must save or…", unless it `says` something else."""

    def __init__(self, action: Action, whom: str = "it", says: Phrase | str = "", *, deed: str = "do this") -> None:
        self.name = action.name
        self.action = action
        self.outcomes = action.outcomes
        self.whom = whom
        self.deed = deed
        self.says = says

    def sentence(self) -> Phrase | str:
        return self.says or Phrase(self._opening(), self.whom[:1].upper(), self.whom[1:], " ", self._result())

    def _opening(self) -> str:
        action = self.action
        if action.counts_as:
            return f"It can {self.deed} instead, which uses up a {action.counts_as.lower()}. "
        if action.timing is Timing.FREE and not action.a_day:
            return ""
        often = _often(action.a_day) if action.a_day else "every round" * (action.timing is Timing.WITH_TURN)
        timing = {Timing.TURN: "instead of attacking", Timing.WITH_TURN: "and still attack"}.get(action.timing, "")
        habit = f" It does so in {percent(action.likelihood)} of rounds." * (0 < action.likelihood < 1)
        return f"It can {self.deed} {', '.join(filter(None, (often, timing)))}.{habit} "

    def _result(self) -> Phrase:
        return Phrase(phrase_of(self.action.outcomes), ".")

    def special_actions(self, bearer: Bearer) -> Iterator[Action]:
        yield self.action


class Grows(Can):
    """An action whose outcomes follow the creature's own size. Its sentence gives those of the `usual` one."""

    def __init__(self, usual: Can, outcome: Callable[[Bearer], Outcome]) -> None:
        super().__init__(usual.action, usual.whom, usual.says, deed=usual.deed)
        self._outcome = outcome

    def special_actions(self, bearer: Bearer) -> Iterator[Action]:
        yield replace(self.action, outcomes=[self._outcome(bearer)])


def when_the_gm_says(name: str, when: str, outcome: Outcome, aim: Aim = Aim.SELF) -> Can:
    """For what hangs on the ground or on the players' ideas. `when` leads the sentence."""
    return Can(Action(name, [outcome], aim, timing=Timing.FREE, likelihood=0), when)


def _so_often(spells: Sequence[Spell], a_day: int | None) -> Phrase:
    """A comma in a name would pass for one of the list's, so "Power Word, Stun" is "Power Word (Stun)"."""
    links = [Link(re.sub(", (.+)", r" (\1)", spell.title), spell.id) for spell in spells]
    each = " each" * (len(spells) > 1)
    return Phrase(_run_together(links, "and"), f" {_often(a_day)}{each}" if a_day else " at will")


class Casts(Power):
    """Spells by id, each with its castings a day or None, at a level equal to its hit dice."""

    def __init__(self, spells: Mapping[str, int | None], save: int = 0, name: str = "Spells") -> None:
        self.name = name
        self.spells = spells
        self.save = save

    def _spell(self, id: str) -> Spell:
        return self.cited.campaign.find(Spell, id, "spell")

    def sentence(self) -> Phrase:
        alike: dict[int | None, list[Spell]] = {}
        for id, a_day in self.spells.items():
            alike.setdefault(a_day, []).append(self._spell(id))
        first, *others = (_so_often(spells, a_day) for a_day, spells in alike.items())
        saves = f" Its victims save at {signed(self.save)}." * bool(self.save)
        return Phrase("It can cast ", first, *(Phrase("; ", each) for each in others), ".", saves)

    def special_actions(self, bearer: Bearer) -> Iterator[Action]:
        for id, a_day in self.spells.items():
            yield replace(self._spell(id).action(bearer.level, save=self.save), a_day=a_day)


def _done_to(status: type[Status]) -> str:
    return "put to sleep" if status is Asleep else status.adjective()


class Immune(Power):
    """To statuses, threats and kinds of damage."""

    name = "Immunity"

    def __init__(self, *things: type[Status] | Threat | DamageKind) -> None:
        self.kinds = [each for each in things if isinstance(each, DamageKind)]
        self.threats = [each for each in things if isinstance(each, Threat)]
        self.statuses = [each for each in things if isinstance(each, type)]

    def sentence(self) -> Phrase:
        harmless = _either(each.label.lower() for each in (*self.kinds, *self.threats))
        links = [Link(_done_to(each), each.id) for each in self.statuses]
        never = Phrase(" " * bool(harmless), "It cannot be ", _run_together(links, "or"), ".") if links else ""
        return Phrase(f"It takes no harm from {harmless}." * bool(harmless), never)

    def is_immune(self, to: type[Status] | Threat, source: str) -> bool:
        return to in self.statuses or any(to is each for each in self.threats)

    def resists(self, bearer: Bearer, injury: Injury) -> int:
        return injury.amount if injury.kinds.isdisjoint(self.kinds) else 0


class Needs(Power):
    """Weapons harm it only if they are of this make or better."""

    def __init__(self, make: Make) -> None:
        self.make = make
        self.name = "Proof against plain weapons"
        self._serve = {DamageKind.MAGIC} if make is Make.MAGIC else {DamageKind.MAGIC, DamageKind.SILVER}

    def sentence(self) -> Phrase:
        which = "magic" if self.make is Make.MAGIC else "silver or magic"
        return Phrase("A weapon must be ", Link(which, "silver-and-magic"), " to hurt it.")

    def resists(self, bearer: Bearer, injury: Injury) -> int:
        return 0 if DamageKind.WEAPON in injury.kinds and injury.kinds.isdisjoint(self._serve) else injury.amount


class NeedsPlus(Needs):
    """Weapons harm it only if they are magic, with this plus or more."""

    def __init__(self, plus: int) -> None:
        super().__init__(Make.MAGIC)
        self.name = "Proof against lesser weapons"
        self.plus = plus
        self._serve = {kind for least, kind in BY_PLUS.items() if least >= plus}

    def sentence(self) -> Phrase:
        return Phrase(f"A weapon must be {signed(self.plus)} or better to hurt it.")


class Resists(Power):
    """Damage of a kind is halved, or else cut to `at_most`."""

    def __init__(self, name: str, kind: DamageKind, at_most: int | None = None, source: str = "") -> None:
        self.name = name
        self.source = source or kind.label.lower()
        self.kind = kind
        self.at_most = at_most

    def sentence(self) -> str:
        much = f"no more than {self.at_most} damage" if self.at_most else "half damage, rounded up,"
        return f"It takes {much} from {self.source}."

    def resists(self, bearer: Bearer, injury: Injury) -> int:
        if self.kind not in injury.kinds:
            return injury.amount
        return min(injury.amount, self.at_most) if self.at_most else -(-injury.amount // 2)


class ResistsMagic(Power):
    name = "Magic resistance"

    def __init__(self, chance: Fraction | int) -> None:
        self.chance = chance

    def sentence(self) -> str:
        return (
            f"A spell cast at it {f'fails {percent(self.chance)} of the time' if self.chance < 1 else 'always fails'}."
        )

    def resists_magic(self, bearer: Bearer) -> Fraction | int:
        return 0 if bearer.has(Unwarded.id) else self.chance


class SavesWell(Power):
    def __init__(self, name: str, threat: Threat, bonus: int) -> None:
        self.name = name
        self.threat = threat
        self.bonus = bonus

    def sentence(self) -> str:
        return f"It adds {signed(self.bonus)} to its saves against {self.threat.label.lower()}."

    @property
    def save_bonuses(self) -> Mapping[Threat, int]:
        return {self.threat: self.bonus}


class Regenerates(Power):
    name = "Regeneration"

    def __init__(self, points: int) -> None:
        self.points = points
        self.outcomes = (Heal(Dice(str(points)), magic=False),)

    def sentence(self) -> str:
        return f"It heals {counted(self.points, 'hit point')} at the end of every round."

    def each_round(self, bearer: Bearer) -> Iterable[Outcome]:
        return self.outcomes if bearer.is_hurt else ()


class AtZero(Power):
    """What becomes of it in place of death, unless the damage is of a kind that `kills`."""

    def __init__(self, name: str, instead: Inflict, kills: Sequence[DamageKind] = (), says: str = "") -> None:
        self.name = name
        self.instead = instead
        self.kills = kills
        self.says = says

    def sentence(self) -> Phrase | str:
        banes = _either(each.label.lower() for each in self.kills)
        only = f" Only {banes} kills it, as the last blow or while it is down." * bool(banes)
        return self.says or Phrase("With no hit points left it does not die, but ", self.instead.phrase(), ".", only)

    def when_struck(self, bearer: Bearer, injury: Injury) -> Iterable[Outcome]:
        return [Kill()] if bearer.has(self.instead.status.id) and not injury.kinds.isdisjoint(self.kills) else []

    def at_zero(self, bearer: Bearer, injury: Injury) -> Inflict | None:
        return self.instead if injury.kinds.isdisjoint(self.kills) else None


class WhenStruck(Power):
    def __init__(self, name: str, kind: DamageKind, outcome: Outcome, says: str = "") -> None:
        self.name = name
        self.kind = kind
        self.outcomes = (outcome,)
        self.says = says

    def sentence(self) -> Phrase | str:
        return self.says or Phrase(f"Struck by {self.kind.label.lower()}, it ", phrase_of(self.outcomes), ".")

    def when_struck(self, bearer: Bearer, injury: Injury) -> Iterable[Outcome]:
        return self.outcomes if self.kind in injury.kinds else ()


class OnArrival(Power):
    """What is settled for each of them as it is brought into a fight."""

    def __init__(self, name: str, outcome: Outcome, says: Phrase | str = "") -> None:
        self.name = name
        self.outcomes = (outcome,)
        self.says = says

    def sentence(self) -> Phrase | str:
        return self.says or Phrase("Each one ", phrase_of(self.outcomes), ".")

    def on_arrival(self, bearer: Bearer) -> Iterable[Outcome]:
        return self.outcomes


class BeforeAttacking(Power):
    def __init__(self, name: str, outcome: Outcome) -> None:
        self.name = name
        self.outcomes = (outcome,)

    def sentence(self) -> Phrase:
        return Phrase("Whenever it attacks, it ", phrase_of(self.outcomes), ".")

    def before_attacking(self, bearer: Bearer) -> Iterable[Outcome]:
        return self.outcomes


class Surprises(Power):
    name = "Stealth"

    def __init__(self, on: int) -> None:
        self.on = on

    def sentence(self) -> Phrase:
        return Phrase(
            "It ", Link("surprises", Surprise.id), f" its foes on a roll of {self.on} or less on ", Surprise.die, "."
        )


class AlwaysInvisible(Power):
    name = "Invisibility"

    def sentence(self) -> Phrase:
        return Phrase("It stays ", Link("invisible", "invisible"), " even as it attacks.")

    def to_be_hit(self, bearer: Bearer, swing: Swing, attacker: Bearer, armour: int) -> Iterator[Line]:
        return unseen(self, attacker)


def toggle(name: str, status: type[Status]) -> Action:
    """One tap puts all of a kind under a status, and the next lifts it."""
    return Action(
        name, [When(having(status), Lift(status), otherwise=Inflict(status))], Aim.KIN, timing=Timing.FREE, likelihood=0
    )


class ShunsDaylight(Power):
    name = "Daylight"

    def __init__(self, penalty: int, where: str = "In sunlight") -> None:
        self.penalty = penalty
        self.where = where

    def sentence(self) -> str:
        return f"{self.where} it attacks at {signed(self.penalty)}."

    def to_hit(self, bearer: Bearer, swing: Swing) -> Iterator[Line]:
        if bearer.has(Sunlit.id):
            yield self.line(self.penalty)

    def special_actions(self, bearer: Bearer) -> Iterator[Action]:
        yield toggle(f"{self.where}: on or off", Sunlit)
