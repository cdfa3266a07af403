"""Attacks, from the roll to hit to whatever comes with the damage."""

from collections.abc import Sequence
from dataclasses import replace

from rules.book.armour_class import ascending
from rules.book.bearer import DamageKind, Injury
from rules.book.combat.attacks import Blow, Missiles, attack_roll
from rules.book.combat.backstab import Approach, Backstab
from rules.book.combat.brawling import Brawling, Dazed, Punch, take_punch
from rules.book.combat.groups import Groups, Harm
from rules.book.dungeon.retreat import Retreat
from rules.book.dungeon.shooting import stray
from rules.book.outcomes import Inflict
from rules.book.reference.items import MagicItem
from rules.book.statuses.moments import Reloading
from rules.book.wounds import harm
from rules.engine import Chance, Line, RulesError
from rules.records.fight import Hit, Participant, Question, SaveDue

from .. import striking
from ..applying import Cause, Change
from ..events import Event, What
from ..foreseeing import gets_through
from ..profiles import FISTS, Strike
from . import guarding
from .aftermath import befall, inflict
from .powers import with_turn
from .saving import MOST_PENDING, arms_of, face, riders, strike_of
from .scene import Scene
from .turns import begin_turn, end_turn, names, settle


def modifiers(scene: Scene, who: Participant, strike: Strike, target: Participant) -> list[Line]:
    """Everything on an attack roll but the attack bonus."""
    attacker, struck, armour = scene.of(who), scene.of(target), scene.armour(target)
    lines = [*strike.modifiers, *striking.against(attacker, strike, struck.bearer)]
    if who.long_range and strike.swing.missile:
        lines.append(scene.campaign[Missiles].long_shot())
    lines += struck.profile.lines(lambda each: each.to_be_hit(struck.bearer, strike.swing, attacker.bearer, armour))
    return [*lines, Line("The GM's modifier", who.to_hit)] if who.to_hit else lines


def is_weak(scene: Scene, who: Participant) -> bool:
    return scene.of(who).bearer.hit_dice < 1


def strokes_due(scene: Scene, who: Participant, target: Participant) -> list[int]:
    """This turn's attack rolls, each by its place in the arms. A limb that holds somebody does not strike."""
    creature, strikes = scene.of(who), scene.arms(who).strikes
    flurry = creature.profile.attacks_on_the_weak if is_weak(scene, target) else 1
    rate = striking.attacks_a_round(creature, max(len(strikes), flurry), strikes[0])
    due = [place % len(strikes) for place in range(int(rate * (scene.round + 1)) - int(rate * scene.round))]
    limbs = {each.grips_with.lower() for each in creature.profile.influences if each.grips_with}
    return (
        [each for each in due if strikes[each].name.lower() not in limbs] if limbs and scene.clutched_by(who) else due
    )


def aimed_at(scene: Scene, who: Participant) -> Participant:
    if not (target := scene.target(who)):
        raise RulesError(f"{who.name} has nobody left to attack.")
    if scene.of(target).health.dead:
        raise RulesError(f"{target.name} is dead. Choose another target.")
    return target


def mark_in(chance: Chance, scene: Scene, melee: Sequence[str]) -> Participant:
    """Whom a missile goes at, of those with these ids who still stand."""
    if not (standing := [scene[id] for id in dict.fromkeys(melee) if scene.stands(scene[id])]):
        raise RulesError("Nobody in that melee is standing.")
    return standing[stray(chance, scene.campaign, names=names(standing))]


def attack(chance: Chance, scene: Scene, *, actor: str, melee: Sequence[str] = ()) -> Scene:
    """A whole turn's attacks at the actor's target, or each at anybody in the `melee`.

    Martial Training passes on to another weak foe as each falls.
    """
    before, who = scene, scene[actor]
    target, arms = aimed_at(scene, who), scene.arms(who)
    if melee and not arms.missile:
        raise RulesError(f"{who.name} has nothing in hand to shoot with.")
    striking.require_a_shot(scene.of(who), arms.strikes[0])
    if striking.is_dancing(scene.of(who), arms.strikes[0]):
        raise RulesError(f"{arms.name} is fighting by itself. Choose other arms for {who.name}.")
    scene, helpless = begin_turn(scene, actor), not scene.stands(target)
    if who.target != target.id:
        scene = scene.marked(actor, target=target.id)
    scene = with_turn(chance, scene, actor)
    if (ready := striking.before_attacking(chance, scene.of(who))).events:
        scene = befall(chance, scene, ready)
    if barred := guarding.turned_back(chance, scene, who, target):
        return end_turn(before, scene.told(barred).changed(chosen=target.id), actor)
    due, landed = strokes_due(scene, who, target), set[tuple[str, str]]()
    passes_on = is_weak(scene, target) and scene.of(who).profile.attacks_on_the_weak > len(arms.strikes)
    for made, stroke in enumerate(due):
        if melee:
            if made and not any(scene.stands(scene[id]) for id in melee if scene[id].side is not who.side):
                break
            target = mark_in(chance, scene, melee)
        elif scene.of(target).health.dead or not (helpless or scene.stands(target)):
            if not (passes_on and (weak := [each for each in scene.standing(target.side) if is_weak(scene, each)])):
                break
            target, helpless = weak[0], False
        scene = _strike(chance, scene, who, stroke, target, landed)
    scene = guarding.burn(chance, scene, who, target) if due else scene.told(Event(What.NO_ATTACK, who.name))
    scene = _finish(chance, scene, who)
    return end_turn(before, scene.changed(chosen=target.id), actor)


def free_attack(chance: Chance, scene: Scene, who: Participant, target: Participant) -> Scene:
    """One blow at somebody who is leaving the melee. It takes no turn."""
    rule = scene.campaign[Retreat]
    scene = scene.told(Event(What.FREE_ATTACK, who.name, about="free attack", rule=rule.id))
    if barred := guarding.turned_back(chance, scene, who, target):
        return scene.told(barred)
    scene = _strike(chance, scene, who, 0, target, set(), rule.modifier())
    return _finish(chance, guarding.burn(chance, scene, who, target), who)


def dance(chance: Chance, scene: Scene) -> Scene:
    """Each weapon that is fighting by itself strikes at its owner's target."""
    for who in scene.fight.participants:
        owner = scene.of(who)
        if not any(isinstance(each, MagicItem) and each.dances for each in owner.profile.statuses):
            continue
        arms = next((each for each in owner.profile.all_arms if striking.is_dancing(owner, each.strikes[0])), None)
        if arms and (target := scene.target(scene[who.id])) and scene.stands(target):
            scene = scene.marked(who.id, arms=arms.key).told(Event(What.DANCES, who.name, about=arms.name))
            scene = _strike(chance, scene, scene[who.id], 0, target, set()).marked(who.id, arms=who.arms)
    return scene


def roll_to_hit(
    chance: Chance, scene: Scene, who: Participant, strike: Strike, target: Participant, *extra: Line
) -> tuple[Scene, Blow | None]:
    """With the blow if it finds its target. If it does not, that has been told."""
    if guard := striking.deflection(chance, strike, scene.of(target)):
        return scene.told(Event(What.DEFLECTS, who.name, target.name, about=guard.called, rule=guard.cited.id)), None
    blow = attack_roll(
        chance,
        scene.campaign,
        need=ascending(scene.armour(target)),
        bonus=strike.bonus,
        modifiers=[*modifiers(scene, who, strike, target), *extra],
        text=f"{who.name}: {strike.name.lower()}",
    )
    if not blow.hit:
        return scene.told(Event(What.MISSES, who.name, target.name, detail=blow)), None
    if fooled := striking.finds_a_decoy(chance, scene.of(target)):
        return scene.told(Event(What.HITS_DECOY, who.name, target.name, detail=blow)).after(fooled), None
    return scene, blow


def _strike(
    chance: Chance,
    scene: Scene,
    who: Participant,
    stroke: int,
    target: Participant,
    landed: set[tuple[str, str]],
    *extra: Line,
) -> Scene:
    """One attack roll. `landed` collects which strikes have hit whom in this turn."""
    attacker, struck, arms = scene.of(who), scene.of(target), scene.arms(who)
    strike = arms.strikes[stroke % len(arms.strikes)]
    if ward := striking.ward(attacker, strike, struck):
        event = guarding.kept_off(who, target, ward)
        return scene if event in scene.events else scene.told(event)
    if (shots := striking.shots_left(attacker, strike)) == 0:
        return scene
    if shots is not None or strike.magic.weapon:
        scene = scene.with_creature(striking.loose(attacker, strike))
    scene, blow = roll_to_hit(chance, scene, who, strike, target, *extra)
    if blow:
        again = (strike.name, target.id) in landed
        landed.add((strike.name, target.id))
        hit = Hit(who.id, target.id, arms.key, stroke, who.approach, blow.face, blow.total, blow.need, again=again)
        scene = _place(chance, scene, hit)
    return scene.told(Event(What.OUT_OF_SHOTS, who.name, about=strike.name)) if shots == 1 else scene


def _finish(chance: Chance, scene: Scene, who: Participant) -> Scene:
    """What having attacked does to the attacker."""
    if scene.arms(who).slow:
        scene = inflict(chance, scene, Reloading, who.id)
    if scene.of(who).statuses:
        scene = scene.after(striking.after_attacking(Change(chance, scene.of(who))))
    return scene if who.approach is Approach.FRONT else scene.marked(who.id, approach=Approach.FRONT)


def real_hit(
    chance: Chance, scene: Scene, *, actor: str, id: str, amount: int, kinds: frozenset[DamageKind] = frozenset()
) -> Scene:
    """The damage that a player rolled for their turn: of the arms in hand, unless `kinds` are no weapon's."""
    who, arms = scene[actor], scene.arms(scene[actor])
    scene.condition(scene[id]).require_life()
    after = begin_turn(scene, actor).marked(actor, target=id)
    after = after.told(Event(What.HITS_FOR, who.name, scene[id].name, amount))
    if kinds and DamageKind.WEAPON not in kinds:
        after = befall(chance, after, Change(chance, scene.creatures[id]).hurt(amount, kinds, Cause(by=scene.of(who))))
        return end_turn(scene, after.changed(chosen=id), actor)
    after = after.with_creature(striking.loose(after.of(who), arms.strikes[0]))
    # Nothing is known of the attack roll, so it is taken for the barest of hits.
    hit = Hit(actor, id, arms.key, 0, who.approach, face=1, total=1, need=1)
    return end_turn(scene, _finish(chance, _wound(chance, after, hit, amount, kinds), who).changed(chosen=id), actor)


def volley(scene: Scene, who: Participant) -> list[Participant]:
    """The members of bands who are up with this one, and simply attack."""
    up = [scene[id] for id in scene.up] if who.id in scene.up else []
    plain = (each for each in up if each.side is who.side and each.band is not None and not scene.arms(each).wrestles)
    return [each for each in plain if not (each.holds or scene.pinned(each))]


def attack_together(chance: Chance, scene: Scene, *, actor: str) -> Scene:
    if not (attackers := volley(scene, scene[actor])):
        raise RulesError("Nobody is waiting to attack.")
    earlier, scene = scene.events, scene.with_events()
    for who in attackers:
        target, has_shots = (
            scene.target(scene[who.id]),
            striking.shots_left(scene.of(who), scene.arms(who).strikes[0]) != 0,
        )
        if target and has_shots and scene.may_act(who) and not scene.of(target).health.dead:
            scene = attack(chance, scene, actor=who.id)
        else:
            scene = end_turn(scene, scene, who.id)
    hitters = {each.who for each in scene.events if each.what in (What.HITS, What.HITS_FOR, What.PUNCHES_FOR)}
    summary = Event(What.VOLLEY, amount=len(hitters), detail=len(attackers))
    return scene.with_events(*earlier, summary, *(each for each in scene.events if each.what is not What.MISSES))


def _place(chance: Chance, scene: Scene, hit: Hit) -> Scene:
    if len(takers(scene, hit)) > 1:
        return _ask(scene, hit).told(
            Event(What.HITS, scene[hit.attacker].name, scene[hit.target].name, detail=_blow(hit))
        )
    return _land(chance, scene, hit)


def _ask(scene: Scene, hit: Hit) -> Scene:
    if len(scene.fight.pending) >= MOST_PENDING:
        raise RulesError(f"Only {MOST_PENDING} hits can wait at once. Settle some first.")
    return scene.changed(pending=(*scene.fight.pending, hit))


def takers(scene: Scene, hit: Hit) -> list[Participant]:
    """Whom a hit was aimed at, and then whoever may take it instead."""
    target = scene[hit.target]
    if not target.grouped:
        return [target]
    missile = strike_of(scene, hit).swing.missile
    stab = scene.campaign[Backstab].applies(hit.approach, missile=missile)
    if scene.campaign[Groups].refusal(Harm.BACKSTAB if stab else Harm.MISSILE if missile else Harm.MELEE):
        return [target]
    return [target, *(who for who in scene.standing(target.side) if who.grouped and who.id != target.id)]


def _waiting(scene: Scene, asks: Question) -> tuple[Hit, Scene]:
    """The first hit in the queue, and the scene without it."""
    if not scene.fight.pending or scene.fight.pending[0].asks is not asks:
        raise RulesError("No hit is waiting for that.")
    return scene.fight.pending[0], scene.changed(pending=scene.fight.pending[1:])


def take_hit(chance: Chance, scene: Scene, *, taker: str) -> Scene:
    """A group has chosen. Only now is the damage rolled."""
    hit, after = _waiting(scene, Question.TAKER)
    if all(who.id != scene[taker].id for who in takers(scene, hit)):
        raise RulesError("Only a conscious member of the group can take the hit.")
    return settle(scene, _land(chance, after, replace(hit, target=taker)).changed(chosen=taker))


def _blow(hit: Hit) -> Blow:
    return Blow(True, hit.face, hit.total, hit.need)


def _land(chance: Chance, scene: Scene, hit: Hit) -> Scene:
    who, target, strike = scene[hit.attacker], scene[hit.target], strike_of(scene, hit)
    struck, fists = scene.of(target), hit.arms == FISTS
    damage = striking.roll_damage(chance.of(who.name), scene.of(who), strike, struck.bearer)
    what = What.PUNCHES_FOR if fists else What.HITS_FOR if strike.dice.bounds[1] > 0 else What.HITS
    scene = scene.told(Event(what, who.name, target.name, damage, detail=_blow(hit)))
    if struck.health.dead:
        return scene
    felt, left = fists and gets_through(struck, damage, strike.kinds), struck.condition.hit_points
    if felt and not who.lethal_fists and scene.campaign[Brawling].may_spare(felt, left):
        bruised = replace(struck.health, damage=struck.health.damage + left, tended=False)
        return knock_out(chance, scene.with_creature(struck.with_health(bruised)), target.id)
    scene = _wound(chance, scene, hit, damage)
    if not (felt and scene.stands(target)):
        return scene
    if struck.has(Dazed) and scene.campaign[Brawling].active:
        return _ask(scene, replace(hit, asks=Question.KNOCKOUT)).told(Event(What.MUST_ROLL_KNOCKOUT, target.name))
    return _rattle(chance, scene, hit, dazed=False)


def _wound(chance: Chance, scene: Scene, hit: Hit, damage: int, also: frozenset[DamageKind] = frozenset()) -> Scene:
    """The damage of a hit, and then whatever comes with it."""
    cause = Cause(by=scene.creatures[hit.attacker])
    kinds = strike_of(scene, hit).kinds_against(scene.creatures[hit.target].bearer) | also
    if damage:
        scene = befall(chance, scene, Change(chance, scene.creatures[hit.target]).hurt(damage, kinds, cause))
    for outcomes, power in riders(scene, hit):
        scene = face(chance, scene, outcomes, power, SaveDue(hit.attacker, hit.target, hit, power.name))
    return scene


def roll_knockout(chance: Chance, scene: Scene) -> Scene:
    hit, after = _waiting(scene, Question.KNOCKOUT)
    return settle(scene, _rattle(chance, after, hit, dazed=True) if scene.stands(scene[hit.target]) else after)


def constitution(scene: Scene, who: Participant) -> int | None:
    """What is left of somebody's score, if they have one."""
    return scene.condition(who).constitution if scene.of(who).profile.has_constitution else None


def _rattle(chance: Chance, scene: Scene, hit: Hit, *, dazed: bool) -> Scene:
    """What an unarmed hit does besides its damage."""
    target, struck, trained = scene[hit.target], scene.creatures[hit.target], arms_of(scene, hit).armed
    punch = take_punch(
        chance.of(target.name),
        scene.campaign,
        blow=_blow(hit),
        save=struck.body.save,
        save_modifiers=struck.save_modifiers(),
        dazed=dazed,
        constitution=constitution(scene, target),
        trained=trained,
    )
    if punch is Punch.KNOCKED_OUT:
        scene = knock_out(chance, scene, target.id)
        spared = (each for each in scene.fight.pending if (each.target, each.asks) != (target.id, Question.KNOCKOUT))
        return scene.changed(pending=tuple(spared))
    scene = scene.told(Event(What.STAYS_UP, target.name)) if dazed else scene
    if punch is Punch.DAZED:
        return scene.after(Change(chance, struck).apply([Inflict(Dazed)], Cause()))
    threatened = scene.campaign[Brawling].threatens(_blow(hit), trained=trained)
    return scene.told(Event(What.SHAKES_OFF_DAZE, target.name)) if threatened else scene


def knock_out(chance: Chance, scene: Scene, id: str) -> Scene:
    return scene.after(Change(chance, scene.creatures[id]).knock_out())


def finish_off(chance: Chance, scene: Scene, *, actor: str) -> Scene:
    """An armed attacker spends the round on a helpless target."""
    who = scene[actor]
    target, arms = aimed_at(scene, who), scene.arms(who)
    victim = scene.of(target)
    injury = Injury(victim.body.hit_points, arms.strikes[0].kinds_against(victim.bearer))
    if not arms.armed:
        raise RulesError("That takes a weapon.")
    if not gets_through(victim, *injury) or any(
        each.at_zero(victim.bearer, injury) for each in victim.profile.influences
    ):
        raise RulesError(f"That weapon cannot kill {target.name}.")
    after = begin_turn(scene, actor).told(Event(What.FINISHES_OFF, who.name, target.name)).marked(actor, target="")
    health = harm.dispatch(chance, scene.campaign, body=victim.body, health=victim.health, helpless=victim.is_helpless)
    after = befall(chance, after, Change(chance, victim).now(health, Cause(by=scene.of(who))))
    return end_turn(scene, _finish(chance, after, who), actor)
