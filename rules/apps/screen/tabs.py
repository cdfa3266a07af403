"""The row of tabs. A narrow window shows those that the evening calls for, and keeps the rest behind "More"."""

from collections.abc import Mapping

from rules.saves import Store
from rules.saves.delve import DELVE
from rules.saves.pile import PILE
from rules.saves.progress import PROGRESS
from rules.saves.spoils import SPOILS
from rules.saves.store import key
from rules.ui import markup as h

from .base import ScreenBase, ScreenTab


def _called_for(store: Store) -> set[ScreenTab]:
    """Five at most, which is a row on the smallest phone. The loot is divided before experience is given for it."""
    tabs = {ScreenTab.PARTY, ScreenTab.EXPLORE, ScreenTab.FIGHT}
    if store.ids(PROGRESS) or key(DELVE) not in store.texts:
        tabs.add(ScreenTab.ADVENTURE)
    if (pile := store.peek(PILE)) and (pile.lots or any(vars(pile.coins).values())):
        tabs.add(ScreenTab.LOOT)
    elif (spoils := store.peek(SPOILS)) and (spoils.defeated or spoils.gold) and not spoils.settled:
        tabs.add(ScreenTab.EXPERIENCE)
    return tabs


def tabs_view(app: ScreenBase, buttons: Mapping[ScreenTab, h.Element]) -> h.Element:
    shown = set(ScreenTab) if app.is_wide else _called_for(app.store)
    rest = [button for tab, button in buttons.items() if tab not in shown]
    return h.nav(".screen-tabs" + ".with-more" * bool(rest), aria_label="Parts of the screen")[
        h.div[[button for tab, button in buttons.items() if tab in shown]],
        # With an id of its own, the fold is shut again when another tab opens.
        bool(rest)
        and h.details(id=f"more-than-{app.tab.value}")[
            h.summary["More", app.tab not in shown and [" ", h.small[app.tab.label]]], h.div[rest]
        ],
    ]
