"""One character's link, QR code and file."""

from rules.engine import Chance, RulesError
from rules.play.character.sheet import Sheet
from rules.records.character import LONGEST_NAME, Character
from rules.saves import CHARACTER, sharing
from rules.saves.merging.arriving import Copy
from rules.saves.merging.keeping import SIGNATURE, Signature, settled, usual_name
from rules.saves.parcel import Parcel, fitted
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.app import App, Panel
from rules.ui.form import Form
from rules.ui.views import links
from rules.ui.views.controls import box, pressed
from rules.ui.views.qr import MOST_BYTES
from rules.ui.views.roster import sheet_path, who
from rules.ui.views.sheet import stat_block

from .roster import NOT_HERE, RosterPanel


class ShareCard(Panel[App]):
    def view(self, character: Character) -> h.Node:
        sheet, is_short = Sheet(character, self.campaign), "short" in self.app.params
        parcel = Parcel((Copy(character.id, character.name, settled(self.store, character).ledger),))
        address = sharing.address_of(self.app.address, self.campaign, "")
        link = address + fitted(parcel, links.rooms(address), changes_only=is_short)
        signature = self.store.peek(SIGNATURE) or Signature()
        return h.section("#sharing.panel")[
            who(sheet),
            self.app.panel(RosterPanel).if_astray(character),
            links.code(link, f"QR code of the link to {character.name}", can_shorten=not is_short),
            h.p[
                "This link has only the latest changes, and is for a device that has the character already."
                if is_short
                else "Share again whenever you like. What changes here and on the other device is merged."
            ],
            links.material_needed(self.store, [character]),
            h.div(".buttons")[
                h.button("#copy-link", type="button", data_copy=link)["Copy the link"],
                (is_short or len(link) > MOST_BYTES)
                and do(self.shorten, "A shorter link", pressed(is_short), on=not is_short),
                do(self.download_character, "Download the file", id=character.id),
                h.button(type="button", data_copy="\n".join(stat_block(sheet)))["Copy as text"],
            ],
            links.link_field(link),
            h.form("#signing", data_do=self.sign.name)[
                box(
                    "Your changes are signed",
                    "name",
                    "signature",
                    signature.name,
                    hint=usual_name(self.store, character),
                    numeric=False,
                    most=LONGEST_NAME,
                )
            ],
            h.div(".buttons")[
                h.a(".button", href=f"site:{sheet_path(character)}")["Open the sheet"],
                h.a(".button", href=f"site:{sharing.LANDING}")["All characters"],
            ],
        ]

    @action
    def shorten(self, chance: Chance, form: Form, *, on: bool) -> None:
        self.app.params.pop("short", None)
        self.app.params |= {"short": "on"} if on else {}

    @action
    def sign(self, chance: Chance, form: Form) -> None:
        self.store.put(SIGNATURE, Signature(form.text("name", most=LONGEST_NAME)))

    @action
    def download_character(self, chance: Chance, form: Form, *, id: str) -> None:
        if not (character := self.store.get(CHARACTER, id)):
            raise RulesError(NOT_HERE)
        self.app.download = sharing.file(character, settled(self.store, character).ledger)
