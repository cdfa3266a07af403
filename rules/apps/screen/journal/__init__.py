"""The Journal tab: the night that is open, the list of the others, and the export."""

from rules.engine import Chance, RulesError
from rules.engine.prose import counted
from rules.saves import journal
from rules.saves.journal import NIGHT, Night
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.app import App, Panel
from rules.ui.form import Form
from rules.ui.stale import mark, require_same
from rules.ui.views.controls import menu, pressed, two_lines
from rules.ui.views.lines import warnings

from ..clock import ClockPanel
from .export import heading, markdown, real_date
from .night import NightPanel

NIGHTS_LISTED = 10


def _gist(night: Night) -> str:
    lines = [each.text for each in night.entries if not each.removed]
    words = " ".join([night.notes, *lines]).split(maxsplit=12)
    return " ".join(words[:12])[:120] + "…" * (len(words) > 12) or "Nothing written yet"


class JournalPanel(Panel[App]):
    @action
    def night_start(self, chance: Chance, form: Form, *, seen: int | None = None) -> None:
        require_same(seen, mark(self.store.ids(NIGHT)), "The journal")
        journal.keep(self.store, journal.fresh(self.store, self.campaign))
        self.app.params = {"tab": "journal"}

    @action
    def night_open(self, chance: Chance, form: Form, *, night: str = "") -> None:
        """Without a `night`, tonight's."""
        self.app.params = {"tab": "journal"} | ({"night": night} if night else {})

    @action
    def journal_export(self, chance: Chance, form: Form, *, copy: bool = False) -> h.Node:
        ids = list(journal.dates(self.store))
        if not (nights := [night for id in ids if (night := self.store.peek(NIGHT, id))]):
            raise RulesError("The journal has no night to export.")
        text, count = f"# Campaign journal\n\n{markdown(nights)}", counted(len(nights), "night")
        lost = len(ids) - len(nights)
        left_out = warnings([f"{counted(lost, 'night')} could not be opened, and stayed out of it."] * bool(lost))
        if copy:
            # The text is made only now, as a button that carried it would slow every tap.
            return [h.div(".buttons")[h.button(type="button", data_copy=text)[f"Copy {count} as Markdown"]], left_out]
        self.app.download = f"journal-{journal.evening(self.store)}.md", text
        return [h.p[f"The file has {count}."], left_out]

    @action
    def nights_turn(self, chance: Chance, form: Form, *, listed: str) -> None:
        self.app.params["listed"] = listed

    def view(self) -> h.Node:
        page, tonight, dates = self.app.panel(NightPanel), journal.tonight(self.store), journal.dates(self.store)
        shown = self.store.peek(NIGHT, self.app.params.get("night", "")) or tonight
        start = do(self.night_start, "Start a new night", seen=mark(self.store.ids(NIGHT)))
        blank = [
            h.div(".buttons.nights")[[self._button(id, dates[id], None) for id in list(dates)[-1:]]],
            h.h3[real_date(str(journal.evening(self.store)))],
            h.p(".aside")[
                "Start a night to take notes. The first line starts one too, and the party's deaths, levels and "
                "divided loot write their own lines."
            ],
            h.div(".buttons")[start],
            page.adding(),
        ]
        return [
            self.app.panel(ClockPanel).setting(),
            warnings([journal.FULL] * journal.is_nearly_full(self.store)),
            bool(dates) and self._nights(dates, shown),
            page.view(shown) if shown else blank,
            bool(shown) and h.div(".buttons")[shown != tonight and do(self.night_open, "Back to tonight"), start],
            bool(dates)
            and h.div(".buttons")[
                do(self.journal_export, "Download as Markdown"), do(self.journal_export, "Copy it all…", copy=True)
            ],
        ]

    def _nights(self, dates: dict[str, str], shown: Night | None) -> h.Node:
        """A few at a time, the latest first. Only those are read."""
        ids, open_id = list(reversed(dates)), shown.id if shown else ""
        pages = [ids[at : at + NIGHTS_LISTED] for at in range(0, len(ids), NIGHTS_LISTED)]
        listed = next((each for each in pages if self.app.params.get("listed", open_id) in each), pages[0])
        spans = {
            each[0]: " back to ".join(real_date(dates[id]).partition(" ")[2] for id in (each[0], each[-1]))
            for each in pages
        }
        # The fold's id follows the open night, so that it shuts and shows the one that was tapped.
        return h.details(id=f"nights-at-{open_id}")[
            h.summary[f"All nights ({len(ids):,})"],
            len(pages) > 1
            and h.form(data_do=self.nights_turn.name)[menu("Nights from", "listed", "nights-from", spans, listed[0])],
            h.div(".buttons.nights")[[self._button(id, dates[id], shown) for id in listed]],
        ]

    def _button(self, id: str, date: str, shown: Night | None) -> h.Element:
        if not (night := self.store.peek(NIGHT, id)):
            return h.button(disabled=True)[two_lines(real_date(date), "It cannot be opened, and is kept untouched")]
        return do(self.night_open, two_lines(heading(night), _gist(night)), pressed(night == shown), night=id)


JOURNAL_PANELS = (JournalPanel, NightPanel)
