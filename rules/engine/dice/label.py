"""Takes the chat command and the label off what was typed, and never takes anything that looks like notation."""

import re

from ..errors import RulesError, quoted

_COMMAND = re.compile(r"^[/!](?:roll|r|gmroll|gr)(?![a-ce-z])\s*", re.IGNORECASE)
_DICE = re.compile(r"(?<![a-z])d ?[0-9%]|[0-9]df\b|^[-+*/ ]*[0-9]+$", re.IGNORECASE)
# Words that ask for a change to the roll. Taking one as a label would roll something else than was meant.
_INSTRUCTION = re.compile(
    r"\b(?:adv|advantage|dis|disadv|disadvantage|drop\w*|keep\w*|highest|lowest|best|worst|reroll\w*|explod\w*"
    r"|plus|minus|times|twice|doubled?|half|halved|divided|min|max|[kdp][hl]|k|r[ro]?|cs|x|d|df|e)\b",
    re.IGNORECASE,
)


def split_label(text: str) -> tuple[str, list[str]]:
    """The notation, and the labels that were marked off from it with #, a colon or square brackets."""
    text, _, comment = _COMMAND.sub("", text.strip("` ")).partition("#")
    text = re.sub(r"\[\[(.*?)\]\]", r"\1", text)
    labels = []
    before, colon, after = text.partition(":")
    if colon and "[" not in before and re.search(r"[^\W\d]", before):
        labels.append(before)
        text = after
    labels += re.findall(r"\[([^\[\]]*)\]", text)
    for label in labels:
        if _DICE.search(label):
            raise RulesError(f"{quoted(label)} looks like part of the roll. If it is a label, put it after a #.")
    return re.sub(r"\[[^\[\]]*\]", " ", text).strip(), [*labels, comment]


def is_label(rest: str) -> bool:
    """Whether the words after the notation can only be a label."""
    is_words = re.fullmatch(r"\(?[^\W\d_][^\d+*<>=%]*", rest) and " -" not in rest
    return bool(is_words) and not _INSTRUCTION.search(rest.replace("'", ""))
