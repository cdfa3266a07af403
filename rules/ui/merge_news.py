"""What a merge that no card showed has left for somebody to read or decide."""

from collections.abc import Iterable

from rules.engine import Chance, RulesError
from rules.records.character import Character
from rules.saves import CHARACTER, sharing
from rules.saves.merging import keeping
from rules.saves.table import TABLE
from rules.ui import markup as h

from .actions import action, do
from .app import App, Panel
from .form import Form
from .views.arrivals import sides
from .views.changes import VALUES
from .views.lines import warnings


class MergeNews(Panel[App]):
    def view(self, characters: Iterable[Character]) -> h.Node:
        return [self._about(each) for each in characters]

    def _about(self, character: Character) -> h.Node:
        id, kept, table = character.id, self.store.peek(keeping.LEDGER, character.id), self.store.peek(TABLE)
        questions = [
            [
                h.p[f"{VALUES[key][0]}: two devices changed this at once. Which is right?"],
                h.div(".buttons")[
                    [
                        do(self.settle_clash, h.bdi[text], id=id, key=key, place=place)
                        for place, text in enumerate(sides(self.campaign, character, key, values))
                    ]
                ],
            ]
            for key, values in keeping.open_clashes(self.store, character).items()
        ]
        flags, rival = kept.flags if kept else (), table.disputed.get(id) if table else None
        return (
            bool(questions or flags or rival)
            and h.section(".panel.offer", id=f"merge-news-{id}", aria_label=f"News of {character.name}")[
                h.p[h.b[h.bdi[character.name]]],
                bool(flags) and [warnings(flags), h.div(".buttons")[do(self.dismiss_flags, "Noted", id=id)]],
                questions,
                rival
                and [
                    h.p["Another device at the table has a copy that cannot be merged with this one."],
                    h.div(".buttons")[h.a(".button", href=f"site:{sharing.LANDING}#{rival}")["Compare them"]],
                ],
            ]
        )

    @action
    def settle_clash(self, chance: Chance, form: Form, *, id: str, key: str, place: int) -> h.Node:
        if not (character := self.store.get(CHARACTER, id)):
            raise RulesError("That character is no longer on this device.")
        keeping.choose(self.store, character, key, place)
        self.app.reread_characters()
        return None

    @action
    def dismiss_flags(self, chance: Chance, form: Form, *, id: str) -> h.Node:
        keeping.dismiss_flags(self.store, id)
        return None
