"""Wording that monsters share. A placeholder here is an attribute of each monster that has the power."""

from enum import Enum


class Power(Enum):
    NEEDS_MAGIC = "Only magic weapons and spells harm it."
    NEEDS_SILVER = "Only silver, magic weapons and spells harm it."
    SLEEPLESS = "Sleep and charm have no hold on it."
    RESISTS_MAGIC = "Any spell cast at it fails {resistance:%} of the time."
    POISON = "Whoever it poisons must [save](rule:saving-throws) or die."
    WEAK_POISON = "Whoever it poisons must [save](rule:saving-throws) at {poison_save:+} or die."
    STONE_GAZE = "Whoever meets its eyes must [save](rule:saving-throws) or turn to stone."
    DRAINS_LEVELS = "Each hit takes {levels:level/levels} of experience from its victim."
    DRAINS_BLOOD = "After a hit it clings on, and drinks {drain} hit points each round with no further roll."
    REGENERATES = "It heals {regeneration:hit point/hit points} every round."
    HUGS = "If both its claws hit the same foe, it hugs for {hug} more damage."
    SPLITS = "Lightning does not hurt it, but cuts it into smaller ones that all fight on."
    BOULDERS = "Instead of striking, it can throw a boulder for {boulder} damage."
    LYCANTHROPY = "Somebody it mauls may catch the curse and become one of its kind."
    SHIELD = "With a shield, its armour class is {shielded}."
    BREATH = (
        "In place of its attacks, {breaths:time/times} a day, it breathes {breath} for {breath_damage} damage; "
        "a [save](rule:saving-throws) halves that."
    )
    ADULT_DRAGON = (
        "This is an adult, with {points_per_die} hit points for each [hit die](rule:foes) and breath to match; "
        "others have {spread:hit die/hit dice} more or fewer."
    )
    GREATER_ELEMENTALS = (
        "Greater ones have {greater_hit_dice} [hit dice](rule:foes) (challenge level {greater_challenge}) "
        "or {greatest_hit_dice} (challenge level {greatest_challenge})."
    )
