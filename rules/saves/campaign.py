"""The campaigns that a device keeps, and the one that it plays."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from rules.engine import Campaign, campaign_link
from rules.engine.campaign import LONGEST_NAME

from .format import Format


@dataclass(frozen=True)
class KeptCampaign:
    """What a link holds. Its id is the link's fingerprint, so a record never changes and backups merge cleanly.

    Choices are not looked up, so one that this book does not know survives.
    """

    id: str
    name: str = ""
    preset: str | None = None
    choices: dict[str, bool | int | str] = field(default_factory=dict)

    def over(self, edition: Campaign) -> Campaign:
        return edition.changed(self.choices, preset=self.preset, name=self.name)


@dataclass(frozen=True)
class InUse:
    """The query that the browser puts into an address that has no campaign. Empty for the plain book."""

    query: str


def _faults(kept: KeptCampaign) -> Iterator[str]:
    if len(kept.name) > LONGEST_NAME:
        yield f"a name is limited to {LONGEST_NAME} characters"


CAMPAIGN = Format("campaign", KeptCampaign, required=("id",), faults=_faults)
IN_USE = Format("campaign-in-use", InUse, required=("query",))


def kept(own: Campaign) -> KeptCampaign:
    return KeptCampaign(campaign_link.fingerprint(own), **own.written())
