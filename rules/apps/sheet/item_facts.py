"""Changing what an item is: its name, weight, price and magic. Identifying it, and lifting its curse."""

from collections.abc import Iterator
from dataclasses import replace

from rules.book.bearer import Nature
from rules.book.equipment.enchantment import Enchantment, MagicItems
from rules.book.potions import Potion
from rules.book.reference.items import ItemKind
from rules.book.reference.spells import Spell
from rules.book.skills import Skill
from rules.book.task_abilities import TaskAbilities
from rules.book.tasks import Task
from rules.engine import Chance, RulesError
from rules.play.character import belongings, play
from rules.play.character.items import magic_of, weight_of
from rules.play.character.items.edges import read_edges, takes_edges
from rules.play.character.items.facts import ARMS, edges_in_words, is_known, known_rules
from rules.play.character.items.typed import called, read_price, read_spells, read_weight, recounted
from rules.play.character.shopping import give
from rules.records.character import LONGEST_NAME, MOST_CHARGES, MOST_PLUS, Belonging
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.form import Form
from rules.ui.views.controls import box, labelled, menu, named, tick
from rules.ui.views.lines import rule_link
from rules.ui.views.sheet import belonging_text

from .base import told
from .circumstances import Circumstances
from .controls import button, signed_field
from .pack import PackPart, key_of

LONGEST_SPELL_LIST = 800
NEITHER = "none"
SKILL = Skill.IDENTIFY_POTIONS


class ItemFacts(PackPart):
    def view(self, belonging: Belonging) -> h.Node:
        """Of a thing that is not identified it gives nothing away, not even whether it is cursed."""
        key, known = key_of(belonging), is_known(belonging)
        is_cursed = belonging.magic and belonging.magic.cursed
        buttons = [
            not known and button(self.item_identify, "Identify", key=key),
            self._may_study(belonging) and button(self.item_study, "Roll to identify", key=key),
            (is_cursed or not known) and button(self.item_uncurse, f"Lift {'the' if known else 'any'} curse", key=key),
        ]
        return [
            any(buttons)
            and [h.div(".buttons")[buttons], h.p(".caption")[rule_link(MagicItems.id, "Go by the GM's word.")]],
            h.details(id=f"change-{key}")[
                h.summary["Change it"],
                h.form(id=f"facts-{key}")[
                    h.div(".fields")[self._fields(belonging, key), known and self._magic_fields(belonging, key)],
                    known and [tick("Cursed", "cursed", on=bool(is_cursed)), tick("Not identified", "unidentified")],
                    h.div(".buttons")[do(self.item_amend, "Save", named("Save the item"), key=key)],
                ],
            ],
        ]

    def _fields(self, belonging: Belonging, key: str) -> Iterator[h.Node]:
        usual = weight_of(self.campaign, replace(belonging, count=1, weight=None))
        weight = "" if belonging.weight is None else f"{belonging.weight:g}"
        if is_known(belonging):
            yield box("Its own name", "name", f"name-{key}", belonging.name, numeric=False, most=LONGEST_NAME)
        yield box("Pounds each", "weight", f"weight-{key}", weight, hint=f"{usual:g}", numeric=False)
        yield box("Price each", "worth", f"worth-{key}", belonging.price or "", hint="gp", numeric=False)

    def _magic_fields(self, belonging: Belonging, key: str) -> list[h.Node]:
        rule, magic = magic_of(self.campaign, belonging), belonging.magic or Enchantment()
        fields: list[h.Node] = [signed_field(self.campaign, f"plus-{key}", "plus", "Plus", belonging.plus, MOST_PLUS)]
        if takes_edges(belonging):
            edges, hint = edges_in_words(magic.edges), "+3 vs dragons"
            fields.append(box("Other pluses", "edges", f"edges-{key}", edges, hint=hint, numeric=False))
        if kinds := self._kinds(belonging):
            fields.append(menu("It is a", "arms", f"arms-{key}", kinds, belonging.item))
        if magic.charges is not None or (rule and rule.charges is not None):
            fields.append(box("Charges", "charges", f"charges-{key}", magic.charges or 0))
        if rule and rule.foes:
            foes = {NEITHER: "Nobody", **{each.value: each.label for each in Nature}}
            fields.append(menu("Against", "foe", f"foe-{key}", foes, magic.foe))
        if rule and rule.holds_spells:
            spells = ", ".join(self._title(each) for each in magic.spells)
            typed = h.textarea(id=f"spells-{key}", name="spells", rows=2, placeholder="Sleep, Light")[spells]
            fields.append(labelled("Spells", f"spells-{key}", typed))
        return fields

    def _title(self, spell: str) -> str:
        return next((each.title for each in known_rules(self.campaign, Spell, [spell])), spell)

    def _kinds(self, belonging: Belonging) -> dict[str, str]:
        """The weapons and armour that it could be, if it is one or is only a name."""
        if belonging.item not in ARMS and (belonging.item or magic_of(self.campaign, belonging)):
            return {}
        names = {id: item.name for id, item in sorted(ARMS.items(), key=lambda pair: pair[1].name)}
        return names if belonging.item else {NEITHER: "Thing of its own", **names}

    def _may_study(self, belonging: Belonging) -> bool:
        """A potion can be tried anywhere by whoever was taught to. Other things take a library, and weeks in town."""
        sheet, rule = self.app.sheet, magic_of(self.campaign, belonging)
        is_a_potion = isinstance(sheet.thing(belonging), Potion) or (rule and rule.kind is ItemKind.POTION)
        return bool(is_a_potion) and not (is_known(belonging) or Task(SKILL, sheet.traits).refusal())

    def _changed(self, chance: Chance, before: Belonging, after: Belonging, says: str = "{}") -> h.Node:
        character = belongings.exchange(self.app.character, before, replace(after, count=before.count))
        if after.count != before.count:
            character = give(belongings.without(self.app.character, before, before.count), after)
        self.app.remember(open=key_of(after))
        return self.keep_gear(chance, character, says.format(belonging_text(self.app.sheet, after)))

    @action
    def item_amend(self, chance: Chance, form: Form, *, key: str) -> h.Node:
        before = self.belonging(key)
        after = replace(
            self._renamed(form, before, self._enchanted(form, before)) if is_known(before) else before,
            weight=form.read("weight", read_weight) if "weight" in form else None,
            price=form.read("worth", read_price) if "worth" in form else None,
        )
        return self._changed(chance, before, recounted(before, after))

    def _renamed(self, form: Form, before: Belonging, after: Belonging) -> Belonging:
        """A plus that is typed in the name is taken out of it, and counts."""
        after = replace(after, name=form.text("name", most=LONGEST_NAME))
        if after.name and after != before:
            renamed = form.read("name", lambda typed: called(self.campaign, after, typed))
            if after.name != before.name and after.plus not in (before.plus, renamed.plus):
                raise form.refusal("plus", "the name gives another. Keep one of them.")
            after = renamed if after.plus == before.plus else replace(renamed, plus=after.plus)
        if not (after.item or after.name or (after.magic and after.magic.id)):
            raise form.refusal("name", "this needs filling in.")
        return after

    def _enchanted(self, form: Form, before: Belonging) -> Belonging:
        magic, item = before.magic or Enchantment(), before.item
        magic = replace(magic, cursed=form.flag("cursed"), known=not form.flag("unidentified"))
        if form.sent("charges") is not None:
            magic = replace(magic, charges=form.number("charges", 0, MOST_CHARGES, units=["charges"]))
        if "foe" in form:
            magic = replace(magic, foe="" if form.text("foe") == NEITHER else form.option("foe", Nature).value)
        if form.sent("edges") not in (None, edges_in_words(magic.edges)):
            edges = form.read("edges", lambda typed: read_edges(self.campaign, typed)) if "edges" in form else ()
            magic = replace(magic, edges=edges)
        if form.sent("spells") is not None:
            magic = replace(magic, spells=self._spells(form, magic.spells))
        if form.text("arms") not in ("", NEITHER) and (item := form.text("arms")) not in self._kinds(before):
            raise form.refusal("arms", "choose one from the list.")
        plus = form.number("plus", -MOST_PLUS, MOST_PLUS, before.plus if form.sent("plus") is None else 0)
        after = replace(before, item=item, plus=plus, ready=before.ready and item == before.item)
        return belongings.with_magic(after, magic)

    def _spells(self, form: Form, held: tuple[str, ...]) -> tuple[str, ...]:
        """Left as they were drawn, they are kept even if this book lacks one."""
        typed = form.text("spells", most=LONGEST_SPELL_LIST)
        if typed == ", ".join(map(self._title, held)):
            return held
        try:
            return read_spells(self.campaign, typed.replace("\n", ","))
        except RulesError as error:
            raise form.refusal("spells", str(error)) from None

    def _identified(self, chance: Chance, belonging: Belonging) -> h.Node:
        known = belongings.with_magic(belonging, replace(belonging.magic or Enchantment(), known=True))
        return self._changed(chance, belonging, recounted(belonging, known), "Identified: {}")

    @action
    def item_identify(self, chance: Chance, form: Form, *, key: str) -> h.Node:
        return self._identified(chance, self.belonging(key))

    @action
    def item_study(self, chance: Chance, form: Form, *, key: str) -> h.Node:
        if not self._may_study(belonging := self.belonging(key)):
            raise RulesError("Only a profession that teaches this may try it.")
        made = play.task(
            chance,
            self.campaign,
            character=self.app.character,
            skill=SKILL,
            ability=self.campaign[TaskAbilities].usual(SKILL),
            modifiers=[self.app.panel(Circumstances).modifier],
        )
        return self._identified(chance, belonging) if made else told(chance, "You cannot tell", good=False)

    @action
    def item_uncurse(self, chance: Chance, form: Form, *, key: str) -> h.Node:
        belonging = self.belonging(key)
        return self._changed(
            chance, belonging, recounted(belonging, belongings.uncursed(belonging)), "{}: no curse now"
        )
