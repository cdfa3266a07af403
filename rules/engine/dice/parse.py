"""Text to tree: the one grammar, for the roll and the odds.

roll    = sum [(comparison | "vs") sum {phrase}] | number "in" number
sum     = product {("+" | "-") product | ("min" | "max") number | phrase}
product = signed {("*" | "x") signed | "/" signed [rounding]}
signed  = {"+" | "-"} (number | pool | "half" signed | [average] "(" roll ")")
pool    = [number] ("d" | "w") (number | "%" | "F") {modifier}
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from ..errors import RulesError, quoted
from ..reading import plain
from . import phrases
from .label import UNIT, is_label, split_label
from .tree import (
    DIGITS,
    EXPLOSIONS,
    MOST_BRACKETS,
    MOST_CHARACTERS,
    MOST_DICE,
    MOST_SIDES,
    MOST_THROWS,
    Digits,
    Node,
    Operation,
    Pool,
    Test,
    bounds,
    pools,
    swapped,
)

_NOT_A_WORD = r"(?![^\W\d])"
# A modifier ends where no letter follows, or where the next modifier or a times sign begins.
_ENDS = r"(?![abfghijlnoqstuvwyz])"
_SIGN = r"(>=|<=|==?|>|<)"
_NUMBER = r"[1-9][0-9]{0,2}(?:,[0-9]{3})+(?![0-9])|[0-9]+"
_DICE = rf"({_NUMBER})? ?[dw] ?(10{{0,2}}(?:,000)+|[0-9]+|%|f{_ENDS})"
_NO_MODIFIER = rf"(?!{UNIT}|dis|drop|keep|reroll|explod|minimum|maximum)"
_MODIFIER = rf"{_NO_MODIFIER}(min|max|mi|ma|ro|rr|r|[kdp][hl]|k|d|cs|e|!){_ENDS}"
_SPACED_MODIFIER = r" (min|max|mi|ma|ro|rr|r|[kdp][hl]|k|cs|e|!)" + _NOT_A_WORD
_GIVEN_ONCE = {"reroll", "explode", "floor", "ceiling", "keep", "successes"}
_PARTS = {"half": 2, "1/2": 2, "⅓": 3, "1/3": 3, "¼": 4, "1/4": 4}


def tidied(typed: str) -> str:
    """What was typed, in plain characters."""
    if len(typed) > MOST_CHARACTERS:
        raise RulesError(f"That is past the limit of {MOST_CHARACTERS} characters for a roll.")
    # As 1/2 it could not be told from the slash between two rolls.
    return plain(re.sub(r"(?i)½(?= ?[0-9]*[dw][0-9%])", " half ", typed))


@lru_cache(maxsize=1024)
def parse(text: str) -> tuple[Node, str]:
    """The expression and the label of one roll, from tidied text."""
    text, labels = split_label(text)
    if not text:
        raise RulesError("Type some dice, such as 3d6 or d20+4.")
    parser = _Parser(" ".join(text.split()).rstrip(",;"))
    tree = parser.roll(depth=0)
    labels = [parser.label(), *labels]
    check_size([tree])
    return tree, ", ".join(label.strip() for label in labels if label.strip())


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0
        self.label_words = ""  # Those that stood before a phrase.
        self.in_words = False

    @property
    def done(self) -> str:
        return self.text[: self.at].strip()

    @property
    def rest(self) -> str:
        return self.text[self.at :]

    def sees(self, pattern: str) -> re.Match[str] | None:
        return re.compile(pattern, re.IGNORECASE).match(self.text, self.at)

    def take(self, pattern: str) -> re.Match[str] | None:
        if match := self.sees(pattern):
            self.at = match.end()
        return match

    def take_phrase(self, pattern: str) -> re.Match[str] | None:
        # Most rolls end without one, and these patterns are slow to compile.
        if self.sees(r"[ ,(]*[a-z]") and (match := self.take(phrases.set_off(pattern))):
            self.label_words += match["label"]
            self.in_words = True
            return match
        return None

    def expected(self, what: str) -> RulesError:
        where = f"after {quoted(self.done)}" if self.done else "at the start"
        found = f", not {quoted(self.rest.strip())}" if self.rest else ""
        return RulesError(f"Expected {what} {where}{found}.")

    def label(self) -> str:
        """The words that are left. They are refused if they could have been meant to change the roll."""
        label = f"{self.label_words} {self.rest.lstrip(', ')}".strip()
        if not label:
            return ""
        set_apart = not self.rest or self.sees(f",? |{UNIT}")
        unrounded = "/" in self.done and re.search(r"(?i)\bround\w* up", label)
        if set_apart and is_label(label) and not unrounded and not (self.in_words and phrases.qualifies(label)):
            return label
        if self.label_words and (phrases.qualifies(self.label_words) or not is_label(self.label_words.strip())):
            raise RulesError(f"{quoted(self.label_words.strip())} is not understood in {quoted(self.done)}.")
        more_dice = self.sees(rf"(?: and| or)? (?=[0-9]){_DICE}$")
        advice = " Put + between dice to add them, or ; to roll each on its own." if more_dice else ""
        raise RulesError(f"{quoted(self.rest.strip())} is not understood after {quoted(self.done)}.{advice}")

    def roll(self, depth: int) -> Node:
        if depth > MOST_BRACKETS:
            raise RulesError(f"That is past the limit of {MOST_BRACKETS} brackets inside each other.")
        if chance := self.take(r" ?([0-9]+)[- ]?in[- ]?([0-9]+)"):
            return Operation("<=", Pool(1, _faces(chance[2])), int(chance[1]))
        node = self.sum(depth)
        if sign := self.take(" ?" + _SIGN):
            node = Operation(sign[1].replace("==", "="), node, self.sum(depth))
        elif self.take_phrase(phrases.TARGET):
            node = Operation(">=", node, self.sum(depth))
        while changed := self.phrase(node):
            node = changed
        return node

    def sum(self, depth: int) -> Node:
        node, limits = self.product(depth), set()
        while True:
            if sign := self.take(r" ?([+-])| (?a:plus|minus) (?=\(?[dw]?[0-9])"):
                adding, right = sign[0].strip().lower() in ("+", "plus"), self.product(depth)
                if isinstance(right, int) and right < 0:
                    adding, right = not adding, -right
                node = Operation("+" if adding else "-", node, right)
            elif limit := self.take_phrase(phrases.LIMIT):
                if (kind := limit["kind"].lower()) in limits:
                    raise RulesError(
                        f"{quoted(self.done)} has {kind} twice. Put brackets round each part and its {kind}."
                    )
                limits.add(kind)
                node = Operation(kind, node, phrases.number(limit["number"]))
            elif changed := self.phrase(node):
                node = changed
            else:
                return node

    def phrase(self, node: Node) -> Node | None:
        """The roll so far as changed by words such as "drop the lowest", if such words come next."""
        if not pools(node) or not (said := self.take_phrase(phrases.CHANGE)):
            return None
        pool = phrases.meant_for(said, pools(node), quoted(self.done))
        changed = self.changed(pool, phrases.change(said, pool, quoted(self.done)))
        _check_pool(changed, quoted(self.done))
        return swapped(node, lambda each: changed if each is pool else each)

    def product(self, depth: int) -> Node:
        node = self.signed(depth)
        while sign := self.take(rf" ?([*/]|x{_NOT_A_WORD}|x(?=[dw][0-9%]))"):
            right = self.signed(depth)
            if sign[1] != "/":
                node = Operation("*", node, right)
            elif pools(node) and pools(right):
                raise RulesError(f"{quoted(self.done)} divides dice by dice, which is never done.")
            else:
                node = Operation(self.division("/"), node, right)
        return node

    def division(self, usual: str) -> str:
        said = self.take_phrase(phrases.ROUNDING)
        return usual if not said else "/up" if said["up"] else "/"

    def signed(self, depth: int) -> Node:
        signs = self.take(r"[ +-]+")
        node: Node
        if part := self.take(r"(half|⅓|¼|^1/[234](?= ?[dw]))(?: of)?(?: an?)? ?(?=\(|[0-9]*[dw][0-9%])"):
            whole = self.signed(depth)
            node = Operation(self.division("/up"), whole, _PARTS[part[1].lower()])
        elif bracket := self.take(r"\(|(?:^|(?<=plus ))([0-9]+) \((?=[0-9]* ?[dw] ?[0-9])"):
            node = self.roll(depth + 1)
            if not self.take(r" ?\)"):
                raise self.expected("a closing bracket")
            if bracket[1] and abs(2 * int(bracket[1]) - sum(bounds(node))) > 1:
                raise RulesError(f"In {quoted(self.done)}, {bracket[1]} is not the average of the dice after it.")
        elif dice := self.take(_DICE):
            node = self.dice(dice)
        elif self.take(rf"[0-9]*d{_NOT_A_WORD}"):
            raise self.expected("the number of sides")
        elif number := self.take(_NUMBER):
            node = int(number[0].replace(",", ""))
        else:
            raise self.expected("a number or dice")
        if signs and signs[0].count("-") % 2:
            return -node if isinstance(node, int) else Operation("*", -1, node)
        return node

    def dice(self, typed: re.Match[str]) -> Node:
        count, sides = int((typed[1] or "1").replace(",", "")), typed[2].replace(",", "")
        could_drop = re.fullmatch(r"(?i)[0-9]+ d[123]", typed[0]) and any(
            int(earlier) > int(sides) for earlier in re.findall(r"(?i)([0-9]+)[dw][0-9]", self.text[: typed.start()])
        )
        if could_drop:
            raise RulesError(
                f"{quoted(self.done)} could mean two things. To drop dice, put dl{sides} straight after them; "
                f"for more dice, write {count}d{sides} with no space."
            )
        bare = Pool(count, _faces(sides))
        pool = self.pool(bare)
        if sides not in DIGITS:
            return pool
        if pool != bare:
            raise RulesError(f"A d{sides} is read as digits, which {quoted(self.done)} would change.")
        return Digits(count, len(sides))

    def pool(self, pool: Pool) -> Pool:
        while not self.sees_limit_of_total(pool) and (
            word := self.take(_MODIFIER) or self.take(_SPACED_MODIFIER) or self.take(rf" ?- ?([lh]){_NOT_A_WORD}")
        ):
            pool = self.changed(pool, self.modifier(word[1].lower(), pool))
        _check_pool(pool, quoted(self.done))
        return pool

    def sees_limit_of_total(self, pool: Pool) -> bool:
        """Whether a spaced min or max comes next that would be pointless for one die, as in 3d6 min 8."""
        limit = self.sees(r" (?:min|max) ?([0-9]+)(?=$| ?[)<>=]| (?!(?:r[ro]?|[kdp][hl]|[kex]|cs)(?![a-z]))[a-z])")
        low, high = bounds(Pool(1, pool.faces, explode=pool.explode))
        return limit is not None and not low < int(limit[1]) < high

    def changed(self, pool: Pool, change: dict[str, Any]) -> Pool:
        if any(getattr(pool, field) is not None for field in change.keys() & _GIVEN_ONCE):
            raise RulesError(f"{quoted(self.done)} gives the same kind of instruction twice. Give it once.")
        return pool._replace(**change)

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
        keeping = word.startswith("k")
        highest = word != "kl" if keeping else word.endswith("h")
        return phrases.kept(pool, int(digits[0]) if digits else 1, quoted(self.done), keeping=keeping, highest=highest)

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


def check_size(trees: Sequence[Node]) -> None:
    """The limits hold for all that is rolled at once."""
    found = [pool for tree in trees for pool in pools(tree)]
    if sum(pool.dice for pool in found) > MOST_DICE:
        raise RulesError(f"That is past the limit of {MOST_DICE:,} dice in a roll.")
    throws = sum(pool.dice * len(pool.faces) // _standing(pool) * (EXPLOSIONS if pool.explode else 1) for pool in found)
    if throws > MOST_THROWS:
        raise RulesError(f"With its rerolls that is past the limit of {MOST_THROWS:,} throws.")
    for tree in trees:
        bounds(tree)
