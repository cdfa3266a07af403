"""One setting: its control, where its value came from, and its ties to other settings."""

from collections.abc import Mapping
from typing import Any

from rules.book.classes import CharacterClass
from rules.engine import Campaign, Chance, Dice, Layer, Option, RulesError, Setting
from rules.engine.errors import unknown
from rules.engine.setting import written
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.app import Panel
from rules.ui.form import Form
from rules.ui.views.campaign import setting_value
from rules.ui.views.controls import pressed
from rules.ui.views.lines import warnings

from . import dependencies
from .base import SettingsBase


def _layer(id: str, campaign: Campaign, own: Campaign) -> str:
    layer = campaign.layer(id)
    if layer is Layer.CHOICE:
        return "Your choice" if id in own.choices else "This edition's"
    return f"{campaign.book.presets[campaign.preset or ''].title} preset" if layer is Layer.PRESET else "Default"


class SettingRow(Panel[SettingsBase]):
    def view(self, id: str, line: str = "") -> h.Element:
        campaign, own, edition = self.app.campaign, self.app.own, self.app.edition
        setting, rule = campaign.book.settings[id], campaign.rule(id.partition(".")[0])
        value = campaign.value(id, setting)
        inherited = edition.choices.get(id, setting.presets.get(campaign.preset or "", setting.default))
        is_switch = setting.name == "on"
        label = rule.title if is_switch and isinstance(rule, CharacterClass) else setting.label
        notes = [line, dependencies.consequences(campaign.book, id) if setting.main else ""]
        if is_switch and rule.needs:
            notes.append(f"Needs {' and '.join(other.title for other in rule.needs)}.")
        if not isinstance(value, bool | Option):
            notes.append(f"{'Totals from' if isinstance(value, Dice) else 'From'} {setting.low} to {setting.high}.")
        cautions = [
            *dependencies.why_idle(rule, id),
            *([*rule.clashes(), *rule.cautions()] if is_switch and rule.active else ()),
        ]
        reset = f"Reset to {setting_value(inherited)}"
        return h.div(id=f"setting-{id}", class_={"setting": True, "chosen": id in own.choices})[
            h.p(".what")[
                h.a(id=f"label-{id}", href=f"rule:{rule.id}")[label], " ", h.span(".layer")[_layer(id, campaign, own)]
            ],
            self._control(id, setting, value, inherited),
            any(notes) and h.p(".aside")[" ".join(filter(None, notes))],
            warnings(cautions),
            id in own.choices and do(self.set, reset, {"class": "reset", "aria-label": f"{label}: {reset}"}, id=id),
        ]

    def _control(self, id: str, setting: Setting[Any], value: object, inherited: object) -> h.Node:
        labelled = {"aria-labelledby": f"label-{id}"}
        if isinstance(value, bool):
            state = {"role": "switch", "aria-checked": str(value).lower(), "class": "switch"}
            return do(self.set, setting_value(value), labelled | state, id=id, value=str(not value))
        if isinstance(value, Option):
            return h.div(".buttons", labelled, role="group")[
                [do(self.set, each.label, pressed(each is value), id=id, value=each) for each in type(value)]
            ]
        is_count = isinstance(value, int) and setting.low >= 0
        return h.form(data_do=self.set.name, autocomplete="off")[
            h.input(type="hidden", name="id", value=id),
            h.input(
                labelled,
                id=f"value-{id}",
                name="value",
                value=str(written(value)),
                placeholder=str(written(inherited)),
                inputmode="numeric" if is_count else None,
                autocapitalize="off",
            ),
        ]

    def _without(self, id: str) -> Mapping[str, object]:
        return {other: value for other, value in self.app.own.choices.items() if other != id}

    @action
    def set(self, chance: Chance, form: Form, *, id: str, value: str = "") -> h.Node:
        """A blank value is a reset."""
        if (setting := self.app.campaign.book.settings.get(id)) is None:
            raise unknown("setting", id, self.app.campaign.book.settings)
        if not value:
            return self.app.edit(choices=self._without(id))
        try:
            chosen = setting.read(value)
        except RulesError as error:
            raise RulesError(f"{setting.label}: {error}") from None
        # A choice that agrees with the book is worth its place in the link only if a preset could move it.
        is_idle = not setting.presets and chosen == self.app.edition.value(id, setting)
        return self.app.edit(choices={**self._without(id), **({} if is_idle else {id: chosen})})
