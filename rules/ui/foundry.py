"""A RollTable document of Foundry VTT, for one of the book's tables or one of the GM's."""

from collections.abc import Iterable
from typing import Any

from rules.engine import Dice, RulesError
from rules.engine.dice.tree import COMPARISONS, Digits, Node, Pool
from rules.ui import markup as h

# Foundry migrates a document that has no version, which has spoilt text results, and refuses one newer than itself.
_STATS = {"coreVersion": "13.341"}


def file_name(slug: str) -> str:
    return f"fvtt-RollTable-{slug}.json"


def document(title: str, about: str, dice: Dice, results: Iterable[tuple[int, int, str]]) -> dict[str, Any]:
    """Each result has its lowest and highest total, and a text in which any user's words are already `inert`."""
    totals = dice.weights()
    return {
        "name": inert(title),
        "description": str(h.p[inert(about)]),
        "formula": formula(dice.tree),
        "replacement": True,
        "displayRoll": True,
        "results": [
            {
                "type": "text",
                "name": "",
                "description": str(h.fragment[text]),
                "range": [low, high],
                # Some dice, such as a d66, skip totals.
                "weight": sum(low <= total <= high for total in totals) or 1,
                "drawn": False,
                "_stats": _STATS,
            }
            for low, high, text in results
        ],
        "_stats": _STATS,
    }


def inert(text: str) -> str:
    """Foundry acts on `[[…]]` and `@Name[…]` however the HTML escapes them. An unseen word joiner parts them."""
    return text.replace("[", "\u2060[\u2060")


def inline_roll(dice: Dice) -> str:
    """Dice that Foundry would roll otherwise stay as words."""
    try:
        return f"[[/r {formula(dice.tree)}]]"
    except RulesError:
        return str(dice)


def formula(node: Node) -> str:
    """Dice in Foundry's dialect, where x explodes, r rerolls once and division does not round.

    Raises RulesError for dice that it has no way to write.
    """
    if isinstance(node, int):
        return str(node)
    if isinstance(node, Pool):
        return _pool_formula(node)
    if isinstance(node, Digits):
        return formula(node.spelt_out)
    if node.sign in COMPARISONS:
        if isinstance(node.right, int) and node.right >= 0:
            return f"{{{formula(node.left)}}}cs{node.sign}{node.right}"
        # A modifier's target is only digits.
        return f"{{{formula(node.left)} - ({formula(node.right)})}}cs{node.sign}0"
    left, right = (formula(n) if isinstance(n, int | Pool) else f"({formula(n)})" for n in (node.left, node.right))
    functions = {"/": "floor({} / {})", "/up": "ceil({} / {})", "min": "max({}, {})", "max": "min({}, {})"}
    return functions.get(node.sign, f"{{}} {node.sign} {{}}").format(left, right)


def _pool_formula(pool: Pool) -> str:
    is_clamped = pool.floor is not None or pool.ceiling is not None
    if pool.explode and (is_clamped or pool.keep is not None):
        raise RulesError("Foundry counts each throw of an exploding die as a die, so its odds would differ.")
    if pool.fudge and (is_clamped or pool.successes or (pool.reroll and pool.reroll.number < 0)):
        raise RulesError("Foundry cannot do that with Fudge dice.")
    parts = (
        f"{pool.dice}d{'f' if pool.fudge else len(pool.faces)}",
        pool.reroll and f"{'r' if pool.reroll_once else 'rr'}{pool.reroll.sign}{pool.reroll.number}",
        pool.explode and f"x{pool.explode.sign}{pool.explode.number}",
        pool.floor is not None and f"min{pool.floor}",
        pool.ceiling is not None and f"max{pool.ceiling}",
        pool.keep is not None and f"k{'h' if pool.keep_highest else 'l'}{pool.keep}",
        pool.successes and f"cs{pool.successes.sign}{pool.successes.number}",
    )
    return "".join(part for part in parts if part)
