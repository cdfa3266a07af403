"""What opens under one member of the party: the creature panel, tasks and saves."""

from dataclasses import replace

from rules.book.abilities import Ability
from rules.book.armour_class import both_ways
from rules.book.bearer import Threat
from rules.book.skills import Skill, skills_of
from rules.book.tasks import Difficulty
from rules.engine import Chance, total
from rules.engine.prose import signed
from rules.play.applying import Change
from rules.play.character import hiring, play
from rules.play.character.sheet import Sheet
from rules.play.creature import Creature
from rules.records.character import Character
from rules.saves import CHARACTER, party
from rules.saves.clock import read_clock
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.app import Panel, lines_of
from rules.ui.creature import CreatureApp, CreaturePanel
from rules.ui.form import Form
from rules.ui.views.controls import menu, named
from rules.ui.views.roster import sheet_path

from .hirelings import HirelingsPanel
from .telling import member, tell


class MemberPanel(Panel[CreatureApp]):
    @action
    def member_open(self, chance: Chance, form: Form, *, who: str = "") -> None:
        self.app.params.pop("who", None)
        if who:
            self.app.params["who"] = who

    @action
    def party_leave(self, chance: Chance, form: Form, *, who: str) -> h.Node:
        leaver = member(self.store, who)
        party.leave(self.store, leaver.id)
        self.app.params.pop("who", None)
        today = read_clock(self.store, self.campaign).day
        if leaver.hired:
            self.store.put(CHARACTER, replace(leaver, hired=hiring.reckoned(leaver.hired, today)))
        debt = hiring.owed(leaver, self.campaign, today)
        return h.p[
            h.bdi[leaver.name],
            " has left the party, and is still saved on this device.",
            bool(debt.count) and f" Wages of {debt} are still owed.",
        ]

    def _difficulty(self, form: Form) -> int:
        limit = self.campaign[Difficulty].limit
        return form.number("difficulty", -limit, limit, 0)

    def _tried(self, chance: Chance, character: Character, what: str, made: bool) -> h.Node:
        lines, need = lines_of(chance), Sheet(character, self.campaign).save.total
        detail = f"{character.name}, {what}, {total(lines)} against {need}"
        if made != (total(lines) >= need):
            detail += f", but a natural {lines[0].amount}"
        return tell(self.store, "Success" if made else "Failure", detail, lines, good=made)

    @action
    def member_task(self, chance: Chance, form: Form, *, who: str) -> h.Node:
        character, skill = member(self.store, who), form.option("task", skills_of(self.campaign), Skill.OTHER)
        ability = form.option("ability", Ability) if "ability" in form else None
        difficulty = self._difficulty(form)
        made = play.task(
            chance, self.campaign, character=character, skill=skill, ability=ability, difficulty=difficulty
        )
        return self._tried(chance, character, "a task" if skill is Skill.OTHER else skill.label.lower(), made)

    @action
    def member_save(self, chance: Chance, form: Form, *, who: str, threat: Threat | None = None) -> h.Node:
        character = member(self.store, who)
        modifiers = [self.campaign[Difficulty].modifier(self._difficulty(form))]
        made = Change(chance, self.app.creature(who)).save(threat, modifiers)
        return self._tried(chance, character, f"a save against {threat.label.lower()}" if threat else "a save", made)

    def view(self, sheet: Sheet, creature: Creature) -> h.Element:
        id = creature.id
        return h.div(".panel")[
            self.app.panel(CreaturePanel).view(creature, own=self._rolls(sheet), rests=True, saves=False),
            self.app.panel(HirelingsPanel).terms(sheet.character),
            h.div(".buttons")[
                h.a(".button", href=f"site:{sheet_path(sheet.character)}")[
                    f"Sheet: AC {both_ways(sheet.armour_class.total)}"
                ],
                do(self.party_leave, "Leave the party", named(f"Leave the party: {sheet.character.name}"), who=id),
            ],
        ]

    def _rolls(self, sheet: Sheet) -> h.Element:
        id = sheet.character.id
        trained = {skill: f"{skill.label} {signed(bonus.total)}" for skill, bonus in sheet.task_bonuses.items()}
        tasks = {Skill.OTHER: "Any task"} | trained
        tasks |= {skill: skill.label for skill in skills_of(self.campaign) if skill not in tasks}
        abilities = {ability.value: f"{ability.upper()} {signed(sheet.grade(ability))}" for ability in Ability}
        steps = sorted(self.campaign[Difficulty].steps, key=bool)
        return h.form(id=f"rolls-{id}", data_keep=True)[
            h.div(".fields.task")[
                menu("Task", "task", f"task-{id}", {skill.value: label for skill, label in tasks.items()}),
                menu("Ability", "ability", f"ability-{id}", {"": "None"} | abilities),
                menu("Difficulty", "difficulty", f"hard-{id}", {str(step): signed(step) for step in steps}),
            ],
            h.div(".buttons")[
                do(self.member_task, "Roll the task", who=id),
                do(self.member_save, f"Save, needing {sheet.save.total}", who=id),
                [
                    do(self.member_save, f"Save: {threat.label.lower()} {signed(bonus.total)}", who=id, threat=threat)
                    for threat, bonus in sheet.save_bonuses.items()
                ],
            ],
        ]
