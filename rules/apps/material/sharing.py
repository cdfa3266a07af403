"""Material leaves the device as a link or a file, and arrives as a link."""

from rules.engine import Chance, RulesError
from rules.engine.prose import series
from rules.material.comments import without_comments
from rules.material.document import MOST_CHARACTERS, Piece, joined
from rules.material.library import piece_at
from rules.material.names import named_in
from rules.material.privacy import is_marked, private_ids
from rules.saves import material_link
from rules.saves.material_link import LONGEST_IN_A_CHAT, LONGEST_LINK
from rules.saves.sharing import file_name
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.form import Form
from rules.ui.views.controls import tick
from rules.ui.views.qr import qr_code

from .base import MaterialPart, way_to
from .preview import pasted, preview, tally


class SharingPanel(MaterialPart):
    def _needed_by(self, piece: Piece, *, with_private: bool) -> list[Piece]:
        """The other pieces on this device that it names, and those that they name. An inner one brings its holder."""
        found, kept = [piece], self.kept
        holders = {inner.id: each for each in kept.values() for inner in each.inner} | kept
        for each in found:
            for id in named_in(self.campaign, without_comments(each.text)):
                other = holders.get(id)
                if not other or other in found or piece in other.inner:
                    continue
                if with_private or not private_ids([other]):
                    found.append(other)
        return found[1:]

    def _text(self, piece: Piece) -> str:
        params = self.app.params
        others = [] if "alone" in params else self._needed_by(piece, with_private="private" in params)
        text = joined([piece, *others])
        return text if "comments" in params else without_comments(text)

    @action
    def material_choose(self, chance: Chance, form: Form) -> h.Node:
        chosen = {key: form.flag(key) for key in ("alone", "private", "comments")}
        self.app.params = {"share": self.app.params.get("share", "")} | {key: "yes" for key in chosen if chosen[key]}
        return None

    @action
    def material_download(self, chance: Chance, form: Form, *, id: str = "") -> h.Node:
        """With no id, all of it, comments too."""
        if piece := piece_at(self.campaign, id):
            self.app.download = file_name(piece.name, "md"), self._text(piece)
        elif self.kept and not id:
            self.app.download = "my-material.md", joined(list(self.kept.values()))
        else:
            raise RulesError("That is no longer on this device.")
        return None

    def card(self, piece: Piece) -> h.Node:
        params, text = self.app.params, self._text(piece)
        usual, every = self._needed_by(piece, with_private=False), self._needed_by(piece, with_private=True)
        others = every if "private" in params else usual
        private = series(each.name for each in every if each not in usual)
        marked = series(each.name for each in (piece, *piece.inner) if is_marked(each))
        link = material_link.link(self.app.address, text)
        has_comments = any(without_comments(each.text) != each.text for each in (piece, *others))
        fits = len(link) <= LONGEST_LINK and len(text) <= MOST_CHARACTERS
        names = series(each.name for each in others)
        return h.section("#sharing.panel")[
            h.h2["Share ", h.bdi[piece.name]],
            h.p["Whoever has the link or the file can read all of it. It is a copy, and will not follow your changes."],
            bool(marked) and h.p(".warning")["Marked private, and shared all the same: ", h.bdi[marked], "."],
            h.form(data_do=self.material_choose.name)[
                bool(others) and tick(["Leave out what it names: ", h.bdi[names]], "alone", on="alone" in params),
                bool(private)
                and "alone" not in params
                and tick(["Include what is private: ", h.bdi[private]], "private", on="private" in params),
                has_comments and tick("Include my %% comments %%", "comments", on="comments" in params),
            ],
            fits and qr_code(link, f"QR code of the link to {piece.name}"),
            fits
            and len(link) > LONGEST_IN_A_CHAT
            and h.p(".warning")[f"The link has {len(link):,} characters, and a chat may cut it. The file is safer."],
            not fits and h.p(".warning")["This is too long for a link. Send the file."],
            h.div(".buttons")[
                fits and h.button(type="button", data_copy=link)["Copy the link"],
                do(self.material_download, "Download the file", id=piece.id),
                h.button(type="button", data_copy=text)["Copy as text"],
                way_to("Back to it", open=piece.id),
            ],
        ]

    def _arrived(self) -> str | None:
        return material_link.in_fragment(self.app.params.get("#", ""))

    @action
    def material_accept(self, chance: Chance, form: Form) -> h.Node:
        if not (pieces := pasted(self.campaign, self._arrived() or "").sound):
            raise RulesError("Nothing is waiting here any more.")
        self.keep(pieces)
        self.app.params = {"open": pieces[0].id} if len(pieces) == 1 else {}
        return h.p[f"Saved on this device: {tally(pieces)}."]

    def offer(self) -> h.Node:
        """What a link has brought. Nothing of it is kept until the reader says so."""
        try:
            if (text := self._arrived()) is None:
                return None
            read = pasted(self.campaign, text)
        except RulesError as error:
            return [h.p(".status.error", role="alert")[f"{error} Nothing saved here has changed."], way_to("Close")]
        return [
            h.p[f"This link holds {tally(read.sound) or 'nothing that can be kept'}."],
            h.div(".buttons")[
                bool(read.sound) and do(self.material_accept, "Accept", {"class": "primary"}), way_to("Not now")
            ],
            preview(read, self.kept),
        ]
