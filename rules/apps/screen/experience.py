"""The Experience tab: each character's offers, and the recap."""

from dataclasses import replace

from rules.book.alignment import Alignment
from rules.book.experience import Experience
from rules.engine import Chance, RulesError
from rules.engine.prose import counted, number
from rules.play.character.award import Sharing, Spoils, pay
from rules.play.character.sheet import Sheet
from rules.records.character import Character
from rules.saves import CHARACTER, party
from rules.saves.log import log
from rules.saves.spoils import SPOILS
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.app import App, Panel
from rules.ui.form import Form
from rules.ui.views.controls import named, pressed
from rules.ui.views.lines import rule_link

from .haul import HaulPanel, described, extra
from .telling import NOBODY, member


class ExperiencePanel(Panel[App]):
    @property
    def _spoils(self) -> Spoils:
        return self.app.panel(HaulPanel).spoils

    @property
    def _sharing(self) -> Sharing:
        return Sharing(self.campaign, self._spoils, party.members(self.store))

    def _pay(self, chance: Chance, spoils: Spoils, chosen: dict[str, Alignment]) -> h.Node:
        before = self._sharing
        after = pay(chance, self.campaign, spoils=spoils, party=before.party, chosen=chosen)
        self.store.put(SPOILS, after.spoils)
        said = []
        for each in after.party:
            self.store.put(CHARACTER, each)
            had, has = before.spoils.paid.get(each.id), after.spoils.paid.get(each.id)
            if has != had:
                said.append(_receipt(after, each) if has else f"{each.name} takes no share after all.")
                log(self.store, f"Corrected: {said[-1]}" if had else said[-1])
            elif each.id in chosen:
                said.append(f"{_receipt(after, each)} That was paid already.")
        return [h.p[line] for line in said]

    def _open(self, award: int) -> Spoils:
        """The award that the button was drawn for, which another tab may have closed."""
        if award != self._spoils.number:
            raise RulesError("That award is closed, so nothing was paid.")
        return self._spoils

    @action
    def award_take(self, chance: Chance, form: Form, *, who: str, alignment: Alignment, award: int) -> h.Node:
        spoils, character = self._open(award), member(self.store, who)
        sharing = self._sharing
        if character not in sharing.sharers or alignment not in sharing.choices(character):
            raise RulesError(f"That offer is no longer open to {character.name}.")
        return self._pay(chance, spoils, {character.id: alignment})

    @action
    def award_everybody(self, chance: Chance, form: Form, *, award: int) -> h.Node:
        chosen = {each.id: each.alignment for each in self._sharing.sharers}
        return self._pay(chance, self._open(award), chosen)

    @action
    def award_leave_out(self, chance: Chance, form: Form, *, who: str, award: int, out: bool = False) -> h.Node:
        spoils, id = self._open(award), member(self.store, who).id
        left_out = tuple(sorted({*spoils.left_out, id} if out else set(spoils.left_out) - {id}))
        return self._pay(chance, replace(spoils, left_out=left_out, settled=spoils.settled and out), {})

    @action
    def award_reopen(self, chance: Chance, form: Form, *, award: int) -> None:
        self.store.put(SPOILS, replace(self._open(award), settled=False))

    @action
    def award_next(self, chance: Chance, form: Form, *, award: int) -> h.Node:
        spoils = self._spoils
        if award != spoils.number:
            return None
        self.store.put(SPOILS, spoils.following())
        return not spoils.settled and h.p["The last award was put away before everybody was paid. Undo brings it back."]

    def view(self) -> h.Node:
        sharing, spoils = self._sharing, self._spoils
        anything = bool(spoils.gold or spoils.defeated or spoils.awards or spoils.paid)
        way, award = self.campaign[Experience].way, spoils.number
        return [
            h.div(".headline")[
                h.p[h.b["Everybody is paid."] if spoils.settled else rule_link(way.id, way.title)],
                do(self.award_next, "New award", {"disabled": not anything}, award=award),
            ],
            self.app.panel(HaulPanel).view(),
            not sharing.party and NOBODY,
            anything and [self._offers(sharing, each) for each in sharing.sharers],
            anything
            and h.div(".buttons")[
                not sharing.by_alignment
                and bool(sharing.sharers)
                and do(self.award_everybody, "Pay everybody", award=award),
                bool(spoils.paid) and h.button(type="button", data_copy=recap(sharing))["Copy the recap"],
                spoils.settled and do(self.award_reopen, "Correct this award", award=award),
            ],
            bool(sharing.party) and self._sharers(sharing),
        ]

    def _offers(self, sharing: Sharing, character: Character) -> h.Element:
        payment, award = sharing.spoils.paid.get(character.id), sharing.spoils.number
        buttons = []
        for alignment in sharing.choices(character):
            offer = sharing.offer(character, alignment)
            taken = payment is not None and (payment.alignment, payment.xp) == (alignment, offer.xp)
            terms = f"{alignment.label} " * sharing.by_alignment + f"{number(offer.xp)} XP"
            label: h.Node = [h.b["✓ " * taken, terms], [[" ", h.small[line.text]] for line in offer.lines]]
            working = {"aria-description": ", ".join(line.text for line in offer.lines)}
            attributes = pressed(taken) | named(f"{terms} for {character.name}") | working
            buttons.append(do(self.award_take, label, attributes, who=character.id, alignment=alignment, award=award))
        notes = _notes(sharing, character)
        if payment and payment.xp != (due := sharing.offer(character, payment.alignment).xp):
            notes.insert(
                0, f"Was paid {number(payment.xp)}, and {number(due)} is now due. Tap the offer to correct it."
            )
        return h.section(".offers", id=f"offers-{character.id}", aria_label=character.name)[
            h.p[h.b[h.bdi[character.name]], f" {character.alignment.label}, {number(character.xp)} XP"],
            h.div[buttons],
            bool(notes) and h.p(".note")[" ".join(notes)],
        ]

    def _sharers(self, sharing: Sharing) -> h.Element:
        sharers, award = {each.id for each in sharing.sharers}, sharing.spoils.number
        return h.details("#sharers")[
            h.summary[f"Shared among {counted(len(sharers) + len(sharing.departed), 'character')}"],
            h.p(".aside")["Tap an absentee to leave them out. Retainers and the dead take no share."],
            h.div(".buttons")[
                [
                    do(
                        self.award_leave_out,
                        ["✓ " * (each.id in sharers), h.bdi[each.name]],
                        pressed(each.id in sharers) | named(f"{each.name} shares"),
                        who=each.id,
                        out=each.id in sharers,
                        award=award,
                    )
                    for each in sharing.entitled
                ]
            ],
        ]


def _notes(sharing: Sharing, character: Character) -> list[str]:
    payment, notes = sharing.spoils.paid.get(character.id), []
    if payment and payment.alignment is not payment.was:
        notes.append(f"Now {payment.alignment.label}, no longer {payment.was.label}.")
    if Sheet(character, sharing.campaign).class_.level_for(character.xp) > character.level:
        notes.append(f"Level {character.level + 1} is due.")
    return notes


def _receipt(sharing: Sharing, character: Character) -> str:
    payment = sharing.spoils.paid[character.id]
    side = f" as {payment.alignment.label}" * sharing.by_alignment
    earned = f"{character.name} earns {number(payment.xp)} XP{side}, and has {number(character.xp)}."
    return " ".join([earned, *_notes(sharing, character)])


def recap(sharing: Sharing) -> str:
    """The award as plain text, for the players' chat."""
    spoils = sharing.spoils
    return "\n".join(
        [
            f"Gold brought home: {number(spoils.gold)} gp",
            *(f"Defeated: {described(row)}" for row in spoils.defeated),
            *(extra(sharing.campaign, award) for award in spoils.awards),
            *(
                _receipt(sharing, each) if each.id in spoils.paid else f"{each.name} has yet to choose."
                for each in sharing.sharers
            ),
        ]
    )
