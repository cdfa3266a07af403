"""How deadly the fight is. features/deadliness.js asks rules/api/deadliness.py for the figures, a batch at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import ceil
from zlib import crc32

from rules.book.combat.groups import Groups
from rules.book.combat.rounds import Initiative
from rules.book.talents.styles import FightingStyles
from rules.book.wounds.hit_points import PulpHitPoints
from rules.engine import Campaign, reading
from rules.play.fight.deadliness import FightResult, Tally
from rules.play.fight.scene import Scene
from rules.ui import markup as h
from rules.ui.views.controls import menu
from rules.ui.views.estimate import DEFEAT, TACTICS, left_out_view

FIGHTS = 400
FLIPS = {
    f"{PulpHitPoints.id}.on": "pulp hit points",
    f"{Groups.id}.on": "fighting in groups",
    f"{FightingStyles.id}.on": "fighting styles",
    f"{Initiative.id}.individual": "individual initiative",
}


def _is_on(campaign: Campaign, id: str) -> bool:
    return bool(campaign.value(id, campaign.book.settings[id]))


def _flipped(campaign: Campaign, id: str) -> str:
    return f"{'Without' if _is_on(campaign, id) else 'With'} {FLIPS[id]}"


def tables(campaign: Campaign, flip: str) -> dict[str, Campaign]:
    """This table's rules, and the same with one of them flipped, each under its heading."""
    if not flip:
        return {"Your rules": campaign}
    id = reading.choice(flip, "rule to flip", {each: [each] for each in FLIPS})
    return {"Your rules": campaign, _flipped(campaign, id): campaign.changed({id: not _is_on(campaign, id)})}


def estimate_view(scene: Scene) -> h.Element:
    campaign = scene.campaign
    # Figures belong to one state of the fight, so a new id clears them and stops the work. Pointing changes nothing.
    state = [replace(who, target="") for who in scene.stored.participants], scene.fight.bands, scene.characters
    mark = crc32(ascii((state, campaign.written())).encode())
    flips = {"": "Nothing"} | {id: _flipped(campaign, id) for id in FLIPS}
    return h.details(id="fight-deadliness")[
        h.summary["How deadly is it?"],
        h.div(id=f"estimate-{mark}", data_own=True, data_feature="deadliness")[
            h.div(".row")[menu("Compare", "flip", "estimate-flip", flips), h.button(".go", type="button")["Estimate"]],
            h.div(".figures"),
            h.p(".aside", role="status"),
        ],
        h.p(".aside")[TACTICS],
    ]


def figures(tallies: Mapping[str, Tally], left_out: Sequence[str]) -> h.Node:
    def share(tally: Tally, count: int) -> h.Node:
        return [h.b[f"{count / tally.fights:.0%}"], " ", h.small[f"± {ceil(100 * tally.margin(count))}%"]]

    def length(tally: Tally) -> h.Node:
        short, long = tally.rounds(0.1), tally.rounds(0.9)
        return [h.b[tally.rounds(0.5)], short < long and [" ", h.small[f"mostly {short} to {long}"]]]

    fought = min(tally.fights for tally in tallies.values())
    rows = {
        "The party wins": [share(tally, tally.wins) for tally in tallies.values()],
        "One of them dies": [share(tally, tally.deaths) for tally in tallies.values()],
        "Usual rounds": [length(tally) for tally in tallies.values()],
    }
    if any(tally.stand_offs for tally in tallies.values()):
        rows[FightResult.STAND_OFF.label] = [share(tally, tally.stand_offs) for tally in tallies.values()]
    return [
        fought < FIGHTS and h.progress(value=fought, max=FIGHTS, aria_label="Fights fought"),
        h.table(".estimate")[
            h.caption[f"An estimate from {fought:,} fights. Each margin holds 19 times in 20."],
            h.thead[h.tr[h.td, [h.th(scope="col")[heading] for heading in tallies]]],
            h.tbody[[h.tr[h.th(scope="row")[name], [h.td[cell] for cell in cells]] for name, cells in rows.items()]],
        ],
        any(tally.wins + tally.stand_offs < tally.fights for tally in tallies.values()) and h.p(".aside")[DEFEAT],
        left_out_view(left_out),
    ]
