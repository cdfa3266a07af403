"""What every tab of the sheet needs: the character, and ways to keep it and what is open."""

from dataclasses import replace
from functools import cached_property
from urllib.parse import urlencode

from rules.engine import Chance, RulesError
from rules.play.applying import Change
from rules.play.character.belongings import with_spares_packed
from rules.play.character.sheet import Sheet, with_spell_names
from rules.play.creature import Creature
from rules.records.character import Character
from rules.saves import CHARACTER
from rules.ui import markup as h
from rules.ui.app import lines_of
from rules.ui.creature.app import CreatureApp, outcome_view
from rules.ui.importing import ImportingApp
from rules.ui.views.lines import for_players, verdict, working


def told(chance: Chance, headline: h.Node, detail: h.Node = None, *, good: bool | None = None) -> h.Node:
    return [verdict(headline, detail, good=good), bool(lines_of(chance)) and working(for_players(lines_of(chance)))]


class SheetBase(CreatureApp, ImportingApp):
    @cached_property
    def found(self) -> Character | None:
        """Whoever the address names, or else the last to be changed, who then goes into the address."""
        if "id" in self.params:
            character = self.store.get(CHARACTER, self.params["id"])
        elif character := max(self.store.all(CHARACTER), key=lambda each: each.changed, default=None):
            self.params["id"] = character.id
        return character and with_spares_packed(character)

    def reread_characters(self) -> None:
        for name in ("found", "sheet", "own"):
            vars(self).pop(name, None)

    def show_own(self, id: str) -> None:
        self.params["id"] = id
        self.reread_characters()

    @property
    def subject(self) -> str:
        return self.found.id if self.found else ""

    @property
    def roller(self) -> str:
        return self.found.name if self.found else ""

    @property
    def character(self) -> Character:
        if self.found is None:
            raise RulesError("That character is no longer on this device.")
        return self.found

    @property
    def facts(self) -> Character:
        """Without the time of the last change, which the store sets after the view has its character."""
        return replace(self.character, changed=0)

    @cached_property
    def sheet(self) -> Sheet:
        return Sheet(self.character, self.campaign)

    @cached_property
    def own(self) -> Creature:
        return Creature.of_character(self.campaign, self.character)

    def creature(self, id: str) -> Creature:
        if id != self.character.id:
            raise RulesError("That button is from another character's sheet.")
        return self.own

    def kept(self, chance: Chance, *changes: Change) -> h.Node:
        self.keep(changes[0].creature.character or self.character)
        return outcome_view(changes, for_players(lines_of(chance)), named=False)

    @property
    def share_link(self) -> str:
        return f"site:table/characters/?{urlencode({'share': self.character.id})}"

    def keep(self, character: Character) -> None:
        self.store.put(CHARACTER, character := with_spell_names(self.campaign, character))
        self.found, self.sheet = character, Sheet(character, self.campaign)
        self.own = Creature.of_character(self.campaign, character)

    def remember(self, **params: str) -> None:
        """Keeps what is open or chosen in the address. A blank is forgotten."""
        self.params = {name: value for name, value in (self.params | params).items() if value}
