"""The Log tab."""

import htpy as h

from rules.saves.log import LOG, Log
from rules.toolkit.app import App


class LogPanel(App):
    def log_view(self) -> h.Node:
        log = self.store.get(LOG) or Log()
        return [
            h.button(type="button", data_copy=log.text)["Copy as text"],
            h.ol(".log", reversed=True)[(h.li[entry.text] for entry in reversed(log.entries))],
        ]
