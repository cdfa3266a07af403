"""Using a wand, a scroll or any other magic item from the sheet."""

from rules.book.actions import Action, Aim
from rules.book.outcomes import Inflict, SaveOr, walk
from rules.book.potions import Potion
from rules.book.reference.items import ItemKind, MagicItem, Works
from rules.book.reference.spells import Spell
from rules.engine import Chance, Rule, RulesError
from rules.engine.prose import percent
from rules.play import acting
from rules.play.applying import Change
from rules.play.character.items import magic_of
from rules.play.character.items.at_work import may_use
from rules.play.character.items.facts import is_known
from rules.play.character.items.recharging import can_take, recharge
from rules.play.character.items.using import is_drunk
from rules.records.character import Belonging
from rules.ui import markup as h
from rules.ui.actions import action
from rules.ui.form import Form
from rules.ui.stale import mark, require_same
from rules.ui.views.controls import named
from rules.ui.views.lines import rule_link

from .base import told
from .controls import button, rows
from .pack import PackPart, key_of


def _verb(used: Action) -> str:
    is_read = used.spell_key or (isinstance(used.rule, MagicItem) and used.rule.kind is ItemKind.SCROLL)
    return "Drink" if is_drunk(used) else "Read" if is_read else "Use"


def _terms(used: Action, rule: Rule) -> str:
    """What the GM needs to carry it out."""
    if isinstance(rule, Spell):
        facts = [("Caster's level", used.level), *((label, value) for label, value in rule.facts if label != "Level")]
    else:
        saves = any(isinstance(each, SaveOr) and not each.halves for each in walk(used.outcomes))
        takes = "; ".join(f"{each.number} {each.who.words}".strip() for each in used.quotas)
        on_foes = walk(used.outcomes) if used.aim in (Aim.FOE, Aim.FOES) else ()
        terms = (each.term or used.lasts for each in on_foes if isinstance(each, Inflict))
        facts = [("Save", "Negates" * saves), ("Targets", takes), ("Duration", next(filter(None, terms), ""))]
    return ". ".join(f"{label}: {value}" for label, value in facts if value)


class ItemUses(PackPart):
    def view(self) -> h.Node:
        """In the order of the pack, which says nothing of what is not identified."""
        firsts, found = [uses[0] for uses in self.app.own.profile.item_uses.values()], list[h.Element]()
        for stack in self.app.character.gear:
            found += [self._row(use.action) for use in firsts if use.stack == stack]
            found += self._other_row(stack)
        return bool(found) and rows(found)

    def _of(self, belonging: Belonging) -> list[Action]:
        uses = (use for each in self.app.own.profile.item_uses.values() for use in each)
        return [use.action for use in uses if use.stack == belonging] if belonging.magic else []

    def only_button(self, belonging: Belonging) -> h.Node:
        """For its row, if it has a single use."""
        found = self._of(belonging)
        return self._button(found[0], _verb(found[0])) if len(found) == 1 else self._other_button(belonging)

    def _other_button(self, belonging: Belonging) -> h.Element | None:
        """For a potion of the short list, or a scroll or wand that would give itself away by having no button."""
        name, key = self.app.sheet.name_of(belonging), key_of(belonging)
        if isinstance(self.app.sheet.thing(belonging), Potion) and not belonging.magic:
            return button(self.quaff, "Drink", named(f"Drink {name}"), key=key)
        rule = not (is_known(belonging) or self._of(belonging)) and magic_of(self.campaign, belonging)
        verb = rule and {ItemKind.SCROLL: "Read", ItemKind.WAND: "Use"}.get(rule.kind)
        return button(self.item_try, verb, named(f"{verb} {name}"), key=key) if verb else None

    def _other_row(self, belonging: Belonging) -> list[h.Element]:
        if not (control := belonging.count and self._other_button(belonging)):
            return []
        entry, name = self.app.sheet.entry_of(belonging), h.bdi[self.app.sheet.name_of(belonging)]
        left: h.Node = entry is not None and [" ", h.small[f"{belonging.count:,} left"]]
        return [h.div(".sheet-row")[h.span[rule_link(entry.id if entry else None, name), left], control]]

    def _recharging(self, belonging: Belonging) -> list[h.Element]:
        if not ((found := can_take(self.campaign, belonging)) and may_use(found[0], self.app.character)):
            return []
        rule, spell = found
        words = f"Cast {spell.title} into it, with a {percent(rule.recharge_risk)} chance to destroy it"
        return [h.div(".sheet-row")[h.span[words], button(self.item_recharge, "Recharge", key=key_of(belonging))]]

    def rows_of(self, belonging: Belonging) -> h.Node:
        """Its uses, or why it has none."""
        if found := [*map(self._row, self._of(belonging)), *self._other_row(belonging), *self._recharging(belonging)]:
            return rows(found)
        rule, why = is_known(belonging) and magic_of(self.campaign, belonging), ""
        if rule and belonging.magic:
            if not may_use(rule, self.app.character):
                why = "It does not work for your class."
            elif rule.works is Works.WORN and not belonging.ready:
                why = "It does nothing while it is packed."
            elif rule.holds_spells:
                why = "You cannot read its spells." if belonging.magic.spells else "It holds no spell."
        return why and h.p(".caption")[why]

    def _button(self, used: Action, label: str, *, on_me: bool = False) -> h.Node:
        left = acting.uses_left(self.app.own, used)
        name = named(f"{label} {used.name}")
        return left != 0 and button(self.item_use, label, name, key=used.key, on_me=on_me, seen=mark(left))

    def _row(self, used: Action) -> h.Element:
        left, entry = acting.uses_left(self.app.own, used), not used.true_name and used.rule
        remark = "none left" if left == 0 else f"{left} left" if entry and left else ""
        return h.div(".sheet-row")[
            h.span[rule_link(entry.id if entry else None, h.bdi[used.name]), remark and [" ", h.small[remark]]],
            used.aim is Aim.FRIEND and not used.true_name and self._button(used, "On me", on_me=True),
            self._button(used, _verb(used)),
        ]

    @action
    def quaff(self, chance: Chance, form: Form, *, key: str) -> h.Node:
        if not isinstance(potion := self.app.sheet.thing(self.belonging(key)), Potion):
            raise RulesError("That is no potion.")
        return self.app.kept(chance, *acting.perform(chance, self.app.own, potion.action, [self.app.own]))

    @action
    def item_recharge(self, chance: Chance, form: Form, *, key: str) -> h.Node:
        before = self.app.character.gear
        outcome = self.app.kept(chance, recharge(Change(chance, self.app.own), self.belonging(key)))
        self.app.remember(open=next((key_of(each) for each in self.app.character.gear if each not in before), ""))
        return outcome

    @action
    def item_try(self, chance: Chance, form: Form, *, key: str) -> h.Node:
        self.app.own.require_able()
        return told(chance, "Nothing happens", f"{self.app.sheet.name_of(self.belonging(key))} does not work for you.")

    @action
    def item_use(self, chance: Chance, form: Form, *, key: str, on_me: bool = False, seen: int | None = None) -> h.Node:
        """Those whom it is aimed at are on other sheets, unless it is `on_me` or takes its user in any case."""
        own = self.app.own
        used = acting.find_action(own, key)
        require_same(seen, mark(acting.uses_left(own, used)), "That item")
        if on_me or used.aim in (Aim.SELF, Aim.FRIENDS) or (used.true_name and used.aim is Aim.FRIEND):
            return self.app.kept(chance, *acting.perform(chance, own, used, [own]))
        own.require_able()
        change, _, cause, _ = acting.begin(chance, own, used, [])
        if used.rule and (terms := _terms(used, used.rule)):
            chance.note(used.rule, terms)
        outcome = self.app.kept(chance, change)
        if not cause.rolled:
            return outcome
        amount, saves = cause.rolled[1], [each for each in used.outcomes if isinstance(each, SaveOr)]
        save = f", or {amount // 2 if saves[0].halves else 'none'} with a save" if saves else ""
        return told(chance, cause.name, f"{amount} {'healing' if used.heals else 'damage'}{save}")
