from dataclasses import replace
from typing import Any

from rules.book.abilities import Method
from rules.book.armour_class import both_ways
from rules.book.classes import CharacterClass
from rules.book.classes.overview import Classes
from rules.book.making import Making
from rules.book.races import Race
from rules.engine import Chance, Odds, Result
from rules.play.character.making import roll_character
from rules.play.character.sheet import Sheet
from rules.records.character import LONGEST_NAME, Character
from rules.saves import sharing, write_character
from rules.ui import Number, PickOption, PickRule, Text, Tool, blaming
from rules.ui import markup as h
from rules.ui.views.lines import working
from rules.ui.views.sheet import sheet_view, stat_block


class Name(Text):
    most_characters = LONGEST_NAME


class CharacterTool(Tool[Character]):
    name = "character"
    title = "Roll a character"
    summary = "A legal, named and equipped character in one tap, with the sums shown."
    action = "Roll a character"
    rules = (Making, Classes)

    class_ = PickRule("Class", CharacterClass, key="class", hint="Any")
    race = PickRule("Race", Race, hint="Any")
    level = Number("Level", 1, low=1, high=CharacterClass.top_level)
    called = Name("Name", key="name", hint="rolled", more=True)
    abilities = PickOption("Abilities", Method.EITHER, more=True)

    def procedure(self, chance: Chance) -> Character:
        with blaming(CharacterTool.abilities if self.campaign.active(CharacterClass) else CharacterTool.class_):
            return roll_character(
                chance,
                self.campaign,
                class_=self.class_,
                race=self.race,
                level=self.level,
                name=self.called,
                method=self.abilities,
            )

    def roll(self, seed: int) -> Result[Character]:
        """Without the generator's own whims, such as which name: their faces mean nothing to a player."""
        result = super().roll(seed)
        return replace(result, lines=tuple(line for line in result.lines if line.rule != Making.id))

    def outcome(self, value: Character) -> str:
        return value.name

    def odds(self) -> None:
        return None

    def facts(self, result: Result[Character]) -> dict[str, Any]:
        sheet = Sheet(result.outcome, self.campaign)
        return {
            "character": write_character(sheet.character),
            "hp": sheet.hit_points.total,
            "ac": both_ways(sheet.armour_class.total),
            "save": sheet.save.total,
            "scores": {ability.value: score for ability, score in sheet.scores.items()},
            "professions": list(sheet.character.professions),
        }

    def remarks(self, result: Result[Character] | None) -> list[str]:
        return stat_block(Sheet(result.outcome, self.campaign)) if result else []

    def roll_view(self, result: Result[Character], odds: Odds[Any] | None) -> h.Node:
        return [
            h.div(".buttons")[
                h.button(type="button", data_feature="keep", value=sharing.packed(result.outcome))[
                    "Keep this character"
                ]
            ],
            sheet_view(Sheet(result.outcome, self.campaign)),
            h.details(".more")[h.summary["The dice behind it"], working(result.lines)],
        ]
