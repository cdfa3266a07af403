"""The campaign's links, to copy or to scan."""

from rules.engine import campaign_link
from rules.ui import markup as h
from rules.ui.actions import do
from rules.ui.app import Panel
from rules.ui.views.campaign import clashes, mark
from rules.ui.views.controls import pressed
from rules.ui.views.lines import warnings
from rules.ui.views.qr import qr_code

from .base import SettingsBase
from .opening import Opening

DESTINATIONS = {"new": ("table/new/", "Make a character"), "home": ("", "The home page")}


class Share(Panel[SettingsBase]):
    def view(self) -> h.Element:
        campaign, own, shown = self.app.campaign, self.app.own, self.app.params.get("qr", "")
        # A link with no campaign at all would open under whichever one the player's device plays.
        query = campaign_link.query(own) or "preset="

        def destination(key: str, path: str, label: str) -> h.Element:
            link, is_shown = f"{self.app.address}{path}?{query}", key == shown
            opener = (
                do(Opening.show, "QR code", pressed(True), close="qr")
                if is_shown
                else do(Opening.show, "QR code", pressed(False), qr=key)
            )
            return h.div(id=f"link-{key}")[
                h.p(".what")[label],
                h.p(".link")[link],
                h.div(".buttons")[
                    h.button(type="button", data_copy=link)["Copy link"],
                    opener,
                ],
                is_shown and qr_code(link, f"QR code: {label}"),
            ]

        check = f"Every phone with these rules shows {mark(own)} under the name at the top. "
        return h.section("#share.panel")[
            h.h2["Send it to your players"],
            warnings(clashes(campaign)),
            [destination(key, *where) for key, where in DESTINATIONS.items()],
            h.p(".aside")[
                "A link is a snapshot: send it again after a change. ",
                bool(campaign_link.query(own)) and check,
                h.a(href="site:table/differences/")["What is different at this table"],
            ],
        ]
