"""What is added to a warrior whose profile was typed in may be counted in it already."""

import pytest

from tests.support.campaigns import adds_up, enter, fight, finish, found_from_file
from tests.support.web import tap
from tests.web.test_warbands import numbers
from wyrdhouse.app.warbands import founding

CAPTAIN = "/c/trial/w/reikland/build/w1/"
QUESTION = "Does the typed profile already count"


@pytest.fixture
def veterans(campaign, visitor):
    """A Captain, whose type has 4 4 4 3 3 1 4 1 8."""
    founding.from_list(campaign, "reikland", battles=3)
    visitor.send("/c/trial/w/reikland/build/", "hire", type="reikland-captain")
    return campaign


def profile(campaign):
    return str(campaign.band("reikland").sheets[0].profile)


def answer(visitor, campaign, button):
    entry = campaign.store.last_entry()
    return visitor.send(CAPTAIN, "answer", entry=entry, **{button: ""})


@pytest.mark.parametrize(
    ("typed", "trait", "at_first", "if_not"),
    [
        ("4 4 4 3 2 1 4 1 8", "Chest Wound", "4 4 4 3 2 1 4 1 8", "4 4 4 3 1 1 4 1 8"),
        ("4 5 4 3 3 1 4 1 8", "Leg Wound", "3 5 4 3 3 1 4 1 8", "3 5 4 3 3 1 4 1 8"),
        ("5 4 4 3 3 1 4 1 8", "Cloven Hoofs", "5 4 4 3 3 1 4 1 8", "6 4 4 3 3 1 4 1 8"),
    ],
)
@pytest.mark.parametrize("button", ["counted", "new"])
def test_the_likelier_answer_holds_until_he_gives_his_own(
    veterans, visitor, typed, trait, at_first, if_not, button
):
    visitor.send(CAPTAIN, "particulars", **numbers(typed))
    visitor.send(CAPTAIN, "give_trait", trait=trait)
    assert profile(veterans) == at_first
    assert f"{QUESTION} {trait}?" in visitor.read(CAPTAIN)
    answer(visitor, veterans, button)
    assert profile(veterans) == (typed if button == "counted" else if_not)
    assert QUESTION not in visitor.read(CAPTAIN)
    assert answer(visitor, veterans, "new").status_code == 422
    assert adds_up(veterans)


def test_a_counted_mutation_is_no_advance_and_a_counted_wound_can_heal(veterans, visitor):
    visitor.send(CAPTAIN, "particulars", **numbers("5 4 4 3 2 1 4 1 8"))
    for trait in ("Cloven Hoofs", "Chest Wound"):
        visitor.send(CAPTAIN, "give_trait", trait=trait)
    assert visitor.read(CAPTAIN).count(QUESTION) == 2
    captain = veterans.store.roster("reikland").warriors[0]
    assert (captain.advances, captain.profile) == ((), None)
    visitor.send(CAPTAIN, "holdings", forget=captain.traits[1].model_dump_json())
    assert profile(veterans) == "5 4 4 3 3 1 4 1 8"
    assert visitor.read(CAPTAIN).count(QUESTION) == 1


def test_gear_that_slows_him_is_asked_about_too(veterans, visitor):
    visitor.send(CAPTAIN, "particulars", **numbers("3 4 4 3 3 1 4 1 8"))
    for item in ("heavy armour", "shield"):
        visitor.send(CAPTAIN, "give_gear", item=item)
    assert profile(veterans) == "3 4 4 3 3 1 4 1 8"
    assert f"{QUESTION} Shield?" in visitor.read(CAPTAIN)


def test_nothing_is_asked_of_a_profile_that_nobody_typed(veterans, visitor):
    visitor.send(CAPTAIN, "give_trait", trait="Chest Wound")
    assert profile(veterans) == "4 4 4 3 2 1 4 1 8"
    assert QUESTION not in visitor.read(CAPTAIN)


def test_a_files_profile_is_asked_about(campaign, visitor):
    found_from_file(campaign, "f", "{list: reikland, heroes: [{type: captain, profile: T2}]}")
    visitor.send(CAPTAIN, "give_trait", trait="Chest Wound")
    answer(visitor, campaign, "counted")
    assert profile(campaign) == "4 4 4 3 2 1 4 1 8"


@pytest.mark.slow
def test_a_battle_later_a_wound_is_a_new_one(campaign, visitor):
    page = "/c/trial/w/blades/build/w1/"
    enter(campaign)
    visitor.send(page, "particulars", **numbers("4 4 4 3 2 1 4 1 8"))
    finish(fight(campaign)[0])
    before = campaign.band("blades").sheets[0].profile
    visitor.send(page, "give_trait", trait="Chest Wound", reason="Fell downstairs")
    assert campaign.band("blades").sheets[0].profile == before._replace(T=before.T - 1)
    assert QUESTION not in visitor.read(page)


def test_a_profile_typed_over_a_wound_and_nine_zeros_shows_as_typed(veterans, visitor):
    page = visitor.send("/c/trial/w/reikland/build/", "enlist", type="Cook", rank="hero").url
    visitor.send(page, "give_trait", trait="Chest Wound")
    visitor.send(page, "particulars", **numbers("4 2 2 3 2 1 3 1 9"))
    assert str(veterans.band("reikland").sheets[1].profile) == "4 2 2 3 2 1 3 1 9"


def test_the_question_comes_into_view_on_a_phone(veterans, phone):
    from playwright.sync_api import expect

    phone.goto(CAPTAIN)
    phone.get_by_label("T", exact=True).fill("2")
    tap(phone, "Save the numbers")
    phone.get_by_label("Skill, spell, injury or rule").fill("chest wound")
    tap(phone, "Add the entry")
    expect(phone.get_by_role("button", name="Yes, it does: T2")).to_be_in_viewport()
    tap(phone, "No, apply it: T1")
    assert profile(veterans) == "4 4 4 3 1 1 4 1 8"


@pytest.mark.slow
def test_the_name_of_a_scenarios_creature_is_a_type_that_is_new_to_the_rules(veterans, visitor):
    visitor.send("/c/trial/w/reikland/build/", "enlist", type="Carnivorous Plant", rank="hero")
    band = veterans.band("reikland")
    [added] = [each for each in band.sheets if each.warrior.name == "Carnivorous Plant"]
    assert added.type is None
    assert (added.warrior.type_name, added.warrior.rank) == ("Carnivorous Plant", "hero")
