from html import unescape

import pytest
from playwright.sync_api import expect

from tests.support.campaigns import answer, edit, enter, fight
from tests.support.web import tap
from wyrdhouse.warband.effects import Leave

PAGE = "/c/trial/battles/1/after/blades/"


@pytest.fixture
def blades(campaign):
    """Otto and Lutz have their injuries to roll."""
    return fight(enter(campaign), "w2", "w3")[0]


def face(phone, number):
    return phone.locator(".pad").get_by_role("button", name=str(number), exact=True)


@pytest.mark.slow
def test_a_die_tapped_by_mistake_is_cleared(blades, phone):
    """Three Heroes on their feet and the victory: four dice."""
    answer(blades, [4, 4], [4, 4])
    phone.goto(PAGE)
    for number in (1, 6, 2):
        face(phone, number).tap()
    phone.get_by_role("button", name="Die 2: clear").tap()
    face(phone, 3).tap()
    tap(phone, face(phone, 5))
    dice = phone.get_by_label("What just happened").get_by_role("img").all()
    assert [die.get_attribute("aria-label") for die in dice] == list("1235")


@pytest.mark.slow
def test_a_roll_is_taken_back_after_a_closed_browser_and_without_scripts(blades, new_phone):
    phone = new_phone()
    phone.goto(PAGE)
    tap(phone, face(phone, 12))
    expect(phone.get_by_label("What just happened")).to_contain_text("Otto: Dead")
    phone.close()

    phone = new_phone(java_script_enabled=False)
    phone.goto(PAGE)
    expect(phone.locator(".question h2")).to_have_text("Lutz: injury roll")
    phone.get_by_role("button", name="Take back").click()
    expect(phone.locator(".struck")).to_contain_text("Taken back")
    phone.get_by_text("Type the D66 instead").click()
    phone.get_by_label("What the dice show").fill("22")
    phone.get_by_role("button", name="Enter").click()
    expect(phone.get_by_label("What just happened")).to_contain_text("Otto: Leg Wound")


@pytest.mark.slow
def test_an_undone_step_keeps_its_dice_on_show(blades, phone):
    answer(blades, [1, 1], [4, 4])
    phone.goto(PAGE)
    phone.on("dialog", lambda dialog: dialog.accept())
    tap(phone, "Undo Injuries")
    expect(phone.locator(".question h2")).to_have_text("Otto: injury roll")
    expect(phone.locator(".undone", has_text="Injuries").get_by_role("img")).to_have_count(4)


@pytest.mark.slow
def test_a_captive_is_settled_from_the_campaigns_page(blades, campaign, phone):
    answer(blades, [6, 1], [4, 4])
    phone.goto("/c/trial/")
    tap(phone, "For Court to settle")
    tap(phone, "Ransom")
    phone.get_by_label("From 0 to").fill("35")
    tap(phone, "Confirm")
    expect(phone.get_by_role("heading", level=1)).to_have_text("Settled")
    assert campaign.store.roster("court").gold == 135


@pytest.mark.parametrize("typed", ["3 5", "3,5", "35", " 3 + 5 "])
def test_dice_are_typed_as_people_type_them(blades, visitor, typed):
    visitor.send(PAGE, "answer", place=blades.prompt().place, value=typed)
    assert "Deep Wound" in visitor.read(PAGE)


@pytest.mark.parametrize("typed", ["3", "3 7", "3 5 1", "-3 5", "three five", "٣٥", ""])
def test_dice_that_cannot_be_are_refused(blades, visitor, typed):
    refused = visitor.send(PAGE, "answer", place=blades.prompt().place, value=typed)
    assert refused.status_code == 422
    assert blades.prompt().answered == 0


def test_a_double_tap_rolls_once_and_reading_rolls_nothing(blades, campaign, visitor):
    place, revision = blades.prompt().place, campaign.store.revision()
    visitor.read(PAGE)
    assert campaign.store.revision() == revision
    assert [visitor.send(PAGE, "roll", place=place, _once="x").url for _ in "12"] == [PAGE] * 2
    assert blades.prompt().answered == 1


def test_a_sequence_outlives_a_dismissal(blades, campaign, visitor):
    gone = [Leave(warrior=warrior, fate="dismissed") for warrior in ("w2", "w3")]
    edit(campaign, "blades", "Dismissed", gone)
    assert "Carry on" in visitor.read(PAGE)
    visitor.send(PAGE, "go_on")
    assert blades.prompt().step.id != "injuries"


def test_a_handful_of_dice_goes_in_two_at_a_tap(blades, phone):
    answer(blades, [4, 4], [4, 4])
    phone.goto(PAGE)
    face(phone, "6 + 2").tap()
    face(phone, 3).tap()
    expect(face(phone, "1 + 5")).to_be_disabled()
    phone.get_by_role("button", name="Die 3: clear").tap()
    tap(phone, face(phone, "1 + 5"))
    dice = phone.get_by_label("What just happened").get_by_role("img").all()
    assert [die.get_attribute("aria-label") for die in dice] == list("6215")


def reach(guide, step):
    while guide.prompt().step.id != step:
        answer(guide, guide.prompt().question.suggest())


@pytest.mark.slow
def test_one_tap_leaves_every_menu_and_keeps_what_was_bought(blades, campaign, visitor):
    answer(blades, [4, 4], [4, 4], [1, 2, 3, 4])
    reach(blades, "trading")
    answer(blades, "buy", "stash")
    assert campaign.rules.entry("item.lantern").summary in unescape(visitor.read(PAGE))
    answer(blades, "lantern")
    visitor.send(PAGE, "finish_shopping", place=blades.prompt().place)
    assert not blades.is_due
    assert [gear.item for gear in campaign.store.roster("blades").stash] == ["lantern"]


def test_skipping_the_shopping_skips_no_roll(blades, visitor):
    assert "Skip the rest" not in visitor.read(PAGE)
    assert visitor.send(PAGE, "finish_shopping", place=blades.prompt().place).status_code == 422
    assert blades.prompt().answered == 0


@pytest.mark.slow
def test_a_house_rule_is_named_by_its_title(start, visitor):
    campaign = enter(start("madness", "Other"))
    answer(fight(campaign, "w2")[0], [2, 4], [2])
    page = visitor.read("/c/other/battles/1/after/blades/")
    assert 'title="House rule: madness.' in page
    assert ">madness." not in page
