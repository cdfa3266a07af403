"""The step for fighting styles, or a knack."""

from dataclasses import replace
from typing import Annotated

from rules.book.classes import CharacterClass
from rules.book.equipment.weapons import WeaponType
from rules.book.talents import Pick, Talent
from rules.book.talents.styles import FightingStyles
from rules.engine import Chance
from rules.play.character.draft import Drafted
from rules.play.character.legality import pick_objections
from rules.play.character.sheet import Sheet
from rules.ui import markup as h
from rules.ui.actions import Between, action
from rules.ui.form import Form
from rules.ui.stale import mark, require_same

from .choices import Choice, choice, choices, reading, refuse, step
from .drafting import BuilderStep


class TalentStep(BuilderStep):
    def _open_picks(self, drafted: Drafted) -> dict[Pick, str]:
        return pick_objections(Sheet(replace(drafted.bare.character, picks=drafted.picks), self.campaign))

    def view(self, drafted: Drafted) -> h.Node:
        due, kind = drafted.class_.talents_at(drafted.draft.level), drafted.class_.talents
        if not (due and kind):
            return None
        talents, why = self.campaign.active(kind), self._open_picks(drafted)
        named = {talent.id: talent.named for talent in talents}

        def button(pick: Pick, label: str) -> h.Element:
            barred = why[pick][:1].upper() + why[pick][1:]
            return choice(self.take_talent, Choice(label, barred=barred), id=pick.id, weapon=pick.weapon)

        def by_weapon(talent: Talent) -> h.Element:
            picks = [pick for pick in talent.picks if pick.weapon]
            if all(why[pick] for pick in picks):
                return choices(talent.title, button(picks[0], talent.title))
            # A style that builds on another has few open types, and one reason for all the rest.
            few = 2 * sum(not why[pick] for pick in picks) < len(picks)
            buttons = [button(pick, pick.weapon.label) for pick in picks if pick.weapon and not (few and why[pick])]
            return h.details(id=f"talent-{talent.id}", open=few)[
                h.summary[f"{talent.title}: choose a weapon"], choices(talent.title, buttons)
            ]

        taken = [
            choice(
                self.drop_talent,
                Choice(named[pick.id](pick), "Tap to give up", chosen=True),
                at=at,
                seen=mark(drafted.picks),
            )
            for at, pick in enumerate(drafted.picks)
        ]
        left, styles = due - len(taken), self.campaign[FightingStyles] if FightingStyles in kind.needs else None
        return step(
            "talents",
            FightingStyles.title if styles else kind.__name__,
            FightingStyles.id if styles else drafted.class_.id,
            bool(taken) and choices("Taken", taken),
            left > 0
            and [
                h.p(".label")[f"Take {left}{' more' if taken else ''}"],
                choices("On offer", [button(Pick(each.id), each.title) for each in talents if not each.by_weapon]),
                [by_weapon(each) for each in talents if each.by_weapon],
            ],
            reading(list(talents)),
        )

    def _with_picks(self, chance: Chance, picks: tuple[Pick, ...]) -> h.Node:
        """Another class's picks stay, in case the player goes back to it."""
        ours = self._open_picks(self.app.drafted)
        return self.app.change(chance, picks=(*picks, *(pick for pick in self.app.draft.picks if pick not in ours)))

    @action
    def take_talent(self, chance: Chance, form: Form, *, id: str, weapon: WeaponType | None = None) -> h.Node:
        talent, drafted = self.app.offered(Talent, id, "style or knack"), self.app.drafted
        pick = Pick(talent.id, weapon)
        refuse(talent.named(pick), self._open_picks(drafted).get(pick, "not open to this character"))
        if len(drafted.picks) >= drafted.class_.talents_at(drafted.draft.level):
            refuse(talent.named(pick), "give up another first")
        return self._with_picks(chance, (*drafted.picks, pick))

    @action
    def drop_talent(
        self,
        chance: Chance,
        form: Form,
        *,
        at: Annotated[int, Between(0, CharacterClass.top_level)],
        seen: int | None = None,
    ) -> h.Node:
        require_same(seen, mark(self.app.drafted.picks), "What is taken")
        return self._with_picks(chance, tuple(pick for i, pick in enumerate(self.app.drafted.picks) if i != at))
