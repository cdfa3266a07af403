"""A campaign in an address: `campaign.name`, `preset`, and a key with a dot for each choice.

A link lies over an edition, the campaign that the site was built with, and holds only what that does not.
"""

from collections.abc import Iterable, Sequence
from urllib.parse import parse_qsl, urlencode
from zlib import crc32

from .campaign import Campaign
from .errors import RulesError, quoted
from .setting import written

NAME = "campaign.name"
MOST_CHARACTERS = 20_000


def _check_length(characters: int) -> None:
    if characters > MOST_CHARACTERS:
        raise RulesError(f"A link is limited to {MOST_CHARACTERS:,} characters.")


def read(pairs: Iterable[Sequence[str]], edition: Campaign) -> Campaign:
    """The campaign in the pairs of a query. Other keys, such as a tool's inputs, are passed over."""
    heading: dict[str, str] = {}
    choices = []
    for key, value in pairs:
        if (word := key.strip().lower()) in (NAME, "preset"):
            if (first := heading.setdefault(word, value)) != value:
                raise RulesError(f"{word} is set twice, to {quoted(first)} and to {quoted(value)}. Keep one.")
        elif "." in key:
            choices.append((key, value))
    _check_length(sum(len(key) + len(value) for key, value in choices))
    return edition.changed(choices, preset=heading.get("preset"), name=heading.get(NAME, ""))


def pasted(text: str, edition: Campaign) -> Campaign:
    """The campaign in a whole address, or in its query alone, as a chat or a mail hands it over."""
    _check_length(len(text))
    address = text.strip().strip("<>\"'").replace("&amp;", "&").partition("#")[0]
    pairs = parse_qsl(address.partition("?")[2] or (address if "=" in address else ""), keep_blank_values=True)
    if not any("." in key or key.strip().lower() == "preset" for key, _ in pairs):
        raise RulesError(f"{quoted(text)} holds no campaign. Paste the whole link, with what follows its “?”.")
    return read(pairs, edition)


def own(campaign: Campaign, edition: Campaign) -> Campaign:
    """What a campaign adds to the edition, its choices in the book's order."""
    added = campaign.choices.items() - edition.choices.items()
    return Campaign(
        campaign.book,
        [(id, campaign.choices[id]) for id in campaign.book.settings if (id, campaign.choices.get(id)) in added],
        preset=None if campaign.preset == edition.preset else campaign.preset,
        name="" if campaign.name == edition.name else campaign.name,
    )


def query(campaign: Campaign) -> str:
    """The name goes first, because chats drop the punctuation that a link ends in."""
    pairs = [(NAME, campaign.name), ("preset", campaign.preset or "")]
    for id, value in campaign.choices.items():
        pairs.append((id, ("on" if value else "off") if isinstance(value, bool) else str(written(value))))
    return urlencode([(key, value) for key, value in pairs if value])


def fingerprint(campaign: Campaign) -> str:
    """The same on every device that has the same link."""
    return f"{crc32(query(campaign).encode()):08x}"
