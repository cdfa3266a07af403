"""A tool that remembers: saved records and an action go in, changed records and a view come out.

The browser's half (scripts/app/) saves each action as one transaction, keeps the earlier records for undo, and lets a
player retype any die. So an action must be pure, as a procedure is: it may be run again, with other faces or on records
that another tab has changed.
"""

from collections.abc import Callable, Hashable, Mapping
from functools import cache, lru_cache
from typing import Any, ClassVar, Generic, TypeVar, cast

from rules.engine import Campaign, Chance, Line
from rules.engine.chance import Rolled
from rules.engine.errors import unknown
from rules.saves import Store
from rules.saves.material import with_kept
from rules.ui import markup as h

from .actions import Handler, actions_of
from .form import Form

AppT = TypeVar("AppT", bound="App", covariant=True)
PanelT = TypeVar("PanelT", bound="Panel[App]")


def lines_of(chance: Chance) -> list[Line]:
    """The working of an action so far."""
    assert isinstance(chance, Rolled)
    return chance.lines


class App:
    """Subclass this in `rules/apps/NAME.py`, or in a package of that name, and place it with `{{ app("NAME") }}`."""

    name: ClassVar[str]
    panels: ClassVar[tuple[type["Panel[Any]"], ...]] = ()
    """The parts whose actions it takes, besides its own."""

    def __init__(self, campaign: Campaign, store: Store, params: Mapping[str, str], address: str = "") -> None:
        self._bare = campaign
        self.campaign = with_kept(campaign, store)
        """With the device's own material in its book."""
        self.edition = campaign
        """The campaign that the site was built with, which `campaign` lies over."""
        self.relay = ""
        """The address of the relay that the site was built with, if it can have a live table."""
        self.is_wide = False
        """Whether the window has room for panes side by side. A phone is not made to wait for what it cannot show."""
        self.shut: frozenset[str] = frozenset()
        """The ids of the folds that are on the page already, and shut."""
        self.store = store
        self.params = dict(params)
        """The page's query without the campaign, and its fragment under "#". The address bar follows a change."""
        self.address = address
        """The site's root, for a link that must work elsewhere."""
        self.download: tuple[str, str] | None = None
        """Set by an action to a file's name and text, for the browser to save."""
        self.goto = ""
        """Set by an action to a path in the site, for the browser to go to."""

    @property
    def subject(self) -> str:
        """Which of the app's things is on screen, if it has several. Undo is offered only for what was done to it."""
        return ""

    @property
    def roller(self) -> str:
        """Whose name goes before a roll that is copied for chat."""
        return ""

    def view(self) -> h.Node:
        """The whole app. Give `details` elements and the rows of a list ids, so that they keep their state."""
        raise NotImplementedError

    def fold(self, id: str, summary: h.Node, inside: Callable[[], h.Node], classes: str = "") -> h.Element:
        """A fold whose inside is left as it was while it is shut. The page asks for the view again when it is opened.

        No form or script outside may rely on what is in it.
        """
        is_stale = id in self.shut
        return h.details(classes, id=id, data_stale=is_stale)[h.summary[summary], not is_stale and inside()]

    def reuse(self, name: str, draw: Callable[[], h.Node], *facts: object) -> h.Node:
        """A part of the view that is drawn again only when its `facts` differ from those of its last drawing.

        Besides them, `draw` may read the campaign, `is_wide` and `shut`. The tests draw it every time, and compare.
        """
        last = _last_drawing(self.name, name, self.campaign, self.is_wide, self.shut)
        if not last or last[0] != facts:
            last[:] = facts, h.fragment[draw()]
        return cast(h.Node, last[1])

    def reread_material(self) -> None:
        """After an action has changed it."""
        self.campaign = with_kept(self._bare, self.store)

    def reread_characters(self) -> None:
        """After a panel that knows nothing of this app has changed one."""

    def panel(self, kind: type[PanelT]) -> PanelT:
        return kind(self)

    def act(self, name: str, chance: Chance, form: Form) -> h.Node:
        if name not in (actions := _actions(cast(Hashable, type(self)))):
            raise unknown("action", name, ())
        owner, asked = actions[name]
        return asked.run(owner(self) if owner else self, chance, form)


class Panel(Generic[AppT]):
    """A part of an app: some actions, and a view of what they act on. It keeps nothing; its `app` does."""

    def __init__(self, app: AppT) -> None:
        self.app = app
        self.store = app.store

    @property
    def campaign(self) -> Campaign:
        return self.app.campaign


@lru_cache(maxsize=64)
def _last_drawing(*part: Hashable) -> list[object]:
    """A place for its facts and its HTML."""
    return []


@cache
def _actions(app: type[App]) -> dict[str, tuple[type[Panel[Any]] | None, Handler[...]]]:
    """Each action by name, with its panel if it is not the app's own."""
    found: dict[str, tuple[type[Panel[Any]] | None, Handler[...]]] = {}
    for owner in (None, *app.panels):
        for name, each in actions_of(owner or app).items():
            assert name not in found, f"{app.name} has two actions called {name}"
            found[name] = owner, each
    return found
