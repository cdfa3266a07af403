"""Keeps a device's characters in step with other devices', for no one app: `{"do", "saves", "now"}`.

| `do` | Takes | Does |
|---|---|---|
| "settle" | | Brings the ledgers of those played last up to date, as before a backup |
| "live" | `params`: by any key, "KIND TEXT" as heard | Merges what was heard, and gives what this device has to `say` |
| "rebase" | `params`: by a character's key, a JSON pair of records | Takes that step from where each now is |

"live" may also be given `said`, the ids of characters who are as they were when it last spoke of them.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from rules.engine import Campaign, RulesError, campaign_link
from rules.engine.errors import unknown
from rules.saves import CHARACTER, Store, live, party
from rules.saves.calendar import today
from rules.saves.material import with_kept
from rules.saves.merging.arriving import Arrival, Offer
from rules.saves.merging.keeping import GM, settled
from rules.saves.merging.resolving import rebased
from rules.saves.milestones import write_milestones
from rules.saves.table import BOARD, TABLE, Board
from rules.ui import markup as h
from rules.ui.views.changes import changes
from rules.ui.views.live import handout

from . import Json, campaign_of

MOST_SETTLED = 50
"""A ledger for each of many hundred characters could take a backup past its limits."""


def handle(request: Json, campaign: Campaign) -> Json:
    store, params = (
        Store(request.get("saves"), request.get("now") or 0, request.get("zone") or 0),
        request.get("params") or {},
    )
    campaign, reply = with_kept(campaign, store), Json()
    match request.get("do"):
        case "settle":
            for each in sorted(store.all(CHARACTER), key=lambda each: -each.changed)[:MOST_SETTLED]:
                settled(store, each)
        case "rebase":
            for name, pair in params.items():
                _rebase(store, campaign, name.partition("/")[2], pair)
        case "live":
            rules = campaign_link.query(campaign_link.own(campaign, campaign_of(request.get("edition"))))
            reply = _live(store, campaign, list(params.values()), rules, request.get("said") or [])
            write_milestones(Store(request.get("saves")), store, campaign, ())
        case other:
            raise unknown("action", other, ("settle", "live", "rebase"))
    return reply | {"changes": store.changes, "merged": store.merged}


def _rebase(store: Store, campaign: Campaign, id: str, pair: str) -> None:
    try:
        was, wanted = map(CHARACTER.read, json.loads(pair))
    except (ValueError, TypeError):
        raise RulesError("That is not a pair of characters.") from None
    if not (now := store.get(CHARACTER, id)):
        raise RulesError("That character is no longer on this device.")
    store.put(CHARACTER, rebased(campaign, was, wanted, now))


def _told(campaign: Campaign, offer: Offer, *, is_gm: bool) -> Iterator[h.Node]:
    """Notes arrive as they are typed, and would crowd the rolls off the GM's screen."""
    if offer.result and offer.arrival is Arrival.NEW:
        yield [h.bdi[offer.result.name], " has come to the table."]
    elif offer.result and offer.ours and offer.arrival is Arrival.CHANGES:
        before = replace(offer.ours, notes=offer.result.notes) if is_gm else offer.ours
        if found := changes(campaign, before, offer.result):
            yield h.bdi[f"{offer.result.name}: {', '.join(found)}{f' ({GM})' * (GM in offer.by and not is_gm)}"]


def _live(store: Store, campaign: Campaign, heard: list[str], rules: str, said: list[str]) -> Json:
    """`told` is news that passes. `handouts` are all that stand, with their numbers. Junk is counted as `refused`."""
    if not (table := store.peek(TABLE)):
        return {"say": {}, "told": [], "handouts": [], "refused": [], "name": ""}
    told, refused, board = list[h.Node](), list[str](), Board()
    for message in [*(f"{live.LEDGER} {each}" for each in table.disputed.values()), *heard]:
        kind, _, text = message.partition(" ")
        try:
            if kind != live.OF_THE_GM:
                table, offers = live.hear(store, campaign, table, kind, text)
                told += [line for each in offers for line in _told(campaign, each, is_gm=table.is_gm)]
            elif not table.is_gm:
                board = BOARD.read(text).after(board)
                table = replace(table, board=board)
        except RulesError as error:
            refused.append(str(error))
    if table.is_gm:
        members = party.ids(store)
        table = table.seating(members)
        away = tuple(id for id in table.characters if id not in members)
        board = replace(table.board, date=today(store, campaign), campaign=rules, away=away)
    with suppress(RulesError):
        store.put(TABLE, table)
    unchanged = set(said) - {name.partition("/")[2] for name in store.changes}
    shown = () if table.is_gm else table.board.handouts[::-1]
    return {
        "say": live.to_say(store, table, board if table.is_gm else None, but=unchanged),
        "told": [str(h.fragment[each]) for each in told],
        "handouts": [[each.number, str(h.fragment[handout(campaign, each)])] for each in shown],
        "refused": refused,
        "name": live.called(store, table),
    }
