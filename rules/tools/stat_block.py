from typing import Any

from rules.book.armour_class import ascending, both_ways
from rules.book.foes import Foes
from rules.book.reference.monsters import Monster
from rules.engine import Campaign, Chance, Odds, Result
from rules.engine.prose import counted
from rules.material.monster import OwnMonster, of_piece
from rules.material.monster.own import ForTheGm
from rules.material.monster.reading import piece_of
from rules.play.fight.calls import LONGEST_PASTE, Call, read_calls
from rules.play.fight.muster import roll_number
from rules.ui import Input, Tool
from rules.ui import markup as h
from rules.ui.fight_inputs import TypedFoes
from rules.ui.views.lines import rule_link, verdict, warnings, working
from rules.ui.views.material import monster as views

MOST_KINDS = 200
MOST_OF_A_KIND = 1_000
SAMPLE = "2d4 bog imps: HD 1+1; AC 6 [13]; Atk 2 claws (1d3) or dart (1d4); Move 9 (swim 12); Save 17; Morale 7"


class Blocks(Input[TypedFoes]):
    """Read as a fight reads them, so that the tool and the table agree."""

    wide = True
    most_characters = LONGEST_PASTE

    def read(self, typed: object, campaign: Campaign) -> TypedFoes:
        text = ("\n".join(map(str, typed)) if isinstance(typed, list | tuple) else str(typed)).strip()
        return TypedFoes(text, tuple(read_calls(campaign, text, MOST_OF_A_KIND, kinds=MOST_KINDS)))

    def control(self, value: TypedFoes, campaign: Campaign, id: str) -> h.Node:
        return h.textarea(id=id, name=self.key, rows=6, autocapitalize="off", spellcheck="false")[value.text]


def _name(call: Call) -> str:
    return f"{call.own_name} ({call.name.lower()})" if call.own_name else call.name


def _unread(call: Call) -> list[str]:
    return [*(call.monster.left_to_gm if isinstance(call.monster, OwnMonster) else ()), *call.stray]


class StatBlockTool(Tool[tuple[int, ...]]):
    name = "stat-block"
    title = "Read a stat block"
    summary = "Paste stat blocks from any old-school game, and see them as this book plays them."
    action = "Count them"
    rules = (Foes,)

    text = Blocks("Stat blocks", SAMPLE)

    def _monster(self, call: Call) -> Monster:
        return call.monster or of_piece(self.campaign, piece_of(call.name, f"HD {call.hit_dice}\nLike: nothing"))

    def _figures(self, call: Call) -> dict[str, Any]:
        monster = self._monster(call)
        hit_dice = call.hit_dice or monster.hit_dice
        usual = next(iter(monster.routines_at(hit_dice)), ())
        return {
            "name": _name(call),
            "number": str(call.number),
            "hit_dice": str(hit_dice),
            "hit_points": list(call.listed),
            "ac": ascending(monster.better_by),
            "attacks": [str(each.damage) for each in usual for _ in range(each.times) if each.damage.bounds[1]],
            "save": monster.save if hit_dice == monster.hit_dice else self.campaign[Foes].save(hit_dice),
            "move": monster.move,
            "fly": monster.fly,
            "swim": monster.swim,
            "morale": monster.morale,
            "powers": [each.name for each in monster.every_power if not isinstance(each, ForTheGm)],
            "readings": list(monster.readings if isinstance(monster, OwnMonster) else ()),
            "unread": _unread(call),
        }

    def _line(self, call: Call) -> str:
        foe = self._figures(call)
        parts = {
            "HD": foe["hit_dice"],
            "AC": both_ways(self._monster(call).better_by),
            "attacks": ", ".join(foe["attacks"]) or "none",
            "move": foe["move"],
            "save": foe["save"],
            "morale": foe["morale"],
        }
        return "; ".join(f"{label} {value}" for label, value in parts.items() if value is not None)

    def procedure(self, chance: Chance) -> tuple[int, ...]:
        """How many there are of each kind."""
        return tuple(roll_number(chance, self.campaign, number=call.number) for call in self.text.calls)

    def outcome(self, value: tuple[int, ...]) -> int:
        return sum(value)

    def odds(self) -> None:
        return None

    def facts(self, result: Result[tuple[int, ...]]) -> dict[str, Any]:
        counts = zip(self.text.calls, result.outcome, strict=True)
        return {"foes": [self._figures(call) | {"count": count} for call, count in counts]}

    def remarks(self, result: Result[tuple[int, ...]] | None) -> list[str]:
        counts = result.outcome if result else [call.number for call in self.text.calls]
        return [
            remark
            for call, count in zip(self.text.calls, counts, strict=True)
            for remark in (
                f"{count} × {_name(call)}: {self._line(call)}",
                *self._figures(call)["readings"],
                *(f"Not understood: {each}" for each in _unread(call)),
            )
        ]

    def roll_view(self, result: Result[tuple[int, ...]], odds: Odds[Any] | None) -> h.Node:
        kinds = (f"{count} × {_name(call)}" for call, count in zip(self.text.calls, result.outcome, strict=True))
        return [verdict(counted(sum(result.outcome), "foe"), ", ".join(kinds)), working(result.lines)]

    def _entry(self, call: Call) -> h.Node:
        monster = self._monster(call)
        if isinstance(monster, OwnMonster) and not call.hit_dice:
            return views.view(self.campaign, monster.piece)
        return h.p[self._line(call), bool(call.monster) and [". See ", rule_link(monster.id, monster.title), "."]]

    def odds_view(self, odds: Odds[Any] | None) -> h.Node:
        return [
            [
                h.p(".reading")[h.b[f"{call.number} × ", h.bdi[_name(call)]]],
                warnings([f"Not understood: {each}" for each in _unread(call)]),
                self._entry(call),
            ]
            for call in self.text.calls
        ]
