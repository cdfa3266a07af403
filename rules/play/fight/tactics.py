"""What somebody does with a turn when nobody is there to choose, and what that leaves unplayed."""

from collections.abc import Iterator

from rules.book.actions import Action, Aim, Timing
from rules.book.combat.rounds import Round
from rules.book.outcomes import Heal, Inflict, Outcome, Prompt, walk
from rules.book.potions import Potion
from rules.book.reference.monsters import Power
from rules.book.reference.spells import Spell
from rules.book.statuses.boons import UnderSpell
from rules.engine import Chance
from rules.records.fight import Participant

from .. import acting, striking
from ..applying import happens
from ..creature import Creature
from ..foreseeing import gets_through
from ..profiles import Arms
from . import blows, powers
from .scene import Scene

MOST_CAUGHT = 6
"""Of those whom a blast or a breath could hurt."""


def take_turn(chance: Chance, scene: Scene, actor: str, *, opening: bool) -> Scene | None:
    """The first of these that could do some good: a cure, a hostile spell or power, turning or a helpful spell as the
    fight opens, and a weapon. None if there is nothing to be done.
    """
    who, creature = scene[actor], scene.creatures[actor]
    if not (enemies := scene.standing(who.side.other)) or scene.pinned(who):
        return None
    if not who.target:
        scene = scene.marked(
            actor,
            target=(
                chance.pick(enemies, scene.campaign[Round], f"{who.name}: target") if len(enemies) > 1 else enemies[0]
            ).id,
        )
        who = scene[actor]
    actions = sorted(filter(_is_played, acting.actions_of(creature)), key=_rank)
    for action in actions:
        is_keen = _heals(action) or action.aim.is_hostile
        if is_keen and (after := _try(chance, scene, who, action)):
            return after
    if opening and powers.undead(scene, who):
        return powers.turn(chance, scene, actor=actor)
    for action in actions:
        is_timely = (opening or not action.level) and not (_heals(action) or action.aim.is_hostile)
        if is_timely and (after := _try(chance, scene, who, action)):
            return after
    return _attack(chance, scene, who, enemies)


def _heals(action: Action) -> bool:
    return any(isinstance(each, Heal) for each in action.outcomes)


def _is_a_label(outcome: Outcome) -> bool:
    """As a spell leaves that has no part in a fight."""
    return isinstance(outcome, Inflict) and outcome.status is UnderSpell


def _has_effect(outcome: Outcome) -> bool:
    return not (outcome.parts or _is_a_label(outcome) or isinstance(outcome, Prompt))


def _is_played(action: Action) -> bool:
    """A flask or a magic item is too dear to spend on anything but a cure, and has to be known for one."""
    is_kept = (action.item_key or isinstance(action.rule, Potion)) and (action.true_name or not _heals(action))
    if is_kept or not (action.takes_a_turn and action.likelihood):
        return False
    return any(map(_has_effect, walk(action.outcomes)))


def _rank(action: Action) -> tuple[bool, bool, int]:
    """Cures, then a monster's own powers, then spells from the highest level down."""
    spell = action.rule if isinstance(action.rule, Spell) else None
    return not _heals(action), bool(spell), -spell.entries[0].level if spell else 0


def _needs_a_cure(creature: Creature) -> bool:
    now = creature.condition
    return now.wounded or (not now.pulp and 2 * now.hit_points <= now.body.hit_points)


def _try(chance: Chance, scene: Scene, who: Participant, action: Action) -> Scene | None:
    if acting.muted(scene.of(who), action):
        return None
    targets = [each for each in powers.suggested(scene, who, action) if acting.could_take(action, each)]
    if _heals(action):
        targets = list(filter(_needs_a_cure, targets))
    elif action.aim.is_hostile and any(scene[each.id].side is who.side for each in targets):
        return None
    elif action.aim.is_hostile and not (action.quotas or action.hit_dice):
        targets = targets[:MOST_CAUGHT]
    if not (targets and happens(chance, action.likelihood, action.rule, f"{who.name}, {action.name.lower()}")):
        return None
    return powers.use(chance, scene, actor=who.id, action=action, ids=[each.id for each in targets])


def _can_harm(attacker: Creature, arms: Arms, target: Creature) -> bool:
    strike = arms.strikes[0]
    if arms.wrestles or striking.shots_left(attacker, strike) == 0 or striking.ward(attacker, strike, target):
        return False
    kinds = strike.kinds_against(target.bearer)
    return not striking.is_dancing(attacker, strike) and gets_through(target, target.body.hit_points, kinds) > 0


def _attack(chance: Chance, scene: Scene, who: Participant, enemies: list[Participant]) -> Scene | None:
    """With other arms, or at somebody else, if need be."""
    attacker, target = scene.of(who), scene.people.get(who.target)
    if target and scene.stands(target) and _can_harm(attacker, scene.arms(who), scene.of(target)):
        return blows.attack(chance, scene, actor=who.id)
    for enemy in enemies:
        if arms := next(
            (each for each in attacker.profile.all_arms if _can_harm(attacker, each, scene.of(enemy))), None
        ):
            return blows.attack(chance, scene.marked(who.id, arms=arms.key, target=enemy.id), actor=who.id)
    return None


def left_out(scene: Scene) -> list[str]:
    """What those in this fight could do that `take_turn` never has them do, or that needs the GM.

    What is switched for a whole kind, such as daylight, is played as it stands.
    """

    def unplayed(creature: Creature) -> Iterator[str]:
        for action in acting.actions_of(creature):
            if all(map(_is_a_label, (*action.outcomes, *action.upon_actor))):
                continue
            if action.needs_the_gm or not (
                _is_played(action) or action.timing is Timing.WITH_TURN or action.aim is Aim.KIN
            ):
                yield action.name
        yield from (each.name for each in creature.profile.influences if isinstance(each, Power) and each.needs_the_gm)

    found: dict[str, dict[str, None]] = {}
    for who in filter(scene.stands, scene.fight.participants):
        found.setdefault(band.name if (band := scene.band(who)) else who.name, {}).update(
            dict.fromkeys(unplayed(scene.of(who)))
        )
    return [f"{name}: {thing}" for name, things in found.items() for thing in things]
