"""A hoard goes into the pile, typed or rolled."""

from collections.abc import Sequence
from math import ceil

from rules.book.equipment.coins import Purse
from rules.book.experience import hit_dice_of
from rules.book.foes import HitDice
from rules.book.hoards import MOST_EXPERIENCE, made_definite, roll_base_hoard
from rules.book.treasure import Hoard, roll_hoard
from rules.engine import Chance, RulesError, reading
from rules.engine.prose import series
from rules.play.loot.pile import unidentified
from rules.play.loot.typed import LONGEST_HOARD, near_misses, read_hoard
from rules.records.character import Belonging
from rules.saves.pile import add_hoard, add_to_pile
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.app import lines_of
from rules.ui.form import Form
from rules.ui.stale import mark, require_same
from rules.ui.views.controls import box, labelled, named, tick
from rules.ui.views.lines import verdict, working

from .part import PilePart

MOST_HIT_DICE = 400
MOST_LISTED = 12
SAMPLE = "1,200 gp, 3 gems worth 50 gp each, dagger +1"


def _guards(typed: str) -> int:
    """Their hit dice in all, or one guard's as its entry gives them."""
    if "+" in typed:
        return ceil(hit_dice_of(HitDice.read(typed)))
    return reading.whole_number(typed, 1, MOST_HIT_DICE, units=["hd"])


class FindingPanel(PilePart):
    def found(self, coins: Purse, things: Sequence[Belonging], notes: Sequence[str] = ()) -> h.Node:
        listed = [self.described(each) for each in things[:MOST_LISTED]]
        listed += [f"and {len(things) - MOST_LISTED} more"] * (len(things) > MOST_LISTED)
        headline = f"Into the pile: {coins}" if coins.count else "Into the pile"
        return [verdict(headline, "; ".join(listed)), [h.p(".aside")[each] for each in notes]]

    @action
    def pile_add(self, chance: Chance, form: Form, *, seen: int | None = None) -> h.Node:
        require_same(seen, mark(self.pile), "The pile")
        typed = form.text("hoard", most=LONGEST_HOARD, default=None)
        try:
            coins, things, notes = read_hoard(chance, self.campaign, typed)
        except RulesError as error:
            raise form.refusal("hoard", str(error)) from None
        kept = unidentified(self.campaign, things) if form.flag("unidentified") else things
        add_to_pile(self.store, self.campaign, coins, kept)
        return self.found(coins, kept, [*notes, *near_misses(self.campaign, things)])

    def _rolled(self, chance: Chance, hoard: Hoard) -> h.Node:
        things = add_hoard(self.store, self.campaign, hoard)
        rolls = h.details[h.summary["The rolls"], working(lines_of(chance))]
        return [self.found(Purse(hoard.gold, hoard.silver), things), rolls]

    @action
    def pile_roll(self, chance: Chance, form: Form, *, seen: int | None = None) -> h.Node:
        require_same(seen, mark(self.pile), "The pile")
        hoard = roll_hoard(chance, self.campaign, hit_dice=form.read("hit_dice", _guards))
        finds = tuple(made_definite(chance, self.campaign, each) for each in hoard.finds)
        return self._rolled(chance, hoard._replace(finds=finds))

    @action
    def pile_roll_base(self, chance: Chance, form: Form, *, seen: int | None = None) -> h.Node:
        require_same(seen, mark(self.pile), "The pile")
        xp = form.number("experience", 1, MOST_EXPERIENCE, units=reading.EXPERIENCE)
        return self._rolled(chance, roll_base_hoard(chance, self.campaign, experience=xp, dragon=form.flag("dragon")))

    def view(self) -> h.Node:
        pile, spoils = self.pile, self.spoils
        seen, foes = mark(pile), () if spoils.settled else spoils.defeated
        hit_dice = ceil(sum(row.count * hit_dice_of(HitDice.read(row.hit_dice)) for row in foes))
        experience = sum(row.count * row.worth for row in foes)
        typing = h.textarea("#hoard", name="hoard", rows=3, placeholder=SAMPLE, autocapitalize="off")
        return [
            h.form("#typed-hoard")[
                labelled("What they found", "hoard", typing),
                tick("Its magic is not identified yet", "unidentified"),
                h.div(".buttons")[do(self.pile_add, "Add to the pile", seen=seen)],
            ],
            h.details("#rolled-hoard")[
                h.summary["Roll a hoard"],
                bool(foes)
                and h.p(".aside")[f"For the defeated: {series(f'{row.count} × {row.name}' for row in foes)}."],
                h.form(".one-line", id=f"by-hit-dice-{hit_dice}")[
                    box("By the guards' hit dice", "hit_dice", "hoard-dice", hit_dice or ""),
                    do(self.pile_roll, "Roll", named("Roll a hoard by hit dice"), seen=seen),
                ],
                h.form(id=f"by-experience-{experience}")[
                    h.div(".one-line")[
                        box("Or the base game's, by their XP", "experience", "hoard-xp", experience or ""),
                        do(self.pile_roll_base, "Roll", named("Roll a hoard by experience"), seen=seen),
                    ],
                    tick("A dragon's hoard", "dragon"),
                ],
            ],
        ]
