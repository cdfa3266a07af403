"""The step for professions."""

from dataclasses import replace

from rules.book.professions import Backgrounds, Chart, Profession
from rules.engine import Chance
from rules.play.character.draft import Drafted
from rules.play.character.making import with_professions
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.form import Form

from .choices import Choice, choice, choices, reading, refuse, step
from .drafting import BuilderStep


class ProfessionStep(BuilderStep):
    def _unqualified(self, drafted: Drafted, profession: Profession) -> str:
        if not profession.offered:
            return "Not on this table's charts"
        return f"Needs {' and '.join(profession.requirements)}" if profession.unmet(drafted.bare.scores) else ""

    def view(self, drafted: Drafted) -> h.Node:
        rule, taken = self.campaign[Backgrounds], drafted.bare.professions
        if not rule.active:
            return None

        def button(each: Profession) -> h.Element:
            note = ", ".join(skill.label for skill in list(each.task_bonuses)[:2])
            barred = self._unqualified(drafted, each)
            return choice(
                self.choose_profession, Choice(each.title, note, chosen=each in taken, barred=barred), id=each.id
            )

        def chart_view(i: int, chart: Chart) -> h.Node:
            roll = do(self.roll_professions, "Roll", {"aria-label": f"Roll on {chart.label}"}, chart=chart)
            return [
                h.p(".label")[f"{'Or take' if i else 'Take'} {rule.picks(chart)} from {chart.label}", roll],
                choices(chart.label, [button(each) for each in rule.listed(chart)]),
            ]

        goods = [f"{each.gold:,} gp" for each in drafted.goods if each.gold]
        goods += [drafted.bare.name_of(item) for each in drafted.goods for item in each.gear]
        goods += ["an heirloom, chosen with your gear" for each in drafted.goods if each.heirloom]
        return step(
            "professions",
            "Profession",
            rule.id,
            h.p(".aside")["What you did before. The first chart has the trades that are handier on an adventure."],
            [chart_view(i, chart) for i, chart in enumerate(Chart) if rule.listed(chart)],
            bool(goods) and h.p[h.b["Starting goods: "], "; ".join(goods), "."],
            reading(list(taken)),
        )

    @action
    def choose_profession(self, chance: Chance, form: Form, *, id: str) -> h.Node:
        """One too many, or one from the other chart, takes the place of the earlier choice."""
        chosen, drafted = self.app.offered(Profession, id, "profession"), self.app.drafted
        taken = [each.id for each in drafted.bare.professions if each.chart is chosen.chart and each.offered]
        if chosen.id in taken:
            return self.app.change(chance, professions=tuple(each for each in taken if each != chosen.id))
        refuse(chosen.title, self._unqualified(drafted, chosen))
        return self.app.change(
            chance, professions=(*taken, chosen.id)[-self.campaign[Backgrounds].picks(chosen.chart) :]
        )

    @action
    def roll_professions(self, chance: Chance, form: Form, *, chart: Chart) -> h.Node:
        without = replace(self.app.drafted.bare.character, professions=())
        rolled = with_professions(chance, self.campaign, without, chart)
        self.app.change(chance, professions=rolled.professions)
        return h.p[
            " and ".join(each.title for each in self.app.drafted.bare.professions) or "Nothing there is open to you",
            ".",
        ]
