"""The only file that knows about MkDocs: the events of a build, and `build` and `serve` for the command line.

The project's own modules are imported inside each event, because `mkdocs serve` drops them before every rebuild.
"""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mkdocs.commands.build import build as build_site
from mkdocs.commands.serve import serve as serve_site
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.utils import meta, write_file

if TYPE_CHECKING:
    from macros.edition import Edition
    from macros.runtime.bundle import Engine

ROOT = Path(__file__).resolve().parent.parent
MARKER = ".living-rulebook"  # In every folder that a build made, and so may empty.

log = logging.getLogger("mkdocs.rulebook")
_serving = False
_edition: "Edition"
_engine: "Engine"


@contextmanager
def _reported() -> Iterator[None]:
    from rules.engine import RulesError

    try:
        yield
    except RulesError as error:
        raise PluginError(str(error)) from None


def on_startup(command: str, dirty: bool) -> None:
    global _serving
    _serving = command == "serve"


def on_serve(server: LiveReloadServer, config: MkDocsConfig, builder: object) -> None:
    for package in ("rules", "macros"):
        server.watch(str(ROOT / package))


def on_config(config: MkDocsConfig) -> None:
    if str(ROOT) not in sys.path:
        sys.path.insert(0, str(ROOT))
    if _serving:
        # Bytecode is dated to the second, so a quick second edit would be missed; and writing it wakes the watcher.
        sys.dont_write_bytecode = True
        for name in [name for name in sys.modules if name.partition(".")[0] in ("rules", "macros")]:
            del sys.modules[name]


def on_pre_build(config: MkDocsConfig) -> None:
    global _edition, _engine
    from macros import assets, released
    from macros.edition import Edition
    from macros.runtime import bundle
    from rules.api import campaign_of

    with _reported():
        _edition = Edition(campaign_of(config.extra.get("campaign")))
        _edition.check_rules()
        released.check(_edition.campaign.book)
        _engine = bundle.engine()
    if obstacle := bundle.obstacle():
        print(f"The engine is not precompiled, so it will start more slowly: {obstacle}.", file=sys.stderr)
    config.extra["build"] = assets.build_id(Path(config.docs_dir), _engine, _edition)
    config.extra["campaign"] = _edition.campaign.written()
    write_file(b"", str(Path(config.site_dir, MARKER)))


def on_files(files: Files, config: MkDocsConfig) -> None:
    from macros import pages
    from macros.edition import Draft

    drafts = []
    for file in files.documentation_pages():
        markdown, front = meta.get_data(file.content_string)
        drafts.append(Draft(file.src_uri, markdown, front.get("order", float("inf"))))
    config.nav = pages.menu(drafts, config.extra["sections"])
    for path, markdown in pages.tool_pages().items():
        files.append(File.generated(config, path, content=markdown, inclusion=InclusionLevel.NOT_IN_NAV))
    for file in list(files):
        if file.src_uri.startswith("assets/javascripts/lunr/") or file.src_uri.endswith(".map"):
            files.remove(file)
        elif file.src_uri.startswith("assets/javascripts/workers/"):
            file.content_string = ""  # Material starts its search worker on every page, but the book ranks for itself.
    with _reported():
        _edition.claims = [claim for draft in drafts for claim in pages.claims(draft)]
    _edition.drafts = drafts
    _edition.paths = {file.url.removeprefix("./") for file in files}


def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    from macros import edition, pages

    with _reported():
        return pages.render(markdown, edition.Page(_edition, page.url))


def on_env(env: object, config: MkDocsConfig, files: Files) -> None:
    from macros import assets

    with _reported():
        _edition.check_placed()
        generated = assets.generated(_edition, _engine, Path(config.docs_dir), config.extra["build"], config.site_name)
    _edition.paths |= {path.removesuffix("index.html") for path in generated}
    for path, content in generated.items():
        write_file(content.encode() if isinstance(content, str) else content, str(Path(config.site_dir, path)))


def on_post_page(output: str, page: Page, config: MkDocsConfig) -> str:
    with _reported():
        return _edition.resolve(output, page.url)


def _options(campaign: dict[str, Any]) -> dict[str, Any]:
    """The book's own configuration: the checkout's, or the copy that came in the wheel."""
    logging.basicConfig(format="%(message)s", level=logging.WARNING)
    packaged = ROOT / "macros/source/mkdocs.yml"
    options = {"config_file": str(packaged if packaged.exists() else ROOT / "mkdocs.yml"), "hooks": [__file__]}
    return options | {"extra": {**load_config(**options).extra, "campaign": campaign}}  # type: ignore[arg-type]


def build(out: Path, campaign: dict[str, Any]) -> bool:
    """Builds the site, and says whether that worked. The reason for a failure is logged."""
    try:
        build_site(load_config(**_options(campaign), site_dir=str(out.resolve())))
    except Abort:
        return False
    return True


def serve(address: str, campaign: dict[str, Any], *, open_browser: bool) -> None:
    options = _options(campaign)
    logging.getLogger("mkdocs").setLevel(logging.INFO)
    serve_site(**options, dev_addr=address, open_in_browser=open_browser)
