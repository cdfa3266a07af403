"""The Party tab: everybody at a glance, and who is in the party."""

from rules.engine import Chance, RulesError
from rules.engine.prose import series
from rules.play.character import hiring
from rules.play.character.origin import mismatch, moved
from rules.play.character.sheet import Sheet
from rules.play.creature import Creature
from rules.records.character import Character
from rules.saves import CHARACTER, party
from rules.saves.clock import read_clock
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.app import App, Panel
from rules.ui.form import Form
from rules.ui.importing import ImportPanel
from rules.ui.views.controls import named
from rules.ui.views.emblems import emblem
from rules.ui.views.lines import warnings
from rules.ui.views.marks import marks_text
from rules.ui.views.roster import kind, move_label, way_home

from .clock import ClockPanel
from .glance import figures, spells
from .hirelings import HirelingsPanel
from .member import MemberPanel


def _gauge(called: str, now: int, full: int) -> h.Element:
    return h.span(class_={"gauge": True, "low": now < full})[
        h.span(".unseen")[f" {called} "], h.b[now], h.small[f"/{full}"]
    ]


class PartyPanel(Panel[App]):
    @action
    def party_join(self, chance: Chance, form: Form, *, who: str = "") -> None:
        """One of this device's characters, or with no `who` all of the living."""
        for each in self.store.all(CHARACTER):
            if each.id == who or (not who and not each.health.dead):
                if each.hired and each.id not in party.ids(self.store):
                    yesterday = read_clock(self.store, self.campaign).day - 1
                    self.store.put(CHARACTER, hiring.returning(each, yesterday))
                party.join(self.store, each.id)

    @action
    def party_move(self, chance: Chance, form: Form, *, home: str = "") -> h.Node:
        """The members who were made for the campaign called `home`."""
        movers = self._strangers().get(home)
        if not movers:
            raise RulesError("Nobody in the party is left to move.")
        for each in movers:
            self.store.put(CHARACTER, moved(each, self.campaign))
        return h.p[f"Now playing by these rules: {series(each.name for each in movers)}."]

    def view(self) -> h.Node:
        sheets = [Sheet(each, self.campaign) for each in party.members(self.store)]
        return [
            self.app.panel(ImportPanel).offers(),
            [self._astray(each) for each in self._strangers().values()],
            bool(sheets)
            and [
                self._open_member(sheets) if self.app.is_wide else self.roster(),
                self.app.panel(ClockPanel).view(),
                self.app.panel(HirelingsPanel).view(),
            ],
            self._joining({sheet.character.id for sheet in sheets}),
        ]

    def _opened(self, sheets: list[Sheet]) -> Sheet | None:
        return next((each for each in sheets if each.character.id == self.app.params.get("who")), None)

    def _open_member(self, sheets: list[Sheet]) -> h.Element:
        """Beside the roster somebody is always open."""
        sheet = self._opened(sheets) or sheets[0]
        character = sheet.character
        return h.section(".open-member", id=f"open-{character.id}", data_in_view=True, aria_label=character.name)[
            h.h2[h.bdi[character.name]],
            self.app.panel(MemberPanel).view(sheet, Creature.of_character(self.campaign, character)),
        ]

    def roster(self, *, opens_beside: bool = False) -> h.Node:
        """A member opens under their row, unless the Party tab is beside it."""
        sheets = [Sheet(each, self.campaign) for each in party.members(self.store)]
        opened = self._opened(sheets) or (next(iter(sheets), None) if opens_beside else None)
        rows = [self._row(each, is_open=each is opened, opens_beside=opens_beside) for each in sheets]
        heads = h.div(".heads", aria_hidden="true")[[h.span[head] for head in ("", "HP", "CON", "Fatigue")]]
        return bool(rows) and h.div("#roster")[heads, rows]

    def _strangers(self) -> dict[str, list[Character]]:
        """The members who were made for other campaigns, by campaign."""
        strangers = dict[str, list[Character]]()
        for each in party.members(self.store):
            if mismatch(each, self.campaign):
                strangers.setdefault(each.campaign, []).append(each)
        return strangers

    def _astray(self, strangers: list[Character]) -> h.Node:
        first, names, label = strangers[0], series(each.name for each in strangers), move_label(self.campaign)
        move = do(self.party_move, label, named(f"{label}: {names}"), home=first.campaign)
        return [
            warnings([[h.bdi[names], f": {mismatch(first, self.campaign)}"]]),
            way_home(first, self.campaign, self.app.edition, move),
        ]

    def _row(self, sheet: Sheet, *, is_open: bool, opens_beside: bool) -> h.Element:
        character, panel = sheet.character, self.app.panel(MemberPanel)
        id = f"member-{character.id}"
        cells = self.app.reuse(id, lambda: self._cells(sheet), character)
        row = {"class": "member", "aria-expanded": "true" if is_open else "false"}
        return h.div(id=id)[
            do(panel.member_open, cells, row, who="" if is_open and not opens_beside else character.id),
            is_open and not opens_beside and panel.view(sheet, Creature.of_character(self.campaign, character)),
        ]

    def _cells(self, sheet: Sheet) -> h.Node:
        character, condition = sheet.character, sheet.condition
        ailments = marks_text(Creature.of_character(self.campaign, character))
        return [
            emblem(character.class_id),
            h.span(".named")[
                h.bdi[character.name],
                " ",
                h.small(class_={"ailing": bool(ailments)})[ailments or kind(sheet) + ", hireling" * character.ordinary],
            ],
            figures(sheet.armour_class.total, sheet.save.total, sheet.move),
            spells(sheet),
            _gauge("hit points", condition.hit_points, sheet.body.hit_points),
            _gauge("Constitution", condition.constitution, sheet.body.constitution),
            h.span(class_={"gauge": True, "low": sheet.fatigue > 0})[
                h.span(".unseen")[" Fatigue "], h.b[sheet.fatigue]
            ],
        ]

    def _joining(self, ids: set[str]) -> h.Element:
        others = sorted((each for each in self.store.all(CHARACTER) if each.id not in ids), key=lambda each: each.name)
        return h.details("#joining", open=not ids)[
            h.summary["Add to the party"],
            bool(others)
            and [
                h.p(".aside")["Saved on this device:"],
                h.div(".buttons")[
                    len(others) > 1 and do(self.party_join, "Everybody", named("Everybody joins")),
                    [
                        do(
                            self.party_join,
                            [h.bdi[each.name], each.health.dead and " (dead)"],
                            {"id": f"join-{each.id}"} | named(f"{each.name}{' (dead)' * each.health.dead} joins"),
                            who=each.id,
                        )
                        for each in others
                    ],
                ],
            ],
            h.p(".aside")[
                "Scan the QR code on a player's sheet, or paste its link, or open its file. You can also ",
                h.a(href="site:table/new/")["make a character"],
                " here.",
            ],
            self.app.panel(ImportPanel).import_form(),
            h.p(".aside")["Your changes and the player's are merged. The Table tab sends yours to everybody at once."],
        ]
