"""What a campaign changes in the printed book, so that a page can be brought into line without being built again."""

from functools import cache

from rules.engine import Book, Campaign
from rules.engine.prose import Placeholder, placeholders
from rules.views.values import filled

from . import Json


@cache
def _printed(book: Book) -> dict[Placeholder, str]:
    default = Campaign(book)
    return {each: filled(each, default) for rule in book.core.values() for each in placeholders(rule)}


def handle(request: Json, campaign: Campaign) -> Json:
    """`marks` has new HTML by placeholder, `off` the ids of the rules that are off."""
    now = {each: filled(each, campaign) for each in _printed(campaign.book)}
    return {
        "marks": {str(each): html for each, html in now.items() if html != _printed(campaign.book)[each]},
        "off": [id for id, rule in campaign.book.core.items() if not campaign[rule].active],
        "preset": campaign.preset and campaign.book.presets[campaign.preset].title,
        "choices": {id: str(value) for id, value in campaign.choices.items()},
    }
