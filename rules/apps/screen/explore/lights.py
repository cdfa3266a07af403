"""Who holds a light, and what there is left to burn."""

from dataclasses import replace

from rules.book.dungeon.light import Light
from rules.book.time import Duration
from rules.engine import Chance, RulesError
from rules.engine.prose import counted, series
from rules.play.applying import Change
from rules.play.creature import Creature
from rules.play.delve import lights
from rules.saves.delve import DELVE
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.form import Form
from rules.ui.views.controls import named, pressed, two_lines
from rules.ui.views.lines import rule_link

from .part import ExplorePart


class LightsPanel(ExplorePart):
    @action
    def light_up(self, chance: Chance, form: Form, *, who: str, item: str) -> h.Node:
        bearer = self.app.creature(who)
        bearer.require_able()
        lamp = next((each for each in self.campaign[Light].lamps if each.item == item), None)
        if lamp is None or lights.burning(bearer):
            raise RulesError(f"{bearer.name} holds a light already." if lamp else "That gives no light.")
        others = (Change(chance, each) for each in self.explorers if each.id != who)
        changes = list(map(lights.see_again, (lights.kindle(Change(chance, bearer), lamp), *others)))
        return self.done(chance, f"{lamp.name} lit", f"It lights {lamp.feet} feet.", changes=changes)

    @action
    def light_out(self, chance: Chance, form: Form, *, who: str) -> h.Node:
        change = lights.douse(Change(chance, self.app.creature(who)))
        return self.done(chance, "Light put out", "What is left of it goes back in the pack.", changes=[change])

    @action
    def light_place(self, chance: Chance, form: Form, *, on: bool) -> None:
        self.store.put(DELVE, replace(self.delve, lit=on))

    def _buttons(self, bearer: Creature) -> h.Node:
        if found := lights.burning(bearer):
            lamp, left = found
            spare = f"{lights.owned(bearer, lamp.fuel) or 'none'} to spare"
            label = two_lines(
                f"Put out {bearer.name}'s {lamp.name.lower()}", f"{Duration(left)} left, {spare}" if left else spare
            )
            return bool(bearer.build) and do(self.light_out, label, who=bearer.id)
        buttons = []
        for lamp in lights.lamps_of(bearer) if not bearer.held_back else ():
            count = lights.owned(bearer, lamp.fuel)
            stock = f"has {count:,}" if lamp.fuel == lamp.item else f"has {counted(count, 'pint')} of oil"
            label = two_lines(f"Light {bearer.name}'s {lamp.name.lower()}", stock)
            buttons.append(do(self.light_up, label, who=bearer.id, item=lamp.item))
        return buttons

    def view(self) -> h.Node:
        party, lit = self.explorers, self.delve.lit
        burning = [(each, found) for each in party if (found := lights.burning(each))]
        times = {f"{each.name}'s {lamp.name.lower()}": left for each, (lamp, left) in burning}
        shining = [
            each + (f" ({Duration(left)})" if (left := times.get(each)) else "") for each in lights.lights(party)
        ]
        blind = series(each.name for each in party if lights.needs_light(each))
        is_dark = not (shining or lit)
        controls: h.Node = h.div(".buttons.uses")[
            [self._buttons(each) for each in sorted(party, key=lambda each: not (each.build and each.build.ordinary))],
            do(
                self.light_place, ["✓ " * lit, "The place is lit"], pressed(lit) | named("The place is lit"), on=not lit
            ),
        ]
        dry = series(each.name for each in party if lights.lacks_oil(each))
        controls = [controls, dry and h.p(".aside")["No oil for the light that is carried by ", h.bdi[dry], "."]]
        if is_dark and blind:
            warning = h.p(".warning")[rule_link(Light.id, "No light"), ": ", h.bdi[blind], " cannot see."]
            return h.div("#explore-dark")[warning, controls]
        summary = series(shining) or ("the place is lit" if lit else "none, and none is needed")
        return h.details("#explore-lights")[h.summary["Light: ", h.bdi[summary]], controls]
