"""The top of the Experience tab: the gold, the foes and the extra awards that there are to share."""

from dataclasses import replace

from rules.book.alignment import Alignments
from rules.book.classes import CharacterClass
from rules.book.experience import Award, ByChallenge, Challenge
from rules.book.foes import HitDice, with_unit
from rules.book.races import Race
from rules.engine import Campaign, Chance, RulesError, reading
from rules.engine.prose import number
from rules.play.character.award import Defeated, Spoils
from rules.saves.pile import PILE
from rules.saves.spoils import HIGHEST_CHALLENGE, LARGEST_AWARD, MOST_GOLD, MOST_OF_A_KIND, SPOILS
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.app import App, Panel
from rules.ui.form import Form
from rules.ui.stale import mark, require_same
from rules.ui.views.controls import TAP_ONLY, box, menu, named, pressed

LONGEST_LABEL = 60
UNNAMED = "Foe"


def described(foes: Defeated) -> str:
    return f"{number(foes.count)} × {foes.name}, {with_unit(foes.hit_dice)}{', Chaotic' * foes.chaotic}"


def _recipients(campaign: Campaign) -> dict[str, str]:
    names = {"": "Everybody"} | {each.value: each.label for each in Alignments.playable}
    return names | {each.id: each.title for each in (*campaign.active(CharacterClass), *campaign.active(Race))}


def extra(campaign: Campaign, award: Award) -> str:
    whom = _recipients(campaign).get(award.only, award.only)
    return f"{award.label}: {number(award.amount)} XP ({whom if award.only else whom.lower()})"


class HaulPanel(Panel[App]):
    @property
    def spoils(self) -> Spoils:
        return self.store.get(SPOILS) or Spoils()

    def _keep(self, spoils: Spoils) -> None:
        if spoils.settled:
            raise RulesError("That award is paid. Start a new one, or choose to correct it.")
        self.store.put(SPOILS, spoils)

    def _rows(self, seen: int | None) -> list[Defeated]:
        require_same(seen, mark(self.spoils.defeated), "The list of foes")
        return list(self.spoils.defeated)

    @property
    def _piled(self) -> int:
        """The gold that dividing the pile has put into this award."""
        pile = self.store.peek(PILE)
        return pile.awarded if pile and pile.award == self.spoils.number else 0

    @action
    def haul_gold(self, chance: Chance, form: Form, *, piled: int | None = None) -> None:
        require_same(piled, self._piled, "The gold")
        self._keep(replace(self.spoils, gold=form.number("gold", 0, MOST_GOLD, 0, units=reading.GOLD)))

    def _typed_foes(self, form: Form, *, chaotic: bool | None) -> Defeated:
        """By hit dice, or failing those by a name from the bestiary, which also knows whether it is `chaotic`."""
        name, count = form.text("name", most=LONGEST_LABEL), form.number("count", 1, MOST_OF_A_KIND, 1)
        typed = form.text("challenge").upper()
        challenge: Challenge | None = "A" if typed == "A" else "B" if typed == "B" else None
        if typed and not challenge:
            challenge = form.number("challenge", 1, HIGHEST_CHALLENGE)
        xp = None
        if name and "hit_dice" not in form:
            from rules.book.reference.monsters import Monster  # The bestiary is loaded only when it is needed.

            monster = self.campaign.find(Monster, name, "monster")
            xp = None if challenge else monster.own_xp
            name, hit_dice, challenge = monster.title, monster.hit_dice, challenge or monster.challenge
            chaotic = monster.is_chaotic if chaotic is None else chaotic
        else:
            hit_dice = HitDice.read(form.text("hit_dice", default=None))
        if chaotic is None:
            raise RulesError("Only a monster of the bestiary has a known alignment. Add these as Chaotic or as other.")
        return Defeated(name or UNNAMED, count, str(hit_dice), challenge, chaotic, xp)

    @action
    def haul_add(self, chance: Chance, form: Form, *, chaotic: bool | None = None, seen: int | None = None) -> None:
        self._rows(seen)
        self._keep(self.spoils.with_foes(self._typed_foes(form, chaotic=chaotic)))

    @action
    def haul_correct(
        self,
        chance: Chance,
        form: Form,
        *,
        row: int,
        seen: int | None = None,
        remove: bool = False,
        side: bool | None = None,
    ) -> None:
        """Takes a row off, sets its `side`, or rewrites it from its form."""
        rows = self._rows(seen)
        if not 0 <= row < len(rows):
            raise RulesError("The list of foes has no such row.")
        if remove:
            del rows[row]
        elif side is not None:
            rows[row] = replace(rows[row], chaotic=side)
        else:
            was, now = rows[row], self._typed_foes(form, chaotic=rows[row].chaotic)
            rows[row] = replace(now, xp=was.xp) if (now.hit_dice, now.level) == (was.hit_dice, was.level) else now
        self._keep(replace(self.spoils, defeated=tuple(rows)))

    @action
    def haul_extra(self, chance: Chance, form: Form) -> None:
        label, only = form.text("reason", most=LONGEST_LABEL) or "Extra award", form.text("for")
        if only not in _recipients(self.campaign):
            raise RulesError("An extra award is for everybody, an alignment, a class or a race.")
        award = Award(label, form.number("xp", 1, LARGEST_AWARD, units=reading.EXPERIENCE), only)
        if award in self.spoils.awards:
            raise RulesError("That award is listed already. To give it again, word it differently.")
        self._keep(replace(self.spoils, awards=(*self.spoils.awards, award)))

    @action
    def haul_drop_extra(self, chance: Chance, form: Form, *, extra: int) -> None:
        kept = (award for award in self.spoils.awards if mark(award) != extra)
        self._keep(replace(self.spoils, awards=tuple(kept)))

    def view(self) -> h.Element:
        spoils, seen = self.spoils, mark(self.spoils.defeated)
        return h.fieldset(id=f"haul-{spoils.number}", disabled=spoils.settled, aria_label="What there is to share")[
            h.form("#gold", data_do=self.haul_gold.name)[
                box("Gold brought home, in gp", "gold", "haul-gold", spoils.gold or "", hint="0"),
                h.input(type="hidden", name="piled", value=self._piled),
                bool(self._piled)
                and h.p(".aside")[f"Dividing the loot has put {number(self._piled)} gp here already."],
            ],
            [self._row(place, row, seen) for place, row in enumerate(spoils.defeated)],
            h.details("#add-foes")[
                h.summary["Add defeated foes"],
                h.form("#new-foes")[
                    self._fields("new", None),
                    h.div(".buttons")[
                        do(self.haul_add, "Add by the book", TAP_ONLY, seen=seen),
                        do(self.haul_add, "Add as Chaotic", TAP_ONLY, chaotic=True, seen=seen),
                        do(self.haul_add, "Add as other", TAP_ONLY, chaotic=False, seen=seen),
                    ],
                ],
            ],
            [
                h.div(".headline")[
                    h.p[extra(self.campaign, award)],
                    do(self.haul_drop_extra, "Remove", {"aria-label": f"Remove {award.label}"}, extra=mark(award)),
                ]
                for award in spoils.awards
            ],
            h.details("#add-extra")[
                h.summary["Add an extra award"],
                h.form(".fields", id="new-extra")[
                    box("XP for each", "xp", "extra-xp"),
                    menu("For", "for", "extra-for", _recipients(self.campaign)),
                    box("Reason", "reason", "extra-reason", hint="optional", numeric=False),
                    do(self.haul_extra, "Add the award"),
                ],
            ],
        ]

    def _fields(self, id: str, foes: Defeated | None) -> h.Element:
        challenge = foes.challenge or "" if foes else ""
        return h.div(".fields")[
            box("How many", "count", f"count-{id}", foes.count if foes else "", hint="1"),
            box("Hit dice", "hit_dice", f"dice-{id}", foes.hit_dice if foes else "", hint="2, 4+1, 1/2", numeric=False),
            box("Name, or a monster", "name", f"name-{id}", foes.name if foes else "", hint=UNNAMED, numeric=False),
            box("Challenge level", "challenge", f"level-{id}", challenge, hint="by hit dice", numeric=False),
        ]

    def _row(self, place: int, foes: Defeated, seen: int) -> h.Element:
        level = (f", challenge {foes.level}" if foes.xp is None else f", {number(foes.xp)} XP each") * self.campaign[
            ByChallenge
        ].active
        # The id follows the row, so that a fold shuts once its correction is made.
        id = f"{place}-{mark(replace(foes, chaotic=False))}"
        return h.div(".defeated", id=f"foes-{id}")[
            h.details[
                h.summary[described(replace(foes, chaotic=False)), level],
                h.form[
                    self._fields(id, foes),
                    h.div(".buttons")[
                        do(self.haul_correct, "Correct", named(f"Correct {foes.name}"), row=place, seen=seen),
                        do(
                            self.haul_correct, "Remove", named(f"Remove {foes.name}"), row=place, seen=seen, remove=True
                        ),
                    ],
                ],
            ],
            do(
                self.haul_correct,
                ["✓ " * foes.chaotic, "Chaotic"],
                pressed(foes.chaotic) | named(f"Chaotic: {foes.name}"),
                row=place,
                seen=seen,
                side=not foes.chaotic,
            ),
        ]
