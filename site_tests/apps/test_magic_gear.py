"""Magic items at work, on the sheet and in a fight."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest

from rules.book import BOOK
from rules.book.abilities import Ability
from rules.book.bearer import Nature
from rules.book.equipment.coins import Purse
from rules.book.equipment.enchantment import Enchantment
from rules.book.reference.items import MagicItem
from rules.book.wounds.health import Health
from rules.engine import Campaign, RulesError
from rules.engine.chance import Rolled
from rules.play import acting
from rules.play.character.attacks import attacks
from rules.play.character.items import read_belonging
from rules.play.character.items.typed import charged, fresh
from rules.play.character.sheet import Sheet
from rules.play.creature import Creature
from rules.play.fight import deadliness, powers, tactics
from rules.play.passing import Activity, pass_time
from rules.records.character import Belonging, Prepared
from rules.saves import CHARACTER
from rules.ui.views.sheet import stat_block
from site_tests import specimens
from site_tests.apps.test_sheet import TABS, Player
from site_tests.fighting import Gm, hero
from site_tests.table import Table

PLAIN = Campaign(BOOK)


def owner(class_id, *typed, **facts):
    """Ann, with these things. One that starts with a star is worn or in hand."""
    gear = (replace(read_belonging(PLAIN, each.lstrip("*")), ready=each.startswith("*")) for each in typed)
    return replace(hero("Ann", class_id, **facts), gear=tuple(gear))


def sheet(class_id, *typed, **facts):
    return Sheet(owner(class_id, *typed, **facts), PLAIN)


def creature(class_id, *typed, **facts):
    return Creature.of_character(PLAIN, owner(class_id, *typed, **facts))


def fight(character, foes="ogre"):
    gm = Gm(character)
    gm.add(foes, hit_points="40")
    gm.tap("Ann")
    return gm


def harm(gm):
    return gm.scene.of(gm.scene.fight.participants[-1]).health.damage


def test_a_plus_goes_to_hit_and_damage_and_each_dagger_is_its_own_arms():
    ann = owner("fighter", "dagger", "unidentified dagger +1", "unidentified dagger +3")
    stabs = [each for each in attacks(Sheet(ann, PLAIN)) if each.swing.melee_weapon]
    assert [(each.to_hit.total, each.damage.total, each.make) for each in stabs] == [
        (0, 0, "plain"),
        (1, 1, "magic"),
        (3, 3, "magic"),
    ]
    assert stabs[1].damage.lines[0][:3] == ("Dagger (unidentified)", 1, "magic-items")
    arms = Creature.of_character(PLAIN, ann).profile.all_arms
    assert [each.summary for each in arms if each.name.startswith("Dagger") and not each.missile] == [
        "1d4",
        "1d4+1",
        "1d4+3",
    ]


def test_armour_a_shield_a_ring_and_a_cloak_add_up_and_two_of_a_kind_do_not():
    worn = ["*chain mail +2", "*shield +1", "*ring of protection +1", "*cloak of protection +2"]
    ann = creature("cleric", *worn, "*ring of protection +2", "ring of protection +3")
    assert ann.profile.armour() == 4 + 2 + 1 + 1 + 2 + 2
    assert [(line.amount, line.rule) for line in ann.save_modifiers() if line.amount] == [
        (2, "cloak-of-protection"),
        (2, "ring-of-protection"),
    ]
    assert sheet("fighter", "*shield +3", "*two-handed sword").armour_class.total == 0


def test_an_item_does_nothing_for_a_class_that_it_does_not_name():
    ann = sheet("fighter", "*cloak of protection", "wand of cold")
    assert ann.armour_class.total == 0 and "does not work for your class" in ann.hindrances[0].text
    assert acting.actions_of(Creature.of_character(PLAIN, ann.character)) == []


def test_a_third_ring_is_refused_and_counts_for_nothing_in_a_file():
    rings = ["*ring of fire resistance", "*ring of poison resistance", "ring of protection"]
    ann = Player(owner("fighter", *rings), "gear")
    with pytest.raises(RulesError, match="only 2 magic rings"):
        ann.press("Wear Ring of protection")
    ann.press("Remove Ring of fire")
    ann.press("Wear Ring of protection")
    assert Sheet(ann.character, PLAIN).every_save.total == 1
    assert sheet("fighter", *rings[:2], "*ring of protection").every_save.total == 0


def test_the_sheet_and_the_fight_agree_on_a_flaming_sword_and_a_ring():
    ann = Player(owner("fighter"), "gear")
    for typed in ("Flaming sword +2", "ring of protection +1", "dagger"):
        ann.press("Add for free", name=typed)
    ann.press("Wield Flaming")
    ann.press("Wear Ring")
    ann.open("sheet", id="ann", tab="play", ac="5")
    assert (ann.figure("Flaming long sword +2 to hit"), ann.figure("Armour class")) == ("+2", "8 [11]")
    assert "1d8+2 + 1d6" in ann.page.select_one(".paper-attacks").text
    assert ann.press("Flaming", faces=[11]).startswith("Miss")
    assert ann.press("Flaming", faces=[12, 5, 4]).startswith("Hit for 11")
    assert ann.press("Dagger", faces=[14, 3]).startswith("Hit for 3")
    gm = fight(ann.character)
    assert (gm.scene.armour(gm.who("Ann")), gm.scene.armour(gm.who("Ogre"))) == (1, 4)
    gm.do("fight_attack", who="ann", faces=[12, 5, 4])
    assert harm(gm) == 11


def test_a_worn_thing_works_as_time_passes_and_on_the_move():
    hurt = {"level": 5, "health": Health(damage=9)}
    for ring, damage in (("*ring of regeneration", 4), ("ring of regeneration", 9)):
        assert (
            pass_time(Rolled(1), creature("fighter", ring, **hurt), 5, Activity.BUSY).creature.health.damage == damage
        )
    assert sheet("fighter", "*boots of speed").move == 2 * sheet("fighter", "boots of speed").move
    assert sheet("thief", "*gauntlets of dexterity").scores[Ability.DEX] == 12


def test_a_bane_counts_only_against_its_foe():
    sword = Belonging("long-sword", ready=True, plus=1, magic=Enchantment("slaying-weapon", foe=Nature.UNDEAD.value))
    ann = replace(owner("fighter"), gear=(sword,))
    for foe, face, damage in (("wight", 10, 2 + 4), ("ogre", 13, 2 + 1)):
        gm = fight(ann, foe)
        gm.do("fight_attack", who="ann", faces=[face, 2])
        assert harm(gm) == damage
    player = Player(ann).open("sheet", id="ann", ac="5")
    player.press("Against the undead +3")
    assert player.press("Slaying", faces=[10, 2]).startswith("Hit for 6")


def test_magic_arrows_are_shot_on_purpose_and_the_last_one_still_lands():
    ann = owner("fighter", "*light crossbow", "bolts", "1 bolt +2", "long sword")
    assert [each.make for each in attacks(Sheet(ann, PLAIN))][:2] == ["plain", "magic"]
    gm = fight(ann, "gargoyle")
    gm.do("fight_arms", who="ann", arms=gm.scene.creatures["ann"].profile.all_arms[1].key)
    gm.do("fight_attack", who="ann", faces=[18, 3])
    assert harm(gm) == 3 + 1 + 2 and [each.count for each in gm.saved("Ann").gear] == [1, 1, 0, 1]
    with pytest.raises(RulesError, match="no shots left"):
        Player(gm.saved("Ann")).press("Light crossbow with")


def test_a_wand_spends_charges_whatever_befalls_its_user_and_an_empty_one_says_so():
    ann = specimens.under(creature("magic-user", "wand of cold 1 charge"), "interrupted", "silenced")
    (cone,) = acting.actions_of(ann)
    ogre, ann = specimens.used(ann, cone, [specimens.monster(PLAIN, "ogre", 40), ann], [3] * 6 + [1, 20])
    assert ogre.health.damage == 18 and acting.actions_of(ann) == []
    with pytest.raises(RulesError, match="Wand of cold has no charges left"):
        acting.perform(Rolled(1), ann, cone, [])
    assert "Wand of cold, no charges left" in Player(ann.character, "gear").text


def test_one_wand_of_a_stack_is_used_and_a_second_tap_does_nothing():
    ann = Player(owner("magic-user", "2 wands of cold"))
    sent = json.loads(ann.page.select_one("button[data-do=item_use]")["data-with"])
    assert ann.do("item_use", faces=[2] * 6, **sent).startswith("Wand of cold 12 damage, or 6 with a save")
    assert [(each.count, each.magic.charges) for each in ann.character.gear] == [(1, 24), (1, 25)]
    with pytest.raises(RulesError, match="has just changed"):
        ann.do("item_use", **sent)


def test_a_staff_heals_a_friend_on_the_party_tab_and_on_the_trek():
    table = Table(owner("cleric", "staff of healing"), hero("Bo", "fighter", health=Health(20, constitution_lost=8)))
    for app, lost, charges in (("party", 5, 199), ("trek", 2, 198)):
        uses = (json.loads(each["data-with"]) for each in table.at(app).page.select("button[data-do=creature_use]"))
        table.do("creature_use", faces=[2], **next(each for each in uses if each["key"].startswith("item/")))
        assert (table.saved("Bo").health.constitution_lost, table.saved("Ann").gear[0].magic.charges) == (lost, charges)


def test_a_daily_use_is_spent_until_dawn():
    ann = creature("fighter", "*ring of human control")
    (charm,) = acting.actions_of(ann)
    ann = acting.begin(Rolled(1), ann, charm, []).actor.creature
    assert acting.actions_of(ann) == [] and acting.actions_of(ann.with_used()) == [charm]
    assert acting.actions_of(creature("fighter", "ring of human control")) == []


def test_a_scroll_loses_each_spell_and_only_a_class_with_the_spell_reads_it():
    scroll = "scroll of fireball, cure light wounds"
    assert [each.name for each in acting.actions_of(creature("cleric", scroll))] == ["Cure Light Wounds (scroll)"]
    assert acting.actions_of(creature("fighter", scroll)) == acting.actions_of(creature("thief", scroll)) == []
    ann = Player(owner("magic-user", scroll, "scroll of sleep"), "gear")
    assert "15 damage" in ann.press("Read Fireball", faces=[3] * 5)
    ann.press("Read Sleep")
    assert [each.magic.spells for each in ann.character.gear] == [("cure-light-wounds",)]


def test_a_wound_spoils_a_scroll():
    ann = specimens.under(creature("magic-user", "scroll of fireball"), "interrupted")
    ogre, ann = specimens.used(ann, acting.actions_of(ann)[0], [specimens.monster(PLAIN, "ogre"), ann])
    assert (ogre.health.damage, ann.character.gear) == (0, ())


@pytest.mark.parametrize(
    ("faces", "told"), [([12, 1, 1, 1], "3 damage"), ([11, 20], "It fizzles"), ([11, 1], "Say how it backfires")]
)
def test_a_thief_reads_by_the_thiefs_rule(faces, told):
    ann = Player(owner("thief", "scroll of fireball", level=8, scores={"int": 12}))
    assert told in ann.press("Read Fireball", faces=faces) and ann.character.gear == ()


def test_a_save_against_a_scroll_is_still_due_when_the_scroll_is_gone():
    gm = Gm(owner("magic-user", "unidentified scroll of fireball"), hero("Bo", "fighter", level=9))
    gm.add("ogre")
    gm.tap("Ann")
    assert "casts Fireball (scroll)" in gm.press("Scroll (unidentified)", *[2] * 5, targets="bo")
    assert gm.saved("Ann").gear == () and "Bo must save against Fireball" in gm.text


def test_a_cursed_sword_takes_hold_at_its_first_blow_until_remove_curse():
    ann = Player(
        owner("cleric", "*mace", "*shield", "unidentified cursed sword -1", prepared=(Prepared("remove-curse"),))
    )
    ann.press("Long sword (unidentified)", faces=[10, 4])
    assert [each.name for each in attacks(Sheet(ann.character, PLAIN))] == ["Long sword (unidentified)", "Punch"]
    ann.open("sheet", id="ann", tab="gear").press("Use, sell or drop Long sword")
    ann.press("Add for free", item="two-handed-sword")
    for button in ("Pack Long sword", "Drop Long sword", "Sell Long sword", "Wield Two-handed"):
        with pytest.raises(RulesError, match="is cursed"):
            ann.press(button, price=1)
    assert "can put down Long sword (unidentified)" in ann.do("cast", spell="remove-curse", on_me=True)
    ann.press("Pack Long sword")
    assert [each.item for each in ann.character.gear if each.ready] == ["shield"]


def test_a_curse_takes_hold_in_a_fight_and_the_gms_word_lifts_it():
    gm = fight(owner("fighter", "cursed sword -1"))
    gm.do("fight_attack", who="ann", faces=[2])
    ann = Player(gm.saved("Ann"), "gear")
    assert ann.character.gear[0].ready
    ann.press("Use, sell or drop")
    ann.press("Lift the curse")
    ann.press("Drop")
    assert ann.character.gear == ()


def test_nothing_that_a_player_sees_names_what_is_not_identified():
    things = ("*flaming sword", "*ring of protection", "*ring of fire resistance", "wand of cold", "potion of poison")
    ann = Player(owner("magic-user", *(f"{each} unidentified" for each in things)))
    seen = [ann.open("sheet", id="ann", tab=tab).page for tab in TABS]
    for tab in ("play", "gear"):
        for opener in ann.open("sheet", id="ann", tab=tab).page.select("button[aria-expanded]"):
            if (key := json.loads(opener["data-with"])["key"]) != "magic-items":
                seen.append(ann.open("sheet", id="ann", tab=tab, open=key).page)
    gm = fight(ann.character)
    told = gm.do("fight_attack", who="ann", faces=[18, 1, 1])
    seen += [gm.page, gm.open("screen", tab="log").page, gm.open("screen", tab="party", who="ann").page]
    for whole_list in (each for page in seen for each in page.select("#shop-item, select[name=status]")):
        whole_list.decompose()
    links = [each["href"] for page in seen for each in page.select("a[href]")]
    labels = [each["aria-label"] for page in seen for each in page.select("[aria-label]")]
    text = " ".join([told, *links, *labels, *(each.get_text(" ") for each in seen)]).lower().replace("-", " ")
    secrets = ("flaming", "of protection", "fire resistance", "of cold", "of poison", "25 left", "charges")
    assert [each for each in secrets if each in text] == []
    assert harm(gm) == 3 and Sheet(ann.character, PLAIN).armour_class.total == 1


def test_a_weapon_that_is_not_identified_is_listed_as_a_plain_one_and_rolled_as_it_is():
    things = ("cursed mace -2", "flaming sword +1", "dagger +1, +2 vs undead")
    ann = Player(owner("fighter", *(f"unidentified {each}" for each in things)))
    plain = Player(owner("fighter", "mace", "sword", "dagger"))
    for part in (".paper-attacks", ".sheet-columns section"):
        seen, usual = (each.page.select_one(part).text for each in (ann, plain))
        assert seen.replace(" (unidentified)", "") == usual
    assert "Long sword (unidentified) (+0 to hit, 1d8);" in " ".join(stat_block(Sheet(ann.character, PLAIN)))
    assert ann.press("Long sword", faces=[10, 5, 4]).startswith("11 to hit Long sword (unidentified): 10 damage")


@pytest.mark.parametrize("class_id", ["fighter", "cleric", "magic-user"])
@pytest.mark.parametrize("tab", ["play", "gear"])
def test_scrolls_that_are_not_identified_look_alike_and_so_do_wands(class_id, tab):
    scrolls = ("cursed scroll", "scroll of fireball", "scroll of sleep and web", "scroll of cure light wounds")
    for alike in (scrolls, ("wand of cold", "wand of magic detection 5 charges")):
        assert len({Player(owner(class_id, f"unidentified {each}"), tab).text for each in alike}) == 1


def test_a_scroll_that_its_owner_cannot_read_is_kept_and_stays_unknown():
    ann = Player(before := owner("fighter", "unidentified scroll of fireball"))
    assert ann.press("Read Scroll").startswith("Nothing happens") and ann.character.gear == before.gear


def test_no_other_weapon_is_wielded_beside_a_cursed_one():
    ann = Player(owner("fighter", "*shield +1", "*cursed long sword -1", "dagger"), "gear")
    with pytest.raises(RulesError, match="Long sword −1 is cursed, and you can wield no other weapon"):
        ann.press("Wield Dagger")
    assert ann.figure("Armour class") == "7 [12]" and Sheet(ann.character, PLAIN).stances_open == []


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("long sword -1", "type “cursed” too"),
        ("sword +1, +3 vs reptiles", "cannot tell which creatures are “reptiles”"),
        ("bracers AC 5", "plain gear with no effect. Nearest: Lesser bracers of defence; Bracers of defence"),
        ("bag of holdng", "Nearest: Bag of holding"),
        ("elvish cloak", "Nearest: Cloak of elvenkind"),
        ("bag of flour", ""),
        ("cursed long sword -1", ""),
        ("unidentified long sword -1", ""),
    ],
)
def test_the_answer_says_when_a_thing_does_less_than_its_name_suggests(typed, advice):
    said = Player(owner("fighter"), "gear").press("Add for free", name=typed).partition("0 gp")[2]
    assert advice in said and bool(said) == bool(advice)


def test_a_potion_of_the_short_list_is_on_the_magic_shelf_and_the_play_tab():
    ann = Player(owner("fighter", health=Health(20, constitution_lost=8)), "gear")
    ann.press("Choose a magic item")
    assert ann.page.select_one("#magic-item [value=potion-of-healing]")
    ann.press("Add the magic item", magic="potion-of-healing")
    assert ann.character.gear == (Belonging("potion-of-healing"),)
    assert "Magic items Potion of healing 1 left Drink" in ann.open("sheet", id="ann", tab="play").text
    assert "CON 5 of" in ann.press("Drink", faces=[2]) and ann.character.gear == ()


def test_the_attack_button_has_all_of_the_damage_in_one_sum():
    for weapon, damage in (("staff of striking", "1d6 + 1d6,"), ("hammer +2", "1d4+3,")):
        assert damage in fight(owner("cleric", f"*{weapon}")).page.select_one("[data-do=fight_attack]").text
    assert Player(owner("cleric", "hammer +2")).figure("War hammer +2 damage") == "1d4+3"


def test_what_has_a_worth_shows_it_in_the_pack_and_on_paper():
    for tab in ("gear", "paper"):
        assert "Pearls ×3, worth 100 gp each" in Player(owner("fighter", "3 pearls 100 gp each"), tab).text


def test_a_golem_that_saves_against_a_fireball_is_not_said_to_take_damage():
    told = fight(owner("magic-user", "scroll of fireball"), "flesh golem").press("Fireball", *[3] * 5, 20)
    assert "makes the save" in told and "is unharmed" in told and "takes" not in told


def test_a_modifier_that_fatigue_has_lowered_says_so():
    ann = Player(owner("fighter", health=Health(fatigue=1)))
    assert "Fatigue makes its modifier a step lower" in ann.open("sheet", id="ann", open="score/dex").text
    assert "Dexterity, with Fatigue −1" in ann.open("sheet", id="ann", open="armour-class").text


def test_a_thing_is_identified_by_use_by_skill_or_by_the_gms_word():
    things = ("2 potions of flight", "potion of mist", "dagger +1")
    ann = Player(owner("fighter", *(f"{each} unidentified" for each in things), professions=("alchemist",)), "gear")
    assert "Potion of flight" in ann.press("Drink Potion (unidentified)")
    ann.press("Use, sell or drop Potion (unidentified)")
    assert ann.press("Roll to identify", faces=[2]).startswith("You cannot tell")
    assert ann.press("Roll to identify", faces=[19]).startswith("Identified: Potion of mist")
    ann.press("Use, sell or drop Dagger")
    assert "Roll to identify" not in ann.text and "Identified: Dagger +1" in ann.press("Identify")
    assert ann.character.gear == owner("fighter", "potion of flight", "potion of mist", "dagger +1").gear


def test_a_cure_that_is_not_identified_is_wasted_on_the_unhurt():
    ann = Player(owner("fighter", "unidentified potion of healing"), "gear")
    assert "Potion of healing" in ann.press("Drink") and ann.character.gear == ()


def test_any_item_takes_a_name_a_weight_a_price_and_a_plus():
    ann = Player(owner("fighter", "Morning star", "3 pelts 0.5 lb each", "1 gem 0.5 lb"), "gear")
    ann.press("Use, sell or drop Morning")
    ann.press("Save the item", name="Morning star +1", weight="12 lb", worth="40 gp 5 sp", arms="mace", plus=0)
    assert ann.character.gear[0] == Belonging("mace", name="Morning star", plus=1, weight=12, price=Purse(40, 5))
    assert Sheet(ann.character, PLAIN).load.total == 10 + 12 + 2
    offer = ann.page.select_one("#parting")
    assert (offer.select_one("[name=price]")["value"], offer.select_one("[selected]").text) == ("405", "sp")
    for fields, cause in (({"weight": "heavy"}, "Weight"), ({"name": "Star +2", "plus": 3}, "name gives another")):
        with pytest.raises(RulesError, match=cause):
            ann.press("Save the item", **fields)


def test_a_bundle_that_is_given_a_plus_is_counted_by_the_shot():
    ann = Player(owner("fighter", "arrows"), "gear")
    ann.press("Use, sell or drop Arrows")
    assert ann.press("Save the item", plus=1).startswith("Arrows +1 ×20")


def test_an_item_of_the_book_is_chosen_and_given_its_spells():
    ann = Player(owner("magic-user"), "gear")
    ann.press("Choose a magic item")
    assert "Say which spells" in ann.press("Add the magic item", magic="spell-wand")
    ann.press("Save the item", spells="magic missile", charges="3")
    assert ann.character.gear == owner("magic-user", "wand of magic missiles 3 charges").gear
    with pytest.raises(RulesError, match="no listed price"):
        ann.press("Buy", item="dagger", name="Dagger +1")


def test_the_estimate_spends_no_item_but_a_known_cure_and_says_so():
    ann = owner("magic-user", "*dagger", "wand of cold", "scroll of sleep", "unidentified potion of healing")
    scene = fight(ann).scene
    assert tactics.left_out(scene) == ["Ann: Wand of cold", "Ann: Sleep (scroll)", "Ann: Potion (unidentified)"]
    assert deadliness.fight_out(Rolled(1), scene).scene.creatures["ann"].character.gear == ann.gear


@pytest.mark.parametrize("rule", PLAIN.all(MagicItem), ids=lambda rule: rule.id)
def test_every_item_can_be_owned_used_and_fought_with(rule):
    thing = charged(PLAIN, fresh(rule, *["fireball"] * rule.holds_spells), Rolled(1))
    ann = replace(owner(next(iter(rule.users), "magic-user"), level=5), gear=(replace(thing, ready=True),))
    assert CHARACTER.read(CHARACTER.text(ann)) == ann
    scene = fight(ann, "2 bandits").scene
    for used in (each for each in acting.actions_of(scene.creatures["ann"]) if not each.heals):
        assert acting.find_action(creature(ann.class_id), used.key).name == used.name
        after = powers.use(Rolled(1), scene, actor="ann", action=used, ids=[scene.fight.participants[-1].id])
        left = acting.uses_left(scene.creatures["ann"], used)
        assert left is None or acting.uses_left(after.creatures["ann"], used) == left - 1
    assert deadliness.fight_out(Rolled(1), scene).rounds


def test_a_sheet_with_no_entry_among_its_gear_leaves_the_shelf_unread():
    script = """
import sys
from site_tests.apps.test_sheet import Player
from site_tests.heroes import BRANN
player = Player(BRANN, "gear")
player.press("Add for free", name="Dagger +1")
player.press("Use, sell or drop Dagger")
player.open("sheet", id="brann", tab="play")
print([name for name in sys.modules if name.endswith(("items.wands", "spells.cleric_3"))])
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"


def test_a_sheet_keeps_the_plus_of_what_is_not_identified_out_of_its_working_and_sums():
    ann = Player(owner("fighter", *(f"*unidentified {each} +7" for each in ("keen weapon", "ring of protection"))))
    attack = ann.press("Long sword", faces=[10, 4])
    assert attack.startswith("17 to hit Long sword (unidentified): 12 damage") and "whatever it adds" in attack
    assert ann.reply["line"].endswith("(1d20: 10; 1d8: 4)")
    save = ann.press("Saving throw", faces=[3])
    assert "Save: 10," in save
    ann.do("open", key="armour-class")
    assert "Ring (unidentified): whatever it adds" in ann.text and "+7" not in attack + save + ann.text


@pytest.mark.parametrize("typed", ["Sting, short sword +1", "Sting (short sword +1)", "short sword +1, Sting"])
def test_a_weapon_typed_on_a_sheet_may_have_a_name(typed):
    ann = Player(owner("fighter"), "gear")
    ann.do("add", name=typed)
    assert ann.character.gear == (Belonging("short-sword", name="Sting", plus=1),)
