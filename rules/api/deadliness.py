"""One short batch of an estimate of the saved fight: `{"saves", "flip", "seed", "tallies"}`.

Send back the reply's `seed` and `tallies` until it says `done`. To stop, ask no more.
"""

from functools import lru_cache

from rules.apps.screen.fight.estimate import FIGHTS, figures, tables
from rules.engine import Campaign, RulesError
from rules.engine.chance import fresh_seed, read_seed
from rules.play.fight.deadliness import Tally, run
from rules.play.fight.scene import Scene
from rules.play.fight.tactics import left_out
from rules.saves import Store
from rules.saves.fight import load_scene
from rules.saves.material import with_kept
from rules.ui import markup as h

from . import Json

TURNS_A_BATCH = 40


@lru_cache(maxsize=1)
def _scenes(campaign: Campaign, flip: str, saves: tuple[tuple[str, str], ...]) -> dict[str, Scene]:
    """Kept from one batch to the next, with the sheets that they have worked out."""
    store = Store(dict(saves))
    scenes = {heading: load_scene(store, each) for heading, each in tables(with_kept(campaign, store), flip).items()}
    if any(not scene.joined or scene.beaten for scene in scenes.values()):
        raise RulesError("An estimate needs somebody standing on each side.")
    return scenes


def handle(request: Json, campaign: Campaign) -> Json:
    scenes = _scenes(campaign, request.get("flip") or "", tuple((request.get("saves") or {}).items()))
    seed = fresh_seed() if (given := read_seed(request.get("seed"))) is None else given
    so_far = [
        Tally(wins, deaths, tuple(lengths), *rest) for wins, deaths, lengths, *rest in request.get("tallies") or ()
    ]
    if so_far and len(so_far) != len(scenes):
        raise RulesError("Those tallies belong to another estimate. Start it again.")
    tallies = dict(zip(scenes, so_far or [Tally()] * len(scenes), strict=True))
    behind = min(tallies, key=lambda heading: tallies[heading].fights)
    for heading, tally in tallies.items():
        if heading == behind or not tally.fights:
            tallies[heading] = run(scenes[heading], tally, seed=seed, until=FIGHTS, turns=TURNS_A_BATCH)
    done = all(tally.fights >= FIGHTS for tally in tallies.values())
    html = str(h.fragment[figures(tallies, left_out(next(iter(scenes.values()))))])
    return {"seed": seed, "tallies": list(tallies.values()), "done": done, "html": html}
