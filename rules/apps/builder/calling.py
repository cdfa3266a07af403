"""The steps for race, and for class and level, each of which may bar the other."""

from rules.book.classes import CharacterClass
from rules.book.classes.overview import Classes
from rules.book.making import ClassHitDice
from rules.book.races import DemiHumanLimits, Human, Race
from rules.book.wounds.hit_points import PulpHitPoints
from rules.engine import Campaign, Chance
from rules.engine.prose import counted, signed
from rules.play.character.draft import Drafted
from rules.ui import markup as h
from rules.ui.actions import action
from rules.ui.form import Form

from .choices import Choice, choice, choices, refuse, step
from .drafting import BuilderStep


def _limit(campaign: Campaign, race: Race, class_: CharacterClass, level: int) -> str:
    rule = campaign[DemiHumanLimits]
    if not rule.warning(race, class_, level):
        return ""
    top = rule.limit(race, class_)
    return f"No {race.title.lower()} {class_.title.lower()}" + (f" past level {top}" if top else " here")


class RaceStep(BuilderStep):
    def _race_limit(self, drafted: Drafted, race: Race) -> str:
        return _limit(self.campaign, race, drafted.class_, drafted.draft.level) if drafted.has_class else ""

    def view(self, drafted: Drafted) -> h.Node:
        races = sorted(self.campaign.active(Race), key=lambda race: race.demi_human)
        buttons = [
            choice(
                self.choose_race,
                Choice(race.title, chosen=race is drafted.bare.race, barred=self._race_limit(drafted, race)),
                id=race.id,
            )
            for race in races
        ]
        return step(
            "race",
            "Race",
            drafted.bare.race.id if drafted.bare.race in races else Human.id,
            choices("Race", buttons, "short"),
        )

    @action
    def choose_race(self, chance: Chance, form: Form, *, id: str) -> h.Node:
        race = self.app.offered(Race, id, "race")
        refuse(race.title, self._race_limit(self.app.drafted, race))
        return self.app.change(chance, race=race.id)


class ClassStep(BuilderStep):
    def view(self, drafted: Drafted) -> h.Node:
        sheet, level = drafted.bare, drafted.draft.level

        def button(class_: CharacterClass) -> h.Element:
            grade = sheet.grade(class_.prime)
            note = f"d{class_.hit_sides} hp · best with {class_.prime.upper()}" + f" ({signed(grade)})" * bool(grade)
            barred = _limit(self.campaign, sheet.race, class_, level)
            return choice(
                self.choose_class,
                Choice(class_.title, note, chosen=class_ is sheet.class_, barred=barred),
                id=class_.id,
            )

        faces = drafted.shopper.hit_dice
        return step(
            "class",
            "Class",
            sheet.class_.id if drafted.has_class else Classes.id,
            choices("Class", [button(each) for each in self.campaign.active(CharacterClass)]),
            h.form("#level.level", data_do=self.choose_level.name)[
                h.div(".field")[
                    h.label(for_="draft-level")["Level"],
                    h.select("#draft-level", name="level")[
                        [h.option(selected=n == level)[n] for n in range(1, CharacterClass.top_level + 1)]
                    ],
                ],
                bool(faces)
                and h.p(".aside")[
                    h.a(href=f"rule:{ClassHitDice.id}")["Hit dice"],
                    f" rolled: {', '.join(map(str, faces))}. ",
                    self.campaign[PulpHitPoints].active
                    and [h.a(href=f"rule:{PulpHitPoints.id}")["The first counts as its highest"], ", with a bonus. "],
                    f"You have {counted(drafted.sheet.hit_points.total, 'hit point')}.",
                ],
            ],
        )

    @action
    def choose_class(self, chance: Chance, form: Form, *, id: str) -> h.Node:
        class_ = self.app.offered(CharacterClass, id, "class")
        refuse(class_.title, _limit(self.campaign, self.app.drafted.bare.race, class_, self.app.draft.level))
        return self.app.change(chance, class_id=class_.id)

    @action
    def choose_level(self, chance: Chance, form: Form) -> h.Node:
        return self.app.change(chance, level=form.number("level", 1, CharacterClass.top_level))
