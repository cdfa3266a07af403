"""Saving everything to a file, restoring it, and the records that need the reader's decision."""

import json

import htpy as h

from rules.engine import Chance, RulesError
from rules.engine.errors import quoted
from rules.engine.prose import counted
from rules.saves import backup, sharing
from rules.toolkit.app import Form, action, do
from rules.toolkit.importing import Importing
from rules.views.lines import warnings

MOST_REASONS_TOLD = 3


class Keeping(Importing):
    def safety(self) -> h.Node:
        return [
            h.h2["Keep them safe"],
            h.p[
                h.b["This browser is no backup. "],
                "It may forget a site after a week without a visit, and a browser inside a chat app forgets sooner. "
                "After each game, save everything to a file: characters, party, journey, campaigns and stars.",
            ],
            h.div(".buttons")[h.button(".primary", type="button", data_save_everything=True)["Save everything"]],
            h.h2["Bring some in"],
            h.p["Open a character's file or a backup. A newer copy updates yours, and an older one asks first."],
            self.import_form(),
        ]

    def decisions(self) -> h.Node:
        """Where a backup and this device disagree."""
        copies = backup.set_aside(self.store)

        def row(name: str, text: str) -> h.Element:
            ours, theirs = self.store.texts.get(name), backup.changed(text)
            remark = "The two copies differ."
            if ours is None or backup.fault(name, ours):
                remark = "This device has no copy that opens."
            elif theirs and backup.changed(ours) not in (0, theirs):
                remark = f"The backup's copy is {'newer' if theirs > backup.changed(ours) else 'older'}."
            return h.li[
                h.p[h.b[backup.title(name, text)], " ", remark],
                h.div(".buttons")[
                    do("keep_ours", "Keep mine", key=name), do("use_theirs", "Use the backup's", key=name)
                ],
            ]

        return (
            bool(copies)
            and h.section("#decisions.panel.offer")[
                h.h2["Which copy?"],
                h.ul(".roster")[[row(*each) for each in copies.items()]],
                len(copies) > 1 and h.div(".buttons")[do("keep_ours", "Keep all of mine")],
            ]
        )

    def unreadable(self) -> h.Node:
        def row(name: str, reason: str) -> h.Element:
            return h.li[
                h.p[h.b[backup.title(name, self.store.texts[name])], " ", reason],
                h.div(".buttons")[do("download_record", "Download", key=name), do("delete_record", "Delete", key=name)],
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

    def take_text(self, text: str) -> h.Node:
        stored = sharing.parsed(text)
        if not (isinstance(stored, dict) and "saves" in stored):
            return super().take_text(text)
        saved = backup.BACKUP.read(stored)
        done = backup.restore(self.store, saved)
        counts = {"added": done.added, "brought up to date": done.updated, "waiting for your choice": done.set_aside}
        told = ", ".join(f"{counted(len(names), 'record')} {what}" for what, names in counts.items() if names)
        left_out = [
            f"{backup.title(name, saved.saves[name])} was left out. {why}" for name, why in done.refused.items()
        ]
        if (more := len(left_out) - MOST_REASONS_TOLD) > 0:
            left_out[MOST_REASONS_TOLD:] = [f"And {more:,} more."]
        return [
            h.p[f"Restored: {told}." if told else "No record has changed."],
            bool(saved.stars)
            and h.p(data_feature="restored-stars", data_stars=json.dumps(saved.stars))[
                f"This device now has the backup's {counted(len(saved.stars), 'star')}."
            ],
            warnings(left_out),
        ]

    @action
    def keep_ours(self, chance: Chance, form: Form) -> h.Node:
        """Without a key, keeps all of the device's copies."""
        copies = backup.set_aside(self.store) if "key" in form else {}
        copies.pop(form.text("key"), None)
        backup.keep_aside(self.store, copies)
        return h.p["Kept."]

    @action
    def use_theirs(self, chance: Chance, form: Form) -> h.Node:
        name, copies = form.text("key"), backup.set_aside(self.store)
        if name not in copies:
            raise RulesError("That has been decided already.")
        self.store.put_text(name, copies.pop(name))
        backup.keep_aside(self.store, copies)
        return h.p["The backup's copy is in use."]

    def _record(self, form: Form) -> str:
        if (name := form.text("key")) not in self.store.texts:
            raise RulesError(f"Nothing is saved here as {quoted(name)}.")
        return name

    @action
    def download_record(self, chance: Chance, form: Form) -> h.Node:
        name = self._record(form)
        self.download = sharing.file_name(name), self.store.texts[name]
        return None

    @action
    def delete_record(self, chance: Chance, form: Form) -> h.Node:
        self.store.remove(self._record(form))
        return h.p["Deleted."]
