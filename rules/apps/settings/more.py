"""The settings past the main ones, by rule. Only those that were asked for are drawn, which keeps a tap quick."""

from functools import lru_cache

from rules.engine import Book, Chance, reading
from rules.engine.prose import counted
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.app import Panel
from rules.ui.form import Form

from .base import SettingsBase
from .opening import Opening
from .row import SettingRow

MOST_FOUND = 25
LONGEST_SEARCH = 100


@lru_cache(maxsize=1)
def _by_rule(book: Book) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for id, setting in book.settings.items():
        if not setting.main:
            found.setdefault(id.partition(".")[0], []).append(id)
    return dict(sorted(found.items(), key=lambda each: book[each[0]].title.casefold()))


def _matches(book: Book, search: str) -> dict[str, list[str]]:
    words = [word.removesuffix("s") for word in reading.slug(search).split("-")]
    found: dict[str, list[str]] = {}
    for rule, ids in _by_rule(book).items():
        for id in ids:
            names = reading.slug(" ".join([id, book.settings[id].label, book[rule].title, *book[rule].words]))
            if all(word in names for word in words):
                found.setdefault(rule, []).append(id)
    return found


class MoreSettings(Panel[SettingsBase]):
    def view(self) -> h.Node:
        own, params, row = self.app.own, self.app.params, self.app.panel(SettingRow).view
        book, search = own.book, params.get("find", "")[:LONGEST_SEARCH]
        rules = _matches(book, search) if search else _by_rule(book)
        count = sum(map(len, rules.values()))
        shows_all = bool(search) and count <= MOST_FOUND

        def group(rule: str, ids: list[str]) -> h.Element:
            is_open = shows_all or params.get("rule") == rule
            chosen = sum(id in own.choices for id in ids)
            label = [book[rule].title, " ", bool(chosen) and h.small[f"{chosen} changed"]]
            state = {"aria-expanded": str(is_open).lower()}
            toggle = (
                do(Opening.show, label, state, close="rule") if is_open else do(Opening.show, label, state, rule=rule)
            )
            opener = h.b[label] if shows_all else toggle
            return h.div(id=f"rule-{rule}", class_={"open": is_open})[opener, is_open and [row(id) for id in ids]]

        return h.details("#more-settings", open="rule" in params or "find" in params)[
            h.summary["More settings"],
            h.form(".field", data_do=self.find.name, role="search", aria_label="Settings", autocomplete="off")[
                h.label(for_="find-setting")["Find a setting"],
                h.input(id="find-setting", name="find", type="search", value=search, maxlength=LONGEST_SEARCH),
            ],
            h.p(".aside", role="status")[f"{counted(count, 'setting')} in {counted(len(rules), 'rule')}"],
            h.div(".by-rule")[[group(rule, ids) for rule, ids in rules.items()]],
        ]

    @action
    def find(self, chance: Chance, form: Form) -> h.Node:
        self.app.params.pop("find", None)
        if search := form.text("find"):
            self.app.params["find"] = search
        return None
