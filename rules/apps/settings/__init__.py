"""The settings page. It edits the campaign that the device plays, and asks before it edits one that is only visited."""

from collections.abc import Mapping

from rules.engine import Campaign, Chance, campaign_link
from rules.ui import markup as h
from rules.ui.actions import Handler, do
from rules.ui.form import Form
from rules.ui.views.campaign import mark, title

from .base import SettingsBase
from .file import CampaignFile
from .kept import KeptCampaigns
from .main_switches import groups
from .more import MoreSettings
from .naming import Naming
from .opening import Opening
from .presets import Presets
from .row import SettingRow
from .share import Share

_EDITS: Mapping[str, Handler[...]] = {each.name: each for each in (Naming.rename, Presets.preset, SettingRow.set)}


class Settings(SettingsBase):
    name = "settings"
    panels = (KeptCampaigns, Naming, Presets, SettingRow, Opening, MoreSettings, CampaignFile)

    def act(self, name: str, chance: Chance, form: Form) -> h.Node:
        playing = self.playing
        if name in _EDITS and playing and self.id_of(playing) != self.id_of(self.campaign) and not form.flag("switch"):
            return self._question(_EDITS[name], form, playing)
        return super().act(name, chance, form)

    def _question(self, edit: Handler[...], form: Form, playing: Campaign) -> h.Node:
        here, mine = (
            f"“{title(each)}” ({mark(campaign_link.own(each, self.edition))})" for each in (self.campaign, playing)
        )
        own = campaign_link.query(campaign_link.own(playing, self.edition)) or "preset="
        return [
            h.p[f"Nothing has changed yet. You are visiting {here}, and this device plays {mine}. Switch to this one?"],
            h.div(".buttons")[
                do(edit, "Switch, and change it", **form.fields | {"switch": "on"}),
                h.a(".button", href=f"site:table/settings/?{own}")["Keep mine"],
            ],
        ]

    def view(self) -> h.Node:
        row = self.panel(SettingRow).view
        return [
            self.panel(KeptCampaigns).view(),
            self.panel(Naming).view(),
            self.panel(Presets).view(),
            [
                h.section(id=f"group-{i}")[h.h2[group], [row(id, line) for id, line in lines.items()]]
                for i, (group, lines) in enumerate(groups(self.campaign.book).items())
            ],
            self.panel(Share).view(),
            self.panel(MoreSettings).view(),
            self.panel(CampaignFile).view(),
        ]
