"""Names by which a game's notes and homebrew may still quote a figure that is kept elsewhere, such as in a power."""

from collections.abc import Callable
from typing import Any, TypeVar

from rules.book.armour_class import both_ways
from rules.book.combat.encounters import Surprise
from rules.book.outcomes import Damage, Drain, Inflict, SaveOr, walk
from rules.book.statuses.monstrous import ShieldUp
from rules.engine import Dice
from rules.engine.prose import series

from .monsters import Monster
from .monsters.powers import Can, Casts, Grips, Hugs, Regenerates, ResistsMagic, ShunsDaylight, Swallows

T = TypeVar("T")


def _every(monster: Monster, kind: type[T]) -> list[T]:
    """Its powers of a kind, or their outcomes."""
    powers = monster.every_power
    found = (*powers, *walk(outcome for power in powers for outcome in power.outcomes))
    return [each for each in found if isinstance(each, kind)]


def _its(monster: Monster, kind: type[T]) -> T:
    return _every(monster, kind)[0]


def _lasting(monster: Monster) -> Dice:
    """The dice for how long the first thing that it inflicts lasts."""
    return Dice(str(_its(monster, Inflict).term).split()[0])


def _breath(monster: Monster) -> str:
    return series((each.kind.label.lower() for each in _every(monster, Damage) if each.kind), "or")


_DRAGONS = "black-dragon blue-dragon gold-dragon green-dragon red-dragon white-dragon"
_DRAINERS = "spectre vampire wight wraith"
_VERMIN = "small-giant-centipede man-sized-giant-centipede small-giant-spider man-sized-giant-spider"

_FIGURES: list[tuple[str, str, Callable[[Any], object]]] = [
    ("potion-of-strength", "damage", lambda it: it.might),
    ("invisibility-spell", "attacks", lambda it: it.campaign.rule("combat-modifiers").unseen),
    ("bear owlbear werebear", "hug", lambda it: _its(it, Damage).dice),
    ("owlbear", "hugs_on", lambda it: _its(it, Hugs).natural),
    (_VERMIN, "poison_save", lambda it: _its(it, SaveOr).modifier),
    ("giant-rat", "disease", lambda it: it.carrying.chance),
    ("giant-vampire-bat stirge", "drain", lambda it: _its(it, Grips).dice),
    ("wild-boar", "last_stand", lambda it: it.more),
    (f"chimera {_DRAGONS}", "breath", _breath),
    ("chimera", "breath_damage", lambda it: _its(it, Damage).dice),
    ("chimera", "breaths", lambda it: _its(it, Can).action.a_day),
    (_DRAGONS, "spread", lambda it: it.sizes[-1] - it.hit_dice.whole),
    ("purple-worm", "swallows_by", lambda it: _its(it, Swallows).margin),
    ("banshee unicorn", "resistance", lambda it: _its(it, ResistsMagic).chance),
    ("bugbear", "surprises", lambda it: it.surprises_on),
    ("bugbear", "surprise_die", lambda _: Surprise.die),
    ("dryad", "charm_save", lambda it: _its(it, Casts).save),
    ("goblin", "in_sunlight", lambda it: _its(it, ShunsDaylight).penalty),
    ("ogre-mage troll", "regeneration", lambda it: _its(it, Regenerates).points),
    ("banshee", "shrieks", lambda it: _its(it, Can).action.a_day),
    ("banshee", "dying", _lasting),
    ("ghoul", "paralysis", _lasting),
    (_DRAINERS, "levels", lambda it: _its(it, Drain).levels),
    (
        f"banshee ghoul lich mummy skeleton zombie {_DRAINERS}",
        "shielded",
        lambda it: both_ways(it.better_by + ShieldUp.better_by),
    ),
    ("shadow", "strength", lambda it: it.sapped),
]
FORMER_NAMES = {(id, name): figure for ids, name, figure in _FIGURES for id in ids.split()}
"""By a rule's id and the name, how to get the figure from that rule."""
