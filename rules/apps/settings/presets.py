"""The presets that a campaign may start from."""

from rules.engine import Chance
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.app import Panel
from rules.ui.form import Form
from rules.ui.views.controls import pressed

from .base import SettingsBase


class Presets(Panel[SettingsBase]):
    def view(self) -> h.Element:
        campaign, edition = self.app.campaign, self.app.edition
        whole_book = [] if edition.preset else [("", "The whole book", "All three authors' rules together.")]
        cards = [
            do(
                self.preset,
                [h.b[name], " ", h.span[summary]],
                pressed(id == (campaign.preset or "")),
                preset=id,
            )
            for id, name, summary in (*whole_book, *campaign.book.presets.values())
        ]
        return h.section("#presets")[
            h.h2["Start from"],
            h.div(".presets")[cards],
            h.p(".aside")[
                "Your own choices stay as they are when you change this. ", h.a(href="#share")["Get the link"]
            ],
        ]

    @action
    def preset(self, chance: Chance, form: Form, *, preset: str = "") -> h.Node:
        return self.app.edit(preset=preset)
