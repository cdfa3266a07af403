"""Which campaign a character belongs to. A sheet is always worked out under the campaign that is open."""

from rules.engine import Campaign

from . import Character


def campaign_title(campaign: Campaign) -> str:
    """Its name, or else its preset's; nothing for the plain book."""
    return campaign.name or (campaign.book.presets[campaign.preset].title if campaign.preset else "")


def mismatch(character: Character, campaign: Campaign) -> str:
    """A warning for a character who was made under another campaign."""
    here = campaign_title(campaign)
    if character.campaign in ("", here):
        return ""
    return f"Made for “{character.campaign}”, but these numbers follow {f'“{here}”' if here else 'the plain book'}."
