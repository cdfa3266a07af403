"""Experience, alignment, and what a level brings."""

from dataclasses import replace
from typing import Annotated

from rules.book.abilities import Ability
from rules.book.alignment import Alignment, Alignments
from rules.book.company import Languages
from rules.book.talents import Pick, Talent
from rules.engine import Chance, Line, RulesError, reading
from rules.engine.prose import counted, signed
from rules.play.character import levels, play
from rules.play.character.legality import objections, pick_objections
from rules.play.character.sheet import Sheet
from rules.records.character import LONGEST_NAME
from rules.ui import markup as h
from rules.ui.actions import Longest, action, do
from rules.ui.app import Panel
from rules.ui.form import Form
from rules.ui.stale import mark, require_same
from rules.ui.views.controls import box, labelled, named, pressed
from rules.ui.views.lines import warnings, working

from .base import SheetBase, told
from .controls import button, columns, heading

MOST_XP = 10_000_000


def gains(before: Sheet, after: Sheet) -> list[Line]:
    """What the higher level has that the lower lacks, hit points apart."""
    class_, low, high = before.class_, before.level, after.level
    changes = {
        f"Attack bonus {signed(class_.attack_at(high))}": class_.attack_at(high) != class_.attack_at(low),
        f"Save {after.save.total}": after.save.total != before.save.total,
        "Better armour class": after.armour_class.total > before.armour_class.total,
        f"Spells a day: {', '.join(map(str, after.slots))}": after.slots != before.slots,
        "A fighting style to pick": class_.talents_at(high) > class_.talents_at(low),
        "A language to pick": levels.languages_due(after) > levels.languages_due(before),
    }
    lines = [class_.line(None, text) for text, changed in changes.items() if changed]
    return [*lines, *(line for line in after.features if line not in before.features)]


def _key(pick: Pick) -> str:
    return f"{pick.id}/{pick.weapon}" if pick.weapon else pick.id


class LevelTab(Panel[SheetBase]):
    def view(self) -> h.Node:
        character = self.app.character
        faults = [each for each in objections(character, self.campaign) if each not in self.app.sheet.flags]
        experience = [
            self._due(),
            heading(f"{character.xp:,} XP"),
            h.form("#experience.entry-row")[
                box("Experience", "experience", "xp"),
                do(self.gain_xp, "Gain", named("Gain XP")),
                button(self.gain_xp, "Lose", named("Lose XP"), lose=True),
            ],
        ]
        rest = [
            heading("Alignment"),
            h.div(".buttons")[
                [
                    button(
                        self.align,
                        each.label,
                        pressed(each is character.alignment) | named(f"{each.label} alignment"),
                        alignment=each,
                    )
                    for each in dict.fromkeys([*Alignments.playable, character.alignment])
                ]
            ],
            self._languages(),
            bool(faults)
            and h.details(id="objections")[h.summary["Where this sheet departs from the rules"], warnings(faults)],
            character.level > 1
            and h.div(".buttons")[button(self.lose_level, "Take a level away", seen=mark(character.level))],
        ]
        return columns(experience, self._next_level(), rest)

    def _next_level(self) -> h.Node:
        sheet, class_, level = self.app.sheet, self.app.sheet.class_, self.app.sheet.level + 1
        if level > class_.top_level:
            return h.p[f"The tables stop at level {class_.top_level}."]
        higher = Sheet(replace(self.app.character, level=level), self.campaign)
        short = class_.experience_at(level) - self.app.character.xp
        rolled = class_.dice_at(level) > len(self.app.character.hit_dice)
        flat = counted(higher.hit_points.total - sheet.hit_points.total, "hit point")
        hit_points = Line(f"Another hit die: {class_.hit_die}" if rolled else f"Another {flat}", rule="hit-dice")
        return [
            heading(f"Level {level} brings"),
            working([hit_points, *gains(sheet, higher)]),
            warnings([each for each in higher.warnings if each not in sheet.warnings]),
            short > 0 and h.p[f"It needs {class_.experience_at(level):,} XP: {short:,} to go."],
            h.div(".buttons")[
                do(self.level_up, f"Take level {level}", {"class": "primary"}, level=level, earned=True)
                if short <= 0
                else button(self.level_up, f"The GM grants level {level}", level=level)
            ],
        ]

    def _due(self) -> h.Node:
        if not (due := levels.picks_due(self.app.sheet)):
            return None
        talents = {each.id: each for each in self.campaign.all(Talent)}
        options = [
            h.option(value=_key(pick), disabled=bool(why))[talents[pick.id].named(pick), why and f": {why}"]
            for pick, why in sorted(pick_objections(self.app.sheet).items(), key=lambda each: bool(each[1]))
        ]
        return h.form("#due.panel.entry-row")[
            labelled(
                f"{counted(due, 'style or knack', 'styles or knacks')} to pick",
                "pick",
                h.select("#pick", name="pick")[options],
            ),
            do(self.take_pick, "Take", named("Take the style or knack"), seen=mark(self.app.character.picks)),
        ]

    def _languages(self) -> h.Node:
        sheet, rule, due = self.app.sheet, self.campaign[Languages], levels.languages_due(self.app.sheet)
        own = self.app.character.languages
        most = counted(rule.most(sheet.scores[Ability.INT]), "language")
        return [
            heading("Languages"),
            h.p[f"You speak {', '.join(sheet.languages)}. Beyond your own, your Intelligence allows {most}."],
            bool(due) and h.p[h.b[f"Your class gives you {counted(due, 'more language')}: pick below."]],
            h.div(".buttons")[
                [
                    button(
                        self.language,
                        each,
                        pressed(each in own) | named(f"{each} language"),
                        language=each,
                        seen=mark(each in own),
                    )
                    for each in dict.fromkeys([*rule.tongues, *own])
                    if each in own or each not in sheet.languages
                ]
            ],
            h.form("#tongue.entry-row")[
                box("Another language", "language", "language", numeric=False, most=LONGEST_NAME),
                do(self.language, "Learn", named("Learn the language"), only="add"),
            ],
        ]

    @action
    def gain_xp(self, chance: Chance, form: Form, *, lose: bool = False) -> h.Node:
        xp = form.number("experience", 1, MOST_XP, units=reading.EXPERIENCE) * (-1 if lose else 1)
        self.app.keep(play.gain_xp(chance, self.campaign, character=self.app.character, xp=xp))
        return told(chance, f"{self.app.character.xp:,} XP")

    @action
    def align(self, chance: Chance, form: Form, *, alignment: Alignment) -> h.Node:
        self.app.keep(replace(self.app.character, alignment=alignment))
        return None

    @action
    def level_up(self, chance: Chance, form: Form, *, level: int | None = None, earned: bool = False) -> h.Node:
        before = self.app.sheet
        level = before.level + 1 if level is None else level
        if level != before.level + 1:
            raise RulesError(f"You are level {before.level} {'already' if level <= before.level else 'now'}.")
        if earned and before.class_.level_for(self.app.character.xp) < level:
            raise RulesError(f"You no longer have the XP for level {level}.")
        self.app.keep(levels.level_up(chance, self.campaign, character=self.app.character))
        chance.record(*gains(before, self.app.sheet))
        more = counted(self.app.sheet.hit_points.total - before.hit_points.total, "more hit point")
        return told(chance, f"Level {self.app.sheet.level}", more, good=True)

    @action
    def lose_level(self, chance: Chance, form: Form, *, seen: int | None = None) -> h.Node:
        require_same(seen, mark(self.app.character.level), "Your level")
        xp = self.app.character.xp
        self.app.keep(levels.lose_level(self.app.character, self.campaign))
        chance.note(None, f"XP fall from {xp:,} to {self.app.character.xp:,}")
        return told(chance, f"Level {self.app.sheet.level}", self.app.sheet.condition.summary)

    @action
    def take_pick(self, chance: Chance, form: Form, *, seen: int | None = None) -> h.Node:
        require_same(seen, mark(self.app.character.picks), "What you have picked")
        key = form.text("pick", default=None)
        pick = next((each for each in pick_objections(self.app.sheet) if _key(each) == key), Pick(key))
        self.app.keep(levels.take_pick(self.app.sheet, pick))
        return told(chance, self.campaign.find(Talent, pick.id, "style").named(pick))

    @action
    def language(
        self,
        chance: Chance,
        form: Form,
        *,
        language: Annotated[str, Longest(LONGEST_NAME)] = "",
        only: str = "",
        seen: int | None = None,
    ) -> h.Node:
        """The `language` is tapped or typed."""
        language, own = language or form.text("language", default=None), self.app.character.languages
        require_same(seen, mark(language in own), "What you speak")
        if language in own and not only:
            self.app.keep(replace(self.app.character, languages=tuple(each for each in own if each != language)))
            return None
        if language.casefold() in map(str.casefold, self.app.sheet.languages):
            raise RulesError("You speak that already.")
        self.app.keep(replace(self.app.character, languages=(*own, language)))
        most = self.campaign[Languages].most(self.app.sheet.scores[Ability.INT])
        return warnings([f"This Intelligence allows only {counted(most, 'more language')}."] * (len(own) >= most))
