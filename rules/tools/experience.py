import re
from fractions import Fraction
from typing import Any

from rules.book.alignment import Alignment, Alignments
from rules.book.classes import CharacterClass
from rules.book.experience import Award, ByAlignment, Challenge, Experience, ExtraAwards, Haul, Offer, offer
from rules.book.races import Race
from rules.engine import Campaign, Chance, Odds, Result, RulesError, reading
from rules.engine.errors import quoted
from rules.engine.prose import number
from rules.ui import Input, MaybeNumber, Number, PickRule, Toggle, Tool, blaming
from rules.ui import markup as h
from rules.ui.views.lines import verdict, working

MOST_FOES = 1_000
HIGHEST_CHALLENGE = 50
EVERYBODY = "everybody"

Offers = tuple[Offer, Offer]


class HitDiceTotal(Input[Fraction]):
    def read(self, typed: object, campaign: Campaign) -> Fraction:
        total = reading.fraction(typed, 0, 100_000)
        if total.denominator > 2:
            raise RulesError("Hit dice are counted in wholes and halves.")
        return total

    def written(self, value: Fraction) -> int | str:
        return int(value) if value.denominator == 1 else str(float(value))

    def control(self, value: Fraction, campaign: Campaign, id: str) -> h.Node:
        return h.input(id=id, name=self.key, value=self.typed(value), inputmode="decimal")


class Challenges(Input[tuple[Challenge, ...]]):
    """A challenge level for each foe. `3*2` is level 3 twice."""

    wide = True

    def read(self, typed: object, campaign: Campaign) -> tuple[Challenge, ...]:
        levels: list[Challenge] = []
        for item in reading.items(typed):
            if not (match := re.fullmatch(r"([AB]|[0-9]+)(?: ?[*X] ?([0-9]+))?", item.upper())):
                raise RulesError(f"{quoted(item)} is not a challenge level such as 3, A or 2*6 (six foes of level 2).")
            letter = match[1]
            level: Challenge = (
                "A" if letter == "A" else "B" if letter == "B" else reading.whole_number(letter, 1, HIGHEST_CHALLENGE)
            )
            levels += [level] * reading.whole_number(match[2] or 1, 1, MOST_FOES)
            if len(levels) > MOST_FOES:
                raise RulesError(f"That is past the limit of {MOST_FOES:,} foes.")
        return tuple(levels)

    def written(self, value: tuple[Challenge, ...]) -> list[str]:
        counts = {level: value.count(level) for level in dict.fromkeys(value)}
        return [f"{level}*{count}" if count > 1 else str(level) for level, count in counts.items()]


class Recipients(Input[str]):
    """Everybody, or the id of an alignment, a class or a race."""

    def read(self, typed: object, campaign: Campaign) -> str:
        names: dict[str, tuple[str, ...]] = {EVERYBODY: (EVERYBODY, "everyone", "all")}
        names |= {each.value: (each, *each.aliases) for each in Alignments.playable}
        names |= {each.id: (each.id, each.title) for each in (*campaign.all(CharacterClass), *campaign.all(Race))}
        return reading.choice(typed, "alignment, class or race", names)


class ExperienceTool(Tool[Offers]):
    name = "experience"
    title = "Experience"
    summary = "Divide the gold and the foes, and see what each character earns as Lawful and as Neutral."
    action = "Award"
    rules = (Experience, ByAlignment, ExtraAwards)

    gold = Number("Gold", 1250, blank=0, high=100_000_000, units=reading.GOLD)
    party = Number("Player characters", 4, low=1, high=50)
    chaotic_hit_dice = HitDiceTotal("Chaotic hit dice", 9, blank=0)
    other_hit_dice = HitDiceTotal("Other hit dice", 3, blank=0)
    prime = Toggle("High prime ability")
    challenges = Challenges("Challenge levels, where they count", hint="3, A, 2*6 for six of level 2", more=True)
    award = Number("Extra award", 0, high=1_000_000, units=reading.EXPERIENCE, more=True)
    award_for = Recipients("It is for", EVERYBODY, blank=EVERYBODY, hint="lawful, cleric, dwarf", more=True)
    class_ = PickRule("Class", CharacterClass, key="class", hint="Any", more=True)
    race = PickRule("Race", Race, hint="Any", more=True)
    lawful = MaybeNumber("How many choose Law", high=50, hint="half", more=True)

    @property
    def offers(self) -> Offers:
        only = "" if self.award_for == EVERYBODY else self.award_for
        haul = Haul(
            self.party,
            self.gold,
            self.chaotic_hit_dice,
            self.other_hit_dice,
            self.challenges,
            [Award("Extra award", self.award, only)] if self.award else [],
            self.party // 2 if self.lawful is None else self.lawful,
        )
        traits = [trait.id for trait in (self.class_, self.race) if trait]
        with blaming(ExperienceTool.lawful):
            lawful, neutral = (
                offer(self.campaign, haul=haul, alignment=each, traits=traits, prime=self.prime)
                for each in Alignments.playable
            )
        return lawful, neutral

    def headed(self, offers: Offers) -> dict[str, Offer]:
        """The offers under their headings: just one, where alignment makes no difference."""
        lawful, neutral = offers
        return {"each": lawful} if lawful == neutral else {"as Lawful": lawful, "as Neutral": neutral}

    def procedure(self, chance: Chance) -> Offers:
        offers = self.offers
        for heading, each in self.headed(offers).items():
            chance.record(*each.lines)
            chance.note(self.campaign[Experience], f"{number(each.xp)} XP {heading}")
        return offers

    def outcome(self, value: Offers) -> str:
        return ", ".join(f"{number(each.xp)} XP {heading}" for heading, each in self.headed(value).items())

    def odds(self) -> None:
        return None

    def facts(self, result: Result[Offers]) -> dict[str, Any]:
        lawful, neutral = result.outcome
        return {Alignment.LAWFUL.value: lawful.xp, Alignment.NEUTRAL.value: neutral.xp}

    def roll_view(self, result: Result[Offers], odds: Odds[Any] | None) -> h.Node:
        return [verdict(f"{number(each.xp)} XP", heading) for heading, each in self.headed(result.outcome).items()]

    def odds_view(self, odds: Odds[Any] | None) -> h.Node:
        return [
            [h.p(".reading")[h.b[f"{number(each.xp)} XP"], f" {heading}"], working(each.lines)]
            for heading, each in self.headed(self.offers).items()
        ]
