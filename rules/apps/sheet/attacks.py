"""Attacks, and the toggles that change them."""

from rules.book.armour_class import ascending, both_ways
from rules.book.bearer import Bearer, Nature, Stance
from rules.book.combat.attacks import Attacks
from rules.book.combat.backstab import Approach, Backstab
from rules.engine import Chance, Line, RulesError, total
from rules.engine.prose import number, signed
from rules.play import striking
from rules.play.acting import uses_left
from rules.play.character import play
from rules.play.character.attacks import AttackOption, attacks
from rules.play.character.items.facts import foe_in_words
from rules.play.profiles import Strike
from rules.ui import markup as h
from rules.ui.actions import action
from rules.ui.app import Panel
from rules.ui.combat import ArmourInput
from rules.ui.creature import PowersPanel, StatusesPanel
from rules.ui.form import Form
from rules.ui.stale import mark, require_same
from rules.ui.views.controls import box, pressed
from rules.ui.views.events import text_of
from rules.ui.views.sheet import damage_dice

from .base import SheetBase, told
from .circumstances import LARGEST_MODIFIER, Circumstances
from .controls import ROLLS, button, pair, rows, signed_field
from .sums import Sums

FOE_ARMOUR = ArmourInput("Foe's armour class", key="ac")


class Attacking(Panel[SheetBase]):
    @property
    def approach(self) -> Approach:
        return next((each for each in Approach if each == self.app.params.get("approach")), Approach.FRONT)

    def view(self) -> h.Node:
        return [
            rows([self._attack_row(each) for each in attacks(self.app.sheet, self.approach, as_seen=True)]),
            h.div(".buttons.toggles", role="group", aria_label="How you fight")[
                self._powers(), self._stances(), self._foes()
            ],
            h.div(".buttons.toggles.approaches", role="group", aria_label="Where you stand")[self._approaches()],
            self.app.panel(Circumstances).choices(
                "aim",
                ("ac", "modifier"),
                box(FOE_ARMOUR.label, "ac", "foe", self.app.params.get("ac", ""), hint="if you know it"),
                signed_field(
                    self.campaign,
                    "extra",
                    "modifier",
                    "Add to all my rolls",
                    self.app.params.get("modifier", 0),
                    LARGEST_MODIFIER,
                ),
            ),
        ]

    def _attack_row(self, way: AttackOption) -> h.Node:
        sums = self.app.panel(Sums)
        to_hit, damage = f"{way.name} to hit", f"{way.name} damage"
        shot, own = way.swing.weapon if way.swing.missile else None, self.app.own
        rate, left = (
            striking.attacks_a_round(own, shot.rate if shot else way.times, Strike.of(way)),
            striking.shots_left(own, Strike.of(way)),
        )
        remarks = (
            shot and f"{shot.range} ft",
            (shot or rate != 1) and f"{number(rate)} a round",
            left is not None and f"{left} left",
            bool(way.magic.dice) and f"{way.magic.dice.strip()} damage",
        )
        remark = ", ".join(each for each in remarks if isinstance(each, str))
        face: h.Node = [
            h.span[way.name, remark and [" ", h.small[remark]]],
            " ",
            h.small(".score")[sums.value(way.to_hit, to_hit, signed(way.to_hit.total)), " to hit"],
            " ",
            h.small(".score")[sums.value(way.damage, damage, damage_dice(way)), " damage"],
        ]
        return [
            pair(button(self.attack, face, ROLLS, key=way.key), sums.question(way.to_hit, way.name)),
            sums.sum(way.to_hit, to_hit),
            sums.sum(way.damage, f"{damage}, on top of {way.dice}", opens_with=way.to_hit),
        ]

    def _powers(self) -> h.Node:
        own = self.app.own
        able = (each for each in own.profile.special_actions if uses_left(own, each) != 0)
        uses = [button(PowersPanel.creature_use, each.name, who=own.id, key=each.key) for each in able]
        return [uses, self.app.panel(StatusesPanel).calming(own)]

    def _stances(self) -> h.Node:
        taken = self.app.character.stances
        return [
            button(self.stance, each.label, pressed(each in taken), stance=each, seen=mark(each in taken))
            for each in Stance
            if each in taken or each in self.app.sheet.stances_open
        ]

    def _foe(self, kind: str) -> Bearer:
        natures = frozenset(each for each in Nature if each == kind)
        return self.app.own.bearer._replace(natures=natures, kinds=frozenset([kind] if kind else ()), statuses=())

    def _edge(self, strike: Strike, kind: str) -> str:
        """What it gains against such a foe."""
        if lines := striking.against(self.app.own, strike, self._foe(kind)):
            return signed(total(lines))
        lines = striking.bane_damage(strike, self._foe(kind))
        return f"{signed(total(lines))} damage" if lines else ""

    def _foes(self) -> h.Node:
        """A toggle for each kind of foe that makes a difference."""
        usual, *others = map(Strike.of, attacks(self.app.sheet, as_seen=True))
        strikes = [usual, *(each for each in others if each.magic.powers)]
        named = (edge.foe for each in self.app.character.gear if each.magic for edge in each.magic.edges)
        return [
            self.app.panel(Circumstances).foe_button(each, f"Against {foe_in_words(each)} {edge}")
            for each in dict.fromkeys([*(each.value for each in Nature), *named])
            if (edge := next(filter(None, (self._edge(strike, each) for strike in strikes)), ""))
        ]

    def _approaches(self) -> h.Node:
        rule = self.campaign[Backstab]
        offered = [each for each in Approach if each is not Approach.FRONT] if rule.active else [Approach.BEHIND]
        lines = {each: rule.modifier(each) for each in offered}
        return [
            self.app.panel(Circumstances).approach_button(
                each, [f"{line.text} {signed(line.amount or 0)} ", rule.active and h.small[each.label.lower()]]
            )
            for each, line in lines.items()
        ]

    def _need(self) -> int:
        """The foe's ascending armour class, or nothing while it is not known."""
        typed = self.app.params.get("ac", "").strip()
        return ascending(FOE_ARMOUR.accept(typed, self.campaign)) if typed else 0

    @action
    def attack(self, chance: Chance, form: Form, *, key: str) -> h.Node:
        need, rule = self._need(), self.campaign[Attacks]
        way = next((each for each in attacks(self.app.sheet, self.approach) if each.key == key), None)
        if way is None:
            raise RulesError("You no longer have that weapon.")
        foe = self._foe(self.app.params.get("foe", ""))
        blow, damage, change = striking.attack_alone(
            chance, self.app.own, Strike.of(way), foe, need=need, modifiers=[self.app.panel(Circumstances).modifier]
        )
        self.app.keep(change.creature.character or self.app.character)
        chance.record(*(Line(text_of([each]), rule=each.rule) for each in change.events))
        self.app.remember(approach="")
        natural = rule.naturals and blow.face in (rule.worst, rule.best)
        if need or natural:
            how = f"{blow}, against AC {both_ways(need - ascending(0))}" if need else f"a natural {blow.face}"
            return told(chance, f"Hit for {damage}" if blow.hit else "Miss", f"{way.name}: {how}", good=blow.hit)
        reach = both_ways(blow.total - ascending(0))
        then = f"{way.name}: {damage} damage if the foe has AC {reach} or worse"
        return told(chance, f"{number(blow.total)} to hit", then)

    @action
    def stance(self, chance: Chance, form: Form, *, stance: Stance, seen: int | None = None) -> h.Node:
        taking = stance not in self.app.character.stances
        require_same(seen, mark(not taking), "That stance")
        self.app.keep(play.with_stance(self.app.character, stance, taking))
        return None
