"""A roster file is looked over, and its doubts are settled, before anything is saved."""

import io
import re

import pytest

from tests.formats.exports import COMPANY, as_xml, zipped
from tests.support.web import Visitor, tap

NEW, REVIEW = "/c/trial/w/new/", "/c/trial/w/new/review/"
PASTED = """\
# Grey Company

* **Mercenary Captain (Greta)**: swrod, helmet, lucky boot
* **Champion**: hand weapon, pet toad
* **3x Warrior**: spear, shield

Treasure Chest: 12 gc
"""


def rosz():
    file = io.BytesIO(zipped({"Company.ros": as_xml(COMPANY)}))
    file.name = "company.rosz"
    return file


def shown_fields(visitor):
    page = visitor.read(REVIEW)
    doubts = dict.fromkeys(re.findall(r'name="(doubt-\w+)"', page), "")
    return doubts | {"digest": re.search(r'name="digest" value="(\w+)"', page)[1]}


def test_a_program_still_uploads_in_one_step(campaign, visitor):
    assert visitor.send(NEW, "upload", file=rosz()).url == "/c/trial/w/zoes-company/"


def test_a_file_is_saved_only_by_its_own_player_after_the_review(campaign, visitor):
    assert visitor.send(NEW, "read_file", file=rosz()).url == REVIEW
    assert "Greta: Mercenary Captain (leader)" in visitor.read(REVIEW)
    assert "No roster to look over" in Visitor().read(REVIEW)
    assert campaign.bands() == []
    visitor.send(REVIEW, "settle", save="1", **shown_fields(visitor))
    assert campaign.bands()[0].roster.gold == 7
    assert "No roster to look over" in visitor.read(REVIEW)


def test_nothing_is_saved_past_an_unseen_doubt_or_from_another_files_page(campaign, visitor):
    visitor.send(NEW, "read_text", text=PASTED)
    fields = shown_fields(visitor)
    assert visitor.send(REVIEW, "settle", save="1", digest=fields["digest"]).url == REVIEW
    visitor.send(NEW, "read_text", text="Vampire: sword")
    assert visitor.send(REVIEW, "settle", save="1", **fields).status_code == 422
    assert visitor.send(REVIEW, "discard").url == NEW
    assert campaign.bands() == []


def test_text_that_is_no_roster_is_refused_beside_its_form(campaign, visitor):
    reply = visitor.send(NEW, "read_text", text="See you on Friday")
    assert reply.status_code == 422
    assert "no line names a Mordheim warrior" in reply.text


@pytest.mark.slow
def test_on_a_phone_a_pasted_roster_is_settled_and_saved(campaign, phone):
    phone.goto(NEW)
    phone.get_by_label("Paste the roster").fill(PASTED)
    tap(phone, "Read it")
    phone.get_by_label("Which list is it?").select_option(label="Marienburg")
    phone.get_by_label("lucky boot").select_option(label="Lucky charm")
    phone.get_by_label("hand weapon").select_option(label="Axe")
    phone.get_by_label("pet toad").select_option(label="Leave it out")
    tap(phone, "Show my answers")
    assert "Lucky charm" in phone.locator(".made").all_inner_texts()[1]
    assert phone.evaluate("document.documentElement.scrollWidth") == 390
    assert campaign.bands() == []
    tap(phone, "Save the warband")
    roster = campaign.store.roster("grey-company")
    assert (roster.list, roster.gold) == ("marienburg", 12)
    assert [[gear.item for gear in each.equipment] for each in roster.warriors[:2]] == [
        ["sword", "helmet", "lucky-charm", "dagger"],
        ["axe", "dagger"],
    ]


def test_what_a_house_rule_still_asks_is_told_with_no_id(start, visitor):
    start("buckner")
    visitor.send(NEW, "read_text", text="Reikland\nMercenary Captain - sword")
    page = visitor.read(REVIEW)
    assert "free skill still to choose" in page
    assert "[buckner." not in page
