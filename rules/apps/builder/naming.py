"""The step for a name."""

from rules.engine import Chance
from rules.play.character.draft import Drafted
from rules.play.character.making import with_name
from rules.records.character import LONGEST_NAME
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.form import Form

from .drafting import BuilderStep


class NameStep(BuilderStep):
    def view(self, drafted: Drafted) -> h.Node:
        return h.section("#step-name.step")[
            h.h2[h.label(for_="draft-name")["Name"]],
            h.div(".naming")[
                h.form("#naming", data_do=self.type_name.name)[
                    h.input(
                        "#draft-name",
                        name="name",
                        value=drafted.draft.name,
                        maxlength=LONGEST_NAME,
                        autocomplete="off",
                        dir="auto",
                    )
                ],
                do(self.roll_name, "Roll", {"aria-label": "Roll a name"}),
            ],
        ]

    @action
    def type_name(self, chance: Chance, form: Form) -> h.Node:
        return self.app.change(chance, name=form.text("name", most=LONGEST_NAME))

    @action
    def roll_name(self, chance: Chance, form: Form) -> h.Node:
        return self.app.change(chance, name=with_name(chance, self.campaign, self.app.drafted.bare.character).name)
