"""What an estimate of a fight says about itself."""

from collections.abc import Sequence

from rules.play.fight.deadliness import LONGEST_FIGHT
from rules.play.fight.tactics import MOST_CAUGHT
from rules.ui import markup as h

TACTICS = (
    "Everybody starts as they are now. Each turn they cure a badly hurt friend if they can, or else use their "
    f"strongest spell or power that could take a foe; a blast catches up to {MOST_CAUGHT}. As the fight opens, a "
    "cleric with nothing better turns the undead or casts a helpful spell. Otherwise they pick a standing enemy at "
    "random, and attack until it falls with a weapon that can hurt it. Where groups are allowed the party closes "
    "ranks, and hits go to whoever has most hit points. Foes and retainers roll morale and leave if it fails; "
    "characters never run. Nobody wrestles, backstabs or strikes the fallen, and whoever is still swallowed or "
    f"fatally poisoned at the end counts as dead. A fight of over {LONGEST_FIGHT} rounds is a stand-off."
)
DEFEAT = "A lost fight counts only those dead by its end. What the victors then do to the fallen is yours to decide."


def left_out_text(left_out: Sequence[str]) -> str:
    return f"Left out of this fight: {'; '.join(left_out)}." if left_out else "No spell or power here is left out."


def left_out_view(left_out: Sequence[str]) -> h.Element:
    return h.p(".aside.left-out")[left_out_text(left_out)]
