"""A character sheet for one page of paper, filled or blank. What changes in play is left for a pencil."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from rules.book.abilities import Abilities, Ability, Method
from rules.book.armour_class import both_ways
from rules.book.classes import CharacterClass
from rules.book.combat.backstab import Backstab
from rules.book.professions import Backgrounds
from rules.book.tasks import Tasks
from rules.book.time import Time
from rules.book.wounds.condition import Wounded
from rules.book.wounds.health import Health
from rules.book.wounds.hit_points import PulpHitPoints
from rules.book.wounds.remedies import StrongDrink
from rules.book.wounds.rest import Resting
from rules.engine import Campaign
from rules.engine.prose import counted, number, signed
from rules.play.character.attacks import AttackOption, attacks
from rules.play.character.casting import noted, prepared_at
from rules.play.character.sheet import Sheet
from rules.play.creature import Creature
from rules.ui import markup as h

from .marks import statuses_text
from .roster import hit_points
from .sheet import ability_text, belonging_text, damage_dice, save_bonuses

ATTACK_ROWS = 8
FEWEST_ATTACK_ROWS = 4
TYPE_SIZES = {1_500: "large", 3_000: "medium", 5_000: "small"}
"""By the most characters of running text that fit on the page at each."""
ROOM = {
    "Background and styles": 400,
    "More attacks": 700,
    "Tasks and saves": 700,
    "Special": 700,
    "Spells": 3_000,
    "Gear": 2_000,
    "Notes": 1_000,
}
"""The most characters of each part. What is longer ends in an ellipsis."""
BLANK_LINES = {"Background and styles": 2, "Tasks and saves": 2, "Special": 2, "Spells": 3, "Gear": 6, "Notes": 3}


def paper(campaign: Campaign, sheet: Sheet | None = None, *, on_screen: bool = True) -> h.Element:
    harm = _harm(sheet) if sheet else {}
    pulp = sheet.condition.pulp if sheet else campaign[PulpHitPoints].active
    statuses = statuses_text(Creature.of_character(campaign, sheet.character)) if sheet else ""
    if sheet:
        sheet = Sheet(replace(sheet.character, health=Health(), stances=(), statuses=()), campaign)
    ways = [_attack_cells(each) for each in attacks(sheet, as_seen=True)] if sheet else []
    parts = _parts(sheet, ways[ATTACK_ROWS:], statuses) if sheet else dict.fromkeys(_blank_parts(campaign), "")
    length = sum(map(len, parts.values()))
    size = next((name for most, name in TYPE_SIZES.items() if length <= most), "smallest")
    return h.article(
        class_={"paper": True, "for-print": not on_screen}, data_type=size, aria_label="The sheet on paper"
    )[
        _boxes("who", _who(sheet)),
        _boxes("scores", _scores(campaign, sheet)),
        _boxes("numbers", _numbers(sheet)),
        _boxes("pencil", _pencil(campaign, harm, pulp=pulp)),
        _attacks(ways[:ATTACK_ROWS]),
        [
            h.section[h.h2[title], h.p[text] if text else [h.div(".ruled") for _ in range(BLANK_LINES[title])]]
            for title, text in parts.items()
        ],
        h.footer[campaign.name and [h.b[h.bdi[campaign.name]], ". "], " ".join(_reminders(campaign, pulp=pulp))],
    ]


def _boxes(kind: str, boxes: dict[str, str]) -> h.Element:
    return h.div(f".boxes.{kind}-boxes")[[h.div[h.small[label], h.b[h.bdi[value]]] for label, value in boxes.items()]]


def _filled(labels: Sequence[str], values: Sequence[object] | None) -> dict[str, str]:
    return dict(zip(labels, map(str, values or [""] * len(labels)), strict=True))


def _who(sheet: Sheet | None) -> dict[str, str]:
    labels = ("Name", "Class", "Race", "Level", "Alignment")
    if sheet is None:
        return _filled(labels, None)
    character = sheet.character
    return _filled(
        labels, (character.name, sheet.class_.title, sheet.race.title, sheet.level, character.alignment.label)
    )


def _scores(campaign: Campaign, sheet: Sheet | None) -> dict[str, str]:
    if sheet is None:
        in_words = campaign[Abilities].method is Method.WORDS
        return {f"{each.upper()} word" if in_words else each.label: "" for each in Ability}
    grades = {each: f" ({signed(grade)})" if (grade := sheet.grade(each)) else "" for each in Ability}
    return {each.label: _cut(ability_text(sheet, each), 20) + grades[each] for each in Ability}


def _numbers(sheet: Sheet | None) -> dict[str, str]:
    labels = ("Full hit points", "Armour class", "Save", "Attack bonus", "Move", "CON die")
    if sheet is None:
        return _filled(labels, None)
    armour, attack = both_ways(sheet.armour_class.total), signed(sheet.class_.attack_at(sheet.level))
    return _filled(labels, (sheet.body.hit_points, armour, sheet.save.total, attack, sheet.move, sheet.con_die))


def _harm(sheet: Sheet) -> dict[str, str]:
    """What the pencil boxes start from, where that is not full health."""
    condition = sheet.condition
    figures = {
        "Hit points now": condition.hit_points < sheet.body.hit_points and hit_points(sheet),
        "Constitution now": condition.wounded and f"{condition.constitution}/{sheet.body.constitution}",
        "Fatigue": sheet.fatigue,
    }
    return {label: str(figure) for label, figure in figures.items() if figure}


def _pencil(campaign: Campaign, harm: dict[str, str], *, pulp: bool) -> dict[str, str]:
    boxes = {
        "Hit points now": True,
        "Constitution now": pulp,
        "Fatigue": True,
        "Today's draught": campaign[StrongDrink].active,
        "Coins": True,
        "XP": True,
    }
    return {label: harm.get(label, "") for label, wanted in boxes.items() if wanted}


def _attack_cells(way: AttackOption) -> list[str]:
    shot = way.swing.weapon if way.swing.missile else None
    rate = number(shot.rate if shot else way.times)
    damage = damage_dice(way) + way.magic.dice
    return [_cut(way.name, 40), signed(way.to_hit.total), damage, f"{shot.range} ft" if shot else "", rate]


def _attacks(ways: Sequence[list[str]]) -> h.Element:
    columns = ("Attack", "To hit", "Damage", "Range", "A round")
    rows = [*ways, *[[""] * len(columns)] * (FEWEST_ATTACK_ROWS - len(ways))]
    return h.table(".paper-attacks")[
        h.thead[h.tr[[h.th(scope="col")[each] for each in columns]]],
        h.tbody[[h.tr[[h.td[cell] for cell in row]] for row in rows]],
    ]


def _blank_parts(campaign: Campaign) -> list[str]:
    classes = campaign.active(CharacterClass)
    left_out = {
        "Background and styles": not (campaign[Backgrounds].active or any(each.talents_at(1) for each in classes)),
        "Spells": not any(each.spells_by_level for each in classes),
    }
    return [title for title in BLANK_LINES if not left_out.get(title)]


def _parts(sheet: Sheet, more: Sequence[list[str]], statuses: str) -> dict[str, str]:
    character, class_ = sheet.character, sheet.class_
    onward = f", next level at {class_.experience_at(sheet.level + 1):,}" if sheet.level < class_.top_level else ""
    parts = {
        "Background and styles": [
            *(each.title for each in sheet.professions),
            *(name for _, name in sheet.named_picks),
        ],
        "More attacks": ["{} {}, {}".format(*way) for way in more],
        "Tasks and saves": [
            *(f"{skill.label} {signed(bonus.total)}" for skill, bonus in sheet.task_bonuses.items()),
            *(f"{label} {signed(bonus.total)}" for label, bonus in save_bonuses(sheet).items()),
        ],
        "Special": [
            *([f"Just now: {statuses}. Add any modifier of these yourself"] if statuses else []),
            *(line.text for line in (*sheet.hindrances, *sheet.features) if line.counted),
            f"Speaks {', '.join(sheet.languages)}",
            f"{character.xp:,} XP{onward}",
            *(["Some numbers are overruled"] if character.overruled else []),
        ],
        "Spells": ["\n".join([*(_spells(sheet, *each) for each in enumerate(sheet.slots, 1)), *_missing(sheet)])],
        "Gear": [
            str(character.purse),
            *(belonging_text(sheet, each) + (" (in use)" if each.ready else "") for each in character.gear),
            f"Load {sheet.load.total:,} lb",
        ],
        "Notes": [" ".join(character.notes.split())],
    }
    texts = {title: _cut(" · ".join(items), ROOM[title]) for title, items in parts.items()}
    return {title: text for title, text in texts.items() if text or title == "Notes"}


def _spells(sheet: Sheet, level: int, count: int) -> str:
    """A box to tick for each time that a spell is prepared."""
    prepared = Counter(spell.title + ", reversed" * each.reversed for each, spell in prepared_at(sheet, level))
    titles = dict.fromkeys([*prepared, *(each.title for each in noted(sheet, level))])
    return f"Level {level}, {count} a day: " + "; ".join("□" * prepared[each] + each for each in titles)


def _missing(sheet: Sheet) -> list[str]:
    prepared = Counter(each.spell for each in sheet.character.prepared)
    names = "; ".join("□" * prepared[id] + sheet.missing_name(id) for id in sheet.missing_spells)
    return [f"Ask the GM: {names}"] if names else []


def _cut(text: str, most: int) -> str:
    """Wide letters, as in Chinese, take the room of two."""
    used = 0
    for length, letter in enumerate(text):
        used += 1 + (letter >= "\u2e80")
        if used > most:
            return f"{text[:length]}…"
    return text


def _reminders(campaign: Campaign, *, pulp: bool) -> list[str]:
    backstab, drink, sleep = campaign[Backstab], campaign[StrongDrink], counted(campaign[Time].sleep, "hour")
    reminders = {
        f"Tasks and saves: {Tasks.die} plus modifiers, meet your save.": True,
        "With no hit points left, damage comes off Constitution: save or fall, and "
        f"{signed(campaign[Wounded].penalty)} on everything until it is whole.": pulp,
        f"Rest gives {counted(campaign[Resting].hourly, 'hit point')} an hour, and {sleep} of sleep all of them.": pulp,
        f"One draught a day gives {drink.dice}.": drink.active,
        "With no hit points left you are dead.": not pulp,
        f"Backstab: {signed(backstab.behind)} to {signed(backstab.unnoticed)}, damage dice twice.": backstab.active,
    }
    return [text for text, holds in reminders.items() if holds]
