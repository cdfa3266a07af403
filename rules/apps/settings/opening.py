"""What is open on the page, which the address remembers."""

from rules.engine import Chance
from rules.ui import markup as h
from rules.ui.actions import action
from rules.ui.app import App, Panel
from rules.ui.form import Form


class Opening(Panel[App]):
    @action
    def show(self, chance: Chance, form: Form, *, rule: str = "", qr: str = "", close: str = "") -> h.Node:
        """Opens a rule's settings or a QR code, or closes the one named by `close`."""
        self.app.params |= {part: text for part, text in (("rule", rule), ("qr", qr)) if text}
        self.app.params.pop(close, None)
        return None
