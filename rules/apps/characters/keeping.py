"""Saving everything to a file, restoring it, and the records that need the reader's decision."""

import json
import re
from contextlib import suppress

from rules.engine import Chance, RulesError, campaign_link
from rules.engine.errors import quoted
from rules.engine.prose import counted
from rules.play.character.sheet import Sheet
from rules.saves import CHARACTER, Store, backup, deleted, party, sharing
from rules.saves.campaign import IN_USE
from rules.saves.material import MATERIAL
from rules.saves.material_drafts import WRITING, discard_texts
from rules.saves.store import key
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.app import App, Panel
from rules.ui.form import Form
from rules.ui.importing import ImportPanel
from rules.ui.views.changes import summary
from rules.ui.views.lines import warnings
from rules.ui.views.sheet import stat_block

from .roster import RosterPanel

MOST_REASONS_TOLD = 3
MOST_LINES_SHOWN = 30


def _whose(waiting: str) -> tuple[str, str]:
    """The key of the record that a waiting copy would replace, and where the copy came from."""
    name = waiting.removeprefix(backup.OLDER_TAB)
    return name, "backup's" if name == waiting else "older tab's"


def _character_id(name: str) -> str:
    """Nothing for the key of any other kind of record."""
    kind, _, id = name.partition("/")
    return id if kind == CHARACTER.kind else ""


def _written(name: str, text: str) -> str | None:
    """What the GM wrote, if the record is a piece of their material or a draft of one."""
    kind, _, id = name.partition("/")
    store = Store({name: text})
    record = store.peek(MATERIAL, id) if kind == MATERIAL.kind else store.peek(WRITING, id)
    return record.text if record else None


def _only_in(lines: list[str], others: list[str]) -> list[str]:
    shared = set(others)
    own = [line for line in lines if line.strip() and line not in shared]
    return own[:MOST_LINES_SHOWN] + ["…"] * (len(own) > MOST_LINES_SHOWN)


def _how_many(names: list[str]) -> str:
    characters = sum(bool(_character_id(name)) for name in names)
    counts = {"character": characters, "other record" if characters else "record": len(names) - characters}
    return " and ".join(counted(count, kind) for kind, count in counts.items() if count)


class KeepingPanel(Panel[App]):
    def safety(self) -> h.Node:
        return [
            h.h2["Keep them safe"],
            h.p[
                h.b["This browser is no backup. "],
                "It may forget a site after a week without a visit, and a browser inside a chat app forgets sooner. "
                "After each game, save everything to a file: characters, party, journey, campaigns, stars and "
                "your own material.",
            ],
            h.div(".buttons")[h.button(".primary", type="button", data_save_everything=True)["Save everything"]],
            h.h2("#bring-in")["Bring some in"],
            h.p[
                "Paste a character's link or a campaign's, or open a character's file or a backup. "
                "Changes to a character that you have are merged with your own."
            ],
            self.app.panel(ImportPanel).import_form(),
        ]

    def decisions(self) -> h.Node:
        """Where this device disagrees with a backup, or with a tab that ran an older edition."""
        copies = backup.waiting(self.store)

        def row(waiting: str, text: str) -> h.Element:
            name, whose = _whose(waiting)
            ours, theirs = self.store.texts.get(name), backup.changed(text)
            remark = "The two copies differ."
            if ours is None or backup.fault(name, ours):
                remark = "This device has no copy that opens."
            elif theirs and backup.changed(ours) not in (0, theirs):
                remark = f"The {whose} copy is {'newer' if theirs > backup.changed(ours) else 'older'}."
            return h.li[
                h.p[h.b[backup.title(name, text)], " ", remark],
                self._differences(name, {"Only in mine": ours or "", f"Only in the {whose}": text}),
                h.div(".buttons")[
                    do(self.keep_ours, "Keep mine", key=waiting), do(self.use_theirs, f"Use the {whose}", key=waiting)
                ],
            ]

        return (
            bool(copies)
            and h.section("#decisions.panel.offer")[
                h.h2["Which copy?"],
                h.ul(".roster")[[row(*each) for each in copies.items()]],
                len(copies) > 1 and h.div(".buttons")[do(self.keep_ours, "Keep all of mine")],
            ]
        )

    def _lines(self, name: str, text: str) -> list[str] | None:
        """A character's sheet and notes, or the GM's own text. None for any other record."""
        if character := Store({name: text}).peek(CHARACTER, _character_id(name)):
            notes = [f"Notes: {line}" for line in character.notes.splitlines() if line.strip()]
            return [*stat_block(Sheet(character, self.campaign)), *notes]
        return None if (written := _written(name, text)) is None else written.splitlines()

    def _differences(self, name: str, copies: dict[str, str]) -> h.Node:
        """The lines that each of two copies has to itself."""
        ours, theirs = (self._lines(name, text) for text in copies.values())
        if ours is None or theirs is None:
            return None
        own = _only_in(ours, theirs), _only_in(theirs, ours)
        return [
            [h.p(".caption")[label], h.pre(".stat-block")["\n".join(only)]]
            for label, only in zip(copies, own, strict=True)
            if only
        ]

    def unreadable(self) -> h.Node:
        def row(name: str, reason: str) -> h.Element:
            is_member = (id := _character_id(name)) in party.ids(self.store)
            return h.li[
                h.p[h.b[backup.title(name, self.store.texts[name])], " ", reason],
                is_member and h.p["Fights and journeys wait until this one opens or leaves the party."],
                h.div(".buttons")[
                    do(self.download_record, "Download", key=name),
                    is_member and do(self.app.panel(RosterPanel).leave_party, "Leave party", id=id),
                    do(self.delete_record, "Delete", key=name),
                ],
            ]

        reasons = {name: reason for name, text in self.store.texts.items() if (reason := backup.fault(name, text))}
        return (
            bool(reasons)
            and h.section("#unreadable")[
                h.h2["Cannot be opened"],
                h.p["These are kept untouched until you delete them."],
                h.ul(".roster")[[row(*each) for each in reasons.items()]],
            ]
        )

    def _linked_campaign(self, text: str) -> str:
        """The query of the campaign in the first link of some text, if it has one."""
        if link := re.search(r"https?://[^\s?#]{1,2000}\?[^\s#]+", text[: campaign_link.MOST_CHARACTERS]):
            with suppress(RulesError):
                return campaign_link.query(
                    campaign_link.own(campaign_link.pasted(link[0], self.app.edition), self.app.edition)
                )
        return ""

    def take_text(self, text: str) -> h.Node:
        stored = sharing.parsed(text)
        if stored is None and (query := self._linked_campaign(text)):
            # An installed app has no address bar, so this is its way to open a campaign's link.
            has_characters = sharing.has_links(text)
            if not has_characters or self.store.peek(IN_USE) is None:
                self.app.goto = f"{sharing.LANDING}?{query}"
            if not has_characters:
                return None
        if not (isinstance(stored, dict) and "saves" in stored):
            return self.app.panel(ImportPanel).arrive(sharing.opened(text))
        saved = backup.BACKUP.read(stored)
        done = backup.restore(self.store, saved, self.campaign)
        updated = [*done.updated, *(key(CHARACTER, each.copy.id) for each in done.merged)]
        merges = [
            h.p[h.bdi[f"{each.copy.name}: {summary(self.campaign, each.ours, each.result)}."]]
            for each in done.merged[:MOST_LINES_SHOWN]
            if each.ours and each.result
        ]
        counts = {"added": done.added, "brought up to date": updated, "waiting for your choice": done.set_aside}
        told = ", ".join(f"{_how_many(names)} {what}" for what, names in counts.items() if names)
        left_out = [
            f"{backup.title(name, saved.saves[name])} was left out. {why}" for name, why in done.refused.items()
        ]
        if (more := len(left_out) - MOST_REASONS_TOLD) > 0:
            left_out[MOST_REASONS_TOLD:] = [f"And {more:,} more."]
        return [
            h.p[f"Restored: {told}." if told else "No record has changed."],
            merges,
            bool(saved.stars)
            and h.p(data_feature="restored-stars", data_stars=json.dumps(saved.stars))[
                f"This device now has the backup's {counted(len(saved.stars), 'star')}."
            ],
            warnings(left_out),
        ]

    @action
    def keep_ours(self, chance: Chance, form: Form, *, key: str = "") -> h.Node:
        """Without a key, keeps all of the device's copies."""
        copies = {name: text for name, text in backup.waiting(self.store).items() if key in ("", name)}
        # A backup's copy is still in its file, but an older tab's is nowhere else.
        others = {
            id: text
            for name, text in copies.items()
            if name.startswith(backup.OLDER_TAB) and (id := _character_id(_whose(name)[0]))
        }
        for id, text in others.items():
            deleted.keep(self.store, id, text)
        backup.dismiss(self.store, copies)
        return h.p["Kept.", bool(others) and " The older tab's copy is under Recently deleted."]

    @action
    def use_theirs(self, chance: Chance, form: Form, *, key: str) -> h.Node:
        if (text := backup.waiting(self.store).get(key)) is None:
            raise RulesError("That has been decided already.")
        name, whose = _whose(key)
        if id := _character_id(name):
            deleted.set_apart(self.store, id)
        kind, _, id = name.partition("/")
        if ours := self.store.peek(MATERIAL, id) if kind == MATERIAL.kind else None:
            discard_texts(self.store, [ours.text])
        self.store.put_text(name, text)
        if _character_id(key):
            backup.adopt_history(self.store, id)
        backup.dismiss(self.store, [key])
        return h.p[f"The {whose} copy is in use.", bool(ours) and " Yours can be brought back in My material."]

    def _require_saved(self, key: str) -> None:
        if key not in self.store.texts:
            raise RulesError(f"Nothing is saved here as {quoted(key)}.")

    @action
    def download_record(self, chance: Chance, form: Form, *, key: str) -> h.Node:
        self._require_saved(key)
        self.app.download = sharing.file_name(key), self.store.texts[key]
        return None

    @action
    def delete_record(self, chance: Chance, form: Form, *, key: str) -> h.Node:
        self._require_saved(key)
        if id := _character_id(key):
            deleted.delete(self.store, id)
        self.store.remove(key)
        return h.p["Deleted."]
