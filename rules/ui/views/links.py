"""A link to hand to another device: as a QR code, to copy, and with a word on its length."""

from collections.abc import Sequence
from urllib.parse import quote

from rules.records.character import Character
from rules.saves import Store
from rules.saves.material import ids_used_by, kept_pieces
from rules.saves.material_link import LANDING as MATERIAL_PAGE
from rules.saves.parcel import LONGEST_CHAT_MESSAGE
from rules.ui import markup as h

from .lines import commas
from .qr import MOST_BYTES, qr_code


def rooms(address: str) -> tuple[int, int]:
    """The letters that are left after an address in a QR code, and in a chat's message."""
    return MOST_BYTES - len(address.encode()), LONGEST_CHAT_MESSAGE - len(address)


def code(link: str, label: str, *, can_shorten: bool) -> h.Node:
    if len(link) <= LONGEST_CHAT_MESSAGE:
        return qr_code(link, label)
    ways = "Use the shorter link, or send the file." if can_shorten else "Send the file instead."
    return h.p("#too-long.warning")[
        f"This link has {len(link):,} characters. That is too long for a QR code, and for a chat that stops at "
        f"{LONGEST_CHAT_MESSAGE:,}. {ways}"
    ]


def link_field(link: str) -> h.Element:
    return h.div(".field")[h.label(for_="link")["The link"], h.input("#link", value=link, readonly=True)]


def material_needed(store: Store, characters: Sequence[Character]) -> h.Node:
    """The device's spells and items that they use. Players see this, so it names none unidentified."""
    used = {id for who in characters for id in ids_used_by(who)}
    pieces = [
        h.a(href=f"site:{MATERIAL_PAGE}?share={quote(each.id)}")[h.bdi[each.name]]
        for outer in kept_pieces(store).values()
        for each in (outer, *outer.inner)
        if each.id in used
    ]
    return (
        bool(pieces)
        and h.p("#material-needed.warning")[
            "Your own material does not go with a character. Share it too: ", commas(pieces), "."
        ]
    )
