"""Our rulebook, and a club's own rules written in the app."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from tests.support.warbands import faults, gear, reikland, warband
from tests.support.web import tap
from wyrdhouse import odds
from wyrdhouse.warband import offers, prices
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.lists import Rank

OWN = "/c/trial/own-rules/"


def save(visitor, ref, **fields):
    return visitor.send(f"{OWN}entry/{ref}/", "save", **fields)


def add(visitor, like, **fields):
    response = save(visitor, like, **{"as-new": "yes"}, **fields)
    assert response.status_code == 303, response.context["refusal"].message


def test_the_rulebook_shows_just_what_differs_with_rulings_and_credit(start, visitor):
    start("buckner.armour-prices,buckner.starting-gear")
    page = visitor.read("/c/trial/rules/")
    printed = PdfReader(BytesIO(visitor.client.get("/c/trial/rulebook.pdf").content))
    for text in (page, " ".join(printed.pages[0].extract_text().split())):
        assert "Heavy armour: cost 30 (was 50)" in text
        assert "Gold may make up the price" in text
        assert "Richard Buckner III" in text
        assert "Members, not models" not in text
    assert "Starting gear" not in visitor.read("/c/trial/rules/?q=HEAVY+armour")


@pytest.mark.slow
def test_a_form_changes_a_price_even_one_that_a_pack_has_set(start, visitor):
    campaign = start("buckner.armour-prices")
    for cost in (25, 20):
        assert save(visitor, "item.heavy-armour", cost=cost).status_code == 303
        band = reikland(rules=campaign.rules)
        assert prices.chart_price(band, gear("heavy-armour")).value == cost
    visitor.send(OWN, "remove_rule", rule="our-rules.item-heavy-armour")
    assert campaign.rules.get(ITEM, "heavy-armour").cost == 30


def test_a_new_price_from_the_form_reaches_a_lists_own(campaign, visitor):
    save(visitor, "item.duelling-pistol", cost=20)
    captain = reikland(rules=campaign.rules).sheets[0]
    assert prices.price(captain, gear("duelling-pistol"), starting=True).value == 20
    assert not campaign.rules.warnings


@pytest.mark.slow
def test_a_form_changes_a_profile_a_limit_a_table_and_clears_a_field(campaign, visitor):
    save(visitor, "item.pistol", rarity="")
    save(visitor, "warrior.zombie", profile="4 2 0 3 4 1 1 1 5")
    save(visitor, "limit.close-combat-weapons", at_most="3")
    save(visitor, "injury-roll.standard", **{"chart/rows/3-4": "out-of-action"})
    rules = campaign.rules
    assert rules.get(ITEM, "pistol").rarity is None
    assert warband("undead", "zombie", rules=rules).sheets[0].profile.T == 4
    assert not faults(reikland("sword, mace, axe", rules=rules))
    assert odds.attack(odds.warrior("sword", rules), odds.warrior("axe", rules)).stunned == 0


@pytest.mark.slow
def test_forms_add_an_item_with_an_effect_a_hired_sword_and_a_list(campaign, visitor):
    add(visitor, "item", name="War pick", slot="melee", cost="12", counts_as="axe")
    effect = {"title": "Keen", "stat": "to-hit", "operation": "add", "amount": "1"}
    visitor.send(f"{OWN}entry/item.war-pick/", "add_rule", **effect)
    add(visitor, "warrior.pit-fighter", name="Brawler", cost="12")
    add(visitor, "list.reikland", name="Stirland", gold="450")
    rules = campaign.rules
    band = warband("stirland", "reikland-captain: war-pick", "2 reikland-warrior", rules=rules)
    assert (faults(band), band.list.gold) == ("", 450)
    hired = offers.allowed(offers.hirelings(band, Rank.HIRED_SWORD, new=True))
    assert {offer.thing.name: offer.price.value for offer in hired}["Brawler"] == 12
    struck = odds.attack(odds.warrior("war pick", rules), odds.warrior("axe", rules))
    assert struck.standing == pytest.approx(1 - 2 / 3 * 1 / 2)


def test_a_bad_pack_gets_its_line_and_the_campaign_keeps_its_rules(campaign, visitor):
    good = "id: ours\nrules:\n  axes:\n    patch:\n      item.axe: {cost: 1}"
    assert visitor.send(f"{OWN}pack/", "save", name="", text=good).status_code == 303
    bad = good.replace("item.axe", "item.ax")
    refused = visitor.send(f"{OWN}pack/", "save", name="", text=bad)
    assert "ours.yaml:5: unknown id" in refused.text
    assert "item.ax: {cost: 1}" in refused.text
    assert campaign.rules.get(ITEM, "axe").cost == 1


@pytest.mark.slow
def test_a_modifier_and_a_reminder_from_a_phone(campaign, phone):
    phone.goto(f"{OWN}")
    phone.get_by_text("A modifier with a condition").click()
    phone.get_by_label("Name of the rule").fill("Clumsy <b>")
    phone.get_by_label("What it changes").select_option("to-hit")
    phone.get_by_label("Amount").fill("-1")
    phone.get_by_label("Only when").fill("of-hand")
    tap(phone, "Add the rule")
    assert "did you mean off-hand" in phone.locator(".refusal").inner_text()
    phone.get_by_label("Only when").fill("off-hand")
    tap(phone, "Add the rule")
    phone.get_by_label("Name of the rule").fill("Loser buys")
    tap(phone, "Add the rule")
    phone.goto("/c/trial/rules/")
    text = phone.locator("#chapters").inner_text()
    assert "Clumsy <b>" in text
    assert "second weapon: −1 to rolls to hit" in text
    assert text.count("not enforced") == 1


@pytest.mark.slow
def test_an_amount_with_nothing_to_change_is_not_dropped(campaign, visitor):
    refused = visitor.send(OWN, "add_rule", title="Clumsy", operation="add", amount="-1")
    assert "Choose what it changes" in refused.text
    assert len(campaign.store.editions()) == 1


@pytest.mark.slow
def test_enter_in_a_copys_name_leaves_the_original_alone(campaign, phone):
    phone.goto(f"{OWN}entry/warrior.pit-fighter/")
    name = phone.locator("input[name=name]")
    name.fill("Brawler")
    name.press("Enter")
    tap(phone, "Save as a new one")
    names = [campaign.rules.entry(f"warrior.{each}").name for each in ("pit-fighter", "brawler")]
    assert names == ["Pit Fighter", "Brawler"]
