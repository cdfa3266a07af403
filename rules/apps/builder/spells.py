"""The step for a caster's first spells."""

from rules.book.reference.spells import Spell
from rules.engine import Chance, RulesError
from rules.play.character.draft import Drafted, with_spells
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.form import Form

from .choices import Choice, choice, choices, reading, refuse, step
from .drafting import BuilderStep


class SpellStep(BuilderStep):
    def view(self, drafted: Drafted) -> h.Node:
        def of_level(level: int, due: int, listed: list[Spell]) -> h.Element:
            chosen = drafted.spells_from(due, listed)
            buttons = [
                choice(
                    self.choose_spell,
                    Choice(
                        spell.title,
                        "Always known" if spell.id in drafted.class_.first_spells else "",
                        chosen=spell.id in chosen,
                    ),
                    id=spell.id,
                )
                for spell in listed
            ]
            return h.details(id=f"spells-{level}", open=level == 1)[
                h.summary[f"Level {level}: {len(chosen)} of {due} chosen"],
                choices(f"Level {level} spells", buttons),
                reading(list(listed)),
            ]

        return bool(drafted.spell_lists) and step(
            "spells",
            "Spells",
            "spellcasting",
            h.div(".buttons")[do(self.roll_spells, "Roll for those still to choose")],
            [of_level(level, *each) for level, each in enumerate(drafted.spell_lists, 1)],
        )

    @action
    def choose_spell(self, chance: Chance, form: Form, *, id: str) -> h.Node:
        """One too many takes the place of the earliest choice of its level."""
        spell, drafted = self.app.offered(Spell, id, "spell"), self.app.drafted
        due, listed = next((each for each in drafted.spell_lists if spell in each[1]), (0, []))
        if not due:
            raise RulesError(f"{spell.title} is beyond this character.")
        refuse(spell.title, "everybody of this class knows it" if spell.id in drafted.class_.first_spells else "")
        chosen = drafted.spells_from(due, listed)
        free = [id for id in chosen if id not in drafted.class_.first_spells]
        free = [id for id in free if id != spell.id] if spell.id in free else [*free[len(chosen) >= due :], spell.id]
        others = [id for id in self.app.draft.spells if all(id != each.id for each in listed)]
        return self.app.change(chance, spells=(*free, *others))

    @action
    def roll_spells(self, chance: Chance, form: Form) -> h.Node:
        return self.app.adopt(chance, with_spells(chance, self.campaign, self.app.draft))
