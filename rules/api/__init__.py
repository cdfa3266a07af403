"""One request in, one reply out, as JSON: what the browser and the command line both call.

A request is `{"op": NAME, "campaign": {...}, ...}`. Each op is the `handle` of the module of that name in this
package, imported on first use. The campaign is `{"name", "preset", "choices"}`, each optional. It lies over `edition`,
the campaign that the site was built with, which has the same form and may also say `"homebrew": true`,
`"material": true` and `"relay": address`. A campaign may instead be `{"link": pairs}`, the keys and values of an
address's query.
"""

import json
import pkgutil
from functools import lru_cache
from importlib import import_module
from typing import Any

from rules.book import BOOK, HOMEBREW, with_homebrew
from rules.engine import Book, Campaign, RulesError, campaign_link
from rules.engine.book import SHELF, modules
from rules.engine.errors import unknown

from ._request import read_request

Json = dict[str, Any]

MATERIAL = "material"
RELAY = "relay"

_OPS = [info.name for info in pkgutil.iter_modules(__path__) if not info.name.startswith("_")]
_UNREAD = modules(BOOK.packages[0], skip=SHELF)


def campaign_of(edition: Json | None = None, *layers: Json | None) -> Campaign:
    """An edition's campaign with each of these laid over it."""
    book = with_homebrew() if edition and edition.get(HOMEBREW) else BOOK
    if edition and edition.get(MATERIAL):
        from rules.material.library import with_published  # Any other site's tools do without it.

        book = with_published(book)
    return _campaign(book, json.dumps([layer for layer in (edition, *layers) if layer]))


def edition_of(campaign: Campaign) -> Json:
    """What `campaign_of` makes this campaign from."""
    return campaign.written() | ({HOMEBREW: True} if HOMEBREW in campaign.book.packages else {})


@lru_cache(maxsize=8)
def _campaign(book: Book, layers: str) -> Campaign:
    campaign = Campaign(book)
    for layer in json.loads(layers):
        campaign = campaign_link.read(layer.get("link") or (), campaign)
        campaign = campaign.changed(
            layer.get("choices") or (), preset=layer.get("preset"), name=layer.get("name") or ""
        )
    return campaign


def handle(request: Json) -> Json:
    """The reply to a request. Bad input raises RulesError."""
    if (op := request.get("op")) not in _OPS:
        raise unknown("request", op, _OPS)
    campaign = campaign_of(request.get("edition"), request.get("campaign"))
    reply: Json = import_module(f"{__name__}.{op}").handle(request, campaign)
    return reply


def answer(request: str, saves: dict[str, str] | None = None) -> str:
    """`handle` in text, with a refusal as `{"error": message}`, and the `fields` at fault if they are known.

    A caller that holds the request's `saves` already may give them beside it.
    """
    try:
        return json.dumps(handle(read_request(request) | ({} if saves is None else {"saves": saves})))
    except RulesError as error:
        return json.dumps({"error": str(error)} | ({"fields": error.fields} if error.fields else {}))


def read_ahead() -> bool:
    """Imports one more module of the book, for a worker with nothing to do. False once there are none left."""
    return next(_UNREAD, None) is not None
