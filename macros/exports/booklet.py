"""The printable booklet. It is cut from the pages already rendered, so it costs the build and the search nothing."""

import re
from itertools import groupby

from markupsafe import Markup

from rules.ui import markup as h

from ..pages.edition import Edition, Proof
from ..pictures import emblems

SLOT = str(h.div(data_booklet=True))
_RULE = re.compile(r'<section class="rule"[^>]*\bdata-rule="([^"]+)".*?</section>', re.DOTALL)
_FOR_SCREENS = re.compile(
    r'<div>\s*(?:<button .*?</button>\s*)+</div>|<details class="leaning".*?</details>|<p class="leaning".*?</p>',
    re.DOTALL,
)


def filled(page: str, edition: Edition) -> str:
    """A page with the booklet in its slot, if it has one."""
    return page.replace(SLOT, str(_booklet(edition))) if SLOT in page else page


def _booklet(edition: Edition) -> h.Element:
    campaign = edition.campaign
    core = campaign.book.core
    cut = ((proof, {m[1]: m[0] for m in _RULE.finditer(proof.html) if m[1] in core}) for proof in edition.proofs)
    chapters = [(number, proof, rules) for number, (proof, rules) in enumerate([each for each in cut if each[1]], 1)]

    def printed(html: str) -> Markup:
        def inward(link: re.Match[str]) -> str:
            return f'href="#{link[1]}"' if link[1] in core else link[0]

        # Every rule stands one level below its chapter.
        html = re.sub(r"(</?h)[2-6]\b", r"\g<1>3", _FOR_SCREENS.sub("", html))
        return Markup(re.sub(r'href="rule:([^"]*)"', inward, html))

    def listed(number: int, proof: Proof, ids: list[str]) -> h.Element:
        rules = map(campaign.rule, ids)
        return h.li[
            h.a(href=f"#chapter-{number}")[h.b[proof.title]],
            [[" ", h.span(data_rule=each.id, data_off=not each.active)[each.title]] for each in rules],
        ]

    def heading(number: int, proof: Proof) -> h.Element:
        icon = emblems.of_page(proof.path) or emblems.CHOICES["stock"]["chapter"]
        return h.h2(id=f"chapter-{number}")[emblems.drawn(icon), proof.title]

    # The stylesheet numbers the chapters, as only the browser knows which of them a link leaves in.
    contents = [
        [h.h3[section or "Other pages"], h.ul[[listed(number, proof, list(rules)) for number, proof, rules in group]]]
        for section, group in groupby(chapters, lambda each: each[1].section)
    ]
    return h.div(".booklet")[
        campaign.name and h.p(".booklet-name")[campaign.name],
        h.nav(".contents", aria_label="Contents of the booklet")[h.h2["Contents"], contents],
        h.div(".chapters")[
            [
                h.div(".chapter")[heading(number, proof), map(printed, rules.values())]
                for number, proof, rules in chapters
            ]
        ],
    ]
