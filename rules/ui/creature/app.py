"""What an app must say to have the creature panel: where its creatures are, and how to keep them."""

from collections.abc import Sequence

from rules.book.wounds.condition import Condition
from rules.engine import Chance, Line
from rules.play.applying import Change
from rules.play.creature import Creature
from rules.play.events import Event, What
from rules.ui import markup as h

from ..app import App, Panel
from ..views.events import sentences
from ..views.lines import verdict, working


class CreatureApp(App):
    """An app that lists CREATURE_PANELS among its panels."""

    def creature(self, id: str) -> Creature:
        raise NotImplementedError

    def company(self, id: str) -> list[Creature]:
        """Those on whom a creature could use a spell or a potion outside a fight, itself included."""
        return [self.creature(id)]

    def kept(self, chance: Chance, *changes: Change) -> h.Node:
        """Stores what has befallen them, and gives what to tell."""
        raise NotImplementedError


class CreaturePart(Panel[CreatureApp]):
    def change(self, chance: Chance, who: str) -> Change:
        return Change(chance, self.app.creature(who))


def events_of(changes: Sequence[Change]) -> list[Event]:
    """If nothing came of them, how the first now stands."""
    found = [event for each in changes for event in each.events]
    return found or [Event(What.NOW, each.creature.name, detail=each.creature.condition) for each in changes[:1]]


def outcome_view(changes: Sequence[Change], lines: Sequence[Line], *, named: bool = True) -> h.Node:
    """Large, how a single creature now stands or else the first thing that happened. Then the rest."""
    events = events_of(changes)
    due = any(each.creature.health.saves_due for each in changes) and "Now save to stay up."
    states = [each for each in events if each.what is What.NOW]
    if len({each.who for each in states}) == 1 and isinstance(now := states[-1].detail, Condition):
        rest = sentences([each for each in events if each.what is not What.NOW and (named or each.about)])
        headline: h.Node = f"{states[-1].who}: " * named + now.summary + "." * bool(rest or due)
    else:
        headline, *rest = sentences(events)
    return [h.div(".befallen")[verdict(headline, [rest, due])], bool(lines) and working(lines)]
