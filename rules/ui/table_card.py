"""The card of the GM's link for the whole table."""

from functools import cached_property
from urllib.parse import parse_qsl

from rules.engine import Campaign, campaign_link
from rules.engine.prose import series
from rules.engine.reads import moved
from rules.play.character.sheet import Sheet
from rules.records.character import Character
from rules.saves import CHARACTER
from rules.saves.campaign import played, take_up
from rules.saves.material import with_kept
from rules.saves.merging.arriving import Arrival, Offer, weigh
from rules.saves.merging.keeping import LEDGER
from rules.saves.parcel import Parcel
from rules.saves.table import SECRET, TABLE, Table
from rules.ui import markup as h

from .app import App
from .views.arrivals import described
from .views.campaign import setting_value, title
from .views.controls import tick
from .views.roster import who

MOST_SETTINGS_TOLD = 8
OLD_RULES = "old_rules"


class TableCard:
    """`ours` are the offers for this device's characters, and `others` are for the rest of the party."""

    def __init__(self, app: App, parcel: Parcel) -> None:
        self.app, self.store, self.parcel = app, app.store, parcel
        self.rules = campaign_link.read(parse_qsl(parcel.rules), app.edition)
        self.campaign = with_kept(self.rules, self.store)
        offers = [weigh(self.store, self.campaign, each) for each in parcel.copies]
        self.ours = [each for each in offers if each.copy.id in self.store.ids(CHARACTER)]
        self.others = [each for each in offers if each not in self.ours]
        self.is_late = bool(self.ours) and all(map(self._is_behind, self.ours))
        """Whether the device has had later changes from elsewhere, and so may have had later rules."""
        self.is_live = bool(app.relay and SECRET.fullmatch(parcel.secret))

    @cached_property
    def _playing(self) -> Campaign:
        return played(self.store, self.app.edition) or self.app.edition

    def _is_behind(self, offer: Offer) -> bool:
        kept, theirs = self.store.peek(LEDGER, offer.copy.id), offer.copy.ledger
        if not (kept and theirs and offer.arrival is Arrival.SAME):
            return False
        return any(
            each.number > theirs.numbers.get(each.writer, 0) for each in kept.ledger.pages if each.writer != kept.writer
        )

    @property
    def rule_changes(self) -> list[str]:
        was, now = self._playing, self.rules
        if title(was) != title(now) and was.name != now.name:
            return [f"This device will play “{title(now)}”, in place of “{title(was)}”."]
        told = []
        for id in sorted(moved(was, now)):
            setting, rule = now.book.settings[id], now.book[id.partition(".")[0]]
            values = [setting_value(each.value(id, setting)) for each in (now, was)]
            told.append(
                f"{rule.title}{f', {setting.label.lower()}' * (setting.name != 'on')}: {values[0]} (was {values[1]})"
            )
        more = len(told) - MOST_SETTINGS_TOLD
        return told[:MOST_SETTINGS_TOLD] + [f"And {more} more."] * (more > 0)

    @property
    def is_joining(self) -> bool:
        return self.is_live and getattr(self.store.peek(TABLE), "secret", "") != self.parcel.secret

    @property
    def can_take(self) -> list[Offer]:
        """At a live table the rest of a character comes by itself."""
        return [each for each in self.others if each.arrival is Arrival.NEW or self.is_live]

    @property
    def can_bring(self) -> list[Character]:
        there = {each.id for each in self.parcel.copies}
        return [each for each in self.store.all(CHARACTER) if each.id not in there] if self.is_live else []

    def face(self, offer: Offer) -> h.Node:
        return who(Sheet(offer.result, self.campaign)) if offer.result else h.span(".who")[h.bdi[offer.copy.name]]

    def news(self) -> h.Node:
        parcel, changes, table = self.parcel, self.rule_changes, self.store.peek(TABLE)
        leaving = " It leaves the table that it runs." if table and table.is_gm else ""
        old = ["rules"] * bool(changes) + ["live table"] * self.is_joining
        return [
            h.h2["From the GM"],
            parcel.date and h.p(".caption")[h.bdi[parcel.date]],
            parcel.line and h.blockquote[h.p[h.bdi[parcel.line]]],
            [h.div(".arrived", id=f"offer-{each.copy.id}")[self._own(each)] for each in self.ours],
            bool(changes) and [h.p(".caption")["The rules"], h.ul("#rule-changes")[[h.li[each] for each in changes]]],
            bool(old and self.is_late)
            and tick(f"This link is older than one that you have accepted. Tick to use its {series(old)}.", OLD_RULES),
            self.is_joining
            and not self.is_late
            and h.p[
                "This device will join the live table, and its characters will keep in step by themselves.", leaving
            ],
        ]

    def _own(self, offer: Offer) -> h.Node:
        if offer.arrival is Arrival.RIVAL:
            return [self.face(offer), h.p["This copy cannot be merged with yours. You will be asked which to keep."]]
        if offer.arrival is Arrival.LACKING and self.is_live:
            return [self.face(offer), h.p["The changes will come from the live table."]]
        return described(self.campaign, offer)

    def take_rules(self) -> None:
        if campaign_link.query(self._playing) != campaign_link.query(self.rules):
            take_up(self.store, campaign_link.own(self.rules, self.app.edition))
        self.app.campaign = self.campaign

    def sit_down(self, ids: list[str]) -> None:
        """Joins the live table with these characters."""
        if self.is_live:
            table = self.store.get(TABLE)
            table = table if table and not self.is_joining else Table(self.parcel.secret)
            self.store.put(TABLE, table.seating(ids))
