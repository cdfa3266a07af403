from rules.book.combat.brawling import Dazed
from rules.book.combat.rounds import Combatant, Initiative, UnarmedInitiative, initiative
from rules.book.talents.knacks import FastDraw
from rules.engine import Chance
from rules.ui import Number, Toggle, Tool

PARTY, FOES = "Party", "Foes"


class InitiativeTool(Tool[str]):
    name = "initiative"
    title = "Initiative"
    summary = "Who acts first this round, with the penalties for empty hands and a ringing head."
    rules = (Initiative, UnarmedInitiative, Dazed)
    outcomes = {"party": "The party acts first", "tie": "Both act at once", "foes": "The foes act first"}

    unarmed = Toggle("Party is unarmed", needs=UnarmedInitiative.id)
    foes_unarmed = Toggle("Foes are unarmed", needs=UnarmedInitiative.id)
    dazed = Toggle("Party is all dazed", more=True, needs=Dazed.id)
    foes_dazed = Toggle("Foes are all dazed", more=True, needs=Dazed.id)
    fast_draw = Toggle("Party has a fast draw, first round", more=True, needs=FastDraw.id)
    foes_fast_draw = Toggle("Foes have a fast draw, first round", more=True, needs=FastDraw.id)
    party = Number("How many in the party, if each rolls", 1, low=1, high=12, more=True)
    foes = Number("How many foes, if each rolls", 1, low=1, high=12, more=True)

    def _side(self, name: str, number: int, unarmed: bool, dazed: bool, fast_draw: bool) -> list[Combatant]:
        each_rolls = self.campaign[Initiative].individual and number > 1
        names = [f"{name} {i + 1}" for i in range(number)] if each_rolls else [name]
        return [Combatant(each, not unarmed, dazed, fast_draw and each == names[0]) for each in names]

    def procedure(self, chance: Chance) -> str:
        sides = {
            PARTY: self._side(PARTY, self.party, self.unarmed, self.dazed, self.fast_draw),
            FOES: self._side(FOES, self.foes, self.foes_unarmed, self.foes_dazed, self.foes_fast_draw),
        }
        order = initiative(chance, self.campaign, sides=sides, first_round=True)
        if len(sides[PARTY]) > 1 or len(sides[FOES]) > 1:
            chance.note(self.campaign[Initiative], "Order: " + ", then ".join(" and ".join(each) for each in order))
        first = [side for side, members in sides.items() if any(who.name in order[0] for who in members)]
        return "tie" if len(first) > 1 else first[0].lower()
