"""One request in, one reply out, as JSON: what the browser and the command line both call.

A request is `{"op": NAME, "campaign": {...}, ...}`. Each op is the `handle` of the module of that name in this
package, imported on first use. The campaign is `{"name", "preset", "choices"}`, each optional. It lies over `edition`,
the campaign that the site was built with, which has the same form.
"""

import json
import pkgutil
from functools import lru_cache
from importlib import import_module
from typing import Any

from rules.book import BOOK
from rules.engine import Campaign, RulesError
from rules.engine.errors import unknown

Json = dict[str, Any]


def campaign_of(*layers: Json | None) -> Campaign:
    """The default campaign with each of these laid over it."""
    return _campaign(json.dumps([layer for layer in layers if layer]))


@lru_cache(maxsize=8)
def _campaign(layers: str) -> Campaign:
    campaign = Campaign(BOOK)
    for layer in json.loads(layers):
        campaign = campaign.changed(
            layer.get("choices") or (), preset=layer.get("preset"), name=layer.get("name") or ""
        )
    return campaign


def handle(request: Json) -> Json:
    """The reply to a request. Bad input raises RulesError."""
    op, ops = request.get("op"), [info.name for info in pkgutil.iter_modules(__path__)]
    if op not in ops:
        raise unknown("request", op, ops)
    campaign = campaign_of(request.get("edition"), request.get("campaign"))
    reply: Json = import_module(f"{__name__}.{op}").handle(request, campaign)
    return reply


def answer(request: str) -> str:
    """`handle` in text, with a refusal as `{"error": message}`."""
    try:
        return json.dumps(handle(json.loads(request)))
    except RulesError as error:
        return json.dumps({"error": str(error)})
