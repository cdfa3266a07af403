"""Magic items that do their own work: wards, turned spells, weapons that fight alone, containers and weekly uses."""

from dataclasses import replace

import pytest

from rules.book.abilities import Ability
from rules.book.bearer import ActiveStatus, DamageKind, counts_as
from rules.book.dungeon.traps import Trap
from rules.book.equipment.coins import Purse
from rules.book.time import DAY
from rules.engine import RulesError
from rules.engine.chance import Rolled
from rules.play import acting
from rules.play.adventure.traps import read_trap
from rules.play.applying import Cause
from rules.play.creature import Creature
from rules.play.delve.hazards import drop, set_off
from rules.play.fight import blows, holds, meeting, powers, rounds, saving
from rules.play.foreseeing import gets_through
from rules.play.loot.pile import burden, with_containers
from rules.play.passing import Activity, pass_time
from rules.records.character import Prepared
from rules.records.fight import Side
from rules.records.pile import Lot, Pile
from rules.ui.views.events import text_of
from site_tests.apps.test_magic_gear import PLAIN, creature, owner, sheet
from site_tests.apps.test_sheet import Player
from site_tests.fighting import BRANN, Gm
from site_tests.specimens import changed, monster, person, scripted, statuses, used


def scene_of(character, *foes):
    gm = Gm(character)
    for each in foes:
        gm.add(each, hit_points="40")
    return gm.scene


def foe_ids(scene):
    return [who.id for who in scene.side(Side.FOES)]


def protected(scroll, class_id="fighter"):
    return owner(class_id, level=9, statuses=(ActiveStatus(f"scroll-of-protection-from-{scroll}", 40),))


def attacked(scene, id, *faces):
    return scripted(faces, lambda chance: blows.attack(chance, scene, actor=id))


def item_action(user, name=""):
    return next(each for each in acting.actions_of(user) if each.item_key and name in each.name)


@pytest.mark.parametrize("ward", ["ring", "potion"])
def test_ordinary_flame_does_not_burn_through_a_ward_and_magical_fire_does(ward):
    potion = (ActiveStatus("potion-of-fire-warding"),) * (ward == "potion")
    ann = creature("fighter", *["*ring of fire resistance"] * (ward == "ring"), level=9, statuses=potion)
    oil = PLAIN.rule("burning-oil").outcomes[:1]
    assert changed(ann, lambda change: change.apply(oil, Cause()), [4]).health.damage == 0
    assert changed(ann, lambda change: set_off(change, Trap.FLAME)).health.damage == 0
    assert gets_through(ann, 10, counts_as(DamageKind.FIRE)) == (10 if ward == "ring" else 5)


def test_ordinary_flame_is_still_fire_to_a_troll_and_a_fire_giant():
    flame = counts_as(DamageKind.FLAME)
    assert changed(monster(PLAIN, "troll", 5), lambda change: change.hurt(9, flame)).health.dead
    assert gets_through(monster(PLAIN, "fire-giant"), 9, flame) == 0


@pytest.mark.parametrize(
    ("gear", "gold", "load"),
    [
        (["bag of holding"], 0, 10),
        (["bag of holding"], 400, 50),
        (["bag of holding", "*chain mail"], 9_000, 50 + 50),
        (["bag of holding"], 11_000, 50 + 110),
        (["2 bag of holding"], 11_000, 100),
        (["unidentified bag of holding"], 9_000, 910),
        (["portable hole", "bag of holding", "*long sword"], 50_000, 10),
    ],
)
def test_a_container_takes_what_is_packed_where_that_is_a_saving(gear, gold, load):
    assert sheet("fighter", *gear, purse=Purse(gold)).load.total == load


def test_the_pile_counts_the_room_in_a_bag_of_holding():
    def after(pounds, *gear):
        return burden(PLAIN, [sheet("fighter", *gear)], pounds).after

    assert (after(900), after(900, "bag of holding"), after(1_400, "bag of holding")) == (0, 12, 0)


def cast_at(target, spell, *faces):
    mage = person(PLAIN, "magic-user", level=9, prepared=(Prepared(spell),))
    mage = Creature.of_character(PLAIN, replace(mage.character, id="mage", name="Mage"))
    changes = scripted(faces, lambda chance: acting.perform(chance, mage, *acting.actions_of(mage), [target]))
    after = {each.creature.id: each.creature for each in changes}
    return after["mage"], after.get(target.id, target), text_of(event for each in changes for event in each.events)


def test_a_ring_of_spell_turning_shares_damage_by_its_roll_and_each_saves():
    ann = creature("fighter", "*ring of spell turning", level=9)
    mage, ann, told = cast_at(ann, "lightning-bolt", *[2] * 9, 34, 1, 20)
    assert (ann.health.damage, mage.health.damage) == (12, 3)
    assert "Ann turns 34% of the spell back on Mage" in told


@pytest.mark.parametrize(("share", "charmed"), [(50, "Ann"), (51, "Mage")])
def test_a_spell_with_no_damage_flies_back_whole_or_not_at_all(share, charmed):
    *both, _ = cast_at(creature("fighter", "*ring of spell turning"), "charm-person", share, 1)
    assert [each.name for each in both if "charmed" in statuses(each)] == [charmed]


def test_the_ring_turns_neither_a_wand_nor_a_blast_at_several():
    ann, other = creature("fighter", "*ring of spell turning", level=9), monster(PLAIN, "ogre")
    wand = Creature.of_character(PLAIN, replace(owner("magic-user", "wand of charm person"), id="mage"))
    assert "charmed" in statuses(used(wand, item_action(wand), [ann], [1])[0])
    fireball = PLAIN.rule("fireball").action(5)
    assert used(monster(PLAIN, "bandit"), fireball, [ann, other], [1] * 7)[0].health.damage == 5


def test_in_a_fight_the_wearers_share_waits_for_their_save():
    scene = scene_of(owner("fighter", "*ring of spell turning", level=9), "bandit")
    (bandit,), bolt = foe_ids(scene), PLAIN.rule("lightning-bolt").action(5)
    scene = scripted([4] * 5 + [75, 1], lambda chance: powers.use(chance, scene, actor=bandit, action=bolt))
    scene = saving.answer(Rolled(1), scene, id="ann", saved=False)
    assert [scene.creatures[id].health.damage for id in ("ann", bandit)] == [5, 15]


def test_a_staff_of_absorption_pays_a_charge_a_level_while_it_can():
    def struck(typed, *faces):
        _, ann, _ = cast_at(creature("magic-user", typed, level=9), "lightning-bolt", *[1] * 9, *faces)
        return ann.health.damage, ann.character.gear[0].magic.charges

    assert struck("*staff of absorption, 10 charges") == (0, 7)
    assert struck("*staff of absorption, 2 charges", 1) == (9, 2)
    assert struck("staff of absorption, 10 charges", 1) == (9, 10)


def test_a_circle_turns_back_the_first_demon_and_lets_the_second_through():
    scene = scene_of(protected("demons"), "2 lemures", "bandit")
    first, second, bandit = foe_ids(scene)
    assert "cannot touch Ann" in text_of(attacked(scene, first).events)
    assert all("misses Ann" in text_of(attacked(scene, id, 1).events) for id in (second, bandit))


def test_the_undead_are_turned_back_by_the_dice_of_their_own_row():
    scene = scene_of(protected("undead"), "3 skeletons", "2 spectres")
    *_, third, _, spectre = foe_ids(scene)
    assert "cannot touch" in text_of(attacked(scene, third, 1, 2).events)
    assert "misses" in text_of(attacked(scene, third, 1, 1, 1).events)
    assert "cannot touch" in text_of(attacked(scene, spectre, 2).events)
    assert "misses" in text_of(attacked(scene, spectre, 1, 1).events)


@pytest.mark.parametrize(("scroll", "foe"), [("werebeasts", "wererat"), ("elementals", "fire elemental")])
def test_a_ward_keeps_off_its_own_kind(scroll, foe):
    scene = scene_of(protected(scroll), foe)
    assert "cannot touch Ann" in text_of(attacked(scene, *foe_ids(scene)).events)


def test_who_cannot_touch_cannot_grapple():
    scene = scene_of(protected("werebeasts"), "werewolf")
    with pytest.raises(RulesError, match="cannot touch Ann"):
        holds.wrestle(Rolled(1), scene, actor=foe_ids(scene)[0])


def test_protection_from_metal_stops_a_sword_and_neither_a_club_nor_a_claw():
    ann = Creature.of_character(PLAIN, protected("metal"))
    scene = scene_of(protected("metal"), "bandit", "wolf")
    foes = [scene.arms(who).strikes[0] for who in scene.side(Side.FOES)]
    friends = [creature("fighter", each).profile.arms().strikes[0] for each in ("*long sword", "*club")]
    assert [gets_through(ann, 5, each.kinds) for each in (*foes, *friends)] == [0, 5, 0, 5]


def test_a_sword_of_deflection_flicks_aside_a_quarter_of_arrows_before_they_are_rolled():
    scene = scene_of(owner("fighter", "*sword of deflection", level=9), "manticore")
    (foe,) = foe_ids(scene)
    close, spikes = (sum(each.swing.missile == far for each in scene.arms(scene[foe]).strikes) for far in (False, True))
    told = text_of(attacked(scene, foe, *[1] * close, *[25] * (spikes - 1), 26, 1).events)
    assert (told.count("flicks aside"), told.count("misses")) == (spikes - 1, close + 1)


def test_fiery_armour_burns_an_attacker_once_a_turn_hit_or_miss():
    scene = scene_of(owner("fighter", "*fiery armour"), "ghoul")
    (ghoul,) = foe_ids(scene)
    assert attacked(scene, ghoul, 1, 1, 1, 3).creatures[ghoul].health.damage == 3


def test_a_dancing_weapon_strikes_for_three_rounds_each_better_than_the_last():
    scene = scene_of(owner("fighter", "*dancing weapon", "dagger"), "ogre").changed(round=1)
    scene = powers.use(Rolled(1), scene, actor="ann", action=item_action(scene.creatures["ann"]))
    with pytest.raises(RulesError, match="fighting by itself"):
        blows.attack(Rolled(1), scene.marked("ann", arms=""), actor="ann")
    (ogre,), harm = foe_ids(scene), []
    for faces in ([19, 1], [19, 1], [19, 1], []):
        assert scene.arms(scene["ann"]).summary == "1d4"
        scene = scripted([*faces, 1, 2], lambda chance, scene=scene: rounds.next_round(chance, scene))
        harm.append(scene.creatures[ogre].health.damage)
    assert harm == [2, 5, 9, 9]
    assert text_of(scene.events).count("is fighting beside") == 1
    assert item_action(scene.creatures["ann"]).name.startswith("Let it dance")


def test_a_swift_weapon_gives_one_more_attack_once_a_day():
    scene = scene_of(owner("fighter", "*swift weapon"), "ogre")
    assert text_of(attacked(scene, "ann", 1).events).count("misses") == 1
    scene = powers.use(Rolled(1), scene, actor="ann", action=item_action(scene.creatures["ann"]))
    scene = attacked(scene, "ann", 1, 1)
    assert text_of(scene.events).count("misses") == 2
    assert (statuses(scene.creatures["ann"]), acting.actions_of(scene.creatures["ann"])) == ({}, [])


def test_undead_control_takes_the_lesser_and_the_greater_each_by_their_own_roll():
    ann = creature("fighter", "potion of undead control")
    ids = ["skeleton"] * 3 + ["spectre"] * 2 + ["ogre"]
    foes = [monster(PLAIN, id, name=f"Foe {place}") for place, id in enumerate(ids)]
    after = used(ann, item_action(ann), foes, [1, 1, 1, 1])
    assert ["commanded" in statuses(each) for each in after] == [True, True, False, True, False, False]


@pytest.mark.parametrize(
    ("typed", "name", "times"),
    [
        ("arrow of direction", "", 7),
        ("figurine of the golden lion", "", 1),
        ("mirror of mental scrying", "Ask", 1),
        ("beaker of potions, 3 charges", "", 3),
    ],
)
def test_weekly_uses_come_back_a_week_after_the_first(typed, name, times):
    def waited(user, length):
        return pass_time(Rolled(1), user, length, Activity.BUSY).creature

    ann = creature("magic-user", typed)
    gear, use = ann.character.gear, item_action(ann, name)
    for _ in range(times):
        ann = waited(used(ann, use, [ann])[0], 1)
    ann = waited(ann, 7 * DAY - times - 1)
    with pytest.raises(RulesError, match="no use"):
        used(ann, use, [ann])
    assert (acting.uses_left(waited(ann, 1), use), ann.character.gear) == (times, gear)


def recharger(typed="wand of sleep, 9 charges", castings=2):
    ann = Player(owner("magic-user", typed, level=3, prepared=(Prepared("sleep-spell"),) * castings), "gear")
    ann.press("Use, sell or drop")
    return ann


def test_a_wand_takes_a_prepared_spell_as_a_charge_until_it_is_full():
    ann = recharger()
    ann.press("Recharge", faces=[6])
    assert ann.character.gear[0].magic.charges == 10
    assert [each.spent for each in ann.character.prepared] == [True, False]
    assert "Drop" in ann.text and "Recharge" not in ann.text


def test_recharging_destroys_one_wand_in_twenty_and_needs_the_spell():
    ann = recharger()
    ann.press("Recharge", faces=[5])
    assert ann.character.gear == ()
    with pytest.raises(RulesError, match="casting of Sleep"):
        recharger(castings=0).press("Recharge")
    assert "Recharge" not in recharger("wand of cold, 3 charges").text


def drawn(typed, *faces, **facts):
    ann = creature("fighter", typed, **facts)
    return used(ann, item_action(ann), [ann], faces)[0].character


def test_cards_and_curses_change_experience_and_scores():
    assert drawn("deck of many things", 1).xp == 50_000
    assert drawn("deck of many things", 8).scores[Ability.STR] == 9
    assert [drawn("cursed scroll", 1, 9, 3, xp=xp).xp for xp in (1_000, 100)] == [700, 0]
    assert sum(drawn("cursed scroll", 1, 10, 6).scores.values()) == 59


def test_a_libram_gives_a_level_to_the_class_that_it_was_written_for():
    assert [drawn("magical libram", face, xp=500).xp for face in (25, 26)] == [2_000, 500]


def test_a_hostile_censer_adds_its_elemental_to_the_foes():
    scene = scene_of(owner("fighter", "censer of hostile elementals"), "ogre")
    scene = powers.use(Rolled(1), scene, actor="ann", action=item_action(scene.creatures["ann"]))
    assert [scene.band(who).monster for who in scene.side(Side.FOES)] == ["ogre", "air-elemental"]


def test_a_helm_of_fiery_brilliance_adds_one_to_each_die_of_a_fireball():
    ann = creature("magic-user", "*helm of fiery brilliance", level=5, prepared=(Prepared("fireball"),))
    (ogre,) = used(ann, acting.actions_of(ann)[0], [monster(PLAIN, "ogre")], [1] * 6)
    assert ogre.health.damage == 10


def test_nothing_surprises_somebody_in_a_robe_of_eyes():
    def is_surprised(*gear):
        scene = meeting.with_surprise(Rolled(1), scene_of(owner("magic-user", *gear), "ogre"), [Side.PARTY])
        return "surprised" in statuses(scene.creatures["ann"])

    assert (is_surprised(), is_surprised("*robe of eyes")) == (True, False)


@pytest.mark.parametrize(("foes", "id"), [("dragons", "red-dragon"), ("lycanthropes", "werewolf"), ("demons", "vrock")])
def test_a_typed_bane_counts_against_the_books_kinds(foes, id):
    (power,) = creature("fighter", f"*long sword +1, +2 vs {foes}").profile.arms().strikes[0].magic.powers
    assert [power.bane_against(monster(PLAIN, each).bearer) for each in (id, "ogre")] == [(1, 1), (0, 0)]


@pytest.mark.parametrize(("trap", "damage"), [("hot flame, 3d2 damage", 0), ("a rune of fire, 3d2 damage", 3)])
def test_a_rooms_trap_is_ordinary_flame_unless_it_speaks_of_magic(trap, damage):
    ann = creature("fighter", "*ring of fire resistance")
    assert changed(ann, read_trap(PLAIN, trap).befall, [1] * 3).health.damage == damage


def test_a_sheet_takes_odd_arrows_and_a_plus_in_brackets():
    ann = Player(owner("fighter", "short bow"), "gear")
    for typed in ("12 arrows", "Ring (protection +1)"):
        ann.press("Add for free", name=typed)
    added = [(each.item or each.name, each.count) for each in ann.character.gear[1:]]
    assert (added, ann.character.fired) == ([("arrows", 1), ("Ring (protection)", 1)], {"arrows": 8})


@pytest.mark.parametrize(
    ("spell", "is_reversed", "golem", "faces", "damage"),
    [
        ("transmute-rock-to-mud", False, "stone-golem", [1] * 3 + [2] * 3, 16),
        ("transmute-rock-to-mud", True, "stone-golem", [2] * 3, 4),
        ("transmute-rock-to-mud", False, "iron-golem", [1] * 3, 10),
        ("earthquake-spell", False, "clay-golem", [], None),
    ],
)
def test_a_golem_feels_the_spell_that_its_entry_names(spell, is_reversed, golem, faces, damage):
    hurt = changed(monster(PLAIN, golem, 40), lambda change: change.hurt(10))
    (after,) = used(monster(PLAIN, "bandit"), PLAIN.rule(spell).action(17, reversed=is_reversed), [hurt], faces)
    assert (None if after.health.dead else after.health.damage) == damage


@pytest.mark.parametrize(
    ("gear", "usual"),
    [
        (["*long sword", "*long sword +1"], "Long sword +1"),
        (["*dagger +1", "*long sword"], "Long sword"),
        (["*long sword", "*unidentified long sword +1"], "Long sword"),
        (["long sword +1", "*dagger"], "Dagger"),
    ],
)
def test_the_usual_arms_are_the_best_that_are_known_to_be_in_hand(gear, usual):
    assert creature("fighter", *gear).profile.arms().name == usual


def test_a_potion_of_control_drunk_early_commands_for_the_time_that_is_left():
    scene = scene_of(owner("fighter", "potion of undead control"), "ogre")
    drink = item_action(scene.creatures["ann"])
    ann = scripted([1], lambda chance: powers.use(chance, scene, actor="ann", action=drink)).creatures["ann"]
    ann = pass_time(Rolled(1), ann, 25, Activity.BUSY).creature
    (skeleton,) = used(ann, *acting.actions_of(ann), [monster(PLAIN, "skeleton")])
    assert [(each.id, each.left) for each in skeleton.statuses] == [("commanded", ann.statuses[0].left)]


@pytest.mark.parametrize(
    ("typed", "verb", "told"),
    [
        ("wand of fear", "Use", "Save: Negates. Duration: 1 hour"),
        ("wand of paralysis", "Use", "Save: Negates. Duration: 3d6 turns"),
        ("scroll of hold person", "Read", "Targets: 1d4 people"),
        ("ring of shooting stars", "Use", "Targets: 1d6"),
        ("censer of air elementals", "Use", "1 × air elemental of 12 hit dice, after 1 turn"),
        ("arrow of direction", "Use", "That leaves 6 uses this week"),
        ("medallion of ESP", "Use", "ESP (medallion of ESP)"),
    ],
)
def test_a_sheet_says_what_the_table_needs_to_carry_out_an_item(typed, verb, told):
    assert told in Player(owner("magic-user", f"*{typed}", level=9)).press(verb)


def test_a_helm_of_fiery_brilliance_burns_in_a_blow_from_the_sheet():
    ann = Player(owner("fighter", "*helm of fiery brilliance", "*long sword"))
    assert "7 damage" in ann.press("Long sword", faces=[10, 3, 4])


def test_a_bubble_against_magic_takes_in_friends_and_keeps_in_a_wands_spell():
    scene = Gm(owner("magic-user", "scroll of protection from magic", "wand of sleep"), BRANN).scene
    scene = powers.use(Rolled(1), scene, actor="ann", action=item_action(scene.creatures["ann"], "Scroll"))
    assert "scroll-of-protection-from-magic" in statuses(scene.creatures["brann"])
    with pytest.raises(RulesError, match="protected from magic"):
        used(scene.creatures["ann"], item_action(scene.creatures["ann"]), [monster(PLAIN, "orc")])


def test_the_bonuses_of_what_is_not_identified_are_rolled_and_not_listed():
    ann = Player(owner("fighter", "*unidentified ring of poison resistance", "*unidentified cloak of elvenkind"))
    assert "poison +5" not in ann.text and "Stealth +4" not in ann.text
    save, task = ann.press("Save against poison", faces=[3]), ann.press("Stealth", faces=[3])
    assert "Save: 8," in save and "Ring (unidentified): whatever it adds" in save and "+5" not in save
    assert task.startswith("7 ") and "Cloak (unidentified): whatever it adds" in task and "+4" not in task


def test_a_wand_used_from_a_sheet_tells_its_casters_level():
    for wand, level in (("wand of fireball", 5), ("wand of sleep", 1)):
        assert f"Caster's level: {level}." in Player(owner("magic-user", f"{wand}, 3 charges")).press("Use")


def test_the_gm_is_asked_to_carry_out_only_the_cards_that_were_not():
    told = [Player(owner("fighter", "deck of many things")).press("Use", faces=[face]) for face in (1, 2)]
    assert [("of hearts" in each, "For the GM" in each) for each in told] == [(True, False), (True, True)]


def test_a_libram_says_so_when_it_is_for_another_class():
    assert "another class" in Player(owner("fighter", "magical libram")).press("Use", faces=[26])


def test_a_sword_of_flying_bears_up_only_whoever_holds_it():
    def falls(typed, *faces):
        return changed(creature("fighter", typed, level=9), lambda change: drop(change, 10), faces).health.damage

    assert (falls("*sword of flying"), falls("sword of flying", 3)) == (0, 3)


def test_a_bag_of_holding_in_the_pile_helps_to_carry_it():
    pile = Pile(lots=(Lot(owner("fighter", "bag of holding").gear[0]),))
    assert burden(PLAIN, with_containers(pile, [sheet("fighter")]), 900).after == 12


@pytest.mark.parametrize("typed", ["figurine of the golden lion", "swift weapon"])
def test_each_of_two_things_has_its_own_uses(typed):
    ann = creature("fighter", f"2 {typed}")
    use = item_action(ann)
    assert [acting.uses_left(each, use) for each in (ann, *used(ann, use, [ann]))] == [2, 1]


def test_recharging_is_offered_only_to_those_who_can_use_the_wand():
    ann = Player(owner("fighter", "wand of sleep, 3 charges"), "gear")
    ann.press("Use, sell or drop")
    assert "Recharge" not in ann.text and "does not work for your class" in ann.text


def test_healing_round_after_round_is_told_once():
    ann = changed(creature("fighter", "*ring of regeneration", level=9), lambda change: change.hurt(10))
    told = text_of(pass_time(Rolled(1), ann, 6, Activity.BUSY).events)
    assert (told.count("is healed"), "healed for 6" in told) == (1, True)


def test_like_choices_are_told_apart():
    gm = Gm(owner("fighter", "*unidentified dancing weapon", "*ring of fire resistance"))
    gm.add("ogre")
    gm.tap("Ann")
    assert gm.offers("Long sword (unidentified) try it")
    assert "Magical fire Ordinary flame" in gm.text
    ann = Player(owner("fighter", "*long sword +1, +2 vs dragons"))
    ann.press("Against dragons")
    assert ann.press("Long sword +1, +2", faces=[10, 1]).count("Against this foe +1") == 2


@pytest.mark.parametrize(
    ("gear", "unseen"), [("*sword of seeing", False), ("*robe of eyes", False), ("sword of seeing", True)]
)
def test_true_sight_finds_a_monster_that_is_always_invisible(gear, unseen):
    gm = Gm(owner("magic-user", gear))
    gm.add("invisible stalker")
    gm.tap("Ann")
    assert ("Invisible target" in gm.do("fight_attack", who="ann")) == unseen


@pytest.mark.parametrize(
    ("damage", "told"),
    [
        ("2d6 burning oil", "Ann is unharmed ( Ring of fire resistance )"),
        ("2d6 fire", "Ann is unharmed ( Ring of fire resistance )"),
        ("2d6 magical fire", "Ring of fire resistance +5"),
    ],
)
def test_a_typed_hazard_burns_as_its_words_say(damage, told):
    gm = Gm(owner("fighter", "*ring of fire resistance", level=9)).open("screen", tab="explore")
    box = gm.page.select("#hazard input[type=checkbox]")[1]
    assert told in gm.do("explore_hazard", damage=damage, **{box["name"]: box["value"]})


def test_whoever_swallows_a_spell_is_told_that_they_may_answer():
    *_, told = cast_at(creature("magic-user", "*staff of absorption"), "lightning-bolt", *[1] * 9)
    assert "answer at once with a prepared spell of level 3" in told
