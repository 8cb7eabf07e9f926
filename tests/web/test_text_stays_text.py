"""Players' text, on every page and in every file that the app gives."""

import csv
import io
import re

import pytest
from pypdf import PdfReader

from tests.support.campaigns import enter, fight, finish
from tests.support.nasty import MARKUP, NASTY, PRINTABLE, UNPRINTABLE, pack_file
from tests.support.routes import World, routes
from wyrdhouse.app import members
from wyrdhouse.app.actors import ORGANISER
from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.app.rosters import sample
from wyrdhouse.rules import Selection

TAG = "\"'<ж>\u202e"
"""It has no Latin letter, so a name that ends in it keeps its id."""


def is_escaped(html):
    """No tag, no override, and no bare quote within a tag."""
    return not re.search("<ж|\u202e|<[^<>]*\"'&lt;ж", html)


def begin(repository, name="Trial", rule="Ours"):
    selection = Selection(club_packs={"ours.yaml": pack_file(rule)})
    return Campaign.start(repository, ORGANISER, name, selection)


@pytest.fixture
def world(repository, monkeypatch):
    """The campaign, its rule, and every player, warband and warrior in it have the tag."""
    found, invite = Campaign.found, members.invite

    def found_tagged(campaign, roster):
        warriors = tuple(w.but(name=w.name + TAG, notes=TAG) for w in roster.warriors)
        return found(campaign, roster.but(name=roster.name + TAG, notes=TAG, warriors=warriors))

    def invite_tagged(campaign, name, plays):
        return invite(campaign, name + TAG, plays)

    monkeypatch.setattr(Campaign, "found", found_tagged)
    monkeypatch.setattr(members, "invite", invite_tagged)
    return World(lambda rules="", name="Trial": begin(repository, name + TAG, f"Ours{TAG}"))


@pytest.mark.slow
def test_on_every_page(world):
    for guide in fight(world.campaign, "w2", winner="claw", loser="comet"):
        finish(guide)
    pages = {route.name: html for route in routes() if (html := world.html(route))}
    assert sum("&lt;ж&gt;" in html for html in pages.values()) > 30
    assert [name for name, html in pages.items() if not is_escaped(html)] == []


@pytest.mark.slow
def test_in_the_answer_to_every_form(world):
    from django.db import transaction

    faults = []
    for route in routes():
        for action in route.actions:
            fields = {name: TAG for name in world.forms(route, action)[-1] if name[0] != "_"}
            with transaction.atomic():
                reply = world.organiser.send(world.address(route), action, **fields)
                if not is_escaped(reply.text + world.html(route)):
                    faults.append((route.name, action))
                transaction.set_rollback(True)
    assert faults == []


def test_in_the_standings_and_in_the_names_of_files(repository, visitor):
    campaign = begin(repository, f"../{NASTY}")
    campaign.found(sample("undead", campaign.rules).but(name=NASTY))
    (warband,) = campaign.store.rosters()
    replies = {
        path: visitor.client.get(f"/c/{campaign.id}/{path}")
        for path in ("season/standings.csv", "export/", "rulebook.pdf", f"w/{warband}/roster.yaml")
    }
    for reply in replies.values():
        assert re.fullmatch(r'\w+; filename="[a-z0-9-]+\.\w+"', reply["Content-Disposition"])
    (row,) = csv.DictReader(
        io.StringIO(replies["season/standings.csv"].content.decode("utf-8-sig"))
    )
    assert row["warband"] == f"'={MARKUP}" + "\ufffd" * 3


@pytest.mark.parametrize("name", ["Con", "NUL", "Aux", "com1"])
def test_no_folder_is_named_after_a_device_of_windows(name, repository):
    assert begin(repository, name).id == f"{name.lower()}-2"


@pytest.mark.slow
@pytest.mark.parametrize("name", [*PRINTABLE[:3], "صلاح الدين", UNPRINTABLE])
@pytest.mark.parametrize("named", ["name", "rule"])
def test_a_script_reaches_the_page_and_a_printout_warns_of_what_it_lacks(
    name, named, repository, visitor
):
    site = f"/c/{enter(begin(repository, **{named: name}), 'Blades').id}"
    pages = [visitor.read(f"{site}/{path}/") for path in ("rules", "w/blades")]
    pdf = PdfReader(io.BytesIO(visitor.client.get(f"{site}/rulebook.pdf").content))
    assert name in pages[0]
    warns = ["font lacks" in text for text in (*pages, pdf.pages[0].extract_text())]
    assert warns == [name == UNPRINTABLE] * 3
