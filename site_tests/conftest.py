import gc
import os
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

from macros import cli
from rules.book import BOOK
from rules.engine import Campaign
from rules.ui import markup as h
from rules.ui.app import App
from site_tests.games import build_game
from site_tests.hasty import play_few_fights
from site_tests.vaults import build_vault

ROOT = Path(__file__).parent.parent
os.environ["NO_MKDOCS_2_WARNING"] = "1"

settings.register_profile("quick", derandomize=True, deadline=None, database=None)
settings.register_profile("long", derandomize=False, deadline=None, database=None, max_examples=10_000)
settings.load_profile("quick")


def pytest_itemcollected(item):
    """Each of these fixtures makes the whole book again."""
    if {"built_game", "built_vault", "vault"} & set(item.fixturenames):
        item.add_marker("editions")


def pytest_collection_modifyitems(items):
    """The apps' files are many and short, so with them last no core waits for another at the end."""
    items.sort(key=lambda item: item.path.parent.name == "apps")


def pytest_collection_finish():
    """Going over the book and the tests again and again for garbage took a tenth of the time."""
    gc.set_threshold(100_000)


@pytest.fixture(scope="session", autouse=True)
def reused_parts_are_current():
    """Every view that any test draws shows whether a reused part was given all the facts that it goes by."""
    reuse = App.reuse

    def checked(app, name, draw, *facts):
        fresh = h.fragment[draw()]
        kept = reuse(app, name, lambda: fresh, *facts)
        assert str(kept) == str(fresh), f"“{name}” is out of date"
        return kept

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(App, "reuse", checked)
        yield reuse


@pytest.fixture
def campaign():
    """The default book. `campaign.changed({...})` tunes it."""
    return Campaign(BOOK)


@pytest.fixture(scope="module")
def few_fights():
    """For tests that draw the estimates again and again, and never read their figures."""
    with pytest.MonkeyPatch.context() as patch:
        play_few_fights(patch.setattr)
        yield


def _shared(tmp_path_factory, name, build):
    """A folder that is built once for all the workers of a parallel run."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if os.environ.get("PYTEST_XDIST_WORKER") else base) / name
    with FileLock(f"{folder}.lock"):
        if not (done := folder.with_suffix(".done")).exists():
            build(folder)
            done.touch()
    return folder


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of the built site."""
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "-d"]
    return _shared(tmp_path_factory, "site", lambda folder: subprocess.run([*command, folder], cwd=ROOT, check=True))


@pytest.fixture(scope="session")
def built_game(tmp_path_factory):
    return _shared(tmp_path_factory, "my-game", build_game)


@pytest.fixture(scope="session")
def game_site(built_game):
    return built_game / "site"


@pytest.fixture(scope="session")
def built_vault(tmp_path_factory):
    return _shared(tmp_path_factory, "vault-game", build_vault)


@pytest.fixture
def rulebook(capsys):
    """Runs the command, and gives its exit code, output and errors."""

    def run(*arguments):
        code = 0
        try:
            cli.main([str(each) for each in arguments])
        except SystemExit as stop:
            code = stop.code
        return code, *capsys.readouterr()

    return run
