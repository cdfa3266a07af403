"""What a campaign changes in the printed book, so that a page can be brought into line without being built again."""

from functools import lru_cache

from rules.engine import Campaign
from rules.engine.prose import placeholders
from rules.views.values import filled

from . import Json, campaign_of


@lru_cache(maxsize=2)
def _marks(campaign: Campaign) -> dict[str, str]:
    found = {each for rule in campaign.book.core.values() for each in placeholders(rule)}
    return {str(each): filled(each, campaign) for each in found}


def handle(request: Json, campaign: Campaign) -> Json:
    """`marks` has the new HTML of each placeholder that changed, and `off` the ids of the rules that are off."""
    printed = _marks(campaign_of(request.get("edition")))
    return {
        "marks": {mark: html for mark, html in _marks(campaign).items() if html != printed[mark]},
        "off": [id for id, rule in campaign.book.core.items() if not campaign[rule].active],
        "campaign": campaign.written(),
    }
