"""What a card says of a character who has arrived."""

from typing import Any

from rules.engine import Campaign
from rules.engine.prose import series
from rules.play.character.sheet import Sheet
from rules.records.character import Character
from rules.saves import CHARACTER
from rules.saves.merging.arriving import Arrival, Offer
from rules.saves.merging.facts import facts_of
from rules.saves.merging.keeping import option
from rules.saves.merging.ledger import clashes
from rules.ui import markup as h

from .changes import VALUES, changes, summary, value_text
from .lines import warnings
from .roster import who


def sides(campaign: Campaign, character: Character, key: str, values: list[Any]) -> list[str]:
    return [value_text(Sheet(option(character, key, each), campaign), key) for each in values]


def clash_field(offer: Offer, key: str) -> str:
    return f"clash/{offer.copy.id}/{key}"


def to_decide(offer: Offer) -> dict[str, list[Any]]:
    return clashes(offer.ledger) if offer.ledger and offer.arrival is Arrival.CHANGES else {}


def _question(campaign: Campaign, offer: Offer, key: str, values: list[Any]) -> h.Element:
    assert offer.result and offer.ours
    mine = value_text(Sheet(offer.ours, campaign), key)
    options = [
        h.label(".tick")[
            h.input(type="radio", name=clash_field(offer, key), value=place),
            h.span[h.bdi[text], " ", h.small["(on this device)" if text == mine else "(on the other device)"]],
        ]
        for place, text in enumerate(sides(campaign, offer.result, key, values))
    ]
    return h.fieldset(".clash")[h.legend[f"{VALUES[key][0]}: both copies changed this. Which is right?"], options]


def _rivalry(campaign: Campaign, offer: Offer) -> h.Node:
    ours, theirs = offer.ours, offer.result
    if not (ours and theirs):
        return h.p["The copy on this device cannot be opened. Replace it with this one?"]
    age = (
        ""
        if offer.ledger or ours.changed == theirs.changed
        else " later"
        if theirs.changed > ours.changed
        else " earlier"
    )
    return [
        h.p[
            "This copy and yours cannot be merged, as there is no record of what changed in each. ",
            age and f"By its own clock it was saved{age}. ",
            "Replacing yours would mean:",
        ],
        h.p(".changes")[h.bdi[summary(campaign, ours, theirs)]],
    ]


def lacking(offer: Offer) -> h.Element:
    why = "this device has missed some before them" if offer.ours else "this device does not have the character"
    return h.p[
        "This link has only the latest changes to ",
        h.bdi[offer.copy.name],
        f", and {why}. Ask for the character's own link, from Share on their sheet.",
    ]


def described(campaign: Campaign, offer: Offer) -> h.Node:
    """Who it is, what would change, and whatever must be asked first."""
    if offer.result is None:
        return lacking(offer)
    result = offer.result
    for key in to_decide(offer):  # Until somebody chooses, nothing is said to change.
        result = option(result, key, facts_of(CHARACTER.write(offer.ours or result)).values[key][0])
    sheet = Sheet(result, campaign)
    said: h.Node = None
    if offer.arrival is Arrival.SAME:
        said = h.p["You have all these changes already."]
    elif offer.arrival is Arrival.RIVAL:
        said = _rivalry(campaign, offer)
    elif offer.ours:
        said = [
            bool(changes(campaign, offer.ours, result) or not (offer.flags or to_decide(offer)))
            and h.p(".changes")[h.bdi[summary(campaign, offer.ours, result)]],
            h.p(".aside")[
                bool(offer.by) and ["Changed by: ", h.bdi[series(offer.by)], ". "], "Your own changes are kept."
            ],
            [_question(campaign, offer, key, values) for key, values in to_decide(offer).items()],
        ]
    return [who(sheet), said, warnings([*offer.flags, *sheet.warnings])]
