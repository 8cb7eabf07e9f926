"""A club night on three phones, from the invitations to the printed rosters."""

import re
from random import Random

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.web import printed, tap
from wyrdhouse.app.rosters import sample
from wyrdhouse.formats.rosters import read_roster

pytestmark = pytest.mark.slow

BLADES = """
name: Blades
list: Reikland
gold: 40
heroes:
  - {name: Greta, type: Mercenary Captain, equipment: [sword, light armour]}
  - {name: Otto, type: Champion, equipment: [axe], injuries: [Old Battle Wound]}
  - {name: Lutz, type: Champion, equipment: [mace, crossbow]}
henchmen:
  - {name: Pikes, type: Warrior, count: 3, equipment: [spear]}
"""
SOON = 10_000
"""Milliseconds for news to reach another phone. They poll each second, but machines get busy."""


def look_over(phone):
    """The page as it stands, with whatever is open."""
    assert phone.evaluate("document.documentElement.scrollWidth") == 390
    faults = Axe().run(phone).response["violations"]
    assert not [(fault["id"], fault["nodes"][0]["html"]) for fault in faults]


def invite(organiser, phone, name, warband):
    organiser.goto("/c/trial/players/")
    organiser.get_by_label("Name").fill(name)
    organiser.locator("select[name=warband]").select_option(label=warband)
    tap(organiser, "Make the invitation")
    phone.goto(organiser.locator("#link").inner_text())
    tap(phone, "Join as")
    tap(phone, "Tonight")


def muddle_through(phone):
    """Answer a sequence with seeded dice, and take the way out of each menu."""
    dice = Random(3)
    for _ in range(60):
        question = phone.locator(".question")
        if not question.count():
            return
        if (pairs := question.locator(".pairs [name=value]")).count():
            tap(phone, pairs.nth(dice.randrange(21, 35)))
        elif (pad := question.locator(".pad[data-count]")).count():
            faces = pad.locator("button")
            *first, last = dice.choices(
                range(faces.count()), k=int(pad.get_attribute("data-count"))
            )
            for face in first:
                faces.nth(face).tap()
            tap(phone, faces.nth(last))
        else:
            choose(phone, question)
    pytest.fail(f"the sequence never gets past: {question.inner_text()}")


def choose(phone, question):
    if boxes := question.locator("[type=checkbox]").all():
        wanted = re.match(r"Pick (\d+)", question.locator("legend").inner_text())
        for box in boxes[: int(wanted[1]) if wanted else 0]:
            box.check()
    ways = ("button:has-text('Skip the rest')", ".way-out", "button:visible")
    tap(phone, next(found for way in ways if (found := question.locator(way)).count()))


def tile(phone, name):
    return phone.locator(".tile", has_text=name).first


def sheet(phone, name):
    return phone.locator(".sheets").get_by_role("button", name=name)


def report(phone, warrior, deed, by=None):
    """Two taps, and a third for who did it."""
    tile(phone, warrior).tap()
    tap(phone, sheet(phone, deed))
    if by:
        tap(phone, sheet(phone, by))


def prompt(phone, words):
    phone.locator(".due button", has_text=words).first.tap()
    expect(phone.locator(".question:visible h2")).to_contain_text(words)


def roll(phone, first, second):
    tap(phone, phone.locator(f".question:visible .pairs [value='{first} {second}']"))


def shut(phone):
    phone.keyboard.press("Escape")


def get_ready(organiser, marta, jan):
    tap(organiser, "Tonight")
    look_over(organiser)
    tap(organiser, "Pair them off")
    for phone in (marta, jan):
        tap(phone, phone.get_by_role("link", name="Game 1"))
    marta.get_by_role("radio", name="sewers").check()
    marta.locator("select[name=scenario]").select_option(label="Skirmish")
    look_over(marta)
    tap(marta, "Set the scene")
    tap(marta, "Roll before the game")
    while "Old Battle Wound" not in marta.locator(".question h2").inner_text():
        tap(marta, marta.locator(".question button:visible"))
    look_over(marta)
    tap(marta, marta.locator("[data-face='1']"))
    muddle_through(marta)
    tap(marta, "Back to the game")
    tap(jan, "Roll before the game")
    muddle_through(jan)
    jan.goto(marta.url)
    expect(jan.get_by_text("Sitting this game out: Otto")).to_be_visible()
    look_over(jan)
    marta.reload()
    tap(marta, "Start the tracker")
    tap(jan, "To the tracker")


def fight(marta, jan):
    assert not tile(marta, "Otto").count()
    prompt(marta, "Greta: sight")
    look_over(marta)
    tap(marta, sheet(marta, "Roll for me"))
    shut(marta)
    expect(tile(jan, "Greta")).to_contain_text("Sees", timeout=SOON)
    marta.get_by_role("button", name="Begin").tap()
    tap(marta, sheet(marta, "Blades"))
    prompt(marta, "Pikes: startle")
    roll(marta, 1, 2)
    shut(marta)

    tile(marta, "Lutz").tap()
    look_over(marta)
    marta.locator(".tile[data-model=b1]").tap()
    expect(marta.locator("#odds")).to_contain_text("In cover")
    look_over(marta)
    shut(marta)
    report(marta, "Lutz", "Fired: crossbow")
    marta.locator(".tile[data-model=b2]").tap()
    tap(marta, sheet(marta, "Out of action"))
    look_over(marta)
    tap(marta, sheet(marta, "Lutz"))
    expect(jan.locator(".tile[data-model=b2]")).to_contain_text("Out of action", timeout=SOON)

    report(jan, "Lutz", "Stunned")
    expect(tile(marta, "Lutz")).to_contain_text("Stunned", timeout=SOON)
    tap(marta, "Undo")
    expect(tile(jan, "Lutz")).not_to_contain_text("Stunned", timeout=SOON)
    shut(jan)
    while not marta.locator(".due button", has_text="Greta").count():
        report(marta, "Greta", "Failed a fear test")
    prompt(marta, "Greta")
    roll(marta, 1, 1)
    shut(marta)
    for skaven in ("Slingers #1", "Slingers #2"):
        report(jan, skaven, "Out of action", by="Greta")
    tap(marta, "End turn")

    prompt(jan, "fight on?")
    tap(jan, sheet(jan, "Fight on"))
    roll(jan, 6, 6)
    look_over(jan)
    tap(jan, "Confirm the report")
    expect(jan.get_by_text("Waiting for Blades")).to_be_visible()
    expect(marta.get_by_role("region", name="The report")).to_contain_text("by Lutz", timeout=SOON)
    tap(marta, "Confirm the report")
    assert marta.url.endswith("/battles/1/")
    tap(jan, "On to the post-battle sequence")


def test_an_evening(shared, start, new_phone):
    from wyrdhouse.web.club.organiser import sign_in_path

    campaign = start("buckner,border-town,sewers,madness")
    campaign.found(read_roster(BLADES, "blades.yaml", campaign.rules).roster)
    campaign.found(sample("skaven", campaign.rules).but(name="Claw"))
    organiser, marta, jan = (new_phone(reduced_motion="reduce") for _ in range(3))
    organiser.goto(sign_in_path())
    tap(organiser, organiser.locator("form button"))
    invite(organiser, marta, "Marta", "Blades")
    invite(organiser, jan, "Jan", "Claw")

    get_ready(organiser, marta, jan)
    fight(marta, jan)

    for phone, name in ((marta, "Blades"), (jan, "Claw")):
        tap(phone, phone.get_by_role("region", name=name).get_by_role("link"))
        muddle_through(phone)
        assert name.lower() in printed(phone)
    before = campaign.store.battle(1).report.side("blades").roster
    after = campaign.store.roster("blades")
    gained = [after.warrior(w).experience - before.warrior(w).experience for w in ("w2", "w3")]
    assert gained[0] == 0  # Otto sat it out.
    assert gained[1] >= 2  # Lutz survived, and felled an enemy.
    assert not campaign.store.fixtures()
