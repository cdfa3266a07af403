from typing import Any

from rules.book.abilities import Abilities, Ability, Grade, Method, roll_scores
from rules.book.ability_words import SUGGESTIONS, AbilityWords, pick_grades
from rules.engine import Chance, Odds, Result, Table
from rules.engine.prose import signed
from rules.ui import InputError, PickOption, Tool
from rules.ui import markup as h
from rules.ui.views.lines import working
from rules.ui.views.values import table

Described = dict[Ability, tuple[int, str]]


class AbilitiesTool(Tool[Described]):
    name = "abilities"
    title = "Roll abilities"
    summary = "Six scores in order, or a random set of strengths and weaknesses."
    rules = (Abilities, AbilityWords)

    method = PickOption("Method", Method.EITHER)

    def procedure(self, chance: Chance) -> Described:
        allowed, words = self.campaign[Abilities].method, self.campaign[AbilityWords]
        if Method.EITHER not in (allowed, self.method) and allowed is not self.method:
            raise InputError(f"This table makes abilities one way only: {allowed.label.lower()}.", AbilitiesTool.method)
        if Method.WORDS not in (allowed, self.method):
            return {ability: (score, "") for ability, score in roll_scores(chance, self.campaign).items()}
        grades = pick_grades(chance, self.campaign)
        chosen = {ability: chance.pick(SUGGESTIONS[ability][grade], words, "Word") for ability, grade in grades.items()}
        return {ability: (score, chosen.get(ability, "")) for ability, score in words.scores(grades).items()}

    def outcome(self, value: Described) -> str:
        return ", ".join(word or f"{ability.upper()} {score}" for ability, (score, word) in value.items())

    def facts(self, result: Result[Described]) -> dict[str, Any]:
        return {"scores": {ability: score for ability, (score, _) in result.outcome.items()}}

    def odds(self) -> None:
        return None

    def roll_view(self, result: Result[Described], odds: Odds[Any] | None) -> h.Node:
        grade = self.campaign[Abilities].grade
        rows = [
            (ability, f"{score} {word}", signed(grade(score)) if grade(score) is not Grade.PLAIN else None)
            for ability, (score, word) in result.outcome.items()
        ]
        return [
            table(Table(("Ability", "Score", "Modifier"), rows)),
            h.details[h.summary["Dice"], working(result.lines)],
        ]
