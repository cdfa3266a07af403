"""Taking characters in from links, files and pasted text, for any app that wants them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from urllib.parse import quote

from rules.engine import Campaign, Chance, RulesError
from rules.play.character.sheet import Sheet
from rules.records.character import Character
from rules.saves import deleted, party, sharing
from rules.saves.campaign import played
from rules.saves.material import with_kept
from rules.saves.merging.arriving import Arrival, Copy, Offer, take, weigh
from rules.saves.merging.keeping import choose
from rules.saves.parcel import Parcel
from rules.ui import markup as h

from .actions import action, do
from .app import App, Panel
from .form import Form
from .table_card import OLD_RULES, TableCard
from .views.arrivals import clash_field, described, lacking, to_decide
from .views.changes import VALUES, summary
from .views.roster import who

_PRIMARY = {"class": "primary"}


class ImportingApp(App):
    """An app that lists ImportPanel among its panels."""

    joins_party = False
    """True if whoever is taken in joins the party without being asked."""

    def take_text(self, text: str) -> h.Node:
        """What was pasted, or a file's text. Override this to take more than characters."""
        return self.panel(ImportPanel).arrive(sharing.opened(text))

    def show_own(self, id: str) -> None:
        """After the table's link has brought this character up to date."""
        self.goto = f"table/sheet/?id={quote(id)}"


class ImportPanel(Panel[ImportingApp]):
    """Put `offers()` near the top of the view and `import_form()` anywhere.

    Whatever waits for an answer stays in the page's fragment.
    """

    @property
    def _rules(self) -> Campaign:
        """A link's address has the sender's campaign, but a merge goes by the device's. No link opens the screen."""
        own = None if self.app.joins_party else played(self.store, self.app.edition)
        return with_kept(own, self.store) if own else self.campaign

    def _weigh(self, copy: Copy) -> Offer:
        return weigh(self.store, self._rules, copy)

    def import_form(self) -> h.Element:
        return h.form(".import")[
            h.div(".field")[
                h.label(for_="pasted")["Paste links, or a file's text"],
                h.textarea("#pasted", name="pasted", rows=2, autocapitalize="off", spellcheck="false"),
            ],
            h.div(".buttons")[
                do(self.take_in, "Add what is pasted"),
                h.label(".button.file")[
                    "Open a file", h.input(type="file", name="file", data_do=self.take_in.name, multiple=True)
                ],
                h.button("#scan", type="button", data_feature="scan", data_own=True, hidden=True)["Scan a code"],
            ],
        ]

    def offers(self) -> h.Node:
        """A card for the table's link or for each character that waits, or why the link cannot be opened."""
        try:
            parcel = self.waiting()
            if parcel.is_table:
                return self._table_card(TableCard(self.app, parcel))
            return [self._card(self._weigh(each)) for each in parcel.copies]
        except RulesError as error:
            return h.p(".status.error", role="alert")[f"{error} Nothing saved here has changed."]

    def waiting(self) -> Parcel:
        return sharing.waiting_in(self.app.params.get("#", ""))

    def _wait(self, parcel: Parcel) -> None:
        self.app.params.pop("#", None)
        if fragment := sharing.fragment_of(parcel):
            self.app.params["#"] = fragment

    def _card(self, offer: Offer) -> h.Element:
        arrival, id = offer.arrival, offer.copy.id
        buttons = [do(self.accept_offer, "Accept", _PRIMARY, id=id)] * (arrival in (Arrival.NEW, Arrival.CHANGES))
        if arrival is Arrival.RIVAL:
            buttons = [
                do(self.replace_with_offer, "Accept, and replace mine", id=id),
                do(self.copy_offer, "Keep both", id=id),
            ]
        elif arrival in (Arrival.NEW, Arrival.SAME) and not (self.app.joins_party or id in party.ids(self.store)):
            label = "Add to the party" if arrival is Arrival.SAME else "Save and add to the party"
            buttons.append(do(self.accept_offer, label, id=id, party=True))
        leave = {Arrival.RIVAL: "Keep mine", Arrival.SAME: "Close", Arrival.LACKING: "Close"}.get(arrival, "Not now")
        return h.form(
            ".panel.offer",
            id=f"offer-{id}",
            aria_label=f"Arrived: {offer.copy.name}",
            data_in_view=True,
            autocomplete="off",
        )[
            described(self._rules if offer.ours else self.campaign, offer),
            arrival is Arrival.NEW
            and any(each.character == id for each in deleted.recent(self.store))
            and h.p(".aside")[
                "Your own copy is under Recently deleted, on the Characters page. It may have changes that this lacks."
            ],
            h.div(".buttons")[buttons, do(self.decline_offer, leave, id=id)],
        ]

    def _table_card(self, card: TableCard) -> h.Element:
        taking = [do(self.accept_table, card.face(each), id=each.copy.id) for each in card.can_take]
        bringing = [do(self.accept_table, who(Sheet(each, card.campaign)), id=each.id) for each in card.can_bring]
        choices = [
            h.div(".choices")[taking],
            bool(bringing) and [h.p(".caption")["Or bring one from this device"], h.div(".choices")[bringing]],
        ]
        if card.ours:
            asking: h.Node = (
                bool(taking or bringing) and h.details("#more-mine")[h.summary["I play another too"], choices]
            )
        elif taking or bringing:
            asking = [h.p[h.b["Which character is yours?"]], choices]
        else:
            asking = h.p[
                "None of the party is on this device. Ask the GM for your character's own link."
                if card.others
                else "The party has nobody in it yet."
            ]
        is_ready = card.ours or not (taking or bringing)
        return h.form("#from-the-gm.panel.offer", aria_label="From the GM", data_in_view=True, autocomplete="off")[
            card.news(),
            not card.ours and asking,
            h.div(".buttons")[
                do(self.accept_table, "Accept", _PRIMARY) if is_ready else do(self.accept_table, "None of these"),
                do(self.decline_table, "Not now"),
            ],
            bool(card.ours) and asking,
        ]

    def _answered(self, id: str) -> Copy:
        waiting = self.waiting()
        chosen = next((each for each in waiting.copies if each.id == id), None)
        if chosen is None:
            raise RulesError("That character is no longer waiting here.")
        self._wait(replace(waiting, copies=tuple(each for each in waiting.copies if each is not chosen)))
        return chosen

    def _take(self, offer: Offer, form: Form, campaign: Campaign, *, join: bool = False) -> h.Node:
        """With the `form`'s answer to each clash."""
        if offer.result is None:
            return lacking(offer)
        take(self.store, offer)
        result = offer.result
        for key, values in to_decide(offer).items():
            if (field := clash_field(offer, key)) not in form:
                raise RulesError(f"{VALUES[key][0]} of {offer.copy.name}: choose which stands, and then Accept.")
            result = choose(self.store, result, key, form.number(field, 0, len(values) - 1))
        if join or self.app.joins_party:
            party.join(self.store, result.id)
        if offer.arrival is Arrival.CHANGES and offer.ours:
            return h.p[
                h.bdi[result.name], " is brought up to date: ", h.bdi[summary(campaign, offer.ours, result)], "."
            ]
        return h.p[h.bdi[result.name], " is here already." if offer.arrival is Arrival.SAME else " is saved here."]

    def arrive(self, parcel: Parcel) -> h.Node:
        """Stores whoever is new. Anything that would change what the device has is left to wait on a card."""
        offers = [self._weigh(each) for each in parcel.copies if self.app.joins_party or not parcel.is_table]
        if parcel.is_table:  # The screen wants the whole party, and a player's device only its own character.
            offers = [each for each in offers if each.arrival is Arrival.NEW]
        asking = [each for each in offers if each.arrival in (Arrival.CHANGES, Arrival.RIVAL)]
        if asking or parcel.is_table:
            waiting = [parcel if parcel.is_table else Parcel(tuple(each.copy for each in asking))]
            with suppress(RulesError):  # A damaged link in the address gives way.
                if not (parcel.is_table or (earlier := self.waiting()).is_table):
                    waiting.insert(0, earlier)
            self._wait(sharing.joined(waiting))
        return [
            h.p[h.bdi[each.copy.name], " is waiting for your answer."]
            if each in asking
            else self._take(each, Form(), self.campaign)
            for each in offers
        ]

    def receive(self, characters: Sequence[Character]) -> h.Node:
        return self.arrive(Parcel(tuple(map(Copy.plain, characters))))

    @action
    def take_in(self, chance: Chance, form: Form) -> h.Node:
        text = form.text("file", most=sharing.LARGEST_FILE) or form.text("pasted", most=sharing.LARGEST_FILE)
        if not text:
            raise RulesError("That is empty. Paste a character's link, or open its file.")
        return self.app.take_text(text)

    @action
    def accept_offer(self, chance: Chance, form: Form, *, id: str, party: bool = False) -> h.Node:
        offer = self._weigh(self._answered(id))
        if offer.arrival is Arrival.RIVAL:
            raise RulesError("This device's copy has just changed, so that tap did nothing. Look again.")
        return self._take(offer, form, self._rules, join=party)

    @action
    def replace_with_offer(self, chance: Chance, form: Form, *, id: str) -> h.Node:
        copy = self._answered(id)
        deleted.set_apart(self.store, copy.id)
        told = self._take(self._weigh(copy), form, self.campaign)
        return [told, h.p["The copy that you had is under Recently deleted, on the Characters page."]]

    @action
    def copy_offer(self, chance: Chance, form: Form, *, id: str) -> h.Node:
        offer = self._weigh(self._answered(id))
        return self.receive([sharing.duplicate(self.store, offer.result)]) if offer.result else lacking(offer)

    @action
    def decline_offer(self, chance: Chance, form: Form, *, id: str) -> h.Node:
        if (offer := self._weigh(self._answered(id))).arrival is Arrival.SAME:
            take(self.store, offer)
        return None

    @action
    def accept_table(self, chance: Chance, form: Form, *, id: str = "") -> h.Node:
        """For this device's characters, and for one more if there is an `id`."""
        if not (parcel := self.waiting()).is_table:
            raise RulesError("The GM's link is no longer waiting here.")
        card = TableCard(self.app, parcel)
        offers, rules = [*card.ours, *(each for each in card.can_take if each.copy.id == id)], card.rule_changes
        ids = [*(each.id for each in card.can_bring if each.id == id), *(each.copy.id for each in offers)]
        self._wait(Parcel(tuple(each.copy for each in offers if each.arrival is Arrival.RIVAL)))
        taken = (each for each in offers if each.arrival is not Arrival.RIVAL and (each.result or not card.is_live))
        told = [self._take(each, form, card.campaign) for each in taken]
        takes_rules = not card.is_late or form.flag(OLD_RULES)
        is_joining = takes_rules and card.is_joining
        if takes_rules:
            card.take_rules()
        if is_joining or not card.is_joining:
            card.sit_down(ids)
        if ids and not (self.app.joins_party or "#" in self.app.params):
            self.app.show_own(id if id in ids else ids[0])
        return [
            told,
            bool(rules and takes_rules) and h.p["This device now plays by the GM's rules."],
            is_joining and h.p["This device has joined the live table."],
        ]

    @action
    def decline_table(self, chance: Chance, form: Form) -> h.Node:
        self._wait(Parcel())
        return None
