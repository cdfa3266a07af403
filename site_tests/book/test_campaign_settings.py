from pathlib import Path

import pytest

from rules.engine import RulesError, campaign_file, campaign_link, campaign_toml
from rules.saves.campaign import CAMPAIGN, IN_USE
from site_tests.playing import Device

FIXTURES = Path(__file__).parent.parent / "fixtures"


def test_a_link_and_a_file_each_give_back_every_setting_and_an_awkward_name(campaign):
    defaults = {id: setting.default for id, setting in campaign.book.settings.items()}
    full = campaign.changed(defaults, preset="pulp", name='Tom\'s "Dûst" & <b>\\ #1?')
    link = f"https://book.example/table/new/?{campaign_link.query(full)}#top"
    assert campaign_link.pasted(link, campaign).written() == full.written()
    assert campaign_file.read(campaign_toml.write(full), campaign.book).written() == full.written()


@pytest.mark.parametrize(("link", "cause"), [("preset=pulp&Preset=western", "twice"), ("hello", "no campaign")])
def test_a_bad_link_names_its_fault(campaign, link, cause):
    with pytest.raises(RulesError, match=cause):
        campaign_link.pasted(link, campaign)


def test_a_preset_leaves_a_choice_alone_and_each_value_names_its_layer():
    gm = Device(choices={"heat.on": True}).open("settings")
    gm.do("preset", preset="pulp")
    layers = [gm.page.find(id=f"setting-{id}.on").select_one(".layer").text for id in ("heat", "monk", "cleric")]
    assert layers == ["Your choice", "Pulp preset", "Default"]
    assert gm.store.get(IN_USE).query == "preset=pulp&heat.on=on"


def test_switches_say_what_they_need_exclude_and_clash_with():
    gm = Device().open("settings")
    assert "Thief and scout are both on" in gm.text
    assert "Excludes" in gm.page.find(id="setting-pulp-hit-points.on").text
    assert "No effect" in Device(preset="original").open("settings", rule="sailor").page.find(id="rule-sailor").text
    gm = Device(preset="pulp", choices={"fighter.on": False, "thief.on": False, "cleric.on": False}).open("settings")
    assert "No class is on" in gm.do("set", id="magic-user.on", value="off")


def test_a_kept_campaign_with_an_unknown_setting_opens_whole_is_flagged_and_can_be_played_without_it():
    assert IN_USE.read((FIXTURES / "campaign-in-use-format-1.json").read_text()).query.endswith("preset=pulp")
    record = CAMPAIGN.read((FIXTURES / "campaign-format-1.json").read_text())
    gm = Device()
    gm.keep(CAMPAIGN, record)
    assert "no setting “gone.setting”" in gm.open("settings").text
    assert "Left out" in gm.do("mend", id=record.id)
    assert gm.store.get(IN_USE).query == "campaign.name=Dust&preset=pulp&backgrounds.bonus=2&heat.on=on&heat.light=1d8"
    assert gm.store.get(CAMPAIGN, record.id) == record


def test_differences_are_listed_from_the_default_book_or_from_a_pasted_link():
    player = Device(preset="pulp", choices={"backgrounds.bonus": 2}).open("differences")
    assert "Bonus of a profession 2 4" in player.text and "Not played here" in player.text
    player.do("compare", link="https://book.example/?preset=pulp&amp;backgrounds.bonus=6")
    assert "Bonus of a profession 2 6" in player.text and "Not played here" not in player.text
