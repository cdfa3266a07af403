"""Who travels, and how."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from rules.book.abilities import Ability, Grade
from rules.book.equipment.armour import Armour
from rules.book.equipment.encumbrance import Encumbrance
from rules.book.outfit import Dress
from rules.book.travel.itinerary import MOST_TRAVELLERS
from rules.book.travel.traveller import Mode, Stowed
from rules.engine import Chance, RulesError
from rules.play.applying import Change
from rules.play.character.sheet import Sheet
from rules.play.overruling import overrule
from rules.play.trek.caravan import Wayfarer, animals
from rules.play.trek.narrator import spoken
from rules.records.character import LONGEST_NAME
from rules.records.trek import Member, QuickRow
from rules.saves import CHARACTER, party
from rules.ui import Input
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.app import Panel
from rules.ui.form import Form
from rules.ui.travel_inputs import ConstitutionDie
from rules.ui.views.controls import menu, named, pressed

from . import fields
from .base import TrekBase

MOST_BUTTONS = 8


def going(each: Wayfarer) -> str:
    """Such as "CON d6, light armour on an animal, on foot"."""
    packed = {Stowed.WORN: "", Stowed.PACK: " packed", Stowed.ANIMAL: " on an animal"}[each.member.armour]
    dress = each.dress.label.lower() + packed * (each.dress is not Dress.CLOTHING)
    return (
        f"CON {spoken(each.check_die)}, {dress}, {'carried' if each.member.carried else each.member.mode.label.lower()}"
    )


def _burden(each: Wayfarer) -> str:
    """What its load does to a character who walks, without any armour that an animal carries."""
    character, campaign = each.creature.character, each.creature.campaign
    if not (character and each.is_afoot and each.member.mode is Mode.FOOT):
        return ""
    sheet, rule = Sheet(character, campaign), campaign[Encumbrance]
    if each.member.armour is Stowed.ANIMAL:
        suits = [suit for suit, _ in sheet.ready(Armour)]
        sheet = Sheet(replace(character, gear=tuple(it for it in character.gear if it not in suits)), campaign)
    pounds, strength = sheet.load.total, sheet.scores[Ability.STR]
    if max(sheet.move, rule.move(pounds, strength)) >= rule.move(0, strength):
        return ""
    effect = f"is slowed to move {sheet.move}" if sheet.move else "cannot move"
    return f"{each.name} carries {pounds:,} lb and {effect}."


def burdens(party: Sequence[Wayfarer]) -> list[str]:
    """A warning, or none. The rules of travel go by armour alone, so nothing more comes of a load."""
    found = " ".join(filter(None, map(_burden, party)))
    return [f"{found} The trek's pace counts armour but not load, so ask the GM."] * bool(found)


class TravellersPanel(Panel[TrekBase]):
    def _make_room(self) -> None:
        if len(self.app.party) >= MOST_TRAVELLERS:
            raise RulesError(f"A trek is limited to {MOST_TRAVELLERS} travellers.")

    def _row(self, form: Form, unnamed: str) -> QuickRow:
        name = " ".join(form.text(fields.NAME.key, most=LONGEST_NAME).split()) or unnamed
        grade = Grade[self.app.read(fields.CON, form).name]
        return QuickRow(name, self.app.read(fields.HIT_POINTS, form), grade, self.app.read(fields.DRESS, form))

    @action
    def add_row(self, chance: Chance, form: Form) -> None:
        self._make_room()
        taken = {each.member.id for each in self.app.party}
        number = next(n for n in count(1) if f"row-{n}" not in taken)
        row = self._row(form, f"Traveller {number}")
        member = Member(f"row-{number}", row, self.app.read(fields.MODE, form))
        self.app.keep(wayfarers=[*self.app.party, Wayfarer.of_row(member, row, self.campaign)])

    @action
    def bring(self, chance: Chance, form: Form, *, who: str = "") -> None:
        """Puts a saved character into the party. `who` comes from the button, or from the menu beside it."""
        if not who:
            raise RulesError("Choose whom to bring.")
        self._make_room()
        if not (character := self.store.get(CHARACTER, who)):
            raise RulesError("That character is no longer saved here.")
        if character.health.dead:
            raise RulesError(f"{character.name} is dead.")
        party.join(self.store, who)
        del self.app.party

    @action
    def leave(self, chance: Chance, form: Form, *, who: str) -> str:
        leaver = self.app.who(who)
        if not leaver.member.row:
            party.leave(self.store, leaver.member.id)
        self.app.keep(wayfarers=[each for each in self.app.party if each is not leaver])
        return f"{leaver.name} leaves the party."

    @action
    def change(self, chance: Chance, form: Form, *, who: str) -> None:
        """Sets how somebody travels, and overrules their hit points and Fatigue."""
        each = self.app.who(who)
        was = each.condition.hit_points
        if each.member.row and any(field.key in form for field in (fields.NAME, fields.HIT_POINTS, fields.DRESS)):
            row = each.creature.written(self._row(form, each.name))
            each = Wayfarer.of_row(replace(each.member, row=row), row, self.campaign)
        now, fatigue = self.app.read(fields.HIT_POINTS_NOW, form), self.app.read(fields.FATIGUE, form)
        if now not in (None, was) and (now or 0) > (full := each.condition.body.hit_points):
            raise RulesError(f"{each.name} has only {full} hit points when whole.")
        ruled = overrule(Change(chance, each.creature), hit_points=None if now == was else now, fatigue=fatigue)
        each = each.with_creature(ruled.creature)
        mode, animal = self.app.read(fields.MODE, form), self.app.read(fields.ANIMAL, form)
        if (mode, animal) != (each.member.mode, each.member.animal_hit_points):
            each = each.changed(mode=mode, animal_hit_points=animal, animal_damage=0, animal_shrunk=0)
        self.app.keep_one(each.changed(armour=self.app.read(fields.ARMOUR, form)))

    @action
    def stow(self, chance: Chance, form: Form, *, who: str = "", armour: Stowed = Stowed.WORN) -> None:
        """Moves one traveller's armour, or with nobody named, everybody's."""
        if who:
            return self.app.keep_one(self.app.who(who).changed(armour=armour))
        armoured = {each.member.id for each in self.app.party if each.dress is not Dress.CLOTHING}
        self.app.keep(
            wayfarers=[
                each.changed(armour=armour if each.member.id in armoured else Stowed.WORN) for each in self.app.party
            ]
        )

    def animal_lines(self) -> dict[str, str]:
        damage = {each.member.id: each.member.animal_damage for each in self.app.party}
        return {
            id: f"{animal.name}: {max(animal.hit_points - damage[id], 0)} of {animal.hit_points} hp"
            for id, animal in animals(self.app.party).items()
        }

    def change_form(self, each: Wayfarer, *, health: bool = True) -> h.Element:
        member = each.member
        values: dict[Input[Any], object] = {}
        if row := member.row:
            con = ConstitutionDie[row.constitution.name]
            values = {
                fields.NAME: row.name,
                fields.HIT_POINTS: row.hit_points,
                fields.CON: con,
                fields.DRESS: row.dress,
            }
        values |= {fields.MODE: member.mode, fields.ARMOUR: member.armour}
        if member.mode is not Mode.FOOT:
            values[fields.ANIMAL] = member.animal_hit_points
        if health:
            values |= {fields.HIT_POINTS_NOW: each.condition.hit_points, fields.FATIGUE: each.health.fatigue}
        return h.form[
            h.div(".fields")[self.app.drawn(f"trek-{member.id}", values)],
            h.div(".buttons")[
                do(self.change, "Save", who=member.id),
                do(self.leave, "Leave behind", named(f"Leave behind {each.name}"), who=member.id),
            ],
        ]

    def mule_switch(self) -> h.Node:
        armoured = [each for each in self.app.party if each.dress is not Dress.CLOTHING]
        packed = all(each.member.armour is Stowed.ANIMAL for each in armoured)
        return bool(armoured) and do(
            self.stow, "Armour on the mule", pressed(packed), armour=Stowed.WORN if packed else Stowed.ANIMAL
        )

    def armour_button(self, each: Wayfarer) -> h.Node:
        worn = each.member.armour is Stowed.WORN
        label, where = ("Strip armour", Stowed.PACK) if worn else ("Wear armour", Stowed.WORN)
        return each.dress is not Dress.CLOTHING and do(self.stow, label, who=each.member.id, armour=where)

    def _bringing(self, names: dict[str, str]) -> h.Element:
        if len(names) <= MOST_BUTTONS:
            return h.div(".buttons")[[do(self.bring, f"Bring {name}", who=id) for id, name in names.items()]]
        in_order = {"": "Choose…"} | dict(sorted(names.items(), key=lambda each: each[1].casefold()))
        return h.form("#trek-bring.fields")[
            menu("Saved on this device", "who", "trek-absent", in_order), do(self.bring, "Bring")
        ]

    def recruiting(self) -> h.Node:
        """The living characters who are not in the party, and the form for a quick row."""
        present = {each.member.id for each in self.app.party}
        absent = [
            each
            for id in self.store.ids(CHARACTER)
            if id not in present and (each := self.store.get(CHARACTER, id)) and not each.health.dead
        ]
        inputs: list[Input[Any]] = [fields.NAME, fields.HIT_POINTS, fields.CON, fields.DRESS, fields.MODE]
        return [
            bool(absent) and self._bringing({each.id: each.name for each in absent}),
            h.details(id="trek-add", open=not (absent or self.app.party))[
                h.summary["Add a traveller with no sheet"],
                h.form[
                    h.div(".fields")[
                        self.app.drawn("trek-new", {each: each.accept(None, self.campaign) for each in inputs})
                    ],
                    h.div(".buttons")[do(self.add_row, "Add traveller")],
                ],
            ],
        ]
