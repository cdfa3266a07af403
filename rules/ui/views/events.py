"""What happened, in sentences to read aloud."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from rules.book.bearer import ActiveStatus
from rules.book.combat.attacks import Blow
from rules.book.outcomes import Summon
from rules.book.time import Duration
from rules.engine.prose import counted, series
from rules.play.events import Event, What
from rules.ui import markup as h

from .lines import rule_link

_SENTENCES: dict[What, str | Callable[[Any], str]] = {
    What.NOW: lambda it: f"{{who}}: {'dead' if it.detail.health.dead else it.detail.summary}.",
    What.TAKES: lambda it: "{who} takes {amount}" + " ({about})" * bool(it.about) + ".",
    What.SAVES_AND_TAKES: "{who} saves and takes {amount} ({about}).",
    What.RESISTS: "Only {amount} gets through ({about}).",
    What.UNHARMED: "{who} is unharmed ({about}).",
    What.HEALED: lambda it: "{who} is healed for {amount}" + " ({about})" * bool(it.about) + ".",
    What.FATIGUE_CURED: "The cure clears all the Fatigue of {who}.",
    What.SAVES: lambda it: "{who} makes the save" + " ({about})" * bool(it.about) + ".",
    What.FAILS_SAVE: lambda it: "{who} fails the save" + " ({about})" * bool(it.about) + ".",
    What.MUST_SAVE: "{who} must save ({about}).",
    What.STAYS_CONSCIOUS: "{who} makes the save, and stays up.",
    What.FAINTS: "{who} fails the save and falls unconscious.",
    What.IMMUNE: "{who} is immune ({about}).",
    What.UNAFFECTED: "{about} does not take {who}.",
    What.SHRUGS_OFF_MAGIC: "The spell fails against {who} ({about}).",
    What.TURNS_SPELL: lambda it: (
        f"{{who}} turns {it.detail} of the spell back" + " on {whom}" * bool(it.amount) + " ({about})."
    ),
    What.SWALLOWS_SPELL: lambda it: (
        f"{{who}} swallows the spell for {counted(it.amount, 'charge')} ({{about}}), "
        "and may answer at once with a prepared spell of level {amount}, and then regain it."
    ),
    What.GAINS_STATUS: lambda it: f"{{who}} {_is(it)} {{about}}{_lasting(it.detail)}.",
    What.LOSES_STATUS: lambda it: f"{{who}} {_is(it)} no longer {{about}}.",
    What.NOT_DISPELLED: "{who} is still {about}.",
    What.LEVEL: "{who} is now level {amount}: {detail.summary}.",
    What.FORGETS: "{who} loses {detail}, and chooses afresh when the level is regained.",
    What.EXPERIENCE: lambda it: f"{{who}} {'loses' if it.amount < 0 else 'gains'} {abs(it.amount):,} XP ({{about}}).",
    What.LESSENED: "The {detail.label} of {who} falls to {amount} ({about}).",
    What.DIES: lambda it: "{who} dies" + " ({about})" * bool(it.about) + ".",
    What.REVIVED: "{who} lives again.",
    What.TREATED: "{who} is tended ({about}).",
    What.OVERRULED: "The GM has ruled.",
    What.SPELLS_RETURN: lambda it: f"{{who}} has {counted(it.amount, 'spell')} ready again.",
    What.FOR_THE_GM: "For the GM ({about}, on {who}): {detail}",
    What.NEWS: "{detail}",
    What.LEFT_THIS_WEEK: lambda it: f"That leaves {counted(it.amount, 'use')} this week.",
    What.USES: "{who}: {about}.",
    What.CASTS: "{who} casts {about}.",
    What.DRINKS: "{who} drinks: {about}.",
    What.LOSES_SPELL: "{who} was hurt first, and loses {about}.",
    What.MISREADS: "{who} misreads {about}. {detail.label}.",
    What.RECHARGES: lambda it: f"{{about}} now has {counted(it.amount, 'charge')}.",
    What.DESTROYS_ITEM: "{about} cannot hold the spell, and is destroyed.",
    What.UNBOUND: "The curse is lifted, and {who} can put down {detail}.",
    What.CALLS: lambda it: f"{_called(it.detail)} Add them to the fight.",
    What.SPLITS: "{who} splits in two.",
    What.MISSES: "{who} misses {whom} ({detail}).",
    What.HITS: "{who} hits {whom} ({detail}).",
    What.HITS_FOR: lambda it: "{who} hits {whom} for {amount}" + " ({detail})" * bool(it.detail) + ".",
    What.PUNCHES_FOR: lambda it: f"{{who}} hits {{whom}} for {{amount}} ({{detail}}{_margin(it.detail)}).",
    What.HITS_DECOY: "{who} hits only a double of {whom} ({detail}).",
    What.KEPT_OFF: "{who} cannot touch {whom} ({about}).",
    What.DEFLECTS: "{whom} flicks aside the shot of {who} ({about}).",
    What.DANCES: "{about} strikes for {who}.",
    What.NO_ATTACK: "{who} has no attack to make this round.",
    What.OUT_OF_SHOTS: "{who} has no shots left ({about}).",
    What.VOLLEY: "{amount} of {detail} hit.",
    What.FINISHES_OFF: "{who} kills {whom}.",
    What.MUST_ROLL_KNOCKOUT: "{who} must roll against a knockout.",
    What.STAYS_UP: "{who} stays up.",
    What.SHAKES_OFF_DAZE: "{who} saves against a daze.",
    What.KNOCKED_OUT: "{who} is knocked out.",
    What.TURNS: lambda it: f"{{who}} turns {{whom}} for {counted(it.amount, 'round')}.",
    What.FAILS_TO_TURN: "{who} fails to turn the undead.",
    What.DESTROYS: "{who} destroys {whom}.",
    What.THROWS: "{who} throws {about}.",
    What.FALLS_BACK: "{who} falls back.",
    What.RUNS: lambda it: f"{{who}} {'runs' if isinstance(it.who, str) or len(it.who) == 1 else 'run'} for it.",
    What.FREE_ATTACK: "{who} has a {about}.",
    What.DROPS: "{who} drops {detail}.",
    What.CAUGHT: lambda it: f"The party is caught after {counted(it.amount, 'round')}, and the fight goes on.",
    What.ESCAPES: lambda it: f"The party escapes after {counted(it.amount, 'round')}: {it.detail.label.lower()}.",
    What.FOES_CAUGHT: lambda it: f"The party catches them after {counted(it.amount, 'round')}.",
    What.FOES_ESCAPE: lambda it: f"They get away after {counted(it.amount, 'round')}.",
    What.LEFT_BEHIND: "Left behind: {who}. The GM says what becomes of them.",
    What.NO_GRIP: "Nobody gets a grip on {who}.",
    What.GRIPS: "Got a grip: {who}.",
    What.PINNED: "{who} is pinned.",
    What.CAPTURED_AT_ONCE: "{who} is pinned: instant capture.",
    What.STRUGGLES: "A tie: the struggle with {who} goes on next round.",
    What.FALLS_BUT_SAVES: "{who} is knocked down but saves, and is up next round.",
    What.THROWS_OFF: "{who} throws them off, and they lose next round.",
    What.TIED_UP: "{who} is tied up and captured.",
    What.HELD_DOWN: "{who} is held down.",
    What.STAYS_PINNED: "{who} stays pinned.",
    What.LETS_GO: "{who} lets go of {whom}.",
    What.DRAGGED_OFF: "{who} no longer holding {whom}.",
    What.FREE: "{who} is free.",
    What.FREE_OF_PIN: "{who} is free of the pin.",
    What.JOIN: lambda it: f"{'{who} ({about})' if it.who else '{amount} × {about}'} for {it.detail.label.lower()}.",
    What.ARMOUR: "Armour class {detail}.",
    What.REMOVED: "{who} is taken away.",
    What.SIDE_SURPRISED: "{who}: surprised, and idle for the first round.",
    What.BOTH_SURPRISED: "Both sides are surprised, so neither gains.",
    What.NONE_SURPRISED: "Nobody is surprised.",
    What.REACTION: lambda it: f"Reaction: {it.detail.label.lower()}.",
    What.ROUND: "Round {amount}: {who} first.",
    What.ROUND_TIED: "Round {amount}: both sides act at once.",
    What.ROUND_IDLE: "Round {amount}: nobody can act.",
    What.PASSES: "{who} is done for the round.",
    What.IN_GROUP: "{who}: in the group.",
    What.OUT_OF_GROUP: "{who}: out of the group.",
    What.MORALE: lambda it: f"Morale of {it.who}: {it.detail.label.lower()}.",
    What.OUT: "{who}: {detail}.",
    What.BACK_IN: "{who}: back in the fight.",
    What.FIGHT_OVER: "The fight is over. Defeated: {detail}.",
}
"""Users' text goes in only through the fields, so that a brace in a name is no field."""


def _is(event: Event) -> str:
    return "is" if isinstance(event.who, str) else "are"


def _lasting(status: ActiveStatus) -> str:
    return "" if status.left is None else f" for {Duration(status.left)}"


def _margin(blow: Blow) -> str:
    return f", {blow.margin} over" if blow.margin > 0 else ""


def _called(call: object) -> str:
    if not isinstance(call, Summon):
        return "It splits."
    size = f" of {call.hit_dice} hit dice" if call.hit_dice else ""
    after = f", after {call.after}" if call.after else ""
    return f"What comes{', as a foe' * call.hostile}: {call.number} × {call.monster.replace('-', ' ')}{size}{after}."


def _listed(names: object) -> object:
    if isinstance(names, list):
        return ", ".join(f"{count} × {name}" for name, count in names) or "nobody"
    return series(names) if type(names) is tuple and names else names


def _pieces(event: Event) -> list[str]:
    """Its sentence, split where it says what it is about."""
    sentence = _SENTENCES[event.what]
    fields = {name: _listed(value) for name, value in event._asdict().items()}
    return [
        each.format(**fields) for each in (sentence if isinstance(sentence, str) else sentence(event)).split("{about}")
    ]


def merged(events: Iterable[Event]) -> list[Event]:
    """A status that several gain or lose in a row is told once, and so is healing that comes round after round.

    Damage that does nothing is not told at all.
    """
    found: list[Event] = []
    for event in events:
        if event.what is What.HEALED and event.about and found:
            at = len(found) - 1 - (len(found) > 1 and (found[-1].what, found[-1].who) == (What.NOW, event.who))
            if found[at]._replace(amount=event.amount) == event:
                found[at:] = [event._replace(amount=found[at].amount + event.amount)]
                continue
        last = found[-1] if found else None
        if last and event.what in (What.GAINS_STATUS, What.LOSES_STATUS) and last._replace(who=event.who) == event:
            earlier = (last.who,) if isinstance(last.who, str) else last.who
            found[-1] = last._replace(who=(*earlier, str(event.who)))
        elif last and (last.what, event.what, last.who) == (What.TAKES, What.UNHARMED, event.who):
            found[-1] = event
        elif last and (last.what, event.what, last.who) == (What.SAVES_AND_TAKES, What.UNHARMED, event.who):
            found[-1:] = [last._replace(what=What.SAVES), event]
        else:
            found.append(event)
    return found


def text_of(events: Iterable[Event]) -> str:
    return " ".join(each.about.join(_pieces(each)) for each in merged(events))


def sentences(events: Sequence[Event]) -> list[h.Node]:
    """Each links to the power, spell or status that it is about."""

    def linked(event: Event) -> h.Node:
        first, *rest = _pieces(event)
        return [first, [[rule_link(event.rule, event.about), each] for each in rest], " "]

    return [linked(each) for each in merged(events)]
