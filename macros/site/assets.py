"""The files that a build adds beside the pages."""

import json
from collections.abc import Iterable
from pathlib import Path

from rules import api

from ..exports import downloads
from ..pages.edition import Edition
from ..pictures import emblems
from ..runtime import bundle, packages
from . import addresses, material, offline, search, setting_usage, styles


def build_id(docs: Path, engine: bundle.Engine, edition: Edition, notes: Iterable[bytes | str]) -> str:
    """Changes whenever anything that a reader is sent does."""
    sources = sorted([*(path for path in docs.rglob("*") if path.is_file()), *Path(__file__).parents[1].rglob("*.py")])
    campaign = json.dumps(edition.campaign.written()) + edition.relay
    return bundle.digest(engine.runtime, *engine.archives, campaign, *(path.read_bytes() for path in sources), *notes)


def generated(
    edition: Edition, engine: bundle.Engine, docs: Path, build: str, site_name: str
) -> dict[str, bytes | str]:
    """By path in the site."""
    campaign = edition.campaign
    extras = {api.MATERIAL: bool(edition.material), api.RELAY: edition.relay}
    facts = {
        "id": build,
        "runtime": engine.runtime,
        "archives": engine.archives,
        "wasmBytes": len(engine.files[f"{engine.runtime}pyodide.asm.wasm"]),
        "edition": api.edition_of(campaign) | {key: value for key, value in extras.items() if value},
        "pages": edition.pages,
        **setting_usage.facts(campaign, edition.quoted),
    }
    return {
        **engine.files,
        **packages.fonts(),
        **emblems.sheets(campaign.book),
        **packages.scripts(),
        **(packages.relay_scripts() if edition.relay else {}),
        **edition.files,
        **{
            f"r/{id}/index.html": addresses.forwarding_page(campaign.rule(id), edition, site_name)
            for id in edition.addresses
        },
        **material.forwarding_pages(edition, site_name),
        **downloads.files(edition),
        search.PATH: search.index(edition),
        "manifest.json": offline.web_manifest(campaign.name or site_name),
        **styles.sheets(docs),
        "assets/scripts/build.js": f"export default {json.dumps(facts, separators=(',', ':'))};\n",
    }
