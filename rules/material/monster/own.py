"""A monster that is made from the GM's text, and plays as the book's do."""

from collections.abc import Iterable
from functools import cached_property
from typing import ClassVar

from rules.book.bearer import Bearer, Nature
from rules.book.experience import Challenge
from rules.book.foes import Foes, HitDice
from rules.book.outcomes import Outcome, Prompt
from rules.book.reference.monsters import Monster, Power
from rules.book.reference.monsters.monster import Routine
from rules.engine import Dice, Rule, Source

from ..document import Piece
from ..stat_block import StatBlock

LONGEST_NAME = 40


class ForTheGm(Power):
    """Words that the book cannot play. They are put to the GM as the monster comes into a fight."""

    def __init__(self, words: str) -> None:
        self.name = words if len(words) <= LONGEST_NAME else f"{words[:LONGEST_NAME].rsplit(' ', 1)[0]}…"
        self.name = self.name[:1].upper() + self.name[1:].rstrip(".")
        self.words = words
        rest = f"“{words.rstrip('.')}.” " * (len(words) > LONGEST_NAME)
        self._asks = f"{rest}Play this yourself: the book does not."
        self.outcomes = (Prompt(self._asks),)

    def sentence(self) -> str:
        return self._asks

    def on_arrival(self, bearer: Bearer) -> Iterable[Outcome]:
        return self.outcomes


class OwnMonster(Monster):
    """What its text leaves open is as for the book's monster that it is `like`, or else follows from its hit dice."""

    source = Source("own", "The GM")

    piece: ClassVar[Piece]
    block: ClassVar[StatBlock]
    like: ClassVar[type[Monster] | None]
    written_routines: ClassVar[tuple[Routine, ...]]
    borrowed: ClassVar[tuple[Power, ...]]
    """Those of its `powers` that stay its model's, so that an elf shrugs off any ghoul's touch."""
    left_to_gm: ClassVar[tuple[str, ...]]
    """The words that were not understood."""
    readings: ClassVar[tuple[str, ...]]
    """A sentence for each figure that was assumed."""
    unarmed: ClassVar[bool] = False
    constitution: ClassVar[int | None] = None
    """That of a notable ally or villain."""

    @cached_property
    def model(self) -> Monster | None:
        return self.campaign[self.like] if self.like else None

    @property
    def played(self) -> str:
        """Its piece without comments."""
        return Piece.written(self.piece.kind, self.title, self.piece.body).text

    @property
    def is_kept(self) -> bool:
        """A stat block in a room or on a table plays without being kept, and then has no page."""
        return self.id in self.campaign.book.rules

    @cached_property
    def every_power(self) -> list[Power]:
        own: Rule = self if self.is_kept else self.campaign[Foes]
        return [each.of(self.model if self.model and each in self.borrowed else own) for each in self.powers]

    @cached_property
    def every_nature(self) -> frozenset[Nature]:
        return frozenset(self.natures)

    @property
    def kin(self) -> str:  # type: ignore[override]
        return (self.model.kin or self.model.title) if self.model else ""

    @property
    def turned_as(self) -> Challenge | None:
        if self.model and self.model.turned_as and self.challenge == self.model.challenge:
            return self.model.turned_as
        if self.undead or (self.model and self.model.turned_as):
            return self.challenge if isinstance(self.challenge, int) else 1
        return None

    @property
    def routines(self) -> list[Routine]:
        return list(self.written_routines)

    def routines_at(self, hit_dice: HitDice) -> list[Routine]:
        model = self.model
        if model and hit_dice != self.hit_dice and self.routines == model.routines:
            return model.routines_at(hit_dice)
        return self.routines

    @property
    def hit_points(self) -> Dice:
        return self.hit_points_at(self.hit_dice)

    def hit_points_at(self, hit_dice: HitDice) -> Dice:
        if hit_dice == self.hit_dice and len(self.block.hit_points) == 1:
            return Dice(str(self.block.hit_points[0]))
        return self.model.hit_points_at(hit_dice) if self.model else self.campaign[Foes].hit_points(hit_dice)

    @property
    def sizes(self) -> range:
        is_models = self.model and self.hit_dice == self.model.hit_dice and not self.block.most_hit_dice
        return self.model.sizes if self.model and is_models else super().sizes

    @property
    def save(self) -> int:
        return self.block.save or super().save

    @property
    def facts(self) -> list[tuple[str, object]]:
        listed = self.block.hit_points
        own: dict[str, object] = {"Hit points": list(listed)} if len(listed) > 1 else {}
        own |= {"Attacks": "Unarmed"} if self.unarmed else {}
        own |= {"Constitution": self.constitution} if self.constitution else {}
        return list((dict(super().facts) | own).items())
