"""Every departure of this table from the default book, or from another campaign's link."""

from collections.abc import Sequence
from typing import Annotated

from rules.engine import Campaign, Chance, Rule, RulesError, campaign_link
from rules.engine.reads import moved
from rules.material.house_rule import house_rules
from rules.ui import markup as h
from rules.ui.actions import Longest, action, do
from rules.ui.app import App
from rules.ui.form import Form
from rules.ui.views.campaign import playing, setting_value, title
from rules.ui.views.lines import rule_link
from rules.ui.views.material.house_rule import listed as own_rules
from rules.ui.views.values import shown


class Differences(App):
    name = "differences"

    @action
    def compare(
        self, chance: Chance, form: Form, *, link: Annotated[str, Longest(campaign_link.MOST_CHARACTERS)] = ""
    ) -> h.Node:
        """With a pasted link; with none, with the default book."""
        self.params.pop("with", None)
        if link:
            other = campaign_link.own(campaign_link.pasted(link, self.edition), self.edition)
            self.params["with"] = campaign_link.query(other) or "preset="
        return None

    def view(self) -> h.Node:
        own = house_rules(self.campaign)
        return [
            h.div("#departures")[self._comparison(has_own=bool(own))],
            h.div("#house-rules")[own_rules(self.campaign, own)],
            h.form("#comparing.panel", autocomplete="off")[
                h.div(".field")[
                    h.label(for_="other-link")["Compare with another campaign's link"],
                    h.input(id="other-link", name="link", inputmode="url", autocapitalize="off"),
                ],
                h.div(".buttons")[
                    do(self.compare, "Compare"),
                    "with" in self.params and do(self.compare, "Use the default book", link=""),
                ],
            ],
        ]

    def _comparison(self, *, has_own: bool) -> h.Node:
        if not (link := self.params.get("with")):
            return _departures(self.campaign, Campaign(self.campaign.book), "the default book", has_own)
        try:
            other = campaign_link.pasted(link, self.edition)
        except RulesError as error:
            return h.p(".warning")[f"The other campaign cannot be read. {error}"]
        return _departures(self.campaign, other, f"“{title(other)}”", has_own)


def _departures(here: Campaign, there: Campaign, called: str, has_own: bool) -> h.Node:
    if not (ids := moved(there, here)):
        if has_own:
            return h.p[f"Every setting is as {called} has it."]
        return h.p[f"Nothing is different: this table plays exactly as {called} does."]

    def row(id: str) -> h.Element:
        rule, setting = here.book[id.partition(".")[0]], here.book.settings[id]
        label: h.Node = setting.name != "on" and [" ", h.small[setting.label]]
        return h.tr[
            h.th(scope="row")[rule_link(rule.id, rule.title), label],
            h.td[h.b[setting_value(here.value(id, setting))]],
            h.td[setting_value(there.value(id, setting))],
        ]

    def only(one: Campaign, other: Campaign) -> list[Rule]:
        return [rule for rule in playing(one) if not other[type(rule)].active]

    def listed(heading: str, rules: Sequence[Rule]) -> h.Node:
        return bool(rules) and [h.h2[heading], h.p[shown(rules)]]

    main_first = sorted(ids, key=lambda id: not here.book.settings[id].main)
    return [
        h.p[f"Here is “{title(here)}”. There is {called}."],
        h.table(".figures.departures")[
            h.thead[h.tr[[h.th(scope="col")[column] for column in ("Setting", "Here", "There")]]],
            h.tbody[map(row, main_first)],
        ],
        listed("Played only here", only(here, there)),
        listed("Not played here", only(there, here)),
    ]
