"""The campaigns kept on this device, and switching between them."""

from rules.engine import Chance, RulesError, campaign_link
from rules.saves.campaign import CAMPAIGN, KeptCampaign
from rules.saves.store import key
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.app import Panel
from rules.ui.form import Form
from rules.ui.views.campaign import mark, title
from rules.ui.views.controls import pressed

from .base import SettingsBase


class KeptCampaigns(Panel[SettingsBase]):
    def view(self) -> h.Node:
        own, edition = self.app.own, self.app.edition
        current = campaign_link.fingerprint(own)

        def entry(record: KeptCampaign) -> h.Element:
            try:
                campaign = record.over(edition)
            except RulesError as error:
                name = record.name or "A campaign"
                label: h.Node = [name, " ", h.small[f"{error} Tap to play the rest of it."]]
                choose = do(self.mend, label, id=record.id)
            else:
                name = title(campaign)
                label = [name, " ", h.small[mark(campaign_link.own(campaign, edition))]]
                choose = do(self.switch, label, pressed(record.id == current), id=record.id)
            return h.div(".buttons")[choose, do(self.forget, "Forget", {"aria-label": f"Forget {name}"}, id=record.id)]

        records = sorted(self.store.all(CAMPAIGN), key=lambda each: each.name.casefold())
        is_plain = not campaign_link.query(own)
        plain: h.Node = [self._printed("The"), " ", h.small["or the start of a new campaign"]]
        return h.details("#kept-campaigns", open="switch" in self.app.params)[
            h.summary[f"Switch campaign ({len(records)} kept on this device)"],
            map(entry, records),
            h.div(".buttons")[do(self.switch, plain, pressed(is_plain))],
        ]

    def _printed(self, the: str) -> str:
        """The book as it was built, which may be a GM's own edition."""
        edition = self.app.edition
        if edition.name:
            return f"“{edition.name}” as published"
        return f"{the} book as published" if edition.preset or edition.choices else f"{the} plain book"

    @action
    def switch(self, chance: Chance, form: Form, *, id: str = "") -> h.Node:
        """To a kept campaign; without an id, to the plain book, where a new campaign starts."""
        if not id:
            return [h.p[f"This device now plays {self._printed('the')}."], self.app.play(self.app.edition)]
        if (record := self.store.get(CAMPAIGN, id)) is None:
            raise RulesError("That campaign is no longer kept here.")
        return self.app.switched(record.over(self.app.edition))

    @action
    def mend(self, chance: Chance, form: Form, *, id: str) -> h.Node:
        """Plays what this book can still read of a kept campaign. The record stays as it is."""
        if (record := self.store.get(CAMPAIGN, id)) is None:
            raise RulesError("That campaign is no longer kept here.")
        preset = record.preset if record.preset in self.app.edition.book.presets else None
        campaign, dropped = self.app.edition.changed(preset=preset, name=record.name), []
        for setting, value in record.choices.items():
            try:
                campaign = campaign.changed({setting: value})
            except RulesError as error:
                dropped.append(h.p[f"Left out: {error}"])
        return [self.app.switched(campaign), dropped]

    @action
    def forget(self, chance: Chance, form: Form, *, id: str) -> h.Node:
        self.store.remove(key(CAMPAIGN, id))
        if id == self.app.id_of(self.app.playing or self.app.campaign):
            self.app.play(self.app.edition)
        return h.p["Forgotten. Its link still works."]
