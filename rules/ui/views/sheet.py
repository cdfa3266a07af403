"""A character's sheet. Each figure opens on a tap to show its sum."""

from collections.abc import Iterator
from functools import partial

from rules.book.abilities import Ability
from rules.book.actions import Aim
from rules.book.armour_class import both_ways
from rules.book.combat.backstab import Approach, Backstab
from rules.book.equipment.encumbrance import Encumbrance
from rules.book.outcomes import Inflict
from rules.book.statuses import Status
from rules.book.wounds.health import Health
from rules.book.wounds.hit_points import OrdinaryFoes
from rules.engine import Dice, Line
from rules.engine.prose import counted, number, signed
from rules.play.character.attacks import AttackOption, attacks, with_bonus
from rules.play.character.items.facts import AMMUNITION, is_loose
from rules.play.character.sheet import Figure, Sheet
from rules.play.creature import Creature
from rules.records.character import Belonging
from rules.ui import markup as h

from .lines import for_players, rule_link, warnings, working
from .marks import status_marks
from .roster import hit_points
from .values import dice, shown


def damage_dice(attack: AttackOption) -> str:
    """The dice with the flat bonus added in."""
    low, high = attack.dice.bounds
    if low == high:
        return str(max(low + attack.damage.total, 1))
    return with_bonus(attack.dice, attack.damage.total)


def _summary(attack: AttackOption) -> str:
    times = f", {attack.times} attacks" if attack.times > 1 else ""
    return f"{signed(attack.to_hit.total)} to hit, {damage_dice(attack)}{times}"


def belonging_text(sheet: Sheet, belonging: Belonging) -> str:
    charges = belonging.magic.charges if belonging.magic and belonging.magic.known else None
    fired = not is_loose(belonging) and sheet.character.fired.get(belonging.item)
    parts = (
        sheet.name_of(belonging) + f" ×{belonging.count:,}" * (belonging.count != 1),
        charges is not None and (counted(charges, "charge") if charges else "no charges left"),
        fired and (f"{fired} shot" if belonging.item in AMMUNITION else "one partly burnt"),
        belonging.price and f"worth {belonging.price}" + " each" * (belonging.count > 1),
    )
    return ", ".join(each for each in parts if isinstance(each, str))


def save_bonuses(sheet: Sheet) -> dict[str, Figure]:
    """By their labels."""
    against = {f"Save against {threat.label.lower()}": bonus for threat, bonus in sheet.save_bonuses.items()}
    return ({"Every save": sheet.every_save} if sheet.every_save.lines else {}) | against


def ability_text(sheet: Sheet, ability: Ability) -> str:
    word = next((word.text for word in sheet.character.words if word.ability is ability), "–")
    scored = ability in sheet.character.scores or f"score/{ability}" in sheet.character.overruled
    return number(sheet.scores[ability]) if scored else word


def stat_block(sheet: Sheet) -> list[str]:
    """The sheet as lines of plain text."""
    character, unhurt = sheet.character, sheet.condition._replace(health=Health()).summary
    parts = {
        "Abilities": [f"{ability.upper()} {ability_text(sheet, ability)}" for ability in Ability],
        "Background": [each.title for each in sheet.professions] + [name for _, name in sheet.named_picks],
        "Attacks": [f"{each.name} ({_summary(each)}{each.magic.dice})" for each in attacks(sheet, as_seen=True)],
        "Saves": [f"All {signed(sheet.every_save.total)}"] * bool(sheet.every_save.lines)
        + [f"{threat.label} {signed(bonus.total)}" for threat, bonus in sheet.save_bonuses.items()],
        "Tasks": [f"{skill.label} {signed(bonus.total)}" for skill, bonus in sheet.task_bonuses.items()],
        "Special": [line.text for line in sheet.features if line.counted],
        "Spells a day": [str(count) for count in sheet.slots],
        "Spells": [spell.title for spell in sheet.spells],
        "Prepared": [spell.title + (" (spent)" if each.spent else "") for each, spell in sheet.prepared],
        "Now": [sheet.condition.summary] * (sheet.condition.summary != unhurt)
        + [str(each) for each in status_marks(Creature.of_character(sheet.campaign, character))],
        "Gear": [*(belonging_text(sheet, each) for each in character.gear), str(character.purse)],
    }
    return [
        f"{character.name}: {character.alignment.label} {sheet.race.title.lower()} {sheet.class_.title.lower()}, "
        f"level {sheet.level}",
        f"HP {hit_points(sheet)}, AC {both_ways(sheet.armour_class.total)}, save {sheet.save.total}, "
        f"move {sheet.move}, CON die {sheet.con_die}, {number(character.xp)} XP",
        *(f"{label}: {'; '.join(items)}" for label, items in parts.items() if items),
        *(line.text for line in sheet.hindrances),
        *sheet.warnings,
    ]


def _row(label: h.Node, value: h.Node, *detail: h.Node) -> h.Element:
    return h.details(".sum")[h.summary[h.span[label], " ", h.b[value]], detail]


def _vitals(sheet: Sheet) -> h.Element:
    unarmoured = Line(f"Unarmoured is {both_ways(0)}, and plus is better", rule="armour-class")
    feet = sheet.campaign[Encumbrance].feet_a_round(sheet.move)
    load = Line(f"{sheet.load.total:,} lb in all: {feet} feet a round", rule=Encumbrance.id)
    figures = {
        "Hit points": (hit_points(sheet), sheet.hit_points.lines),
        "Armour class": (both_ways(sheet.armour_class.total), (unarmoured, *sheet.armour_class.lines)),
        "Save": (sheet.save.total, sheet.save.lines),
        "Move": (sheet.move, (*sheet.load.lines, load)),
    }
    return h.div(".vitals")[
        [_row(label, str(value), working(for_players(lines))) for label, (value, lines) in figures.items()]
    ]


def _abilities(sheet: Sheet) -> h.Element:
    return h.dl(class_={"abilities": True, "in-words": not sheet.character.scores})[
        [
            h.div[
                h.dt[h.abbr(title=ability.label)[ability.upper()]],
                h.dd[
                    h.b[ability_text(sheet, ability)],
                    " ",
                    bool(grade := sheet.grade(ability)) and h.small[signed(grade)],
                ],
            ]
            for ability in Ability
        ]
    ]


def _assumable(sheet: Sheet) -> list[type[Status]]:
    """The statuses that a character can take on at will."""
    actions = (action for trait in sheet.influences for action in trait.special_actions(sheet.bearer))
    outcomes = (outcome for action in actions if action.aim is Aim.SELF for outcome in action.outcomes)
    return [each.status for each in outcomes if isinstance(each, Inflict)]


def _attacks(sheet: Sheet) -> Iterator[h.Element]:
    listed = partial(attacks, as_seen=True)
    options = {stance.label: listed(sheet.taking(stance)) for stance in sheet.stances_open}
    options |= {status.title: listed(sheet.under(status)) for status in _assumable(sheet)}
    if sheet.campaign[Backstab].active:
        options |= {
            f"Backstab, {each.label.lower()}": listed(sheet, each) for each in (Approach.BEHIND, Approach.UNNOTICED)
        }
    for i, attack in enumerate(listed(sheet)):
        weapon = attack.swing.weapon if attack.swing.missile else None
        changed = {label: _summary(each[i]) for label, each in options.items() if _summary(each[i]) != _summary(attack)}
        yield _row(
            attack.name,
            f"{signed(attack.to_hit.total)} · {damage_dice(attack)}{attack.magic.dice}",
            h.p[rule_link("attacks", "To hit"), " ", h.b[signed(attack.to_hit.total)]],
            working(attack.to_hit.lines),
            h.p[rule_link(attack.rule.id, "Damage"), " ", dice(Dice(damage_dice(attack)))],
            working(attack.damage.lines),
            attack.times > 1 and h.p[f"{attack.times} attacks a round."],
            weapon and h.p[f"Range {weapon.range} feet; shots a round: {number(weapon.rate)}."],
            [h.p(".option")[h.span[label], " ", h.b[summary]] for label, summary in changed.items()],
        )


def _bonuses(sheet: Sheet) -> list[h.Element]:
    bonuses: dict[str, Figure] = {
        **save_bonuses(sheet),
        **{skill.label: bonus for skill, bonus in sheet.task_bonuses.items()},
    }
    return [_row(label, signed(bonus.total), working(for_players(bonus.lines))) for label, bonus in bonuses.items()]


def _spells(sheet: Sheet) -> list[h.Element]:
    def of_level(level: int) -> h.Node:
        return shown([spell for spell in sheet.spells if spell.level_for(sheet.class_.id) == level])

    return [h.p[h.b[f"Level {n}, {count} a day: "], of_level(n)] for n, count in enumerate(sheet.slots, 1)]


def carried(sheet: Sheet) -> h.Node:
    def item(belonging: Belonging) -> h.Node:
        entry, name = sheet.entry_of(belonging), belonging_text(sheet, belonging)
        return h.li(class_={"ready": belonging.ready})[
            rule_link(entry.id if entry else None, name), belonging.ready and h.small[" in use"]
        ]

    return [
        h.ul(".gear")[[item(each) for each in sheet.character.gear]],
        h.p[rule_link("coins", "Purse"), " ", h.b[str(sheet.character.purse)]],
    ]


def _notes(sheet: Sheet) -> h.Node:
    class_, level = sheet.class_, sheet.level
    onward = f"; level {level + 1} at {number(class_.experience_at(level + 1))}" if level < class_.top_level else ""
    return [
        working(
            [
                *(
                    line if line.counted else line._replace(text=f"{line.text} ({line.reason})")
                    for line in sheet.features
                ),
                Line(f"Constitution checks on {sheet.con_die}", rule="step-dice"),
                Line(f"Speaks {', '.join(sheet.languages)}", rule="languages"),
                Line(f"Special hirelings: up to {sheet.hirelings}", rule="hirelings"),
                class_.line(None, f"{number(sheet.character.xp)} XP{onward}"),
            ]
        ),
        sheet.character.notes and h.p[sheet.character.notes],
    ]


def kind_line(sheet: Sheet, *, picks: bool = True) -> h.Element:
    tags = [*((each.id, each.title) for each in sheet.professions), *(sheet.named_picks if picks else ())]
    if sheet.character.ordinary:
        tags.append((OrdinaryFoes.id, "Retainer"))
    return h.p(".sheet-kind")[
        f"Level {sheet.level} ",
        shown(sheet.race),
        " ",
        shown(sheet.class_),
        " · ",
        rule_link("alignment", sheet.character.alignment.label),
        [[" · ", rule_link(id, name)] for id, name in tags],
    ]


def cautions(sheet: Sheet, remedies: h.Node = None) -> h.Node:
    return [
        warnings(sheet.warnings),
        remedies,
        [h.p(".warning")[rule_link(line.rule, line.text)] for line in sheet.hindrances],
    ]


def sheet_view(sheet: Sheet) -> h.Element:
    character = sheet.character
    sections: dict[str, h.Node] = {
        "Attacks": list(_attacks(sheet)),
        "Bonuses": _bonuses(sheet),
        "Spells": _spells(sheet),
        "Gear": carried(sheet),
        "Notes": _notes(sheet),
    }
    return h.div(".sheet")[
        h.p(".sheet-name")[character.name],
        kind_line(sheet),
        cautions(sheet),
        _abilities(sheet),
        _vitals(sheet),
        h.div(".sheet-parts")[[h.div[h.p(".sheet-head")[title], body] for title, body in sections.items() if body]],
    ]
