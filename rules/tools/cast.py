from typing import Any

from rules.book.magic import Fate, Spellcasting, cast, face_spell, numbered_targets, roll_spell, save_modifiers
from rules.book.reference.spells import Spell
from rules.engine import Campaign, Chance, Line, Odds, Result, odds
from rules.ui import InputError, Number, PickRule, Tool, blaming
from rules.ui import markup as h
from rules.ui.views.controls import select
from rules.ui.views.lines import rule_link, verdict, working
from rules.ui.views.odds import chances, spread
from rules.ui.views.values import cell

WORDS = {"affected": "Affected", "resisted": "Resisted", "cast": "Cast"}


class PickSpell(PickRule[Spell]):
    """A spell, offered in alphabetical order so that typing its first letters finds it."""

    def control(self, value: Spell | None, campaign: Campaign, id: str) -> h.Node:
        spells = sorted(campaign.all(Spell), key=lambda spell: spell.title.lower())
        return select(self.key, id, {spell.id: spell.title for spell in spells}, self.typed(value))


class CastTool(Tool[tuple[Fate, ...]]):
    """Its outcome and odds are those of the first target. Every target has the same odds."""

    name = "cast"
    title = "Cast a spell"
    summary = "Roll a spell's dice for the caster's level, and each target's save."
    action = "Cast"
    rules = (Spellcasting,)

    chosen = PickSpell("Spell", Spell, "fireball", key="spell")
    level = Number("Caster level", 5, low=1, high=30)
    targets = Number("Targets", 1, low=1, high=30)
    save = Number("Their save", 15, low=1, high=30)
    modifier = Number("Modifier to their saves", 0, low=-20, high=20, more=True)

    @property
    def spell(self) -> Spell:
        if self.chosen is None:
            raise InputError("Name a spell to cast.", CastTool.chosen)
        return self.chosen

    @property
    def conditions(self) -> list[Line]:
        return [self.campaign[Spellcasting].line(self.modifier, "Other modifiers")]

    def procedure(self, chance: Chance) -> tuple[Fate, ...]:
        saves = [self.save] * self.targets
        with blaming(CastTool.targets):
            return cast(
                chance, self.campaign, spell=self.spell, level=self.level, saves=saves, conditions=self.conditions
            )

    def outcome(self, value: tuple[Fate, ...]) -> int | str:
        return self._outcome(value[0])

    def _outcome(self, fate: Fate) -> int | str:
        if self.spell.effect:
            return fate.amount
        return "resisted" if fate.saved else "affected" if self.spell.save.rolled else "cast"

    def odds(self) -> Odds[Any]:
        with blaming(CastTool.targets):
            spell, modifiers = self.spell, save_modifiers(self.spell, self.targets, self.conditions)

        def one_target(chance: Chance, campaign: Campaign) -> Fate:
            amount = roll_spell(chance, spell=spell, level=self.level)
            return face_spell(
                chance, campaign, spell=spell, amount=amount, save=self.save, modifiers=modifiers, text=""
            )

        return odds(one_target, self.campaign).map(self._outcome)

    def facts(self, result: Result[tuple[Fate, ...]]) -> dict[str, Any]:
        return {"effect": self.spell.effect, "targets": [fate._asdict() for fate in result.outcome]}

    def remarks(self, result: Result[tuple[Fate, ...]] | None) -> list[str]:
        return [*filter(None, [self.spell.counting]), *(self._each(result) if result and self.targets > 1 else [])]

    def _each(self, result: Result[tuple[Fate, ...]]) -> list[str]:
        named = zip(numbered_targets(self.targets), result.outcome, strict=True)
        return [f"{name}: {self._told(fate).lower()}" for name, fate in named]

    def _told(self, fate: Fate) -> str:
        if effect := self.spell.effect:
            return f"{fate.amount} {effect.label}{', saved' if fate.saved else ''}"
        return WORDS[str(self._outcome(fate))]

    def roll_view(self, result: Result[tuple[Fate, ...]], odds: Odds[Any] | None) -> h.Node:
        fates = result.outcome
        if self.targets == 1 or not self.spell.save.rolled:
            return [verdict(self._told(fates[0]), self.spell.title), working(result.lines)]
        saved = sum(fate.saved for fate in fates)
        return [
            verdict(f"{saved} of {self.targets} saved", self.spell.title),
            h.ul[[h.li[remark] for remark in self._each(result)]],
            working(result.lines),
        ]

    def odds_view(self, odds: Odds[Any] | None) -> h.Node:
        assert odds is not None
        spell = self.spell
        name = h.b[rule_link(spell.id, spell.title)]
        counting = spell.gm_counts and h.p[cell(spell.counting)]
        if not spell.effect and not spell.save.rolled:
            nothing = " has no damage, healing or save to roll. Any other dice are in its text."
            return [h.p(".reading")[name, nothing], counting]
        dice = spell.effect and f"{spell.dice_at(self.level)} {spell.effect.label}. "
        save = spell.save.rolled and f"Save: {spell.save_summary}. "
        return [
            h.p(".reading")[name, ". ", dice, save, "The odds are for each target."],
            counting,
            spread(odds) if spell.effect else chances(odds, {word: WORDS[word] for word in ("affected", "resisted")}),
        ]
