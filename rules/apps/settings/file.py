"""The campaign as a file, to save or to open."""

from rules.engine import Chance, campaign_file, campaign_toml, reading
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.app import Panel
from rules.ui.form import Form

from .base import SettingsBase


class CampaignFile(Panel[SettingsBase]):
    def view(self) -> h.Element:
        return h.details("#campaign-file")[
            h.summary["Campaign file"],
            h.p(".aside")["The same settings as TOML, for the command line or a site of your own."],
            h.div(".buttons")[do(self.save_file, "Save the file")],
            h.div(".field")[
                h.label(for_="open-campaign")["Open a file"],
                h.input(id="open-campaign", type="file", name="file", data_do=self.open_file.name),
            ],
        ]

    @action
    def save_file(self, chance: Chance, form: Form) -> h.Node:
        stem = "".join(each for each in reading.slug(self.app.campaign.name) if each.isalnum() or each == "-")
        self.app.download = (f"{reading.slug(stem) or 'campaign'}.toml", campaign_toml.write(self.app.campaign))
        return None

    @action
    def open_file(self, chance: Chance, form: Form) -> h.Node:
        text = form.text("file", most=campaign_file.MOST_CHARACTERS, default=None)
        read = campaign_file.read(text, self.app.campaign.book)
        return self.app.switched(self.app.edition.changed(read.choices, preset=read.preset, name=read.name))
