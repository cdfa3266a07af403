"""A foe's numbers and powers as they stand in this fight, for the side of a wide window."""

from collections import Counter

from rules.book.armour_class import both_ways
from rules.book.reference.monsters import Power
from rules.engine.prose import signed
from rules.play.creature import Creature
from rules.play.fight.flight import move_of
from rules.play.fight.scene import Scene
from rules.play.profiles import Arms
from rules.records.fight import Participant, Side
from rules.ui import markup as h
from rules.ui.views.emblems import emblem
from rules.ui.views.lines import rule_link
from rules.ui.views.values import shown

from .part import is_brawling


def chosen(scene: Scene) -> Participant | None:
    """Whoever was last tapped or struck."""
    actor = scene.actor
    return scene.people.get(scene.fight.chosen) or (actor and scene.target(actor)) or actor


def entry_of(scene: Scene, who: Participant) -> str | None:
    band = scene.band(who)
    return band.monster if band and band.monster in scene.campaign.book.rules else None


def emblem_of(scene: Scene, who: Participant) -> h.Element:
    character = scene.of(who).build
    return emblem(character.class_id if character else entry_of(scene, who) or "")


def powers_of(creature: Creature) -> list[Power]:
    return [each for each in creature.profile.influences if isinstance(each, Power)]


def sentences(powers: list[Power]) -> h.Node:
    return [h.p(".power")[h.b[f"{each.name}. "], shown(each.sentence())] for each in powers]


def _routine(arms: Arms) -> str:
    blows = Counter(each.name.lower() + f" ({each.worth})" * (each.worth != "0") for each in arms.strikes)
    return ", ".join(f"{count} × " * (count > 1) + blow for blow, count in blows.items())


def stat_block(scene: Scene) -> h.Node:
    """A character has a sheet instead, so while one is chosen this is the foe that they face."""
    actor = scene.actor
    likely = (chosen(scene), actor, actor and scene.target(actor), *scene.side(Side.FOES))
    who = next((each for each in likely if each and each.band is not None), None)
    if not (who and (band := scene.band(who))):
        return None
    creature = scene.of(who)
    figures: dict[str, str | int] = {
        "Hit points": f"{creature.condition.hit_points}/{creature.body.hit_points}",
        "AC": both_ways(scene.armour(who)),
        "Hit dice": band.hit_dice,
        "To hit": signed(band.attack_bonus + who.to_hit),
        "Save": creature.body.save,
        "Move": move_of(scene, who),
    }
    own = [each for each in creature.profile.all_arms if not is_brawling(each)] or [scene.arms(who)]
    notes = [f"Nerve: {band.nerve}", *[f"Challenge {band.challenge}"] * bool(band.challenge)]
    notes += ["Chaotic"] * band.chaotic
    return h.section(".foe-card", id=f"card-{who.id}", data_in_view=True, aria_label="Stat block")[
        h.h2[emblem_of(scene, who), rule_link(entry_of(scene, who), h.bdi[who.name])],
        h.p(".aside")[" · ".join(notes)],
        h.dl[[h.div[h.dt[name], h.dd[figure]] for name, figure in figures.items()]],
        h.p(".power")[h.b["Attacks: "], "; or ".join(map(_routine, own)), "."],
        sentences(powers_of(creature)),
    ]
