from rules.book.abilities import Abilities, StepDice, step_check
from rules.book.tasks import Verdict
from rules.engine import Chance
from rules.ui import Number, Tool


class CheckTool(Tool[Verdict]):
    name = "check"
    title = "Step-die check"
    summary = "Roll the die that goes with an ability score."
    rules = (StepDice, Abilities)
    outcomes = {each: each.label for each in Verdict}

    score = Number("Ability score", 10, low=1, high=25)
    smaller = Number("Die sizes smaller", 0, high=len(StepDice.ladder))

    def procedure(self, chance: Chance) -> Verdict:
        rule = self.campaign[StepDice]
        die = rule.stepped(rule.die(self.campaign[Abilities].grade(self.score)), -self.smaller)
        return Verdict.SUCCESS if step_check(chance, self.campaign, die=die) else Verdict.FAILURE
