"""The words that name the book's powers, and how each takes its figures from the text or from a model creature."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple, TypeVar

from rules.book.actions import Action, Aim
from rules.book.bearer import DamageKind, Nature, Threat
from rules.book.outcomes import Damage, Drain, Inflict, Outcome, SaveOr, walk
from rules.book.reference.monsters import Attack, Monster, Sort, common
from rules.book.reference.monsters.animals import Bear, Stirge
from rules.book.reference.monsters.beasts import Chimera, Owlbear, PurpleWorm, Unicorn
from rules.book.reference.monsters.demons import Marilith
from rules.book.reference.monsters.folk import Bugbear, Goblin
from rules.book.reference.monsters.giants import Troll
from rules.book.reference.monsters.powers import (
    Can,
    Grips,
    Grows,
    Hugs,
    Immune,
    NeedsPlus,
    Power,
    Regenerates,
    Remark,
    Resists,
    ResistsMagic,
    Rider,
    ShunsDaylight,
    Surprises,
    Swallows,
)
from rules.book.reference.monsters.undead import Ghoul, Wight
from rules.book.statuses import Status
from rules.book.statuses.afflictions import Asleep, Charmed, Diseased, FatallyPoisoned, Paralysed, Petrified
from rules.book.statuses.monstrous import Bled, Constricted, Swallowed
from rules.book.time import Term
from rules.engine import Dice, RulesError
from rules.engine.prose import counted, percent, series, signed, times

from ..counting import NUMBERS, dice_or_range

T = TypeVar("T")

MOST_DAMAGE = 200
DICE = r"(?<![0-9])(?:[0-9]{0,2}d[0-9]{1,3}(?: ?[+-] ?[0-9]{1,2}(?![0-9d]))?|[0-9]{1,2}-[0-9]{1,3})"
_COUNT = rf"\b(?:[0-9]{{1,2}}|{'|'.join(each for each in NUMBERS if each[0] != 'a')})\b"
_UNIT = "(?:round|turn|minute|hour|day|week)s?"
_TERM = rf"(?:{DICE}|{_COUNT}) ?{_UNIT}\b"
_ONSET = r"\b(?:in|within|after|onset)\W{1,3}"
_DEATH = r"die|dies|death|dead|deadly|fatal|lethal|kills?|killed"
_GAZE = "gaze|glance|stare|looks?"
KINDS = {
    "fire|fiery|flames?|heat": DamageKind.FIRE,
    "cold|frost|ice|icy": DamageKind.COLD,
    r"lightning|electric\w*": DamageKind.LIGHTNING,
    "acid": DamageKind.ACID,
    "gas|gases": DamageKind.GAS,
    "blunt": DamageKind.BLUNT,
    "(?<!magic )missiles?|arrows?": DamageKind.MISSILE,
}
PROOFS: dict[str, Sequence[type[Status] | Threat | DamageKind]] = {
    **{words: [kind] for words, kind in KINDS.items()},
    "sleep": [Asleep],
    r"charm\w*": [Charmed],
    r"hold|held|paraly\w+": [Paralysed],
    r"poison\w*|venom": [Threat.POISON],
    "diseases?": [Diseased],
    r"petrif\w+": [Petrified],
    r"mind(?: affecting| control)?|mental": [Threat.MIND],
}
PLAIN_WEAPONS = r"(?:non ?magic(?:al)?|normal|mundane|ordinary) (?:weapons?|damage|attacks?)"
IMMUNE = r"immun\w+|unaffected|unharmed|impervious|not (?:affected|harmed)|no damage|cannot be"
HALVED = r"half|1/2|resistant|resists?|resistance"


class Unclear(RulesError):
    """The words are a power's, but say something else of it than the book can play."""


@dataclass
class Said:
    """All that a monster's text says of one power, in lower case.

    `named` are the attacks that it comes with. It is not `whole` if some of its words are not the power's.
    """

    text: str
    title: str
    attacks: Sequence[Attack]
    named: Sequence[str] = ()
    whole: bool = True
    has_figures: bool = False
    assumed: list[str] = field(default_factory=list)
    _taken: list[str] = field(default_factory=list)

    def has(self, pattern: str) -> bool:
        return bool(re.search(rf"\b(?:{pattern})\b", self.text))

    def find(self, pattern: str) -> str:
        """A figure: the group that matches, or nothing."""
        if not (found := re.search(pattern, self.text)):
            return ""
        self.has_figures = True
        self._taken.append(found[0])
        return next(filter(None, found.groups()), found[0])

    @property
    def has_figures_left(self) -> bool:
        rest = self.text
        for each in self._taken:
            rest = rest.replace(each, " ")
        return bool(re.search("[0-9]", rest))

    def number(self, pattern: str) -> int:
        found = self.find(pattern.replace("#", f"({_COUNT})"))
        return NUMBERS.get(found) or int(found or 0)

    def damage(self) -> Dice | None:
        found = self.find(rf"{DICE}(?![0-9]| ?(?:round|turn|minute|hour|day|'|ft|feet))")
        found = found or self.find(r"\b([0-9]{1,3}) ?(?:hp|hit points?|points?|damage|dmg)\b")
        if found and not 0 < dice_or_range(found).bounds[1] <= MOST_DAMAGE:
            raise Unclear
        return dice_or_range(found) if found else None

    def term(self) -> Term | None:
        found = self.find(_TERM)
        return Term(re.sub("^[0-9]+-[0-9]+", lambda span: str(dice_or_range(span[0])), found)) if found else None

    def save_or(self, threat: Threat | tuple[()], outcome: Outcome) -> Outcome:
        if self.find(r"\bno sav(?:e|ing throw)\b"):
            return outcome
        modifier = self.find(r"(?<![0-9] )(?<![0-9])[+-][0-9]{1,2}(?![0-9d])")
        halves = isinstance(outcome, Damage) and self.has("half")
        return SaveOr(threat, outcome, modifier=int(modifier or 0), halves=halves)

    def assume(self, figure: T, words: object, model: type[Monster]) -> T:
        self.assumed.append(f"{words}, as for the {model.title.lower()}")
        return figure

    @property
    def carriers(self) -> list[str]:
        """The attacks that name the power, or that it names, or else the likeliest, or else all."""
        names = list(dict.fromkeys(each.name for each in self.attacks))
        if found := list(self.named) or [each for each in names if self.has(f"{re.escape(each.lower())}s?")]:
            return found
        if len(names) > 1 and re.search("poison|venom|swallow|blood", self.text):
            names = next(([each] for part in ("sting", "bite") for each in names if part in each), names)
        if len(self.attacks) > 1:
            self.assumed.append(f"that it comes with its {series(names)}")
        return names


def _of(model: type[Monster], kind: type[T]) -> T:
    """The first such power or outcome of one of the book's monsters."""
    outcomes = walk(each for power in model.declared_powers() for each in power.outcomes)
    return next(each for each in (*model.declared_powers(), *outcomes) if isinstance(each, kind))


def _lasting(said: Said) -> Term | None:
    if re.search(_ONSET + _TERM, said.text):
        raise Unclear  # That is when it starts, and not how long it lasts.
    usual = _of(Ghoul, Inflict).term
    return said.term() or said.assume(usual, usual, Ghoul)


def _paralysis(said: Said) -> list[Power]:
    return [Rider("Paralysis", said.carriers, said.save_or(Threat.PARALYSIS, Inflict(Paralysed, _lasting(said))))]


def _poison(said: Said) -> list[Power]:
    outcome: Outcome
    if not (said.whole or said.has(rf"{_DEATH}|paraly\w+|sleep|half|{DICE} (?:hp|damage)")):
        raise Unclear  # Any other poison would be made a killer.
    if said.find(r"paraly|\bsleep"):
        outcome = Inflict(Paralysed if "paraly" in said.text else Asleep, _lasting(said))
    elif not said.has(f"{_DEATH}|{_UNIT}") and (dice := said.damage()):
        outcome = Damage(dice)
    elif said.has("non ?(?:lethal|fatal)|not (?:lethal|fatal|deadly)") or (
        not said.has(_DEATH) and said.has(f"half|{_UNIT}|to hit")
    ):
        raise Unclear
    elif said.has(_UNIT):
        if len(re.findall(rf"\b{_UNIT}\b", said.text)) > 1 or not re.search(_ONSET + _TERM, said.text):
            raise Unclear
        outcome = Inflict(FatallyPoisoned, said.term())
    else:
        (outcome,) = common.poison().outcomes
        said.assumed += ["that it kills, as the book's poisons do"] * (not said.has(_DEATH))
    return [Rider("Poison", said.carriers, said.save_or(Threat.POISON, outcome))]


def _disease(said: Said) -> list[Power]:
    if said.has("[0-9]+(?= ?%)|[0-9][ -]in[ -][0-9]+"):
        raise Unclear
    return [Rider("Disease", said.carriers, said.save_or(Threat.DISEASE, Inflict(Diseased)))]


def _drain(said: Said) -> list[Power]:
    usual = _of(Wight, Drain).levels
    levels = said.number(r"# (?:\w+ ){0,2}levels?|drain\W{1,3}#") or 2 * bool(said.find(r"\bdouble\b"))
    drain = Drain(levels or said.assume(usual, counted(usual, "level"), Wight))
    return [Rider("Level drain", said.carriers, said.save_or((), drain) if said.has("save") else drain)]


def _regeneration(said: Said) -> list[Power]:
    if said.has(f"turns?|hours?|days?|{DICE}"):
        raise Unclear
    usual = _of(Troll, Regenerates).points
    points = said.number(r"# ?(?:hp|hit points?|points?)|\b([0-9]{1,2})hp|regenerat\w+\W{1,3}#")
    return [Regenerates(points or said.assume(usual, f"{counted(usual, 'hit point')} a round", Troll))]


def _needs(said: Said) -> list[Power]:
    if not said.has(r"only|immun\w+|needs?|needed|requires?|required|to hit|to be hit|unharmed|unaffected"):
        raise Unclear
    said.has_figures = True
    if said.has(r"silver\w*"):
        said.find(r"\+ ?1\b")
        return [common.NEEDS_SILVER]
    plus = int(said.find(r"\+ ?([1-3])\b") or 1)
    return [NeedsPlus(plus) if plus > 1 else common.NEEDS_MAGIC]


def _immunity(said: Said) -> list[Power]:
    if said.has(r"except|but|unless|only|if|while|when|half|double|vulnerable|(?:not|no) immun\w+"):
        raise Unclear
    proof = "|".join(PROOFS)
    if said.has(rf"(?!(?:to|by|from|against|and|or|all|be|{proof})\b)[a-z]+'?s? (?:{proof})"):
        raise Unclear  # Only some fire or poison, such as "normal fire".
    if said.has(r"(?<=, )(?:poison|paralysis|disease|petrification)$"):
        said.assumed.append(f"that its {said.text.rpartition(' ')[2]} is one of the things that cannot harm it")
    things = [thing for words, each in PROOFS.items() if said.has(words) for thing in each]
    needs = [common.NEEDS_MAGIC] * said.has(PLAIN_WEAPONS)
    spells = [ResistsMagic(1)] * said.has(r"(?:to|by) (?:all )?(?:magic|spells)(?! \w)")
    if not (things or needs or spells):
        raise Unclear
    said.has_figures = True
    return [*[Immune(*things)] * bool(things), *needs, *spells]


def _halved(said: Said) -> list[Power]:
    if not (kinds := [kind for words, kind in KINDS.items() if said.has(words)]) or said.has("save|[0-9]+ ?%.*"):
        raise Unclear
    said.find("1/2")
    said.has_figures = True
    return [Resists(f"Resists {kind.label.lower().removeprefix('a ')}", kind) for kind in kinds]


def _breath(said: Said) -> list[Power]:
    kind = next((kind for words, kind in KINDS.items() if said.has(words)), None)
    if said.has("no save|negates") and not said.has(r"petrif\w+|to stone"):
        raise Unclear
    usual, area = _of(Chimera, Can).action, "caught in it"
    often = said.number(r"#(?: times| ?[x*])?(?: a | per | ?/ ?)day|\b([0-9])x ?/ ?day")
    often = often or {"once": 1, "twice": 2}.get(said.find(r"\b(once|twice) (?:a|per) day"), 0)
    a_day = often or said.assume(usual.a_day or 1, f"{times(usual.a_day or 1)} a day", Chimera)
    if said.find(r"petrif|to stone"):
        stone = Action("Breath", [SaveOr((), Inflict(Petrified))], Aim.FOES, a_day=a_day, likelihood=usual.likelihood)
        return [Can(stone, f"everybody {area}", deed="breathe")]
    dice = said.damage()
    if not dice and said.has(r"poison\w*|water|air|underwater|sleep|paraly\w+|fear"):
        raise Unclear
    assert usual.dice
    if not dice and "dragon" in said.title.lower():
        said.assumed.append("damage equal to its full hit points, as for the book's dragons")
        says = f"It can breathe {counted(a_day, 'time')} a day, instead of attacking. Everybody {area} takes "
        says += "as much damage as its full hit points, or half with a save."
        can = Can(common.breath(usual.dice, kind, area, a_day, usual.likelihood).action, says=says)
        return [Grows(can, lambda bearer: common.breath_of(Dice(str(bearer.full_hit_points)), kind))]
    dice = dice or said.assume(usual.dice, f"{usual.dice} damage", Chimera)
    return [common.breath(dice, kind, area, a_day, usual.likelihood)]


def _stone(said: Said) -> list[Power]:
    gazes = [bool(re.search(rf"\b(?:{_GAZE})\b", each)) for each in said.text.split("; ")]
    if all(gazes) or (any(gazes) and not (said.named or said.has("touch|bite"))):
        return [common.STONE_GAZE]
    touch = Rider("Petrification", said.carriers, said.save_or((), Inflict(Petrified)))
    return [*[common.STONE_GAZE] * any(gazes), touch]


def _hug(said: Said) -> list[Power]:
    usual = _of(Bear, Damage).dice
    dice = said.damage() or said.assume(usual, f"{usual} damage", Bear)
    natural = int(said.find(r"\b(1[0-9]|20)(?:\+| or (?:more|better|higher))") or 0)
    pair = next((each for each in said.attacks if each.times > 1), None)
    if not (pair or natural):
        least = _of(Owlbear, Hugs).natural or 0
        natural = said.assume(least, f"a natural {least} or more", Owlbear)
    return [Hugs(dice, natural or None, (pair or said.attacks[0]).name)]


def _held(said: Said, model: type[Monster]) -> Dice:
    usual = _of(model, Grips).dice
    return said.damage() or said.assume(usual, f"{usual} damage a round", model)


def _swallowing(said: Said) -> list[Power]:
    usual = _of(PurpleWorm, Swallows).margin
    margin = said.number(r"by #|\b([2-9]) or more")
    if not margin and said.has("natural|19|20"):
        raise Unclear
    margin = margin or said.assume(usual, f"a roll {usual} over the number needed", PurpleWorm)
    return [Swallows(said.carriers[0], Swallowed, _held(said, PurpleWorm), margin)]


def _surprise(said: Said) -> list[Power]:
    usual = _of(Bugbear, Surprises).on
    found = said.find(
        r"\b1 ?(?:-|to) ?([1-6])\b(?: (?:on|in) (?:a )?(?:1?d)?6)?|\b([1-6])[ -]in[ -]6\b|surprises? ([1-6])$"
    )
    if said.has("(?:1?d|in )(?:8|10|12|20)") or (not found and (said.has_figures_left or not said.whole)):
        raise Unclear
    return [Surprises(int(found or said.assume(usual, f"on {usual} or less", Bugbear)))]


def _magic_resistance(said: Said) -> list[Power]:
    usual, found = _of(Unicorn, ResistsMagic).chance, said.find(r"\b(100|[1-9][0-9]?) ?(?:%|percent)")
    if not found and said.has_figures_left:
        raise Unclear
    return [ResistsMagic(Fraction(int(found), 100) if found else said.assume(usual, percent(usual), Unicorn))]


def _daylight(said: Said) -> list[Power]:
    is_penalty = said.has("hates?|shuns?|attacks?|hit|penalty") or re.search("-[1-9]", said.text)
    if not is_penalty or said.has(r"sav\w+|damage"):
        raise Unclear
    usual = _of(Goblin, ShunsDaylight).penalty
    return [ShunsDaylight(int(said.find(r"-[1-9]\b") or said.assume(usual, f"{signed(usual)} to hit", Goblin)))]


def _dark_sight(said: Said) -> list[Power]:
    feet = said.find(r"\b[0-9]{2,3}")
    return [Remark("Dark sight", f"It sees in the dark{f' for {feet} feet' * bool(feet)}.")]


class Word(NamedTuple):
    """`names` is what calls it up, and `knows` the other words that may stand beside that without changing it.

    `name` is that of the power in the bestiary, and `weight` what it adds to a challenge level.
    """

    name: str
    example: str
    names: str
    powers: Callable[[Said], Sequence[Power]] = lambda _: ()
    knows: str = ""
    weight: int = 1
    sort: Sort | None = None
    nature: Nature | None = None


_ELEMENTS = "|".join(KINDS)
_ONLY = (
    r"only|immun\w+|unharmed|unaffected|harmed|hurt|damaged|struck|wounded|affected|needs?|needed|requires?|required"
)
_SILVER = r"silver\w*|magic(?:al)?|enchanted"

NEEDS = Word(
    "Only magic or silver harms it",
    "hit only by silver or magic weapons",
    rf"(?:{_SILVER}|\+ ?[1-3](?: or better)?) weapons?|(?:by|or|needs?|requires?) (?:{_SILVER})|{PLAIN_WEAPONS}",
    _needs,
    rf"{_ONLY}|{_SILVER}|weapons?|better|spells",
)
IMMUNITY = Word(
    "Immunity",
    "immune to fire, sleep and poison",
    IMMUNE,
    _immunity,
    "|".join((*PROOFS, PLAIN_WEAPONS, "spells?|magic|effects?")),
    0,
)
HALF_DAMAGE = Word("Half damage", "half damage from cold", HALVED, _halved, f"{_ELEMENTS}|weapons?", 0)
POISON = Word(
    "Poison",
    "poison (+2 save)",
    r"poison\w*|venom\w*",
    _poison,
    rf"{_DEATH}|paraly\w+|sleep|half|within|after|onset",
    2,
)
STONE = Word("Petrification", "petrifying gaze", r"petrif\w+|to stone", _stone, f"{_GAZE}|turned|flesh", 2)
WORDS = (
    NEEDS,
    IMMUNITY,
    Word(
        "Magic resistance",
        "magic resistance 25%",
        r"(?:magic|spell) resistan\w+|resist\w* (?:to )?magic|mr",
        _magic_resistance,
        "percent",
    ),
    HALF_DAMAGE,
    Word(
        "Breath",
        "breath 3d6 fire, twice a day",
        r"breath|breathes?|breathing",
        _breath,
        rf"{_ELEMENTS}|weapon|half|cone|line|cloud|long|wide|petrif\w+|stone|poison\w*|[0-9]x",
    ),
    POISON,
    Word("Paralysis", "paralysis for 2d4 turns", r"paraly\w+", _paralysis),
    Word(
        "Level drain",
        "level drain (2 levels)",
        r"(?:level|energy|life) drain\w*|drain\w* (?:\w+ ){0,2}(?:levels?|energy)",
        _drain,
        r"levels?|double|life|experience|energy|drain\w*|loses?",
        2,
    ),
    STONE,
    Word("Regeneration", "regeneration 3", r"regenerat\w+", _regeneration, "heals?|regains?"),
    Word("Hug", "hug (2d6)", r"hugs?", _hug, "bear|both|paws?|same|extra|additional|automatic|natural|more|roll"),
    Word("Swallowing", "swallows whole", r"swallow\w*", _swallowing, "whole|natural"),
    Word(
        "Blood drain",
        "blood drain (1d4)",
        r"blood (?:drain|suck)\w*|(?:drain|suck)\w* blood",
        lambda said: [Grips("Blood drain", said.carriers[0], Bled, _held(said, Stirge))],
        r"automatic\w*",
    ),
    Word(
        "Coils",
        "constriction (2d4)",
        r"constrict\w*",
        lambda said: [Grips("Coils", said.carriers[0], Constricted, _held(said, Marilith))],
        r"automatic\w*",
    ),
    Word("Disease", "disease", r"diseased?", _disease, weight=0),
    Word("Lycanthropy", "lycanthropy", "lycanthropy", lambda _: [common.LYCANTHROPY], weight=0),
    Word("Stealth", "surprises on 1-4", r"surprises?", _surprise, "roll|chance|opponents|foes", 0),
    Word("Daylight", "-1 to hit in sunlight", "sunlight|daylight|the sun", _daylight, "hates?|shuns?|full|penalty", 0),
    Word("Dark sight", "infravision 60 feet", "infravision|dark ?vision", _dark_sight, weight=0),
    Word("Undead", "undead", "undead", lambda _: [common.SLEEPLESS], "immunities|traits", 0, Sort.UNDEAD),
    Word("Person", "humanoid", "person|human|humanoid", weight=0, nature=Nature.PERSON),
    Word("Animal", "animal", "animal", weight=0, sort=Sort.ANIMAL),
    Word("Huge", "huge", "huge", weight=0, nature=Nature.HUGE),
)
"""The first that accounts for the words counts."""
