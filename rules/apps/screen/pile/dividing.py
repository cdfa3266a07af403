"""Who would get what, and the one tap that pays them."""

from dataclasses import replace

from rules.book.dungeon.loot import DividingLoot, LootExperience, read_share
from rules.engine import Chance
from rules.engine.prose import series
from rules.play.character.sheet import Sheet, with_spell_names
from rules.play.loot.dividing import Counting, Cut, ShareOut
from rules.play.loot.pile import called, in_brief
from rules.records.pile import Pile
from rules.saves import CHARACTER, journal, party
from rules.saves.log import log
from rules.saves.pile import PILE
from rules.saves.spoils import SPOILS
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.form import Form
from rules.ui.stale import mark, require_same
from rules.ui.views.lines import rule_link, verdict

from ..telling import NOBODY, member
from .part import PilePart


def _mark(out: ShareOut) -> int:
    """Of all that the preview rests on."""
    shares = [(cut.character.id, cut.share) for cut in out.cuts]
    return mark(out.pile, shares, out.spoils.number, out.spoils.gold, out.spoils.settled)


def _left(pile: Pile) -> str:
    return in_brief(pile.coins, [lot.thing for lot in pile.lots])


class DividingPanel(PilePart):
    @property
    def _share_out(self) -> ShareOut:
        return ShareOut(self.campaign, self.pile, self.spoils, party.members(self.store))

    def _takings(self, cut: Cut) -> str:
        """As the players may hear it."""
        parts = [str(cut.coins)] * bool(cut.coins.count) + [called(self.campaign, each) for each in cut.things]
        return series(parts) if parts else ""

    @action
    def pile_share(self, chance: Chance, form: Form, *, who: str) -> None:
        """A blank is the usual share."""
        shares = {id: share for id, share in self.pile.shares.items() if id != who}
        if "share" in form:
            shares[member(self.store, who).id] = str(form.read("share", read_share))
        self.store.put(PILE, replace(self.pile, shares=shares))

    @action
    def pile_divide(self, chance: Chance, form: Form, *, seen: int, counting: Counting | None = None) -> h.Node:
        require_same(seen, _mark(before := self._share_out), "The pile, the party or the award")
        after = before.carried_out(counting)
        for each in after.party:
            self.store.put(CHARACTER, with_spell_names(self.campaign, each))
        self.store.put(PILE, after.pile)
        said = [f"{cut.character.name} takes {takings}." for cut in before.cuts if (takings := self._takings(cut))]
        said.append(f"Left in the pile: {_left(after.pile)}.")
        if after.spoils != before.spoils:
            self.store.put(SPOILS, after.spoils)
            said.append(f"The award of experience now has {after.spoils.gold:,} gp.")
        for line in said:
            log(self.store, line)
        journal.record(self.store, self.campaign, journal.Kind.LOOT, " ".join(["The loot is divided.", *said]))
        return [verdict("The loot is divided", good=True), [h.p[line] for line in said]]

    def view(self) -> h.Node:
        out = self._share_out
        if not (out.pile.coins.count or out.pile.lots or out.new_gold >= 1):
            return None
        if not (cuts := out.cuts):
            return NOBODY
        return h.section("#dividing.panel", aria_label="Dividing")[
            h.p[h.b[rule_link(DividingLoot.id, "Dividing")], " Give an absentee a share of 0."],
            [self._cut(out, cut) for cut in cuts],
            h.p[f"Stays in the pile: {_left(out.left)}."],
            not out.is_idle and self._buttons(out),
        ]

    def _cut(self, out: ShareOut, cut: Cut) -> h.Element:
        character, id = cut.character, cut.character.id
        takings = self._takings(cut)
        before, after = (Sheet(each, self.campaign).move if takings else 0 for each in (character, cut.paid))
        typed, usual = out.pile.shares.get(id, ""), str(out.usual(character))
        return h.form(".one-line.cut", id=f"cut-{id}-{out.pile.divisions}", data_do=self.pile_share.name)[
            h.p[
                h.b[h.bdi[character.name]],
                f" {takings or 'nothing'}",
                after < before and h.small[f" Move falls from {before} to {after}."],
            ],
            h.input(type="hidden", name="who", value=id),
            h.input(name="share", value=typed, placeholder=usual, aria_label=f"Share of {character.name}"),
        ]

    def _buttons(self, out: ShareOut) -> h.Node:
        gold, typed, seen = int(out.new_gold), out.typed_gold, _mark(out)
        counts = rule_link(LootExperience.id, "counts for experience")
        ways: dict[str, Counting | None] = {"Divide": None}
        if not gold:
            note: h.Node = h.p(".aside")["Nothing more here ", counts, "."]
        elif not typed:
            note = h.p(".aside")[
                f"{gold:,} gp ", counts, f", in {'a new' if out.spoils.settled else 'the open'} award."
            ]
            ways["Divide, with no experience"] = Counting.SKIP
        else:
            whose = "the award just paid" if out.spoils.settled else "the open award"
            note = h.p(".warning")[f"{gold:,} gp ", counts, f", but {whose} has {typed:,} gp typed by hand."]
            ways = {f"Divide, and add {gold:,} gp": Counting.ADD, f"Divide, and keep {typed:,} gp": Counting.SKIP}
            if not out.spoils.settled and gold != typed:
                ways[f"Divide, and make it {gold:,} gp"] = Counting.REPLACE
        buttons = (do(self.pile_divide, label, seen=seen, counting=counting) for label, counting in ways.items())
        return [note, h.div(".buttons")[buttons]]
