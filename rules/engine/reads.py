"""Which settings some piece of work reads. Work is pure, so a campaign that moves none of them cannot change it."""

from collections.abc import Callable

from .campaign import Campaign, Choices
from .setting import Setting, T


class _Watched(Campaign):
    def __init__(self, campaign: Campaign, read: set[str]) -> None:
        super().__init__(campaign.book, campaign.choices, preset=campaign.preset, name=campaign.name)
        self._read = read

    def value(self, id: str, setting: Setting[T]) -> T:
        self._read.add(id)
        return super().value(id, setting)

    def changed(self, choices: Choices = (), *, preset: str | None = None, name: str = "") -> Campaign:
        return _Watched(super().changed(choices, preset=preset, name=name), self._read)


def reads(work: Callable[[Campaign], object], campaign: Campaign) -> frozenset[str]:
    """Runs the work on a copy of the campaign, and gives the ids of the settings that it read."""
    read: set[str] = set()
    work(_Watched(campaign, read))
    return frozenset(read)


def moved(before: Campaign, after: Campaign) -> list[str]:
    """The ids of the settings whose values differ, in the book's order."""
    settings = after.book.settings.items()
    return [id for id, setting in settings if before.value(id, setting) != after.value(id, setting)]
