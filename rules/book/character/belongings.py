"""Wearing, wielding, spending and drinking what a character owns."""

from dataclasses import replace

from rules.engine import Campaign, Chance, RulesError

from ..equipment import ITEMS
from ..equipment.armour import Armour, Shield
from ..equipment.coins import Coins, Purse
from ..equipment.weapons import Grip, Weapon
from ..potions import Potion
from ..skills import Skill
from ..tasks import Tools
from ..trait import Threat
from ..wounds.harm import take_damage
from ..wounds.remedies import cure
from . import Belonging, Character, Effect, play
from .sheet import Sheet
from .shopping import give

HANDS = 2


def hands(belonging: Belonging) -> int:
    item = ITEMS.get(belonging.item)
    if isinstance(item, Weapon):
        return HANDS if item.grip is Grip.TWO else 1
    return int(isinstance(item, Shield))


def is_armour(belonging: Belonging) -> bool:
    return isinstance(ITEMS.get(belonging.item), Armour)


def part_with(character: Character, belonging: Belonging, count: int) -> Character:
    if count > belonging.count:
        raise RulesError(f"You have only {belonging.count:,} of those.")
    gear = list(character.gear)
    at = gear.index(belonging)
    gear[at : at + 1] = [replace(belonging, count=belonging.count - count)] if count < belonging.count else []
    return replace(character, gear=tuple(gear))


def pack(character: Character, belonging: Belonging) -> Character:
    return _swapped(character, belonging, replace(belonging, ready=False))


def take_up(character: Character, belonging: Belonging) -> Character:
    """Wears or wields it, and packs whatever is in its way: weapons before a shield."""
    if is_armour(belonging):
        in_the_way = [each for each in character.gear if each.ready and is_armour(each)]
    else:
        held = [each for each in character.gear if each.ready and hands(each)]
        shielding = isinstance(ITEMS.get(belonging.item), Shield)
        held.sort(key=lambda each: isinstance(ITEMS[each.item], Shield) != shielding)
        in_the_way = []
        while held and (sum(map(hands, [*held, belonging])) > HANDS or (shielding and _has_shield(held))):
            in_the_way.append(held.pop(0))
    character = _swapped(character, belonging, replace(belonging, ready=True))
    for each in in_the_way:
        character = pack(character, next(now for now in character.gear if replace(now, count=each.count) == each))
    return character


def _has_shield(held: list[Belonging]) -> bool:
    return any(isinstance(ITEMS[each.item], Shield) for each in held)


def _swapped(character: Character, old: Belonging, new: Belonging) -> Character:
    """It keeps its place in the list, unless it can join others that are just like it."""
    if any(replace(each, count=new.count) == new for each in character.gear):
        return give(part_with(character, old, old.count), new)
    return replace(character, gear=tuple(new if each is old else each for each in character.gear))


def earn(character: Character, coins: Purse) -> Character:
    purse = character.purse
    return replace(character, purse=Purse(purse.gp + coins.gp, purse.sp + coins.sp, purse.cp + coins.cp))


def spend(character: Character, campaign: Campaign, coins: Purse) -> Character:
    """Pays in the very coins if it can, and otherwise takes change."""
    paid, rule = earn(character, Purse(-coins.gp, -coins.sp, -coins.cp)), campaign[Coins]
    if min(vars(paid.purse).values()) >= 0:
        return paid
    return replace(character, purse=rule.pay(character.purse, rule.worth(coins)))


def tools_at_hand(sheet: Sheet, skill: Skill) -> Tools:
    """Picks are known by name, because fine ones are not on sale."""
    if skill is not Skill.LOCKS:
        return Tools.PROPER
    names = " / ".join(map(sheet.name_of, sheet.character.gear)).lower()
    if Tools.FINE.label.lower() in names:
        return Tools.FINE
    return Tools.PROPER if ITEMS["lock-picks"].name.lower() in names else Tools.NONE


def drink_potion(chance: Chance, campaign: Campaign, *, character: Character, flask: Belonging) -> Character:
    """One that does not work at once becomes an effect, in place of any earlier potion's."""
    sheet = Sheet(character, campaign)
    potion = sheet.thing(flask)
    if not isinstance(potion, Potion):
        raise RulesError("That is no potion.")
    sheet.condition.require_life()
    character = part_with(character, flask, 1)
    if potion.cures:
        points = chance.roll(potion.cures, potion, potion.title)
        return play.undergo(chance, campaign, cure, character=character, points=points)
    if potion.harms:
        text = f"Save against {sheet.save.total}"
        if play.save(chance, campaign, character=character, threat=Threat.POISON, text=text):
            chance.note(potion, "Saved")
            return character
        amount = chance.roll(potion.harms, potion, potion.title)
        return play.undergo(chance, campaign, take_damage, character=character, amount=amount)
    chance.note(potion, f"{potion.title}: apply it yourself, until the GM says that it ends")
    potions = {each.title for each in campaign.all(Potion)}
    others = (each for each in character.effects if each.name not in potions)
    return replace(character, effects=(*others, Effect(potion.title)))
