"""The last step: what is still to choose, and saving the character."""

from dataclasses import replace

from rules.engine import Chance, RulesError
from rules.play.character.draft import Drafted, completed
from rules.play.character.sheet import with_spell_names
from rules.saves import CHARACTER, sharing
from rules.saves.draft import DRAFT
from rules.saves.store import key
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.form import Form
from rules.ui.views.roster import sheet_path, who

from .drafting import BuilderStep


class FinishStep(BuilderStep):
    def view(self, drafted: Drafted) -> h.Element:
        unfinished = list(drafted.unfinished())
        playable = drafted.has_class and drafted.has_abilities
        return h.section("#step-finish.panel", aria_label="Finish")[
            drafted.has_class and who(drafted.sheet),
            bool(unfinished) and h.ul(".unfinished")[[h.li[each] for each in unfinished]],
            h.div(".buttons")[
                do(self.finish, "Finish", {"class": "primary", "aria-disabled": "true" if unfinished else None})
            ],
            bool(unfinished)
            and h.div(".buttons")[
                do(self.roll_the_rest, "Let the dice do the rest"),
                playable and drafted.draft.name and do(self.finish, "The GM allows it", anyway=True),
            ],
        ]

    @action
    def roll_the_rest(self, chance: Chance, form: Form) -> h.Node:
        self.store.put(DRAFT, completed(chance, self.campaign, self.app.draft))
        return h.p["The dice have filled in the gaps. Look them over, then finish."]

    @action
    def finish(self, chance: Chance, form: Form, *, anyway: bool = False) -> h.Node:
        self.app.change(chance)  # Another campaign's class may call for dice that this draft has not rolled.
        drafted = self.app.drafted
        excused = anyway and drafted.has_class and drafted.has_abilities and drafted.draft.name
        if not excused and (unfinished := list(drafted.unfinished())):
            raise RulesError(" ".join(unfinished))
        character = with_spell_names(self.campaign, drafted.finished())
        if character.id in self.store.ids(CHARACTER):
            # A draft out of an old backup must not write over the character that it became.
            character = replace(character, id=sharing.fresh_id(self.store))
        self.store.put(CHARACTER, character)
        self.store.remove(key(DRAFT))
        self.app.params, self.app.goto = {"made": character.id}, sheet_path(character)
        return h.p[h.bdi[character.name], " is saved on this device."]
