"""One night's page: its notes, its lines, and its title and dates."""

from dataclasses import replace
from datetime import date, timedelta

from rules.engine import Chance, RulesError
from rules.records.calendar import Calendar, Date
from rules.saves import journal
from rules.saves.calendar import today
from rules.saves.journal import LONGEST_LINE, LONGEST_NOTES, LONGEST_TITLE, NIGHT, Entry, Kind, Night
from rules.saves.store import key
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.app import App, Panel
from rules.ui.dates import read_date
from rules.ui.form import Form
from rules.ui.stale import mark, require_same
from rules.ui.views.controls import TAP_ONLY, box, labelled, menu, named, tick

from .export import heading, markdown, real_date, span

KINDS = {each.value: each.label for each in Kind}
_LEAP_YEAR = Calendar(tuple(replace(each, days=29) if each.days == 28 else each for each in Calendar().months))


def _real_date(typed: str, evening: date) -> str:
    """A date without a year is the nearest such to this evening."""
    if (back := {"today": 0, "tonight": 0, "yesterday": 1, "last night": 1}.get(typed.strip().lower())) is not None:
        return str(evening - timedelta(back))
    read = read_date(typed, _LEAP_YEAR)
    year, month, day = read.near(Date(evening.year, evening.month - 1, evening.day), _LEAP_YEAR)
    if read.year is None:
        year += round((evening.month - 1 - month) / len(_LEAP_YEAR.months))
    try:
        return str(date(year + 2000 * (year < 100), month + 1, day))
    except ValueError:
        raise RulesError(f"The year {year} has no such day.") from None


def _area(label: h.Node, name: str, id: str, text: str, rows: int) -> h.Element:
    # A browser drops a line break that opens a text area, so it is given one to drop.
    return labelled(label, id, h.textarea(id=id, name=name, rows=rows)[text.startswith("\n") and "\n", text])


class NightPanel(Panel[App]):
    def _night(self, id: str) -> Night:
        if night := self.store.get(NIGHT, id):
            return night
        raise RulesError("That night is no longer in the journal, or cannot be opened.")

    def _line(self, id: str, place: int, seen: int) -> tuple[Night, Entry]:
        night = self._night(id)
        entry = dict(enumerate(night.entries)).get(place)
        require_same(seen, mark(entry), "That line")
        if entry is None:
            raise RulesError("That line is no longer there.")
        self.app.params.pop("line", None)
        return night, entry

    @action
    def night_notes(self, chance: Chance, form: Form, *, night: str) -> None:
        journal.keep(self.store, replace(self._night(night), notes=form.prose("notes", most=LONGEST_NOTES)))

    @action
    def night_head(self, chance: Chance, form: Form, *, night: str, seen: int) -> None:
        page = self._night(night)
        require_same(seen, mark(page.title, page.date, page.began, page.ended), "That night")
        day = form.read("played", lambda typed: _real_date(typed, journal.evening(self.store)))
        title, began, ended = (form.text(name, most=LONGEST_TITLE) for name in ("title", "began", "ended"))
        journal.keep(self.store, replace(page, title=title, date=day, began=began, ended=ended))
        self.app.params["night"] = night

    @action
    def night_remove(self, chance: Chance, form: Form, *, night: str, seen: int) -> h.Node:
        require_same(seen, mark(page := self._night(night)), "That night")
        if (page.notes.strip() or page.entries) and not form.flag("sure"):
            raise RulesError("Its notes and lines would go with it. Tick the box if you mean that.")
        self.store.remove(key(NIGHT, night))
        self.app.params.pop("night", None)
        return h.p["The night is removed. Undo brings it back."]

    @action
    def line_add(self, chance: Chance, form: Form, *, night: str = "") -> None:
        """To tonight's page, unless an earlier `night` is given."""
        kind, text = form.option("kind", Kind, Kind.NOTE), form.text("text", most=LONGEST_LINE, default=None)
        if night and (page := self._night(night)) != journal.tonight(self.store):
            journal.keep(self.store, replace(page, entries=(*page.entries, Entry(kind, text, page.ended))))
        else:
            journal.add(self.store, self.campaign, Entry(kind, text, today(self.store, self.campaign)))
            self.app.params.pop("night", None)

    @action
    def line_open(self, chance: Chance, form: Form, *, line: str = "") -> None:
        self.app.params = {name: value for name, value in (self.app.params | {"line": line}).items() if value}

    @action
    def line_correct(self, chance: Chance, form: Form, *, night: str, place: int, seen: int) -> None:
        page, entry = self._line(night, place, seen)
        text, when = form.text("text", most=LONGEST_LINE, default=None), form.text("when", most=LONGEST_TITLE)
        entry = replace(entry, kind=form.option("kind", Kind, entry.kind), text=text, when=when)
        journal.keep(self.store, page.with_entry(place, entry))

    @action
    def line_remove(self, chance: Chance, form: Form, *, night: str, place: int, seen: int) -> h.Node:
        """A line is first put among the removed, and goes for good only from there."""
        page, entry = self._line(night, place, seen)
        journal.keep(self.store, page.with_entry(place, None if entry.removed else replace(entry, removed=True)))
        return h.p["The line is erased." if entry.removed else "It is now under Removed lines."]

    @action
    def line_restore(self, chance: Chance, form: Form, *, night: str, place: int, seen: int) -> None:
        page, entry = self._line(night, place, seen)
        journal.keep(self.store, page.with_entry(place, replace(entry, removed=False)))

    def view(self, night: Night) -> h.Node:
        id, rows = night.id, [(each.removed, self._row(night, at)) for at, each in enumerate(night.entries)]
        removed = [row for is_removed, row in rows if is_removed]
        return h.section(id=f"night-{id}")[
            h.h3[heading(night)],
            span(night) and h.p(".aside")[f"In the game: {span(night)}."],
            h.form(id=f"jotting-{id}", data_do=self.night_notes.name)[
                h.input(type="hidden", name="night", value=id),
                _area("Notes, saved as you type", "notes", f"notes-{id}", night.notes, 6),
            ],
            h.ol(".log.journal")[[row for is_removed, row in rows if not is_removed]],
            self.adding(id),
            bool(removed)
            and h.details(id=f"removed-{id}")[
                h.summary[f"Removed lines ({len(removed)})"], h.ol(".log.journal")[removed]
            ],
            self._head(night),
        ]

    def adding(self, night: str = "") -> h.Node:
        return h.form("#line-new")[
            _area("A new line", "text", "line-new-text", "", 2),
            h.div(".entry-row")[
                menu("Kind", "kind", "line-new-kind", KINDS), do(self.line_add, "Add the line", night=night)
            ],
        ]

    def _row(self, night: Night, place: int) -> h.Element:
        entry = night.entries[place]
        seen, brief = mark(entry), " ".join(entry.text.split()[:6])
        id = f"line-{night.id}-{place}-{seen}"

        def remove(label: str) -> h.Element:
            attributes = named(f"{label}: {brief}") | TAP_ONLY
            return do(self.line_remove, label, attributes, night=night.id, place=place, seen=seen)

        said = h.span[h.small[h.b[entry.kind.label], f" {entry.when}"], h.br, entry.text]
        if entry.removed:
            back = do(
                self.line_restore, "Put back", named(f"Put back: {brief}"), night=night.id, place=place, seen=seen
            )
            return h.li(id=id)[said, h.div(".buttons")[back, remove("Erase")]]
        if self.app.params.get("line") != id:
            return h.li(".one-line", id=id)[said, do(self.line_open, "Edit", named(f"Edit: {brief}"), line=id)]
        return h.li(id=id)[
            h.form(".panel", id=f"{id}-form")[
                _area("The line", "text", f"{id}-text", entry.text, 3),
                box("Date in the game", "when", f"{id}-when", entry.when, numeric=False),
                menu("Kind", "kind", f"{id}-kind", KINDS, entry.kind),
                h.div(".buttons")[
                    do(self.line_correct, "Save the line", night=night.id, place=place, seen=seen),
                    remove("Remove"),
                    do(self.line_open, "Close", TAP_ONLY),
                ],
            ]
        ]

    def _head(self, night: Night) -> h.Node:
        id, seen = night.id, mark(night.title, night.date, night.began, night.ended)
        fields = {
            "title": ("Title", night.title),
            "played": ("Played on", real_date(night.date).partition(" ")[2]),
            "began": ("In the game, from", night.began),
            "ended": ("In the game, to", night.ended),
        }
        return [
            h.details(id=f"head-{id}")[
                h.summary["Title, dates or remove"],
                h.form(id=f"head-{id}-form")[
                    [box(label, name, f"{name}-{id}", value, numeric=False) for name, (label, value) in fields.items()],
                    h.div(".buttons")[do(self.night_head, "Save the title and dates", night=id, seen=seen)],
                ],
                h.form(id=f"remove-{id}", autocomplete="off")[
                    tick("Its notes and lines go too", "sure"),
                    h.div(".buttons")[do(self.night_remove, "Remove this night", night=id, seen=mark(night))],
                ],
            ],
            h.div(".buttons")[h.button(type="button", data_copy=markdown([night]))["Copy this night"]],
        ]
