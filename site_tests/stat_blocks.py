"""Invented creatures in each game's layout, and the figures that each must be read as."""

from rules.book.armour_class import ascending

SLAG_APE = """Slag Ape
Hit Dice: 5+2
Armor Class: 4 [15]
Attacks: 2 fists (1d8), bite (1d4)
Saving Throw: 12
Special: Immune to fire
Move: 9
Alignment: Chaos
Challenge Level/XP: 6/400"""

# Name, number, hit dice, ascending armour class, blows, save, move, morale.
STYLES = {
    "Reed stalker: HD 3+2; AC 5[14]; Atk 2 hooks (1d4), beak (1d8); Move 15; Save 14; CL/XP 4/120; Special: hug.": (
        ("Reed stalker", "1", "3+2", 14, "1d4 1d4 1d8", 14, 15, None)
    ),
    "Peat wolves (3): HD 2; HP 11, 7, 4; AC 7[12]; Atk bite (1d6) or kick (1d3); Move 18 (swim 6); Save 16": (
        ("Peat wolf", "3", "2", 12, "1d6", 16, 18, None)
    ),
    SLAG_APE: ("Slag Ape", "1", "5+2", 15, "1d8 1d8 1d4", 12, 9, None),
    "Tomb moth\nAC 4 [15], HD 3** (13hp), Att 2 × wing (1d4 + paralysis), THAC0 17 [+2], MV 60' (20'), "
    "SV D12 W13 P14 B15 S16 (3), ML 10, AL Neutral, XP 65, NA 1d4 (2d6)": (
        ("Tomb moth", "1", "3", 15, "1d4 1d4", None, 6, 10)
    ),
    "3 silt eels (AC 6, HD 1+1, hp 8, 3, 5, #AT 2, D 2-8/1-3, MV 150' (50'), Save F1, ML 6, AL N)": (
        ("Silt eel", "3", "1+1", 13, "2d4 1d3", None, 15, 6)
    ),
    "Cinder newt: AC 16, HD 4*, #At 1 bite, Dam 1d10 + poison, Mv 30', Sv F4, Ml 8": (
        ("Cinder newt", "1", "4", 16, "1d10", None, 9, 8)
    ),
    "2 mud dogs (AC7/2HD / 9,6 / 18THAC0 / 120' / 2xClaw 1d4, bite 1d6/ML 9)": (
        ("Mud dog", "2", "2", 12, "1d4 1d4 1d6", None, 12, 9)
    ),
}


def blows(routine):
    return " ".join(str(each.damage) for each in routine for _ in range(each.times) if each.damage.bounds[1])


def figures(block):
    armour = None if block.armour is None else ascending(block.armour)
    usual = blows(block.routines[0]) if block.routines else ""
    return block.name, str(block.number or 1), str(block.hit_dice), armour, usual, block.save, block.move, block.morale
