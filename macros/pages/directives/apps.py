"""Tools that remember, on pages."""

from rules import apps
from rules.saves import Store
from rules.ui import markup as h

from ..edition import Page
from . import block, directive


@directive
def app(page: Page, name: str) -> str:
    """An app as it looks on a device with nothing saved. A page holds at most one."""
    empty = apps.find(name)(page.edition.played, Store(), {})
    return block(
        h.div(".app", data_feature="app", data_name=name, data_search_exclude=True)[
            h.noscript[h.p(".warning")["This page needs JavaScript. The rules do not."]],
            h.p(".status", role="status"),
            h.div(".view")[empty.view()],
        ]
    )
