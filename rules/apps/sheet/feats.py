"""Class skills with dice of their own. A character has one if a trait lists its rule among its features."""

from rules.book.abilities import Ability, StepDice
from rules.book.classes import monk
from rules.book.classes.cleric import Turned, Turning, turn_undead
from rules.book.classes.monk import Monk, MonkFeats
from rules.book.classes.scout import ScoutSkills, scout_skill
from rules.book.classes.thief import Reading, Scrolls, read_scroll
from rules.engine import Chance, Rule, RulesError
from rules.engine.prose import counted
from rules.play.applying import Change
from rules.play.character import play
from rules.play.events import What
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.app import Panel
from rules.ui.form import Form
from rules.ui.views.controls import box, menu, named
from rules.ui.views.lines import rule_link

from .base import SheetBase, told
from .circumstances import Circumstances
from .controls import ROLLS, button, pair, rule_mark

LONGEST_FALL = 1_000


class Feats(Panel[SheetBase]):
    def view(self) -> h.Node:
        features, picks = self.app.sheet.features, self.app.sheet.named_picks
        controls = {
            MonkFeats.id: self._monk,
            Turning.id: self._turning,
            Scrolls.id: self._scrolls,
        }
        return bool(features or picks) and [
            [h.p[rule_link(id, name)] for id, name in picks],
            [h.p[rule_link(line.rule, line.text), line.reason and f" (off: {line.reason})"] for line in features],
            [draw() for id, draw in controls.items() if id in self._had()],
        ]

    def skills(self) -> list[h.Element]:
        """Those that take one tap, to stand among the character's other skills."""
        scout, feats = self.campaign[ScoutSkills], self.campaign[MonkFeats]
        rolls = (
            (scout, self.scout, "Scout skill", scout.die(self.app.sheet.level), scout.need),
            (feats, self.climb, "Climb a wall", feats.climbing, feats.climb_need),
        )
        return [
            pair(
                button(asks, h.span[name, " ", h.small[h.b[str(die)], f" needs {need}"]], ROLLS),
                rule_mark(rule.id, name),
            )
            for rule, asks, name, die, need in rolls
            if rule.id in self._had()
        ]

    def _had(self) -> set[str | None]:
        return {line.rule for line in self.app.sheet.features}

    def _monk(self) -> h.Node:
        die, need = self.campaign[Monk].strike(self.app.sheet.level), self.campaign[StepDice].target
        return [
            h.div(".buttons")[button(self.meditate, "Meditate")],
            h.form("#fall.entry-row")[box("Feet fallen", "feet", "feet"), do(self.fall, "Slow the fall")],
            h.p(".caption")[f"{die} for every {self.campaign[MonkFeats].stretch} feet, and each needs {need}"],
        ]

    def _turning(self) -> h.Node:
        rule = self.campaign[Turning]
        kinds = {challenge: f"{name} ({challenge})" for name, challenge in rule.undead.items()}
        levels = {str(level): kinds.get(level, f"Challenge {level}") for level in range(1, rule.strongest + 1)}
        return h.form("#turn.entry-row", data_keep=True)[
            menu("The undead", "challenge", "undead", levels), do(self.turn, "Turn", named("Turn the undead"))
        ]

    def _scrolls(self) -> h.Node:
        levels = {str(level): f"Level {level}" for level in range(1, Scrolls.top_spell_level + 1)}
        return h.form("#scroll.entry-row", data_keep=True)[
            menu("The scroll's spell", "spell_level", "scroll-level", levels),
            do(self.scroll, "Read", named("Read the scroll")),
        ]

    def _require(self, rule: type[Rule]) -> None:
        self.app.own.require_able()
        feature = next((line for line in self.app.sheet.features if line.rule == rule.id), None)
        if feature is None:
            raise RulesError("This character cannot do that.")
        if not feature.counted:
            raise RulesError(f"That ability is off: {feature.reason}.")

    @action
    def scout(self, chance: Chance, form: Form) -> h.Node:
        self._require(ScoutSkills)
        made = scout_skill(chance, self.campaign, level=self.app.sheet.level)
        return told(chance, "Success" if made else "Failure", good=made)

    @action
    def climb(self, chance: Chance, form: Form) -> h.Node:
        self._require(MonkFeats)
        made = monk.climb(chance, self.campaign)
        return told(chance, "Success" if made else "Failure", good=made)

    @action
    def fall(self, chance: Chance, form: Form) -> h.Node:
        self._require(MonkFeats)
        amount = monk.slow_fall(
            chance, self.campaign, level=self.app.sheet.level, feet=form.number("feet", 1, LONGEST_FALL)
        )
        if not amount:
            return told(chance, "Unhurt", good=True)
        return self.app.kept(chance, Change(chance, self.app.own).tell(What.TAKES, amount=amount).hurt(amount))

    @action
    def meditate(self, chance: Chance, form: Form) -> h.Node:
        self._require(MonkFeats)
        self.app.keep(play.meditate(chance, self.campaign, character=self.app.character))
        return told(chance, self.app.sheet.condition.summary)

    @action
    def turn(self, chance: Chance, form: Form) -> h.Node:
        self._require(Turning)
        challenge = form.number("challenge", 1, Turning.strongest)
        effect, undead, rounds = turn_undead(chance, self.campaign, level=self.app.sheet.level, challenge=challenge)
        detail = [bool(undead) and f"up to {undead} of them", bool(rounds) and f", for {counted(rounds, 'round')}"]
        return told(chance, effect.label, detail, good=effect is not Turned.UNMOVED)

    @action
    def scroll(self, chance: Chance, form: Form) -> h.Node:
        self._require(Scrolls)
        sheet = self.app.sheet
        reading = read_scroll(
            chance,
            self.campaign,
            level=sheet.level,
            intelligence=sheet.scores[Ability.INT],
            spell_level=form.number("spell_level", 1, Scrolls.top_spell_level),
            save=sheet.save.total,
            modifiers=[*sheet.conditions.lines, self.app.panel(Circumstances).modifier],
        )
        return told(chance, reading.label, good=reading is Reading.WORKS)
