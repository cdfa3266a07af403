"""Pasting and writing. The text is stored as it is typed, and becomes material when it is saved."""

import re
from collections.abc import Sequence

from rules.book.reference.monsters import Monster
from rules.engine import Chance, RulesError
from rules.engine.errors import quoted
from rules.material import monster
from rules.material.document import LONGEST_NAME, MOST_CHARACTERS, Kind, Piece, cut
from rules.material.headless import headed
from rules.material.library import piece_at
from rules.material.pasting import Pasted
from rules.saves import sharing
from rules.saves.material import forget_piece
from rules.saves.material_drafts import WRITING, discard, keep_writing
from rules.saves.material_link import unlinked
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.form import Form
from rules.ui.stale import mark
from rules.ui.views.controls import labelled
from rules.ui.views.lines import warnings

from .base import MaterialPart, way_to
from .kinds import KIND_PANELS
from .preview import pasted, preview, tally

PASTE = "paste"
COPY = "copy-"
HINT = "Stat blocks, a random table, the rooms of a module, or a link that another GM sent"
OVERTAKEN = (
    "The saved text has changed since this edit began. Cancel keeps the saved one. If you save, it can be brought back."
)
_JSON = re.compile(r'\ufeff?\s*+(?:\[\s*+)?\{\s*+"')


class EditorPanel(MaterialPart):
    @property
    def which(self) -> str:
        """The draft's id: `PASTE`, a kind, a piece, or `COPY` and a monster's id."""
        copied = self.app.params.get("copy")
        return self.app.params.get("edit") or (f"{COPY}{copied}" if copied else PASTE)

    def _start(self, which: str) -> str:
        """What a draft holds before anything is typed."""
        if piece := piece_at(self.campaign, which):
            return piece.text
        if panel := next((each for each in KIND_PANELS if each.kind == which), None):
            return self.app.panel(panel).sample
        id = which.removeprefix(COPY)
        is_monster = which != id and any(each.id == id for each in self.campaign.book.of_kind(Monster))
        return monster.copy_text(self.campaign, id) if is_monster else ""

    def _text(self, which: str) -> str:
        draft = self.store.get(WRITING, which)
        return draft.text if draft else self._start(which)

    def _write(self, which: str, text: str) -> None:
        draft, piece = self.store.get(WRITING, which), self.kept.get(which)
        seen = draft.seen if draft else mark(piece.text) if piece else None
        keep_writing(self.store, which, None if text == self._start(which) else text, seen)

    def _is_overtaken(self, which: str) -> bool:
        """Whether the piece was replaced while an edit of it lay unfinished."""
        draft, piece = self.store.get(WRITING, which), self.kept.get(which)
        return bool(draft and piece and draft.seen not in (None, mark(piece.text)))

    def _read(self, text: str) -> Pasted:
        _refuse_other_files(text)
        return pasted(self.campaign, unlinked(text))

    @action
    def material_write(self, chance: Chance, form: Form, *, which: str = PASTE) -> h.Node:
        self._write(which, form.prose("text", most=MOST_CHARACTERS))
        return None

    @action
    def material_open_file(self, chance: Chance, form: Form) -> h.Node:
        """It joins whatever is in the box."""
        if "\0" in (text := form.prose("file", most=MOST_CHARACTERS)):
            raise RulesError("That is not plain text. Save it as UTF-8 text, or open it and copy its words.")
        if not text.strip():
            raise RulesError("That file is empty.")
        _refuse_other_files(text)
        both = "\n\n".join(filter(None, (self._text(PASTE).rstrip(), re.sub("\r\n?", "\n", text).lstrip("\ufeff"))))
        self._write(PASTE, Form({"file": both}).prose("file", most=MOST_CHARACTERS))
        return h.p["Opened. Look it over, then save it."]

    @action
    def material_read_as(self, chance: Chance, form: Form, *, kind: Kind) -> h.Node:
        if cut(text := self._text(PASTE)).pieces:
            raise RulesError("It has a heading now. Change its kind there.")
        self._write(PASTE, Form({"text": headed(text, kind)}).prose("text", most=MOST_CHARACTERS))
        return h.p["Its first line now says what it is, and what it is called."]

    def _other_kinds(self, text: str, read: Pasted) -> h.Node:
        """Without a heading, its kind is a guess."""
        if len(read.readings) > 1 or cut(text).pieces or unlinked(text) != text:
            return None
        guessed = [each.piece.kind for each in read.readings]
        buttons = [do(self.material_read_as, each.label, kind=each) for each in Kind if each not in guessed]
        ask = "Something else? Say what it is" if guessed else "Say what it is"
        return h.details("#read-as", open=not guessed)[h.summary[ask], h.div(".buttons")[buttons]]

    def _follow_rename(self, old: Piece, pieces: Sequence[Piece]) -> None:
        alike = [each for each in pieces if each.kind is old.kind]
        if len(alike) == 1:
            self.app.panel(next(each for each in KIND_PANELS if each.kind is old.kind)).renamed(old, alike[0])

    @action
    def material_save(self, chance: Chance, form: Form, *, which: str = PASTE) -> h.Node:
        """What cannot be kept stays in the box. An edit is kept whole or not at all."""
        read, old = self._read(self._text(which)), self.kept.get(which)
        if not read.sound or (old and read.rest):
            raise RulesError("Mend what the preview marks first." if read.rest else "There is nothing in the box yet.")
        gone = old if old and all(each.id != old.id for each in read.sound) else None
        used = self.still_used(gone) if gone else old is not None and self.handed_out(old)
        if old:
            is_lost = gone is not None or self._is_overtaken(which)
            forget_piece(self.store, old.id)
            discard(self.store, [old] * is_lost)
        self.keep(read.sound)
        if gone:
            self._follow_rename(gone, read.sound)
        keep_writing(self.store, which, read.rest or None)
        if not read.rest:
            self.app.params = {"open": read.sound[0].id} if len(read.sound) == 1 else {}
        rest = bool(read.rest) and " The rest is still in the box."
        return [h.p[f"Saved on this device: {tally(read.sound)}.", rest], used]

    @action
    def material_drop(self, chance: Chance, form: Form, *, which: str = PASTE) -> h.Node:
        keep_writing(self.store, which, None)
        self.app.params = {"open": which} if piece_at(self.campaign, which) else {}
        return None

    def _reading(self, which: str, text: str) -> tuple[h.Node, h.Node]:
        """The button that saves, and the preview."""
        try:
            read = self._read(text)
        except RulesError as error:
            return None, h.p(".warning")[str(error)]
        label = f"Save {tally(read.sound)}" if read.sound and which not in self.kept else "Save"
        others = {id: each for id, each in self.kept.items() if id != which}
        old, notes = self.kept.get(which), [OVERTAKEN] * self._is_overtaken(which)
        is_renamed = read.sound and all(each.piece.id != which for each in read.readings)
        if old and is_renamed and old.kind in (Kind.SPELL, Kind.ITEM):
            notes.append(f"A character who has {quoted(old.name)} keeps that name, and will not get this in its place.")
        shown = [warnings(notes), which == PASTE and self._other_kinds(text, read), preview(read, others)]
        return do(self.material_save, label, {"class": "primary"}, which=which), shown

    def view(self, which: str) -> h.Node:
        text = self._text(which)
        save, shown = self._reading(which, text) if text.strip() else (None, None)
        label = "Paste or write" if which == PASTE else "Its text"
        id, rows = f"text-{which}", 5 if which == PASTE else 12
        # A browser drops a line break that opens a text area, so it is given one to drop.
        field = h.textarea(id=id, name="text", rows=rows, placeholder=HINT, autocapitalize="off", spellcheck="false")[
            text.startswith("\n") and "\n", text
        ]
        file = h.input(type="file", name="file", data_do=self.material_open_file.name, multiple=True)
        is_drafted = which in self.store.ids(WRITING)
        return h.div("#editor")[
            h.form(id=f"writing-{which}", data_do=self.material_write.name)[
                h.input(type="hidden", name="which", value=which), labelled(label, id, field)
            ],
            h.div(".buttons")[
                save,
                which == PASTE and h.label(".button.file")["Open a file", file],
                (is_drafted or which != PASTE)
                and do(self.material_drop, "Clear" if which == PASTE else "Cancel", which=which),
            ],
            shown,
        ]

    def starts(self) -> h.Node:
        """They fold away once there is a list to get to."""
        unfinished = [each for each in self.store.all(WRITING) if each.id != PASTE]
        starts = h.div(".buttons", role="group", aria_label="Write a new one")[
            [way_to(f"New {each.kind.label.lower()}", edit=each.kind.value) for each in KIND_PANELS],
            [self.app.panel(each).offers() for each in KIND_PANELS],
        ]
        return [
            h.details("#starts")[h.summary["Write a new one"], starts] if self.kept else starts,
            [
                h.p(".warning")["Not saved yet: ", way_to(h.bdi[_first_line(each.text)], "", edit=each.id)]
                for each in unfinished
            ],
        ]


def _refuse_other_files(text: str) -> None:
    """The table reader would take each line of a JSON file for a row."""
    is_json = _JSON.match(text)
    if (is_json and re.search('"(?:class_id|saves)"', text)) or (len(text.split()) == 1 and sharing.has_links(text)):
        raise RulesError("That is a character or a backup. Open it on the Characters page.")
    if is_json:
        raise RulesError("That is JSON, which is not read here. Paste the words as they stand on the page.")


def _first_line(text: str) -> str:
    return text.strip().partition("\n")[0].lstrip("# ")[:LONGEST_NAME] or "an empty text"
