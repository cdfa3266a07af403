"""What the parts of the settings page share: the campaign on screen, the device's, and changing them."""

from contextlib import suppress
from functools import cached_property
from typing import Any
from urllib.parse import parse_qsl

from rules.engine import Campaign, RulesError, campaign_link
from rules.saves.campaign import CAMPAIGN, IN_USE, kept, take_up
from rules.saves.store import key
from rules.ui import markup as h
from rules.ui.app import App
from rules.ui.views.campaign import clashes, title
from rules.ui.views.lines import warnings


class SettingsBase(App):
    @cached_property
    def own(self) -> Campaign:
        return campaign_link.own(self.campaign, self.edition)

    @cached_property
    def playing(self) -> Campaign | None:
        """The device's campaign, if it has chosen one that this book can read."""
        if in_use := self.store.peek(IN_USE):
            with suppress(RulesError):
                return campaign_link.read(parse_qsl(in_use.query), self.edition)
        return None

    def id_of(self, campaign: Campaign) -> str:
        return campaign_link.fingerprint(campaign_link.own(campaign, self.edition))

    def play(self, campaign: Campaign) -> h.Node:
        """Keeps a campaign beside the others, and makes it the device's."""
        self.campaign, self.own = campaign, campaign_link.own(campaign, self.edition)
        take_up(self.store, self.own)
        return warnings(clashes(campaign))

    def edit(self, **changes: Any) -> h.Node:
        """Replaces the campaign with one that has another `name`, `preset` or `choices`."""
        fields = self.own.written() | changes
        edited = self.edition.changed(fields.pop("choices"), **fields)
        self.store.remove(key(CAMPAIGN, kept(self.own).id))
        return self.play(edited)

    def switched(self, campaign: Campaign) -> h.Node:
        return [h.p[f"This device now plays “{title(campaign)}”."], self.play(campaign)]
