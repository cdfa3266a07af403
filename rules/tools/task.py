from functools import cached_property
from typing import Any

from rules.book.classes import CharacterClass
from rules.book.outfit import Dress, Outfit
from rules.book.professions import Backgrounds, Profession
from rules.book.races import Race
from rules.book.tasks import Difficulty, Stacking, Task, Tasks, Tools, Verdict, attempt
from rules.engine import Campaign, Chance, Odds, Result, total
from rules.engine.prose import number, signed
from rules.ui import (
    Chip,
    InputError,
    MaybeNumber,
    Number,
    PickOption,
    PickRule,
    PickRules,
    PickSkill,
    Toggle,
    Tool,
    blaming,
)
from rules.ui import markup as h
from rules.ui.views.lines import verdict, warnings, working
from rules.ui.views.odds import chances


def _difficulties(campaign: Campaign) -> list[Chip]:
    return [Chip(signed(step), str(step)) for step in campaign[Difficulty].steps]


class TaskTool(Tool[Verdict]):
    name = "task"
    title = "Task save"
    summary = "Try something risky, with every bonus that applies and none that does not."
    rules = (Tasks, Difficulty, Stacking, Backgrounds)
    outcomes = {each: each.label for each in Verdict}

    skill = PickSkill("Task")
    save = MaybeNumber("Save", low=1, high=30, hint="by class")
    class_ = PickRule("Class", CharacterClass, key="class", hint="Any")
    race = PickRule("Race", Race, hint="Any")
    ability = Number("Ability modifier", 0, low=-5, high=5)
    other = Number("Other modifiers", 0, low=-20, high=20)
    difficulty = Number("Difficulty (plus is easier)", 0, low=-100, high=100, chips=_difficulties)
    professions = PickRules("Professions", Profession)
    level = Number("Level", 1, low=1, high=CharacterClass.top_level, more=True)
    dress = PickOption("Wearing", Dress.LIGHT, more=True)
    tools = PickOption("Tools", Tools.PROPER, more=True)
    shield = Toggle("Shield in hand", more=True)
    secret = Toggle("Secret difficulty", more=True)

    @cached_property
    def task(self) -> Task:
        with blaming(TaskTool.difficulty):
            self.campaign[Difficulty].modifier(self.difficulty)
        traits = [trait for trait in (self.class_, *self.professions, self.race) if trait]
        return Task(self.skill, traits, self.ability, self.difficulty, Outfit(self.dress, self.shield), self.tools)

    @property
    def target(self) -> int:
        if self.save is not None:
            return self.save
        classes = [self.class_] if self.class_ else self.campaign.active(CharacterClass)
        if not classes:
            raise InputError("Every class is switched off at this table, so type the save.", TaskTool.save)
        return max(each.save_at(self.level) for each in classes)

    @property
    def by_save(self) -> bool:
        return not (self.task.refusal() or self.task.own_roll())

    def procedure(self, chance: Chance) -> Verdict:
        if refusal := self.task.refusal():
            chance.note(self.campaign[Backgrounds], refusal)
            return Verdict.FAILURE
        if own := self.task.own_roll():
            return Verdict.SUCCESS if own.passes(chance, self.level) else Verdict.FAILURE
        other = self.campaign[Stacking].line(self.other, "Other modifiers")
        return attempt(chance, self.campaign, task=self.task, save=self.target, conditions=[other])

    def facts(self, result: Result[Verdict]) -> dict[str, Any]:
        return {"total": total(result.lines), "save": self.target}

    def remarks(self, result: Result[Verdict] | None) -> list[str]:
        return [*([self._against(result)] if result and self.by_save else []), *self.task.warnings()]

    def _against(self, result: Result[Verdict]) -> str:
        face = result.lines[0].amount
        natural = f", but a natural {face} decides it" if face in Tasks.die.bounds else ""
        return f"{number(total(result.lines))} against a save of {self.target}{natural}"

    def roll_view(self, result: Result[Verdict], odds: Odds[Any] | None) -> h.Node:
        good = result.outcome is Verdict.SUCCESS
        if not self.by_save:
            headline = "May not try" if self.task.refusal() else result.outcome.label
            return [verdict(headline, good=good), working(result.lines)]
        if self.secret:
            return [verdict(number(total(result.lines)), "Tell the GM your total."), working(result.lines)]
        return [verdict(result.outcome.label, self._against(result), good=good), working(result.lines)]

    def odds_view(self, odds: Odds[Any] | None) -> h.Node:
        assert odds is not None
        if not self.by_save:
            return [warnings(self.task.warnings()), not self.task.refusal() and chances(odds, self.outcomes)]
        if self.secret:
            return h.p(".aside")["The GM holds the difficulty, so there are no odds to show."]
        bonus = total(self.task.modifiers(self.campaign)) + self.other
        return [
            h.p(".reading")[h.b[f"{Tasks.die}{signed(bonus) if bonus else ''}"], f" against a save of {self.target}."],
            warnings(self.task.warnings()),
            chances(odds, self.outcomes),
        ]
