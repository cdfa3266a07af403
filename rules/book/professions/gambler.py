from ..abilities import Ability
from ..downtime import Wages, Yield
from ..skills import Skill
from . import Profession


class Gambler(Profession):
    id = "gambler"
    title = "Gambler"
    words = ("cards", "card sharp")
    text = """
        Add {bonus:+} in any game of chance. In a large town you can [live by the tables](rule:gambling), most weeks.

        You need {requirements}.
    """

    requires = {Ability.INT: 9}
    skills = (Skill.GAMBLING,)


class Gambling(Wages):
    id = "gambling"
    title = "Gambling"
    words = ("gamble", "debt", "winnings")
    text = """
        A week at the tables wins a [gambler](rule:gambler) {dice} sp, so a bad week costs you money. You need a town
        of {least_town} people or more.
    """
    ruling = """
        Your profession bonus does not add to this roll, and a smaller town has no game worth the name. Settle up when
        you leave: a loss that your purse cannot cover is a debt.
    """

    trade = Gambler
    least_town = 2_000
    strict = True
    asks = ("purse",)
    yields = Yield(1, 100, plus=-20)
