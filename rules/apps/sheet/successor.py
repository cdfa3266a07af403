"""A dead character's heir, on the sheets of both."""

from dataclasses import replace

from rules.book.inheritance import Inheritance
from rules.engine import Chance, RulesError
from rules.engine.prose import counted
from rules.play.character.draft import Draft
from rules.play.character.making import roll_character, told_apart
from rules.play.character.sheet import Sheet
from rules.records.character import Character
from rules.saves import CHARACTER, journal, party, sharing
from rules.saves.draft import DRAFT
from rules.saves.succession import SUCCESSION, Succession, awaited, name_heir, require_unclaimed, succeed
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.app import Panel
from rules.ui.form import Form
from rules.ui.views.controls import menu, named
from rules.ui.views.lines import rule_link, warnings
from rules.ui.views.roster import sheet_path

from .base import SheetBase


class Successor(Panel[SheetBase]):
    def view(self) -> h.Node:
        own = self.app.character
        if not own.health.dead:
            return [self._claim(dead) for dead in awaited(self.store, own.id)]
        settled = self.store.peek(SUCCESSION, own.id)
        return h.section("#successor.panel", aria_label="A successor")[
            self._settled(settled) if settled and settled.account else self._choices()
        ]

    def _estate(self, dead: Character) -> h.Node:
        coins, tax = self.campaign[Inheritance].shared_out(dead.purse)
        items = counted(sum(each.count for each in dead.gear), "item")
        taxed = f", after a tax of {tax}" * bool(tax.count)
        return h.p[h.bdi[dead.name], " leaves ", rule_link(Inheritance.id, "an heir"), f" {items} and {coins}{taxed}."]

    def _choices(self) -> h.Node:
        members = party.ids(self.store)
        living = [each for each in self.store.all(CHARACTER) if not each.health.dead]
        heirs = {
            each.id: f"{each.name}, {'hireling' if each.hired else f'level {each.level}'}"
            for each in sorted(living, key=lambda each: (each.id not in members, each.name))
        }
        return [
            self._estate(self.app.character),
            h.div(".buttons")[
                do(self.heir_roll, "Roll a successor"),
                do(self.heir_build, "Finish your draft as the heir" if self.store.peek(DRAFT) else "Build one"),
            ],
            bool(heirs)
            and h.form("#heirs.entry-row")[
                menu("Or somebody in play", "heir", "heir", {"": "Choose…"} | heirs),
                do(self.heir_name, "Inherit", named("Inherit the purse and gear"), dead=self.app.character.id),
            ],
        ]

    def _settled(self, succession: Succession) -> h.Node:
        heir = self.store.peek(CHARACTER, succession.heir)
        return [
            h.p[succession.account],
            h.div(".buttons")[h.a(".button", href=f"site:{sheet_path(heir)}")["The heir's sheet"]] if heir else None,
        ]

    def _claim(self, dead: Character) -> h.Node:
        return h.section(".panel", id=f"estate-{dead.id}", aria_label="An inheritance")[
            self._estate(dead),
            h.div(".buttons")[
                do(
                    self.heir_name, "Take up the inheritance", {"class": "primary"}, dead=dead.id, heir=self.app.subject
                ),
                do(self.heir_decline, "Turn it down", dead=dead.id),
            ],
        ]

    def _found(self, id: str) -> Character:
        if character := self.store.get(CHARACTER, id):
            return character
        raise RulesError("That character is no longer on this device.")

    def _pass_on(self, dead: Character, heir: Character) -> h.Node:
        """And turns to the heir's sheet."""
        account = succeed(self.store, self.campaign, dead, heir)
        journal.record(self.store, self.campaign, journal.Kind.SUCCESSOR, account)
        self.app.params = {"id": heir.id, "tab": "gear"}
        self.app.keep(self._found(heir.id))
        was, now = (Sheet(each, self.campaign).move for each in (heir, self._found(heir.id)))
        slowed = f"With all that to carry, move falls from {was} to {now}. Spend or drop some of it."
        return [h.p[account, bool(dead.gear) and " The gear is packed, not worn."], warnings([slowed] * (now < was))]

    @action
    def heir_name(self, chance: Chance, form: Form, *, dead: str, heir: str = "") -> h.Node:
        if not heir:
            raise form.refusal("heir", "choose who inherits.")
        return self._pass_on(self._found(dead), self._found(heir))

    @action
    def heir_roll(self, chance: Chance, form: Form) -> h.Node:
        heir = replace(roll_character(chance, self.campaign), id=sharing.fresh_id(self.store))
        heir = told_apart(chance, self.campaign, heir, [self.app.character, *party.members(self.store)])
        return self._pass_on(self.app.character, heir)

    @action
    def heir_build(self, chance: Chance, form: Form) -> None:
        """The builder ends on the new character's sheet, where the inheritance then waits."""
        require_unclaimed(self.store, self.app.character)
        self.store.put(DRAFT, draft := self.store.get(DRAFT) or Draft(sharing.fresh_id(self.store)))
        name_heir(self.store, Succession(self.app.character.id, draft.character_id))
        self.app.goto = "table/new/"

    @action
    def heir_decline(self, chance: Chance, form: Form, *, dead: str) -> h.Node:
        require_unclaimed(self.store, character := self._found(dead))
        name_heir(self.store, Succession(dead, ""))
        return h.p["Another heir can be named on the sheet of ", h.bdi[character.name], "."]
