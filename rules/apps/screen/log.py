"""The Log tab."""

from rules.engine import Chance
from rules.saves.log import LINES_A_PAGE, MOST_PAGES, LogEntry, clear, entries, latest, log
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.app import App, Panel
from rules.ui.form import Form
from rules.ui.views.controls import named

LONGEST_NOTE = 300


def veiled(result: h.Node, id: str | None = None) -> h.Element:
    return h.details(".veiled", id=id)[h.summary["Secret roll: tap to see"], result]


class LogPanel(Panel[App]):
    @action
    def log_note(self, chance: Chance, form: Form) -> None:
        log(self.store, form.text("note", most=LONGEST_NOTE, default=None))

    @action
    def log_clear(self, chance: Chance, form: Form) -> h.Node:
        clear(self.store)
        return h.p["The log is empty. Undo brings it back."]

    def view(self) -> h.Node:
        lines = entries(self.store)
        public = "\n".join(entry.text for entry in lines if not entry.secret)
        return [
            h.form(".one-line", id="log-note")[
                h.input(name="note", aria_label="A note of your own", placeholder="A note of your own"),
                do(self.log_note, "Add", named("Add the note")),
            ],
            h.div(".buttons")[
                h.button(type="button", data_copy=public, disabled=not public)["Copy as text"],
                h.button(type="button", data_save_everything=True)["Save everything"],
                do(self.log_clear, "Clear", {"disabled": not lines} | named("Clear the log")),
            ],
            h.p(".aside")[
                f"The log keeps about {LINES_A_PAGE * MOST_PAGES} lines, the newest first. "
                "The copy is in the order of play, without secret rolls."
            ],
            h.ol(".log")[[_line(place, entry) for place, entry in enumerate(lines)][::-1]],
        ]

    def lately(self) -> h.Node:
        lines = [_line(place, entry) for place, entry in latest(self.store).items()]
        return h.section("#screen-lately.pane", aria_label="Lately", tabindex=0)[
            h.h2["Lately"], h.ol(".log")[lines] if lines else h.p(".aside")["What happens is written down here."]
        ]


def _line(place: int | str, entry: LogEntry) -> h.Element:
    return h.li[veiled(entry.text, f"secret-{place}") if entry.secret else entry.text]
