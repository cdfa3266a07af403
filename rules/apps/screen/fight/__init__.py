"""The Fight tab. Each of its panels has its own actions and its piece of the view."""

from rules.play.fight.flight import runners
from rules.play.fight.scene import Scene
from rules.records.fight import Participant
from rules.ui import markup as h
from rules.ui.actions import do

from .board import BoardPanel
from .estimate import estimate_view
from .flight import FlightPanel
from .gm_controls import GmControlsPanel
from .keeping import KeepingPanel
from .meeting import MeetingPanel
from .missiles import MissilesPanel
from .muster import MusterPanel
from .numbers import NumbersPanel
from .part import FightPart, whose
from .powers import ActionsPanel
from .prompts import PromptsPanel
from .turn import TurnPanel

FIGHT_PANELS = (
    BoardPanel,
    PromptsPanel,
    TurnPanel,
    MissilesPanel,
    ActionsPanel,
    FlightPanel,
    GmControlsPanel,
    NumbersPanel,
    MeetingPanel,
    MusterPanel,
    KeepingPanel,
)


class FightPanel(FightPart):
    def everybody(self, scene: Scene) -> h.Node:
        """For a pane of its own."""
        return bool(scene.fight.participants) and h.div(".fight")[self.app.panel(BoardPanel).tiles(scene)]

    def view(self, scene: Scene) -> h.Element:
        panel = self.app.panel
        actor = scene.actor if scene.joined else None
        return h.div(".fight", id="fight", data_whose=whose(scene))[
            # Its id changes when foes are added, which brings the top of the fight into view.
            h.div(id=f"fight-of-{len(scene.fight.participants)}", data_in_view=bool(scene.fight.bands))[
                scene.joined and panel(BoardPanel).round(scene)
            ],
            not self.app.is_wide and panel(BoardPanel).tiles(scene),
            panel(PromptsPanel).view(scene),
            actor is not None and not (scene.is_asking or runners(scene)) and self._turn(scene, actor),
            not scene.joined and panel(MusterPanel).view(scene),
            panel(GmControlsPanel).view(scene),
            scene.joined and self._rest(scene),
            bool(scene.fight.bands)
            and not scene.beaten
            and h.div(".buttons")[do(panel(BoardPanel).fight_end, "End the fight")],
        ]

    def _rest(self, scene: Scene) -> h.Node:
        """Folded away once the first round has begun."""

        def rest() -> h.Node:
            panel = self.app.panel
            return [panel(MeetingPanel).view(scene), panel(MusterPanel).view(scene), estimate_view(scene)]

        if not scene.fight.round:
            return rest()
        return self.app.fold("fight-rest", "More: morale, new foes, the odds", rest, ".more")

    def _turn(self, scene: Scene, who: Participant) -> h.Node:
        panel = self.app.panel
        turn, other_ways, taken = panel(TurnPanel).view(scene, who)
        flasks, aiming = panel(MissilesPanel).view(scene, who)
        uses = panel(ActionsPanel)

        def more() -> h.Node:
            return [other_ways, aiming, uses.any_spell(scene, who), panel(FlightPanel).view(scene, who)]

        return [
            turn,
            flasks,
            uses.view(scene, who),
            self.app.fold("fight-ways", ["More ways to act", taken and h.em[f" ({taken})"]], more, ".more"),
        ]
