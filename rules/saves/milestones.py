"""What the journal writes by itself. It looks at what an action changed, so no app need know of it."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from rules.book.statuses.afflictions import Drained
from rules.engine import Campaign, RulesError
from rules.engine.prose import series
from rules.play.character.sheet import Sheet
from rules.play.events import Death
from rules.records.character import Character
from rules.records.fight import Side

from . import journal
from .calendar import CALENDAR, today
from .character import CHARACTER
from .clock import CLOCK, read_clock
from .fight import FIGHT
from .journal import Kind
from .party import PARTY, Party
from .store import Store, key
from .succession import SUCCESSION


def write_milestones(before: Store, store: Store, campaign: Campaign, witnessed: Iterable[object]) -> None:
    """Only what was `edited` counts: a copy that is imported or restored brings no news."""
    if store.edited & {key(CLOCK), key(CALENDAR)}:
        with suppress(RulesError):
            _follow_the_date(before, store, campaign)
    deaths = {each.who: each for each in witnessed if isinstance(each, Death)}
    for kind, _, id in (name.partition("/") for name in sorted(store.edited)):
        if kind != CHARACTER.kind:
            continue
        was, now = before.peek(CHARACTER, id), store.peek(CHARACTER, id)
        if not (was and now) or (was.health.dead, was.level) == (now.health.dead, now.level):
            continue
        if was.health.dead and not now.health.dead and store.peek(SUCCESSION, id) is not None:
            store.remove(key(SUCCESSION, id))  # A second death may have an heir of its own.
        if not any(id in (each.peek(PARTY) or Party()).members for each in (before, store)):
            continue
        if was.level != now.level:
            _level(store, campaign, was, now)
        if now.health.dead and not was.health.dead:
            journal.record(store, campaign, Kind.DEATH, _obituary(Sheet(now, campaign), deaths.get(id), _foes(before)))
        elif was.health.dead and not now.health.dead:
            journal.record(store, campaign, Kind.RAISING, f"{now.name} was brought back to life.")


def _follow_the_date(before: Store, store: Store, campaign: Campaign) -> None:
    """A night ends on the date that play has reached. If today was only renamed, so are tonight's lines of today."""
    was, now = today(before, campaign), today(store, campaign)
    if was == now or not (was and now and (night := journal.tonight(store))):
        return
    if read_clock(before, campaign).day == read_clock(store, campaign).day:
        entries = tuple(replace(each, when=now) if each.when == was else each for each in night.entries)
        night = replace(night, entries=entries, began=now if night.began == was else night.began)
    journal.keep(store, replace(night, ended=now, active=store.now))


def _foes(store: Store) -> list[str]:
    """Their kinds, in a fight that has begun."""
    if not ((fight := store.peek(FIGHT)) and fight.round):
        return []
    bands = (who.band for who in fight.participants if who.side is Side.FOES)
    return list(dict.fromkeys(fight.bands[each].name for each in bands if each is not None))


def _obituary(sheet: Sheet, death: Death | None, foes: Sequence[str]) -> str:
    how = f"died in a fight ({series(foes)})" if foes else "died"
    if death and death.by:
        how = f"was killed by {death.by}" + f" ({death.cause})" * bool(death.cause)
    elif death and death.cause:
        how = f"died ({death.cause})"
    return f"{sheet.character.name}, a level {sheet.level} {sheet.class_.title.lower()}, {how}."


def _drained(character: Character) -> int:
    return sum(each.amount for each in character.statuses if each.id == Drained.id)


def _level(store: Store, campaign: Campaign, was: Character, now: Character) -> None:
    """A level that is taken away by hand on the night that it was gained was a slip, and its line is removed."""
    if _drained(now) != _drained(was):
        what = "was drained to" if now.level < was.level else "got back to"
        journal.record(store, campaign, Kind.LEVEL, f"{now.name} {what} level {now.level}.")
        return
    about = f"level/{now.id}/{max(was.level, now.level)}"
    night, place = journal.find(store, about) or (None, 0)
    if now.level < was.level:
        if night and night == journal.tonight(store):
            with suppress(RulesError):
                journal.keep(store, night.with_entry(place, replace(night.entries[place], removed=True)))
        return
    class_ = Sheet(now, campaign).class_
    # The die of a lost level stays on the sheet, which shows a level that was gained before the journal knew of them.
    is_new = not class_.dice_at(was.level) < class_.dice_at(now.level) <= len(was.hit_dice)
    if night and (is_new := night.entries[place].removed):
        journal.keep(store, night.with_entry(place, None))
    if is_new:
        journal.record(store, campaign, Kind.LEVEL, f"{now.name} reached level {now.level}.", about)
