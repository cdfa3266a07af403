from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from rules.book.fatigue import Fatigue
from rules.book.outfit import Dress
from rules.book.travel.forecast import down_by_hour
from rules.book.travel.heat import Heat, HourlyChecks
from rules.book.travel.itinerary import ALL_DAY, MOST_HEXES, Day, Plan, Road, check_plan
from rules.book.travel.marcher import Strain
from rules.book.travel.mounts import Animal, Mounts
from rules.book.travel.notation import time_of_day
from rules.book.travel.pace import ForcedMarch, Gait, Hurrying, Travel
from rules.book.travel.terrain import Terrain, TerrainCosts
from rules.book.travel.traveller import Mode, Stowed, Traveller
from rules.engine import Chance, Odds, Option, Result, Rule, odds
from rules.engine.prose import counted, number, percent
from rules.ui import MaybeNumber, Number, PickOption, Tool, blaming
from rules.ui import markup as h
from rules.ui.travel_inputs import MOST_HIT_POINTS, ClockInput, ConstitutionDie, MarchingHours, SpansInput, rest_chips
from rules.ui.views.lines import verdict, warnings, working
from rules.ui.views.odds import chances
from rules.ui.views.travel import hour_strips


class Pace(Option):
    NORMAL = "normal", "Normal", "walk", "walking"
    HURRIED = "hurried", "Hurried", "hurry", "hurrying", "fast"


class Company(Option):
    """The slowest of the rest of the party."""

    NOBODY = "none", "Nobody slower"
    LIGHT = "light", "A walker, lightly dressed", "clothing", "foot"
    HEAVY = "heavy", "A walker in metal armour", "medium"
    HORSE = "horse", "A rider"
    MULE = "mule", "A mule"
    CART = "cart", "A cart"


class Trip(NamedTuple):
    traveller: Strain
    animal: Strain | None


class MarchTool(Tool[Trip]):
    name = "march"
    title = "A day's march"
    summary = "One day on the move, hour by hour, with the exact chance of collapse."
    rules: ClassVar[tuple[type[Rule], ...]] = (Heat, HourlyChecks, Fatigue, Travel, ForcedMarch, Hurrying)
    outcomes = {"collapses": "Collapses", "endures": "Endures"}

    terrain = PickOption("Terrain", Terrain.PLAINS)
    dress = PickOption("Wearing", Dress.LIGHT)
    con = PickOption("Constitution die", ConstitutionDie.PLAIN)
    hp = Number("Hit points", 13, high=MOST_HIT_POINTS)
    start = ClockInput("Set out at", 6)
    hours = MarchingHours("Hours on the move")
    rest = SpansInput("Rest in the shade", hint="none, or as 11-14", chips=rest_chips)
    pace = PickOption("Pace", Pace.NORMAL, more=True)
    hurry = SpansInput("Hurry only during", hint="as 6-8", more=True)
    mode = PickOption("Going", Mode.FOOT, more=True)
    animal_hp = MaybeNumber("Animal's hit points", low=1, high=MOST_HIT_POINTS, hint="usual", more=True)
    slowest = PickOption("Keeping pace with", Company.NOBODY, more=True)
    armour = PickOption("Armour is", Stowed.WORN, more=True)
    fatigue = Number("Fatigue already", 0, high=MOST_HIT_POINTS, more=True)
    constitution = Number("Constitution left, where it counts", 10, high=25, more=True)

    @cached_property
    def traveller(self) -> Traveller:
        return Traveller(
            self.campaign,
            hit_points=self.hp,
            die=self.con.dice,
            dress=self.dress,
            mode=self.mode,
            stowed=self.armour,
            constitution=self.constitution,
        )

    @cached_property
    def animal(self) -> Animal | None:
        return None if self.mode is Mode.FOOT else Animal(self.campaign, self.mode, self.animal_hp)

    @property
    def gaits(self) -> list[Gait]:
        return [self.traveller.gait, *([] if self.slowest is Company.NOBODY else [Gait(self.slowest)])]

    @property
    def plan(self) -> Plan:
        hurried = self.hurry or (ALL_DAY if self.pace is Pace.HURRIED else frozenset())
        plan = Plan(self.start, self.hours, self.rest, hurried)
        with blaming(MarchTool.hours, MarchTool.rest):
            check_plan(plan)
        return plan

    @cached_property
    def days(self) -> tuple[Day, ...]:
        return (Road(self.campaign, [self.terrain] * MOST_HEXES, self.gaits).day(self.plan),)

    def procedure(self, chance: Chance) -> Trip:
        strain = self.traveller.journey(chance, self.days, Strain(self.fatigue))
        if self.animal is None:
            return Trip(strain, None)
        chance.note(self.campaign[Mounts], f"{self.animal.name}, over the whole way")
        return Trip(strain, self.animal.journey(chance, self.days))

    def _named(self, strain: Strain) -> str:
        collapses, lasts = self.outcomes
        return collapses if self.traveller.is_down(strain) else lasts

    def outcome(self, value: Trip) -> str:
        return self._named(value.traveller)

    def odds(self) -> Odds[str]:
        start = Strain(self.fatigue)
        return odds(lambda chance, _: self.traveller.journey(chance, self.days, start), self.campaign).map(self._named)

    def _founders(self, animal: Animal) -> Odds[bool]:
        return odds(lambda chance, _: animal.journey(chance, self.days), self.campaign).map(animal.is_down)

    @property
    def _hexes(self) -> Fraction:
        return self.days[0].hours[-1].paid / self.campaign[TerrainCosts].cost(self.terrain)

    def distance(self) -> dict[str, Any]:
        """The facts that no die changes."""
        return {"hexes": float(self._hexes)}

    def headline(self) -> tuple[str, str]:
        miles = counted(self._hexes * self.campaign[Travel].hex_miles, "mile")
        return counted(self._hexes, "hex", "hexes"), f" ({miles}), making camp at {time_of_day(self.days[0].ends)}."

    def facts(self, result: Result[Trip]) -> dict[str, Any]:
        facts = self.distance() | {"fatigue": result.outcome.traveller.toll}
        if self.animal and result.outcome.animal:
            facts["animal"] = {
                "damage": result.outcome.animal.toll,
                "foundered": self.animal.is_down(result.outcome.animal),
                "chance": str(self._founders(self.animal)[True]),
            }
        return facts

    def warnings(self) -> list[str]:
        if self.traveller.is_down(Strain(self.fatigue)):
            return ["With that much Fatigue the traveller is unconscious before setting out."]
        return [] if self.traveller.bears else ["With no hit points left, the first failed check is a collapse."]

    def remarks(self, result: Result[Trip] | None) -> list[str]:
        remarks = ["".join(self.headline()), *self.warnings()]
        if self.animal:
            remarks.append(f"{self.animal.name}'s chance of foundering: {percent(self._founders(self.animal)[True])}")
        return remarks

    def roll_view(self, result: Result[Trip], odds: Odds[Any] | None) -> h.Node:
        strain, beast = result.outcome
        foundered = self.animal and beast and self.animal.is_down(beast) and f" {self.animal.name} founders."
        good = not (self.traveller.is_down(strain) or foundered)
        detail = [f"With {number(strain.toll) if strain.toll else 'no'} Fatigue.", foundered or None]
        return [verdict(self.outcomes[self._named(strain)], detail, good=good), working(result.lines)]

    def odds_view(self, odds: Odds[Any] | None) -> h.Node:
        assert odds is not None
        bold, rest = self.headline()
        down = down_by_hour(self.traveller, self.days, Strain(self.fatigue)) if odds.exact else None
        return [
            h.p(".reading")[h.b[bold], rest],
            warnings(self.warnings()),
            chances(odds, self.outcomes),
            self.animal is not None and chances(self._founders(self.animal), {True: f"{self.animal.name} founders"}),
            not self.campaign[Heat].active and h.p(".aside")["Heat is switched off at this table."],
            hour_strips(self.traveller, self.days, down),
        ]
