"""Spells prepared, cast and learnt."""

from collections import Counter
from dataclasses import replace
from itertools import accumulate
from typing import Any

from rules.book.actions import Action, Aim
from rules.book.alignment import Alignment
from rules.book.reference.spells import Effect, Save, Spell
from rules.book.statuses.moments import Interrupted
from rules.engine import Chance, RulesError
from rules.engine.prose import counted
from rules.play.acting import begin, perform
from rules.play.character import casting
from rules.play.events import What
from rules.records.character import Prepared
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.app import Panel
from rules.ui.form import Form
from rules.ui.views.controls import menu, named
from rules.ui.views.events import sentences
from rules.ui.views.lines import warnings
from rules.ui.views.values import cell, shown

from .base import SheetBase, told
from .controls import button, heading, pair, rows, rule_mark, tiles
from .sums import Sums

MOST_AT_HAND = 8
"""In half rows. More would push the attacks off a phone's first screen."""


def _named(prepared: Prepared, spell: Spell) -> str:
    return f"{spell.title}, reversed" if prepared.reversed else spell.title


class SpellsTab(Panel[SheetBase]):
    def view(self) -> h.Node:
        sheet = self.app.sheet
        levels = range(1, len(sheet.slots) + 1)
        if not levels:
            return h.p["You have no spells at this level."]
        fillable = any(casting.free_slots(sheet, level) and casting.choices(sheet, level) for level in levels)
        return [
            h.p(".caption")["A full sleep brings back the spells that you have cast."],
            fillable and h.div(".buttons")[button(self.fill_slots, "Fill every free place")],
            h.div(".sheet-columns")[
                [self._spell_level(level) for level in levels],
                sheet.class_.keeps_spellbook and h.section[self._spellbook()],
                bool(sheet.missing_spells) and self._missing(),
            ],
        ]

    def at_hand(self) -> h.Node:
        """For the first tab, the highest first. A spent spell keeps its place, so that no button moves on a cast."""
        sheet = self.app.sheet
        levels = range(len(sheet.slots), 0, -1)
        prepared = [each for level in levels for each in casting.prepared_at(sheet, level)]
        copies = Counter((spell, each.reversed) for each, spell in prepared)
        found = [self._tile(spell, reversed, count) for (spell, reversed), count in copies.items()]
        widths = list(accumulate(1 + self._is_friendly(spell, reversed) for spell, reversed in copies))
        room = MOST_AT_HAND - 2 * any(width > MOST_AT_HAND for width in widths)  # The fold takes a row.
        fit = sum(width <= room for width in widths)
        first, more = found[:fit], found[fit:]
        return [
            tiles(first) if first else h.p["None is prepared. Choose some on the Spells tab."],
            bool(more) and h.details("#more-spells")[h.summary[counted(len(more), "more spell")], tiles(more)],
        ]

    def _tile(self, spell: Spell, reversed: bool, copies: int) -> h.Element:
        ready = Prepared(spell.id, reversed=reversed)
        name, left = _named(ready, spell), self.app.character.prepared.count(ready)
        pips = h.b(aria_hidden="true")["●" * left + "○" * (copies - left)]
        face = h.span[name if left else h.s[name], " ", h.small[pips, f" {left} left" if left else " spent"]]
        cast = button(self.cast, face, named(f"Cast {name}, {left} left"), spell=spell.id, reversed=reversed)
        tile = pair([cast, self._on_me(ready, spell)] if left else h.span[face], rule_mark(spell.id, name))
        return h.div(class_={"whole-row": self._is_friendly(spell, reversed)})[tile]

    def _is_friendly(self, spell: Spell, reversed: bool) -> bool:
        return self._action(spell, reversed).aim is Aim.FRIEND

    def _on_me(self, prepared: Prepared, spell: Spell) -> h.Node:
        name, reversed = named(f"On me {_named(prepared, spell)}"), prepared.reversed
        return self._is_friendly(spell, reversed) and do(
            self.cast, "On me", name, spell=spell.id, reversed=reversed, on_me=True
        )

    def _missing(self) -> h.Element:
        """The GM can still play them, so the sheet keeps count."""
        sheet = self.app.sheet
        missing, prepared = sheet.missing_spells, sheet.character.prepared

        def row(each: Prepared) -> h.Element:
            name, verb = (
                sheet.missing_name(each.spell) + ", reversed" * each.reversed,
                "Regain" if each.spent else "Cast",
            )
            which: dict[str, Any] = {"spell": each.spell, "reversed": each.reversed, "spent": each.spent}
            return h.div(".sheet-row")[
                h.span[[h.s[name], " ", h.small["spent"]] if each.spent else name],
                do(self.mark_missing, verb, named(f"{verb} {name}"), **which),
            ]

        idle = [id for id in missing if all(each.spell != id for each in prepared)]
        return h.section("#missing-spells")[
            heading("Not on this device"),
            h.p(".caption")["Ask the GM to share them. Until then, the places that they take are not counted above."],
            rows(
                [
                    *(row(each) for each in prepared if each.spell in missing),
                    *(h.div(".sheet-row")[h.span[sheet.missing_name(id), " ", h.small["not prepared"]]] for id in idle),
                ]
            ),
            h.div(".buttons")[button(self.forget_lacking, "Drop the spells that are missing")],
        ]

    @action
    def mark_missing(self, chance: Chance, form: Form, *, spell: str, reversed: bool, spent: bool) -> h.Node:
        """From spent to ready, or the other way."""
        if not spent:
            self.app.own.require_able()
        old = Prepared(spell, spent=spent, reversed=reversed)
        self._swap(old, replace(old, spent=not spent))
        return not spent and h.p[f"{self.app.sheet.missing_name(spell)} is spent. The GM says what it does."]

    @action
    def forget_lacking(self, chance: Chance, form: Form) -> h.Node:
        character, lacking = self.app.character, self.app.sheet.missing_spells
        spells = tuple(id for id in character.spells if id not in lacking)
        prepared = tuple(each for each in character.prepared if each.spell not in lacking)
        self.app.keep(replace(character, spells=spells, prepared=prepared))
        return h.p[f"{counted(len(lacking), 'spell')} dropped."]

    def _spell_level(self, level: int) -> h.Element:
        sheet, sums, name = self.app.sheet, self.app.panel(Sums), f"Level {level} spells"
        prepared, slots = casting.prepared_at(sheet, level), sheet.slots_at(level)
        left = sum(not each.spent for each, _ in prepared)
        return h.section(id=f"spells-{level}")[
            heading(f"Level {level}"),
            h.div(".sheet-row")[
                h.span[f"{left} ready, {len(prepared) - left} spent, {casting.free_slots(sheet, level)} free"],
                sums.opener(f"prepare/{level}", "Prepare", f"Prepare level {level} spells"),
                sums.number(slots, name, f"{slots.total} a day"),
            ],
            sums.sum(slots, name),
            sums.is_open(f"prepare/{level}") and self._preparing(level),
            rows([self._row(each, spell) for each, spell in prepared]),
        ]

    def _preparing(self, level: int) -> h.Element:
        def row(spell: Spell) -> h.Element:
            return h.div(".sheet-row")[
                h.span[shown(spell)],
                spell.reversible
                and button(
                    self.prepare, "Reversed", named(f"Add {spell.title} reversed"), spell=spell.id, reversed=True
                ),
                button(self.prepare, "Add", named(f"Add {spell.title}"), spell=spell.id),
            ]

        choices = [row(spell) for spell in casting.choices(self.app.sheet, level)]
        return h.div("#choices.panel")[rows(choices) if choices else h.p["Your book has no spell of this level."]]

    def _row(self, prepared: Prepared, spell: Spell) -> h.Element:
        id, name, reversed = spell.id, _named(prepared, spell), prepared.reversed
        if prepared.spent:
            regain = do(self.regain, "Regain", named(f"Regain {name}"), spell=id, reversed=reversed)
            return h.div(".sheet-row")[
                h.span[h.s[shown(spell)], " ", h.small["reversed, " * reversed + "spent"]], regain
            ]
        return h.div(".sheet-row")[
            h.span[shown(spell), reversed and h.small[" reversed"]],
            self._on_me(prepared, spell),
            do(self.cast, "Cast", named(f"Cast {name}"), spell=id, reversed=reversed),
            do(self.unprepare, "×", named(f"Put away {name}"), spell=id, reversed=reversed),
        ]

    def _spellbook(self) -> h.Node:
        sheet = self.app.sheet
        levels = range(1, len(sheet.slots) + 1)
        unknown = {
            spell.id: f"{level}: {spell.title}"
            for level in levels
            for spell in casting.class_list(sheet, level)
            if spell.id not in sheet.character.spells
        }
        known = {spell.id: spell.title for spell in sheet.spells}
        return [
            heading("Spellbook"),
            [h.p[h.b[f"Level {level}: "], shown(casting.noted(sheet, level))] for level in levels],
            bool(unknown)
            and h.form("#learn")[
                menu("A spell that you have found", "spell", "new-spell", unknown),
                h.div(".buttons")[do(self.learn, "Roll to learn it"), button(self.write_in, "Write it in")],
            ],
            bool(known)
            and h.details(id="lose-spell")[
                h.summary["Lose a spell"],
                h.form(".entry-row")[
                    menu("Spell", "spell", "old-spell", known),
                    do(self.strike_out, "Strike out", named("Strike out the spell")),
                ],
            ],
        ]

    def _spell(self, id: str) -> Spell:
        return self.campaign.find(Spell, id, "spell")

    def _picked(self, form: Form) -> Spell:
        return self._spell(form.text("spell", default=None))

    def _swap(self, old: Prepared, *new: Prepared) -> None:
        """Takes one prepared spell off the list, or puts another in its place."""
        prepared = list(self.app.character.prepared)
        if old not in prepared:
            raise RulesError("That spell is no longer as it was shown.")
        at = prepared.index(old)
        prepared[at : at + 1] = new
        self.app.keep(replace(self.app.character, prepared=tuple(prepared)))

    @action
    def prepare(self, chance: Chance, form: Form, *, spell: str, reversed: bool = False) -> h.Node:
        self.app.keep(casting.prepare(self.app.sheet, self._spell(spell), reversed=reversed))
        is_chaotic = self.app.character.alignment is Alignment.CHAOTIC
        is_barred = reversed and not self.app.sheet.class_.keeps_spellbook and not is_chaotic
        return is_barred and warnings(["A cleric must be Chaotic to reverse most spells. Ask the GM."])

    @action
    def fill_slots(self, chance: Chance, form: Form) -> h.Node:
        before = len(self.app.character.prepared)
        self.app.keep(casting.fill_slots(self.app.sheet))
        return h.p[f"{counted(len(self.app.character.prepared) - before, 'spell')} prepared."]

    @action
    def unprepare(self, chance: Chance, form: Form, *, spell: str, reversed: bool = False) -> h.Node:
        self._swap(Prepared(self._spell(spell).id, spent=False, reversed=reversed))
        return None

    @action
    def regain(self, chance: Chance, form: Form, *, spell: str, reversed: bool = False) -> h.Node:
        ready = Prepared(self._spell(spell).id, reversed=reversed)
        self._swap(replace(ready, spent=True), ready)
        return None

    @action
    def cast(self, chance: Chance, form: Form, *, spell: str, reversed: bool = False, on_me: bool = False) -> h.Node:
        """Those whom it is cast at are on other sheets, unless it is `on_me` or takes the caster in any case."""
        rule, own = self._spell(spell), self.app.own
        cast = self._action(rule, reversed)
        own.require_able()
        if on_me or cast.aim in (Aim.SELF, Aim.FRIENDS) or own.has(Interrupted):
            return self.app.kept(chance, *perform(chance, own, cast, [own]))
        change, _, cause, _ = begin(chance, own, cast, [])
        self.app.kept(chance, change)
        amount = cause.rolled[1] if cause.rolled else 0
        if entry := rule.entry(self.app.sheet.class_.id):
            chance.note(rule, f"Range: {entry.range}. Duration: {entry.duration}")
        if rule.save.rolled and not reversed:
            halved = f" ({amount // 2})" if rule.save is Save.HALF and amount else ""
            chance.note(rule, f"Save: {rule.save_summary.lower()}{halved}")
        effect = "healing" if rule.effect is Effect.HEAL and not reversed else "damage"
        besides = sentences([each for each in change.events if each.what is not What.CASTS])
        return told(chance, cast.name, [bool(amount) and f"{amount} {effect}", cell(rule.counting), besides])

    def _action(self, spell: Spell, reversed: bool) -> Action:
        return spell.action(self.app.sheet.level, self.app.character.class_id, reversed)

    @action
    def learn(self, chance: Chance, form: Form) -> h.Node:
        spell = self._picked(form)
        self.app.keep(casting.learn(chance, self.campaign, character=self.app.character, spell=spell))
        learnt = spell.id in self.app.character.spells
        return told(chance, "Learnt" if learnt else "Beyond you", spell.title, good=learnt)

    @action
    def write_in(self, chance: Chance, form: Form) -> h.Node:
        spell = self._picked(form)
        self.app.keep(casting.write_in(self.app.character, spell))
        return h.p[f"{spell.title} is in your book."]

    @action
    def strike_out(self, chance: Chance, form: Form) -> h.Node:
        spell = self._picked(form)
        self.app.keep(
            replace(self.app.character, spells=tuple(id for id in self.app.character.spells if id != spell.id))
        )
        return h.p[f"{spell.title} is out of your book."]
