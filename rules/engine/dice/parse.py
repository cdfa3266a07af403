"""Text to tree: the one grammar, for the roll and the odds.

roll    = sum [comparison sum] | number "in" number
sum     = product {("+" | "-") product}
product = signed {("*" | "x" | "/") signed}
signed  = {"+" | "-"} (number | pool | "(" roll ")")
pool    = [number] "d" (number | "%" | "F") {modifier}
"""

import re
from typing import Any

from ..errors import RulesError, quoted
from ..reading import plain
from .label import is_label, split_label
from .tree import (
    EXPLOSIONS,
    MOST_BRACKETS,
    MOST_CHARACTERS,
    MOST_DICE,
    MOST_SIDES,
    MOST_THROWS,
    Node,
    Operation,
    Pool,
    Test,
    bounds,
    pools,
)

_NOT_A_WORD = r"(?![^\W\d])"
_SIGN = r"(>=|<=|==?|>|<)"
# A modifier ends where no letter follows, or where the next modifier or a times sign begins.
_MODIFIER = r"(min|max|mi|ma|ro|rr|r|[kdp][hl]|k|d|cs|e|!)(?![abfghijlnoqstuvwyz])"
_SPACED_MODIFIER = r" (min|max|mi|ma|ro|rr|r|[kdp][hl]|k|cs|e|!)" + _NOT_A_WORD


def parse(typed: str) -> tuple[Node, str]:
    """The expression and its label."""
    if len(typed) > MOST_CHARACTERS:
        raise RulesError(f"That is past the limit of {MOST_CHARACTERS} characters for a roll.")
    text, labels = split_label(plain(typed))
    if not text:
        raise RulesError("Type some dice, such as 3d6 or d20+4.")
    parser = _Parser(" ".join(text.split()))
    tree = parser.roll(depth=0)
    if rest := parser.rest.strip():
        if not (parser.rest.startswith(" ") and is_label(rest)):
            raise RulesError(f"{quoted(rest)} is not understood after {quoted(parser.done)}. Put a label after a #.")
        labels.insert(0, rest)
    _check_size(tree)
    return tree, ", ".join(label.strip() for label in labels if label.strip())


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0

    @property
    def done(self) -> str:
        return self.text[: self.at].strip()

    @property
    def rest(self) -> str:
        return self.text[self.at :]

    def take(self, pattern: str) -> re.Match[str] | None:
        match = re.compile(pattern, re.IGNORECASE).match(self.text, self.at)
        if match:
            self.at = match.end()
        return match

    def expected(self, what: str) -> RulesError:
        where = f"after {quoted(self.done)}" if self.done else "at the start"
        found = f", not {quoted(self.rest.strip())}" if self.rest else ""
        return RulesError(f"Expected {what} {where}{found}.")

    def roll(self, depth: int) -> Node:
        if depth > MOST_BRACKETS:
            raise RulesError(f"That is past the limit of {MOST_BRACKETS} brackets inside each other.")
        if chance := self.take(r" ?([0-9]+)[- ]?in[- ]?([0-9]+)"):
            return Operation("<=", Pool(1, _faces(chance[2])), int(chance[1]))
        node = self.sum(depth)
        if sign := self.take(" ?" + _SIGN):
            return Operation(sign[1].replace("==", "="), node, self.sum(depth))
        return node

    def sum(self, depth: int) -> Node:
        node = self.product(depth)
        while sign := self.take(r" ?([+-])"):
            adding, right = sign[1] == "+", self.product(depth)
            if isinstance(right, int) and right < 0:
                adding, right = not adding, -right
            node = Operation("+" if adding else "-", node, right)
        return node

    def product(self, depth: int) -> Node:
        node = self.signed(depth)
        while sign := self.take(rf" ?([*/]|x{_NOT_A_WORD}|x(?=d[0-9%]))"):
            node = Operation("/" if sign[1] == "/" else "*", node, self.signed(depth))
        return node

    def signed(self, depth: int) -> Node:
        signs = self.take(r"[ +-]+")
        node: Node
        if self.take(r"\("):
            node = self.roll(depth + 1)
            if not self.take(r" ?\)"):
                raise self.expected("a closing bracket")
        elif dice := self.take(r"([0-9]*) ?d ?([0-9]+|%|f(?![abfghijlnoqstuvwyz]))"):
            node = self.pool(Pool(int(dice[1] or 1), _faces(dice[2])))
        elif self.take(rf"[0-9]*d{_NOT_A_WORD}"):
            raise self.expected("the number of sides")
        elif number := self.take(r"[0-9]+"):
            node = int(number[0])
        else:
            raise self.expected("a number or dice")
        if signs and signs[0].count("-") % 2:
            return -node if isinstance(node, int) else Operation("*", -1, node)
        return node

    def pool(self, bare: Pool) -> Pool:
        fields: dict[str, Any] = {}
        while word := self.take(_MODIFIER) or self.take(_SPACED_MODIFIER) or self.take(rf" ?- ?([lh]){_NOT_A_WORD}"):
            change = self.modifier(word[1].lower(), bare)
            if change.keys() & fields.keys():
                raise RulesError(f"{quoted(self.done)} gives the same kind of instruction twice. Give it once.")
            fields |= change
        pool = bare._replace(**fields)
        _check_pool(pool, quoted(self.done))
        return pool

    def modifier(self, word: str, pool: Pool) -> dict[str, Any]:
        if word in ("r", "ro", "rr"):
            return {"reroll": self.test() or Test("=", pool.faces[0]), "reroll_once": word != "rr"}
        if word in ("!", "e"):
            return {"explode": self.test() or Test("=", pool.faces[-1])}
        if word == "cs":
            if test := self.test():
                return {"successes": test}
            raise self.expected("a target such as >=8")
        digits = self.take(r" ?[0-9]+")
        if word.startswith("m"):
            if not digits:
                raise self.expected("a number")
            return {"floor" if word.startswith("mi") else "ceiling": int(digits[0])}
        count = int(digits[0]) if digits else 1
        keeping = word.startswith("k")
        if count > pool.dice:
            raise RulesError(f"{quoted(self.done)} cannot {'keep' if keeping else 'drop'} {count} of {pool.dice} dice.")
        if keeping:
            return {"keep": count, "keep_highest": word != "kl"}
        return {"keep": pool.dice - count, "keep_highest": not word.endswith("h")}

    def test(self) -> Test | None:
        match = self.take(rf" ?{_SIGN} ?(-?[0-9]+)") or self.take(r"()([0-9]+)")
        return Test(match[1].replace("==", "=") or "=", int(match[2])) if match else None


def _faces(sides: str) -> range:
    if sides.lower() == "f":
        return range(-1, 2)
    count = 100 if sides in ("%", "00") else int(sides)
    if count < 1:
        raise RulesError("A die needs at least one side.")
    if count > MOST_SIDES:
        raise RulesError(f"That is past the limit of {MOST_SIDES:,} sides to a die.")
    return range(1, count + 1)


def _standing(pool: Pool) -> int:
    """How many faces are not rerolled for ever."""
    return len(pool.faces) - (len(pool.reroll.among(pool.faces)) if pool.reroll and not pool.reroll_once else 0)


def _check_pool(pool: Pool, typed: str) -> None:
    if not _standing(pool):
        raise RulesError(f"{typed} rerolls every face, so it never ends.")
    if pool.explode:
        exploding = pool.explode.among(pool.faces)
        rerolled = pool.reroll.among(exploding) if pool.reroll and not pool.reroll_once else ()
        if len(exploding) - len(rerolled) == _standing(pool):
            raise RulesError(f"{typed} explodes on every face, so it never ends.")
        if pool.fudge:
            raise RulesError("Fudge dice do not explode.")
        if pool.successes:
            raise RulesError(f"{typed} both explodes and counts successes, which tables read in different ways.")
    if pool.floor is not None and pool.ceiling is not None and pool.floor > pool.ceiling:
        raise RulesError(f"{typed} has a minimum above its maximum.")


def _check_size(tree: Node) -> None:
    found = pools(tree)
    if sum(pool.dice for pool in found) > MOST_DICE:
        raise RulesError(f"That is past the limit of {MOST_DICE:,} dice in a roll.")
    throws = sum(pool.dice * len(pool.faces) // _standing(pool) * (EXPLOSIONS if pool.explode else 1) for pool in found)
    if throws > MOST_THROWS:
        raise RulesError(f"With its rerolls that is past the limit of {MOST_THROWS:,} throws.")
    bounds(tree)
