"""A creature's statuses: what it has and for how long, ending one, and adding any."""

from functools import lru_cache

from markupsafe import Markup

from rules.book import HOMEBREW, is_homebrew
from rules.book.bearer import ActiveStatus
from rules.book.outcomes import Drain, Restore
from rules.book.statuses import Status, rule_of
from rules.book.statuses.afflictions import Drained
from rules.book.statuses.own import OwnStatus
from rules.book.time import Term
from rules.engine import Campaign, Chance, RulesError, reading
from rules.play.applying import THE_GM
from rules.play.creature import Creature
from rules.play.passing import leave_the_fight
from rules.records.character import LONGEST_NAME
from rules.ui import markup as h

from ..actions import action, do
from ..form import Form
from ..views.controls import box, labelled, named
from ..views.marks import status_marks
from .app import CreaturePart

LARGEST_MODIFIER = 30
ENDLESS = ("permanent", "permanently", "forever", "for-ever", "until-lifted", "until-cured")


@lru_cache(maxsize=2)
def _options(campaign: Campaign) -> Markup:
    """A trek draws them once for each traveller."""
    chapters: dict[str, list[h.Element]] = {}
    for each in sorted(campaign.active(Status), key=lambda each: each.title):
        if each.id != OwnStatus.id:
            # A homebrew status's chapter is the name of the GM's file, which says nothing to a player.
            chapter = HOMEBREW if is_homebrew(each.__module__) else each.chapter
            chapters.setdefault(chapter, []).append(h.option(value=each.id)[each.title])
    groups = [h.optgroup(label=name.replace("_", " ").capitalize())[chapters[name]] for name in sorted(chapters)]
    return Markup(h.fragment[h.option(value=OwnStatus.id)["One of my own"], groups])


class StatusesPanel(CreaturePart):
    @action
    def creature_give(self, chance: Chance, form: Form, *, who: str) -> h.Node:
        """By the GM's word, and so past any save or immunity."""
        change = self.change(chance, who)
        rule = self.campaign.find(Status, form.text("status", default=OwnStatus.id), "status")
        is_own = isinstance(rule, OwnStatus)
        if not rule.outlasts_death:
            change.creature.condition.require_life()
        name = form.text("name", most=LONGEST_NAME, default=None if is_own else "")
        amount = form.number("modifier", -LARGEST_MODIFIER, LARGEST_MODIFIER, 0)
        if name and not is_own:
            raise form.refusal("name", f"only a status of your own takes one. Clear it to add {rule.title}.")
        if amount and not (is_own or rule.counts):
            raise form.refusal(
                "modifier", f"{rule.title} has its own figures. Clear this, or add a status of your own."
            )
        amount = max(abs(amount), 1) if rule.counts else amount
        if isinstance(rule, Drained):
            if "lasts" in form:
                raise form.refusal("lasts", "lost levels stay lost until they are restored. Clear this.")
            return self.app.kept(chance, change.apply([Drain(amount)], THE_GM))
        is_endless = reading.slug(form.text("lasts")) in ENDLESS
        term = None if is_endless else form.read("lasts", Term) if "lasts" in form else rule.term
        left = int(term.roll(chance, rule, name or rule.title)) if term else None
        return self.app.kept(chance, change.give(ActiveStatus(rule.id, left, amount=amount, name=name)))

    @action
    def creature_lift(self, chance: Chance, form: Form, *, who: str, status: str, name: str = "") -> h.Node:
        change, rule = self.change(chance, who), rule_of(self.campaign, ActiveStatus(status))
        if isinstance(rule, Drained):
            change.apply([Restore()], THE_GM)
        else:
            runs_out = bool(rule and rule.ends_with_fight)
            change.lift(lambda each, _: (each.id, each.name.strip()) == (status, name), runs_out=runs_out)
        if not change.events:
            raise RulesError("That has ended already.")
        return self.app.kept(chance, change)

    @action
    def creature_calm(self, chance: Chance, form: Form, *, who: str) -> h.Node:
        return self.app.kept(chance, leave_the_fight(self.change(chance, who)))

    def rows(self, creature: Creature) -> h.Node:
        return [
            h.div(".status-row")[
                h.span[mark.linked],
                do(
                    self.creature_lift,
                    verb := "Restore" if each.id == Drained.id else "End",
                    named(f"{verb} {mark.name}"),
                    who=creature.id,
                    status=each.id,
                    name=each.name,
                ),
            ]
            for each, mark in zip(creature.statuses, status_marks(creature), strict=True)
        ]

    def calming(self, creature: Creature) -> h.Node:
        """For somebody whose fight is run on another device."""
        lasting = [
            rule for each in creature.statuses if (rule := rule_of(self.campaign, each)) and rule.ends_with_fight
        ]
        return bool(lasting) and do(self.creature_calm, "The fight is over", who=creature.id)

    def adding(self, creature: Creature) -> h.Element:
        id = creature.id
        return h.details(id=f"add-status-{id}")[
            h.summary["Add a status"],
            h.form[
                h.div(".fields")[
                    labelled(
                        "Status", f"status-{id}", h.select(id=f"status-{id}", name="status")[_options(self.campaign)]
                    ),
                    box("How long it lasts", "lasts", f"lasts-{id}", hint="1d6 turns", numeric=False),
                    box("Name, if your own", "name", f"status-name-{id}", numeric=False, most=LONGEST_NAME),
                    box("Modifier, or how many", "modifier", f"status-modifier-{id}", hint="0", numeric=False),
                ],
                h.div(".buttons")[do(self.creature_give, "Add the status", who=id)],
                h.p(".aside")[
                    "With no time, it lasts as its page says, or until you end it. The modifier of a status of your "
                    "own goes on every attack, save and task."
                ],
            ],
        ]
