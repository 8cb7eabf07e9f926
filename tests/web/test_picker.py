import io
from datetime import timedelta

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.web import tap
from wyrdhouse.app.actors import ORGANISER
from wyrdhouse.app.campaigns import Campaign, today
from wyrdhouse.app.house_rules.clash_choices import ClashChoice, losers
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


@pytest.mark.slow
def test_a_pack_less_one_rule_and_with_a_setting(phone, repository):
    phone.goto("/new/")
    phone.get_by_label("Name of the campaign").fill("Ashes")
    phone.get_by_role("checkbox", name="Buckner's errata").check()
    phone.locator("#pack-buckner summary").click()
    phone.get_by_role("checkbox", name="Cheaper armour").uncheck()
    phone.locator("[name^='set:buckner.short-sword']").fill("4")
    tap(phone, "Start the campaign")
    campaign = Campaign(repository.open("ashes"), ORGANISER)
    assert "buckner" in campaign.store.edition().selection.rules
    assert (cost(campaign, "short-sword"), cost(campaign, "light-armour")) == (4, 20)


def test_a_rule_of_the_gallery_is_found_by_its_topic_and_set(phone, repository):
    phone.goto("/new/")
    phone.get_by_label("Name of the campaign").fill("Ashes")
    expect(phone.get_by_role("checkbox", name="Popular house rules")).to_have_count(0)
    phone.locator("#pack-common > summary").click()
    topic = phone.locator("#pack-common .topic > summary", has_text="Warbands")
    topic.click()
    phone.get_by_role("checkbox", name="More or less starting gold").check()
    phone.locator("[name^='set:common.starting-gold']").select_option("750")
    expect(topic).to_contain_text("1 on")
    tap(phone, "Start the campaign")
    campaign = Campaign(repository.open("ashes"), ORGANISER)
    assert campaign.store.edition().selection.rules == ("common.starting-gold",)
    assert campaign.rules.entry("list.reikland").gold == 750


@pytest.mark.slow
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


@pytest.mark.slow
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


@pytest.mark.slow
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


def house_rules(campaign):
    rules = campaign.latest_rules
    return set(filter(rules.house_rule, rules.rules))


@pytest.mark.slow
def test_answers_that_contradict_each_other_are_asked_again(campaign, phone):
    def answer(pair, loser):
        phone.locator(f"[name='beaten:{pair}'][value='{loser}']").check()

    phone.goto(CHANGE)
    phone.get_by_role("checkbox", name="Buckner's errata").check()
    phone.get_by_role("checkbox", name="Streamlined").first.check()
    tap(phone, "Save the rules")
    phone.get_by_role("button", name="Always Buckner").click()
    answer("buckner.parry:streamlined.parry", "buckner.parry")
    tap(phone, "Settle and save")
    expect(phone.get_by_role("alert")).to_contain_text(
        "You keep “Parry is speed” over “Parry any hit”, but it goes off if you keep “Hook hands”."
    )
    expect(phone.get_by_text("Contradicts another answer")).to_have_count(2)
    assert not house_rules(campaign)

    answer("buckner.hook-hand:streamlined.parry", "buckner.hook-hand")
    tap(phone, "Settle and save")
    assert {"streamlined.parry", "buckner.spear"} <= house_rules(campaign)
    assert not {"buckner.parry", "buckner.hook-hand"} & house_rules(campaign)
    expect(phone.get_by_text("lost a clash")).to_contain_text("Parry any hit")


def test_a_rule_does_not_go_off_for_one_that_is_itself_beaten(campaign, visitor):
    answers = {
        "beaten:buckner.hand-weapon:streamlined.shield": "buckner.hand-weapon",
        "beaten:buckner.hand-weapon:streamlined.axe": "streamlined.axe",
    }
    ticked = ["buckner.hand-weapon", "streamlined.shield", "streamlined.axe"]
    assert "contradict" in visitor.send(CHANGE, "save", rule=ticked, **answers).text
    visitor.send(CHANGE, "save", rule=ticked[1:], **answers)
    assert house_rules(campaign) == {"streamlined.shield", "streamlined.axe"}


def test_one_of_three_rivals_may_beat_both_the_others():
    catalogue = Picker(Selection()).catalogue
    a, b, c = ticked = ["buckner.parry", "buckner.spear", "buckner.frenzy"]
    assert losers(catalogue, ticked, [ClashChoice(a, b), ClashChoice(a, c), ClashChoice(b, c)]) == {
        b,
        c,
    }


@pytest.mark.slow
@pytest.mark.parametrize("chosen", [[], ["core.sawbones"]])
def test_unticking_a_pack_takes_off_what_only_it_needed(campaign, visitor, phone, chosen):
    visitor.send(CHANGE, "save", rule=chosen)
    for ticked in (True, False):
        phone.goto(CHANGE)
        phone.get_by_role("checkbox", name="Buckner's errata").set_checked(ticked)
        note = phone.get_by_text("On, because “Chest surgery” needs it.")
        expect(note).to_have_count(int(ticked and not chosen))
        tap(phone, "Save the rules")
        assert ("core.sawbones" in house_rules(campaign)) == bool(ticked or chosen)
    assert house_rules(campaign) == set(chosen)


def test_a_rule_that_outlasts_the_one_that_needed_it_is_named(start, visitor):
    start("core.sawbones,buckner")
    onward = visitor.send(CHANGE, "save", rule="core.sawbones").url
    assert "no rule needs them now: The Sawbones" in visitor.read(onward)


def test_our_own_rules_say_which_are_on(ours, visitor, phone):
    def standing(title):
        return phone.get_by_role("listitem").filter(has_text=title).locator(".tag")

    phone.goto("/c/trial/own-rules/")
    expect(standing("Dear swords")).to_have_text("In force")
    expect(standing("Cheap swords")).to_have_text("Off")
    visitor.send(CHANGE, "save", rule="ours.cheap", starts="2999-05-17")
    phone.reload()
    expect(standing("Dear swords")).to_have_text("Off from 17 May 2999")
    expect(standing("Cheap swords")).to_have_text("From 17 May 2999")


@pytest.mark.slow
def test_rules_for_a_later_day_are_read_and_printed_as_such(start, visitor):
    def printed(address):
        (page,) = PdfReader(io.BytesIO(visitor.client.get(address).getvalue())).pages
        return page.extract_text()

    start("buckner.spear")
    day = today() + timedelta(days=7)
    named = f"{day.day} {day:%B %Y}"
    page = visitor.read(visitor.send(CHANGE, "save", rule="buckner.lantern", starts=day).url)
    assert f"This holds from {named}." in page
    assert ("Lanterns" in page, "Spears" in page) == (True, False)
    assert 'href="/c/trial/rulebook.pdf?coming"' in page
    searched = visitor.read("/c/trial/rules/?coming=&q=sword")
    assert ('name="coming"' in searched, "look-up/item.sword" in searched) == (True, False)
    now, later = printed("/c/trial/rulebook.pdf"), printed("/c/trial/rulebook.pdf?coming")
    assert ("Spears" in now, "Lanterns" in now, f"replace these on {named}" in now) == (1, 0, 1)
    assert ("Spears" in later, "Lanterns" in later, f"force on {named}" in later) == (0, 1, 1)


def test_rules_compile_outside_the_write_and_never_undo_a_change_made_meanwhile(
    campaign, visitor, monkeypatch
):
    from django.db import connection

    from wyrdhouse.web.picker import pages

    def meanwhile(selection):
        assert not connection.in_atomic_block
        campaign.change_rules(Selection(rules=("buckner.spear",)))

    monkeypatch.setattr(pages, "load_ruleset", meanwhile)
    assert "just changed the rules" in visitor.send(CHANGE, "add_pack", file=pack_file(OURS)).text
    assert house_rules(campaign) == {"buckner.spear"}


@pytest.mark.slow
def test_a_clubs_pack_keeps_its_id_when_a_release_ships_one_with_it(campaign, visitor):
    mine = OURS.replace("id: ours", "id: streamlined").replace("ours.", "streamlined.")
    refused = visitor.send(CHANGE, "add_pack", file=pack_file(mine))
    assert "there is already a pack with the id" in refused.text

    campaign.change_rules(Selection(rules=("buckner",), club_packs={"streamlined.yaml": mine}))
    assert (cost(campaign, "sword"), cost(campaign, "short-sword")) == (11, 3)
    assert "streamlined.turn" not in visitor.read(CHANGE)
    visitor.send(CHANGE, "add_pack", file=pack_file(mine.replace("11", "12")))
    assert cost(campaign, "sword") == 12
    visitor.send(CHANGE, "remove_pack", pack="streamlined")
    assert not any(rule.startswith("streamlined.") for rule in house_rules(campaign))


@pytest.mark.slow
def test_the_organiser_is_shown_what_a_new_pack_would_never_do(campaign, visitor):
    idle = f"{OURS}  big: {{modifiers: [{{stat: max-size, add: 1, when: shooting}}]}}\n"
    onward = visitor.send(CHANGE, "add_pack", file=pack_file(idle))
    page = visitor.read(onward["Location"])
    assert "ours.yaml:8: “Big”: " in page
    assert "is never true where max-size is read" in page
