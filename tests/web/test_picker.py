import io

import pytest
from playwright.sync_api import expect

from tests.support.web import tap
from wyrdhouse.app.actors import ORGANISER
from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.app.house_rules.picker import Picker
from wyrdhouse.campaign.archive import Edition
from wyrdhouse.rules import Selection
from wyrdhouse.warband.items import ITEM

OURS = """
id: ours
name: Our rules
rules:
  dear: {title: Dear swords, patch: {item.sword: {cost: 11}}}
  cheap: {title: Cheap swords, optional: true, patch: {item.sword: {cost: 9}}}
  axes: {title: Axes to match, needs: [ours.dear], patch: {item.axe: {cost: 6}}}
"""
CHANGE = "/c/trial/rules/change/"


def pack_file(text):
    file = io.BytesIO(text.encode())
    file.name = "ours.yaml"
    return file


def cost(campaign, item):
    return campaign.rules.get(ITEM, item).cost


@pytest.fixture
def ours(campaign, visitor):
    assert visitor.send(CHANGE, "add_pack", file=pack_file(OURS)).status_code == 303
    return campaign


def test_a_pack_less_one_rule_and_with_a_setting(phone, library):
    phone.goto("/new/")
    phone.get_by_label("Name of the campaign").fill("Ashes")
    phone.get_by_role("checkbox", name="Buckner's errata").check()
    phone.locator("#pack-buckner summary").click()
    phone.get_by_role("checkbox", name="Cheaper armour").uncheck()
    phone.locator("[name^='set:buckner.short-sword']").fill("4")
    tap(phone, "Start the campaign")
    campaign = Campaign(library.open("ashes"), ORGANISER)
    assert "buckner" in campaign.store.edition().selection.rules
    assert (cost(campaign, "short-sword"), cost(campaign, "light-armour")) == (4, 20)


def test_a_clash_is_explained_and_settled(ours, phone):
    phone.goto(CHANGE)
    phone.locator("#pack-ours summary").click()
    phone.get_by_role("checkbox", name="Cheap swords").check()
    tap(phone, "Save the rules")
    expect(phone.get_by_role("group", name="They both set item.sword.cost")).to_be_visible()
    expect(phone.get_by_role("heading", name="1 clash to settle")).to_be_in_viewport()
    assert cost(ours, "sword") == 11
    phone.get_by_role("radio", name="Cheap swords").check()
    tap(phone, "Settle and save")
    assert (cost(ours, "sword"), cost(ours, "axe")) == (9, 5)


def test_a_rule_brings_what_it_needs_and_says_so(ours, visitor):
    onward = visitor.send(CHANGE, "save", rule=["ours.axes"]).url
    assert "other rules need them: Dear swords" in visitor.read(onward)
    assert cost(ours, "sword") == 11


def test_a_club_pack_is_replaced_and_removed(ours, visitor):
    visitor.send(CHANGE, "add_pack", file=pack_file(OURS.replace("11", "12")))
    assert cost(ours, "sword") == 12
    visitor.send(CHANGE, "remove_pack", pack="ours")
    assert ours.store.edition().selection == Selection()


def test_a_bad_pack_or_setting_is_refused_with_its_cause(campaign, visitor):
    refused = visitor.send(CHANGE, "add_pack", file=pack_file(OURS.replace("item.axe", "item.ax")))
    assert "ours.yaml:7:" in refused.text
    fields = {"rule": "buckner.short-sword", "set:buckner.short-sword:price": "a lot"}
    refused = visitor.send(CHANGE, "save", **fields)
    assert refused.status_code == 422
    assert 'value="a lot"' in refused.text
    assert len(campaign.store.editions()) == 1


def test_saving_what_is_shown_changes_no_rule(start):
    campaign = start("buckner,madness,sewers,-buckner.short-sword")
    picker = Picker(campaign.store.edition().selection)
    before = set(campaign.rules.rules)
    campaign.change_rules(picker.pick(picker.in_play(), {}))
    assert set(campaign.rules.rules) == before


def test_rules_that_an_upgrade_broke_can_be_mended(campaign, visitor):
    broken = Selection(rules=("buckner.short-sword", "buckner.gone"))
    campaign.store.save_edition(Edition(number=2, at="", by="", selection=broken))
    assert "buckner.gone" in visitor.client.get("/c/trial/").text
    assert 'value="buckner.short-sword" type="checkbox" checked' in visitor.read(CHANGE)
    visitor.send(CHANGE, "save", rule="buckner.short-sword")
    assert cost(campaign, "short-sword") == 3
