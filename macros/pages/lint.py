"""Faults in a rule that stop the build."""

import re
from collections.abc import Iterator

from rules.book import is_homebrew
from rules.book.reference.former_names import FORMER_NAMES
from rules.engine import Campaign, Rule, RulesError, Standing
from rules.engine.prose import Passage, Placeholder, parts, unfolded
from rules.ui.views.values import filled

_UNITS = (
    r"hit points?|hit dice|hp|points?|hours?|days?|weeks?|rounds?|turns?|minutes?|feet|foot|miles?|hexes|levels?"
    r"|gp|sp|gold|silver|percent|times"
)
_SPELT = r"two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif)ty|hundred"
_NUMBER = re.compile(rf"\S*\d\S*|\b(?:{_SPELT})[\s-]+(?:{_UNITS})\b", re.IGNORECASE)
_LINK = re.compile(r"\]\(([^)]*)\)")


def faults(rule: type[Rule], campaign: Campaign) -> Iterator[str]:
    """What is wrong with a rule, each with its fix."""
    if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", rule.id):
        yield "an id is lower-case words joined by hyphens"
    if missing := [name for name in ("title", "text", "source") if not hasattr(rule, name)]:
        yield f"give it a {' and a '.join(missing)}"
        return
    if (rule.standing is Standing.CORRECTED) != bool(rule.correction):
        yield "a rule stands corrected exactly when it has a `correction`"
    if rule.reference and rule.settings():
        yield "a rule on the reference shelf has no settings"
    for id, setting in rule.settings().items():
        if strangers := setting.presets.keys() - campaign.book.presets.keys():
            yield f"{id} has a value for {', '.join(strangers)}, which is no preset"
    for prose in rule.every_prose():
        try:
            cut = list(unfolded(parts(rule, prose)))
        except ValueError as error:
            yield f"its braces do not pair up ({error}); write {{{{ for a plain brace"
            continue
        for part in cut:
            if isinstance(part, Passage):
                yield from _passage_faults(part, campaign)
                continue
            if isinstance(part, Placeholder):
                yield from unfillable(part, campaign)
            if is_homebrew(rule.__module__):
                continue  # A GM may write a number down without giving it a name.
            for typed in _NUMBER.findall(part.form if isinstance(part, Placeholder) else _LINK.sub("]", part)):
                yield f"“{typed}” is typed into its prose; make it an attribute or a Setting and write {{its_name}}"


def _passage_faults(passage: Passage, campaign: Campaign) -> Iterator[str]:
    for id in passage.rules:
        if id not in campaign.book.core:
            yield f"a passage hangs on “{id}”, which is no rule that a campaign can switch; fix its spelling"
    if any(isinstance(part, str) and re.search(r"\n\s*(\n|- )", part) for part in passage.parts):
        yield "a passage runs on into another paragraph; close it, and open another there"


def unfillable(placeholder: Placeholder, campaign: Campaign) -> Iterator[str]:
    try:
        if (placeholder.rule, placeholder.name) in FORMER_NAMES:
            filled(placeholder, campaign)
        elif not hasattr(campaign.book[placeholder.rule], placeholder.name):
            yield f"the placeholder {{{placeholder.name}}} is no attribute of {placeholder.rule}; fix its spelling"
        elif callable(getattr(campaign.book[placeholder.rule], placeholder.name)):
            yield f"the placeholder {{{placeholder.name}}} is a procedure of {placeholder.rule}, and not a value"
        else:
            filled(placeholder, campaign)
    except RulesError as error:
        yield f"the placeholder {{{placeholder.name}}} cannot be filled: {error}"
