"""Adding foes and allies."""

import re
from dataclasses import replace
from functools import lru_cache

from rules.book.abilities import HIGHEST_SCORE
from rules.book.armour_class import both_ways
from rules.book.combat.encounters import Nerve
from rules.book.foes import HitDice
from rules.book.reference.monsters import Monster
from rules.engine import Campaign, Chance, Dice, RulesError
from rules.material.monster import names
from rules.material.monster.pasting import Arrivals
from rules.play.events import Event, What
from rules.play.fight import calls, muster
from rules.play.fight.keeping import band_text
from rules.play.fight.scene import Scene
from rules.records.fight import Band, Side
from rules.saves.spoils import HIGHEST_CHALLENGE
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.combat import DamageInput, HitDiceInput
from rules.ui.form import Form
from rules.ui.views.controls import box, growing, menu, tick

from ..keys import Key
from ..pasted import keep_pasted, strays
from .keeping import KeepingPanel
from .numbers import NERVES, with_damage, with_numbers
from .part import FightPart

_OF_ONE_KIND = ("name", "hit_points", "armour_class", "attack_bonus", "damage", "save", "challenge", "constitution")


@lru_cache(maxsize=2)
def _bestiary(campaign: Campaign) -> h.Element:
    """The GM's own come first."""
    monsters = sorted(campaign.all(Monster), key=lambda each: (not names.is_own(each), each.title.casefold()))
    own = list(filter(names.is_own, monsters))
    listed = {"": "Or pick one…"} | {each.title: each.title for each in own}
    for each in monsters[len(own) :]:
        taken = bool(own and names.titled(own, each.title))
        listed[calls.THE_BOOKS * taken + each.title] = each.title + " (the book's)" * taken
    return menu("Bestiary", "monster", "add-monster", listed)


class MusterPanel(FightPart):
    @action
    def fight_add(self, chance: Chance, form: Form, *, side: Side = Side.FOES) -> h.Node:
        typed, picked = form.text("foes", most=calls.LONGEST_PASTE), form.text("monster")
        hit_dice = HitDiceInput("Hit dice").accept(form.text("hit_dice"), self.campaign) if "hit_dice" in form else None
        if picked and any(map(str.isalpha, re.sub("[dx]", "", typed.lower()))):
            raise RulesError("Either type what they are or pick them from the bestiary, with only their number typed.")
        called = calls.read_calls(self.campaign, f"{typed} {picked}", hit_dice=hit_dice)
        if len(called) > 1 and (given := next((each for each in _OF_ONE_KIND if each in form), None)):
            raise form.refusal(given, "that is for one kind. Clear it, or add one kind at a time.")
        own: Dice | None = None
        if listed := calls.listed_points(form.text("hit_points")):
            called = [calls.with_points(called[0], listed)]
        else:
            own = DamageInput("Hit points of each").accept(form.text("hit_points"), self.campaign)
        told = [self.damage_doubt(form), strays(called) if form.flag("keep") else keep_pasted(self.app, called)]
        mustered = []
        for call in (calls.named_as(each, " ".join(form.text("name").split())) for each in called):
            band, dice = muster.band_for(self.campaign, call)
            usual, band = band, self._overruled(band, form)
            if form.flag("keep"):
                monster = self._own(call, band, own, is_changed=band != usual)
                told.append(self.app.panel(KeepingPanel).kept([monster]))
                band = replace(band, monster=monster.id, written=calls.written(monster))
            mustered.append((call, band, own or dice))
        scene = self.scene
        for call, band, dice in mustered:
            listed = () if own else call.listed
            scene = muster.add(
                chance,
                scene,
                band=band,
                number=call.number,
                hit_points=dice,
                side=side,
                name=call.own_name,
                listed=listed,
            )
            if "armour_class" in form:
                scene = scene.told(Event(What.ARMOUR, detail=both_ways(band.armour)))
        return [self.played(chance, scene), told]

    def _overruled(self, band: Band, form: Form) -> Band:
        band = replace(
            with_damage(with_numbers(band, form), self.typed_damage(form)), armour=self.typed_armour(form, band.armour)
        )
        if form.flag("unarmed"):
            if "damage" in form:
                raise RulesError("The unarmed do a punch's damage. Clear the damage, or the Unarmed tick.")
            band = replace(band, routines=())
        if "constitution" in form:
            band = replace(band, constitution=form.number("constitution", 1, HIGHEST_SCORE))
        if "challenge" in form:
            band = replace(band, challenge=form.number("challenge", 1, HIGHEST_CHALLENGE), xp=None)
        if form.flag("undead") and not band.turned_as:
            rank = band.challenge if isinstance(band.challenge, int) else HitDice.read(band.hit_dice).rank
            band = replace(band, turned_as=max(rank, 1), nerve=form.option("nerve", Nerve, Nerve.FEARLESS))
        return band

    def _own(self, call: calls.Call, band: Band, hit_points: Dice | None, *, is_changed: bool) -> Monster:
        """The monster that brings these numbers back."""
        if call.monster and not (is_changed or call.hit_dice or hit_points or call.own_name or call.unarmed):
            return call.monster
        text = band_text(self.campaign, band, hit_points or call.hit_points)
        return Arrivals(self.campaign, "mine").monster(call.own_name or call.name, text)

    def view(self, scene: Scene) -> h.Element:
        def field(label: str, name: str, *, numeric: bool = False, hint: str = "by the book") -> h.Element:
            return box(label, name, f"add-{name}", hint=hint, numeric=numeric)

        form = h.form(id="fight-add", data_whose="")[
            h.div(".fields")[
                h.div(".field.wide")[
                    h.label(for_="add-foes")["How many of what"],
                    growing("foes", "add-foes", hint="6 bandits, or paste a stat block", attributes=Key.FOES.given),
                ],
                _bestiary(self.campaign),
                field("Hit dice", "hit_dice"),
                field("A single foe's name", "name", hint="none"),
                tick("Unarmed", "unarmed"),
            ],
            h.div(".buttons")[
                do(self.fight_add, "Add foes", {"class": "go"}, side=Side.FOES),
                do(self.fight_add, "Add to the party's side", side=Side.PARTY),
            ],
            h.details(id="fight-add-numbers")[
                h.summary["Their numbers"],
                h.div(".fields")[
                    field("Hit points of each", "hit_points", hint="rolled"),
                    field("Armour class", "armour_class"),
                    field("Attack bonus", "attack_bonus"),
                    field("Damage", "damage"),
                    field("Save", "save", numeric=True),
                    field("Challenge level", "challenge", numeric=True),
                    field("Constitution, if notable", "constitution", numeric=True, hint="none"),
                    menu("Nerve", "nerve", "add-nerve", {"": "By the book"} | NERVES),
                    menu("Chaotic", "chaotic", "add-chaotic", {"": "By the book", "yes": "Yes", "no": "No"}),
                    tick("Undead", "undead"),
                    tick("Keep in My material", "keep"),
                ],
            ],
        ]
        if scene.joined:
            return h.details(id="fight-more")[h.summary["Add more"], form]
        lonely = "Nobody is on the party's side yet. Add characters on the Party tab, or anybody at all here."
        return h.div(id="fight-muster")[not scene.side(Side.PARTY) and h.p(".aside")[lonely], form]
