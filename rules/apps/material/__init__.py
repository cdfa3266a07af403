"""The GM's own material on this device: pasting, reading, finding, changing and sharing it."""

from rules.material.library import piece_at
from rules.ui import markup as h
from rules.ui.actions import do
from rules.ui.app import App

from .base import way_to
from .editor import PASTE, EditorPanel
from .kinds import KIND_PANELS
from .sharing import SharingPanel
from .shelf import ShelfPanel

NOT_HERE = "That is not on this device. Material is private: ask whoever has it to share it."


class MyMaterial(App):
    name = "material"
    panels = (EditorPanel, ShelfPanel, SharingPanel, *KIND_PANELS)

    def view(self) -> h.Node:
        editor, shelf, sharing = self.panel(EditorPanel), self.panel(ShelfPanel), self.panel(SharingPanel)
        back = h.p[way_to("← All my material", "")]
        if offer := sharing.offer():
            return offer
        if editor.which != PASTE:
            return [back, editor.view(editor.which)]
        if piece := piece_at(self.campaign, self.params.get("share", "")):
            return [back, sharing.card(piece)]
        if piece := piece_at(self.campaign, self.params.get("open", "")):
            return [back, shelf.opened(piece)]
        return [
            bool({"open", "share"} & self.params.keys()) and h.p(".status.error")[NOT_HERE],
            editor.view(PASTE),
            editor.starts(),
            shelf.listing(),
            bool(shelf.kept)
            and h.div(".buttons")[
                do(sharing.material_download, "Download it all as one text"),
                h.button(type="button", data_save_everything=True)["Save everything"],
            ],
            bool(shelf.kept)
            and h.p(".aside")["“Save everything” downloads a backup: this, your characters and the screen."],
            shelf.deleted(),
        ]
