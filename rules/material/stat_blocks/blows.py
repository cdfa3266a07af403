"""The blows that one way of fighting lists: "2 claws (1d3), bite (1d6)"."""

import re
from typing import NamedTuple

from ..counting import NUMBERS
from .harm import DICE, Harm, effect, harm
from .names import singular
from .plain import parted

UNNAMED = "attack"

_AND = (
    r"[,;&]|/(?! ?(?:round|rd|day|turn))(?!(?<=[0-9]/)[0-9]{2}\b)|\band\b|(?<=\)) (?=[0-9] [a-z])"
    r"|(?<=[a-z)])(?<!\band) ?(?:\+|\bplus\b) ?(?!1 (?:hug|gaze|breath|special)\b(?! ?\())"
    r"(?=[0-9]+ ?[x×]? ?(?!d[0-9])[a-z]|[a-z ]{1,40}\()"
)
_ASIDE = re.compile(r"[(\[]((?:[^()\[\]]|\([^()]*\))*+)[)\]]")
_SHARED = re.compile(r"(?<=[a-z]{3})( or |/)(?=[a-z][a-z /-]{2,40}\((?:[0-9]|d[0-9]))", re.IGNORECASE)
_TIMES = re.compile(
    rf"^(?:up to )?(?P<first>[0-9]{{1,3}}|{'|'.join(NUMBERS)})(?P<varies> ?(?:[d-]|to ) ?[0-9]+)?"
    r"(?: ?[x×] |×|x(?=[a-z])| |$)|(?: x|×) ?(?P<last>[0-9]{1,2})\b",
    re.IGNORECASE,
)
_JOINS = {" or ": "\0", "/": "\1"}
_JOINED = str.maketrans({mark: join for join, mark in _JOINS.items()})


class Blow(NamedTuple):
    """It is `doubtful` if some of its words may have been misread."""

    name: str
    times: int = 1
    harm: Harm | None = None
    doubtful: bool = False


def ways(text: str) -> list[list[Blow]]:
    """An "or" starts another, except between two names for one damage, as in "fist or sword (2d8)"."""
    text = _SHARED.sub(lambda found: _JOINS[found[0].lower()], re.sub(r",? and/or ", " or ", text))
    found = [_listed(each) for each in parted(re.sub(r", see below$", "", text), r",? or\b")]
    # A semicolon may mean either "and" or "or".
    return [[blow._replace(doubtful=True) for blow in each] for each in found] if len(parted(text, ";")) > 1 else found


def _listed(text: str) -> list[Blow]:
    if grouped := re.fullmatch(r"\[([^\[\]]*)\]", text):
        text = grouped[1]
    if (spelt := re.fullmatch(r"([0-9]{1,2}) ?\(([^()]*)\)", text)) and not re.search(
        rf"{DICE}|[0-9] ?hp|^[0-9]+$", spelt[2]
    ):
        return _spelt_out(int(spelt[1]), spelt[2])
    found = list[Blow]()
    for blow in (blow for each in parted(text, _AND) for blow in _blows(each)):
        if found and not found[-1].harm and blow.harm and blow.name == UNNAMED and blow.times == 1:
            found[-1] = found[-1]._replace(harm=blow.harm)  # Claws, 1d3
        elif found and blow.name == UNNAMED and found[-1].times == 1 and singular(found[-1].name) != found[-1].name:
            found[-1] = found[-1]._replace(name=singular(found[-1].name))  # Claws 1d6/1d6
            found.append(blow._replace(name=found[-1].name))
        else:
            found.append(blow)
    return found


def _spelt_out(times: int, names: str) -> list[Blow]:
    """Reads "3 (2 claws, bite)"."""
    named = [blow for each in parted(names, _AND) for blow in _blows(each)]
    if len(named) == 1:
        return [named[0]._replace(name=singular(named[0].name), times=times)]
    if sum(each.times for each in named) == times:
        return named
    return [Blow(UNNAMED, times, doubtful=True)]


def _blows(text: str) -> list[Blow]:
    asides = [each.translate(_JOINED) for each in _ASIDE.findall(text)]
    name, times, doubtful = " ".join(_ASIDE.sub(" ", text).translate(_JOINED).split()), 1, False
    is_damage = not any(harm(each).dice for each in asides) and re.match(rf"(?:{DICE})\b(?! [a-z]+s\b)", name)
    if not is_damage and (count := _TIMES.search(name)):
        said = (count["first"] or count["last"]).lower()
        times, name, doubtful = (
            NUMBERS.get(said) or int(said),
            name.replace(count[0], " ", 1).strip(),
            bool(count["varies"]),
        )
    elif name != singular(name) and len(asides) == 1 and re.fullmatch("[2-9]", asides[0]):  # Claws (2)
        times, doubtful = int(asides.pop()), True
    if is_damage or (not asides and re.search(rf"\b(?:{DICE})", name)):
        name, damage = re.split(rf"(?=\b(?:{DICE}))", name, maxsplit=1)
        name, asides = name.removesuffix("for ").strip(" :-"), [damage, *asides]
    name, *more = re.split(r" ?(?:\+(?: 1(?= ))?(?= ?[a-z])|\bplus\b)", name, maxsplit=1, flags=re.IGNORECASE)
    name = (singular(name) if times > 1 else name).strip(" .") or UNNAMED
    blow = Blow(name, times, None, doubtful or bool(re.search(r"(?<![+0-9])[0-9]", name)))
    main = next((each for each in asides if harm(each).dice), "")
    others = [effect(each) for each in (*asides, *more) if each is not main]
    apart = [harm(each) for each in parted(main, r"/(?= ?[0-9d])")]
    if len(apart) > 1 and all(each.dice for each in apart):
        if times == len(apart) or (times == 1 and ("/" in name or name == UNNAMED or name != singular(name))):
            names = name.split("/") if name.count("/") + 1 == len(apart) else [singular(name)] * len(apart)
            return [Blow(name, 1, each.also(*others), blow.doubtful) for name, each in zip(names, apart, strict=True)]
        return [blow._replace(harm=apart[0].also(*others), doubtful=True)]  # One for each size of creature.
    return [blow._replace(harm=harm(main).also(*others) if asides or more else None)]
