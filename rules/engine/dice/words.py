"""Tree to text: the tidy notation, and the same thing in words."""

from .tree import COMPARISONS, EXPLOSIONS, MOST_DICE, Node, Operation, Pool, Test

_BINDING = {"*": 2, "/": 2, "+": 1, "-": 1} | dict.fromkeys(COMPARISONS, 0)
_SPOKEN = {
    "+": "plus",
    "-": "minus",
    "*": "times",
    "/": "divided by",
    ">=": "is at least",
    "<=": "is at most",
    ">": "is more than",
    "<": "is less than",
    "=": "is exactly",
}
_FACES = {">=": "{} or more", "<=": "{} or less", ">": "more than {}", "<": "less than {}", "=": "{}"}
_COUNTS = {0: "no", 2: "two", 3: "three", 4: "four", 5: "five", 6: "six", 7: "seven", 8: "eight", 9: "nine", 10: "ten"}


def notation(node: Node) -> str:
    """Notation that reads back as the same roll."""
    if isinstance(node, int):
        return str(node)
    if isinstance(node, Pool):
        return _pool_notation(node)
    left, right = _bracketed(node, notation(node.left), notation(node.right))
    return f"{left}{node.sign.replace('*', '×')}{right}"


def _bracketed(node: Operation, left: str, right: str) -> tuple[str, str]:
    binding = _BINDING[node.sign]
    if isinstance(node.left, Operation) and _BINDING[node.left.sign] < max(binding, 1):
        left = f"({left})"
    if isinstance(node.right, Operation) and _BINDING[node.right.sign] <= binding:
        right = f"({right})"
    return left, right


def _test_notation(test: Test) -> str:
    return str(test.number) if test.sign == "=" and test.number >= 0 else f"{test.sign}{test.number}"


def _pool_notation(pool: Pool) -> str:
    text = f"{pool.dice}d{'F' if pool.fudge else len(pool.faces)}"
    if pool.reroll:
        text += ("ro" if pool.reroll_once else "rr") + _test_notation(pool.reroll)
    if pool.explode:
        text += "!" + _test_notation(pool.explode)
    if pool.floor is not None:
        text += f"min{pool.floor}"
    if pool.ceiling is not None:
        text += f"max{pool.ceiling}"
    if pool.keep is not None:
        text += f"k{'h' if pool.keep_highest else 'l'}{pool.keep}"
    if pool.successes:
        text += "cs" + _test_notation(pool.successes)
    return text


def reading(node: Node) -> str:
    """How the expression was understood, as sentences."""
    text = _spoken(node)
    if isinstance(node, Operation) and node.sign in COMPARISONS:
        text = f"1 if {text}, otherwise 0"
    return f"{text[0].upper()}{text[1:]}."


def _spoken(node: Node) -> str:
    if isinstance(node, int):
        return str(node)
    if isinstance(node, Pool):
        return _pool_spoken(node)
    left, right = _bracketed(node, _spoken(node.left), _spoken(node.right))
    return f"{left} {_SPOKEN[node.sign]} {right}{', rounded down' if node.sign == '/' else ''}"


def _pool_spoken(pool: Pool) -> str:
    def faces(test: Test) -> str:
        return _FACES[test.sign].format(test.number)

    kind = "Fudge" if pool.fudge else f"{len(pool.faces)}-sided"
    dice = f"one {kind} die" if pool.dice == 1 else f"{_COUNTS.get(pool.dice, f'{pool.dice} ×')} {kind} dice"
    steps = []
    if pool.reroll:
        steps.append(f"reroll {faces(pool.reroll)} {'once' if pool.reroll_once else 'for as long as it shows'}")
    if pool.explode:
        steps.append(f"on {faces(pool.explode)} throw again and add it to that die, up to {EXPLOSIONS} times")
    if pool.floor is not None:
        steps.append(f"each counts at least {pool.floor}")
    if pool.ceiling is not None:
        steps.append(f"each counts at most {pool.ceiling}")
    if pool.keep is not None:
        steps.append(f"keep the {'highest' if pool.keep_highest else 'lowest'} {pool.keep}")
    if pool.successes:
        steps.append(f"count those showing {faces(pool.successes)}")
    return f"{dice} ({'; '.join(steps)})" if steps else dice


def meant_as_range(node: Node) -> str | None:
    """Old modules write 2d6 as 2-12. For such a subtraction, the dice that have that range."""
    match node:
        case Operation("-", int(low), int(high)) if 0 <= low < high:
            fits = [
                (abs(low - count), count, sides)
                for sides in (6, 4, 8, 10, 12, 20, 100, 3, 2)
                for count, spare in [divmod(high - low, sides - 1)]
                if not spare and count <= MOST_DICE
            ]
            _, count, sides = min(fits, default=(0, 1, high - low + 1))
            return f"{count}d{sides}{low - count:+}".removesuffix("+0")
    return None
