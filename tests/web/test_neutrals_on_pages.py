"""A club's scenario with neutral models, on the tracker, the short form and the drawn table."""

import pytest

from tests.support.campaigns import enter, finish
from wyrdhouse.app.actors import ORGANISER
from wyrdhouse.app.archives import export_campaign, import_campaign
from wyrdhouse.app.battles import pairings, tracking
from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.app.sequences.runners import PostBattleRunner
from wyrdhouse.battle.tracker.taps import place_of
from wyrdhouse.rules import Selection

PACK = """
id: club
rules:
  lair:
    add:
      warrior.dragon: {unlisted: true, profile: 6 6 0 6 6 4 6 4 9, sets: {leash: 9}}
      scenario.lair:
        models:
          - {summon: dragon, with: ability.guards}
          - {summon: zombie, number: 2, with: ability.hunts, at: within 2 of the north edge}
          - {summon: dire-wolf}
        reacts: [{event: must-move, for: each neutral who is.dire-wolf, do: {make-for: any edge}}]
        awards: [neutral-felled]
"""
TRACK = "/c/trial/tonight/1/track/"


@pytest.fixture
def club(repository):
    selection = Selection(club_packs={"club.yaml": PACK})
    club = enter(Campaign.start(repository, ORGANISER, "Trial", selection), "Blades", "Court")
    pairings.arrange(club, ("blades", "court"))
    pairings.set_scene(club, 1, "street", "lair")
    tracking.begin(club, 1, {})
    return club


def end_turn(club, visitor):
    place = place_of(club.store.fixture(1).log.table(club.rules))
    visitor.send(TRACK, "onward", place=place, turn="next")


@pytest.mark.slow
def test_their_turn_says_what_each_group_does(club, visitor, repository):
    for _ in range(3):
        assert "What the neutrals do" not in visitor.read(TRACK)
        end_turn(club, visitor)
    page = visitor.read(TRACK)
    assert "Turn 1 · The neutrals" in page
    assert "<b>Zombie 1, Zombie 2.</b> Charges the nearest enemy if it can" in page
    assert "unless another is given. Leash: 9" in page
    assert page.count("at full pace until at any edge") == 1
    assert 'data-opens="model n1"' in page
    assert 'value="_neutral"' not in page
    text = export_campaign(club)
    assert export_campaign(import_campaign(repository, ORGANISER, text, "trial.json")) == text


@pytest.mark.slow
def test_their_deeds_are_filed_shown_and_exported(club, visitor, repository):
    from wyrdhouse.web.reports.sheet import ReportForm

    end_turn(club, visitor)
    for tap, (model, other) in enumerate([("n2", "a1"), ("b2", "n1")]):
        visitor.send(TRACK, "did", deed=f"{model} out-of-action")
        visitor.send(TRACK, "name", tap=tap + 2, other=other)
    visitor.send(TRACK, "decide", winner="blades")
    report = tracking.confirm(club, 1, club.store.fixture(1).log.mark).report
    page = visitor.read("/c/trial/battles/1/")
    assert ": Zombie" in page
    assert ", by Dragon" in page
    blades, court = ReportForm(report, club.bands()).sheets
    assert "Dragon (neutral)" in court.culprits.values()
    [asked] = [each for each in blades.sections if each.kind.id == "felled"]
    assert [field.question.about.id for field in asked.fields if field.filled] == ["zombie"]
    finish(PostBattleRunner(club, "court", club.store.battle(1)))
    text = export_campaign(club)
    assert export_campaign(import_campaign(repository, ORGANISER, text, "trial.json")) == text
