"""The last step of a build: what lets a browser keep the book, install it, and never mix it with another build."""

import json
import re
from functools import cache
from pathlib import Path

from rjsmin import jsmin  # type: ignore[import-untyped]

from .. import output
from ..pages.edition import Edition
from ..runtime.packages import RELAY_CLIENT
from ..source_files import SOURCE
from . import policy, preloads

SCRIPTS = "assets/scripts"
WORKER = "service-worker.js"
# The worker forwards permanent addresses by itself.
NOT_KEPT = ("r/", "404.html", "sitemap.xml", WORKER)


def web_manifest(name: str) -> str:
    icons = [
        {"src": "assets/icon.png", "sizes": "512x512", "type": "image/png", "purpose": each}
        for each in ("any", "maskable")
    ]
    colours = {"background_color": "#faf4e6", "theme_color": "#faf4e6"}
    fields = {"name": name, "start_url": "./", "scope": "./", "display": "standalone"}
    return json.dumps({**fields, **colours, "icons": icons})


@cache
def minified(script: str) -> str:
    """Without comments and indents. rjsmin misreads a template within a template, so such a script stays whole."""
    return script if re.search(r"\$\{[^}]*`", script) else str(jsmin(script))


def _tie_to_build(site: Path, build: str, relay: str) -> None:
    """Moves the scripts to a folder named after the build, so that no cache can pair a page with another build's."""
    # Only the book's own: other people's carry their licences in comments.
    own = SOURCE / "docs" / SCRIPTS
    scripts = {path.relative_to(own).as_posix(): path.read_text(encoding="utf-8") for path in own.rglob("*.js")}
    output.write(site / SCRIPTS, {path: minified(code) for path, code in scripts.items()})
    imports = preloads.imports_of(scripts)
    (site / SCRIPTS).rename(site / f"{SCRIPTS}-{build}")
    for page in site.rglob("*.html"):
        # A page that a GM attaches to a note may be in any encoding, and keeps it.
        html = page.read_text(encoding="utf-8", errors="surrogateescape")
        html = preloads.with_preloads(html, imports)
        html = re.sub(rf'{SCRIPTS}(?=/[\w/-]+\.js")', f"{SCRIPTS}-{build}", html)
        html = policy.INLINE_SCRIPT.sub(lambda script: f"<script>{minified(script[1])}</script>", html)
        page.write_text(policy.guarded(html, relay), encoding="utf-8", errors="surrogateescape", newline="\n")


def finish(site: Path, build: str, edition: Edition) -> dict[str, str]:
    """Gives the hash of every file in the finished site."""
    _tie_to_build(site, build, edition.relay)
    return write_worker(site, build, edition.pages)


def write_worker(site: Path, build: str, pages: dict[str, list[str]]) -> dict[str, str]:
    hashed = output.hashes(output.contents(site))
    files = {name: hashed[name] for name in sorted(hashed) if not name.startswith(NOT_KEPT)}
    later = [name for name in files if name == f"{SCRIPTS}-{build}/{RELAY_CLIENT}"]
    book = json.dumps({"id": build, "files": files, "later": later, "pages": pages}, separators=(",", ":"))
    code = (SOURCE / "docs/assets/theme" / WORKER).read_text(encoding="utf-8")
    output.write(site, worker := {WORKER: f"const BOOK = {book};\n{code}"})
    return hashed | output.hashes(worker)
