"""A club whose players activate one model each, on the tracker and on the drawn table."""

import pytest

from tests.support.campaigns import enter
from wyrdhouse.app.actors import ORGANISER
from wyrdhouse.app.battles import pairings, tracking
from wyrdhouse.app.battles.games import Games
from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.battle.orders import Orders
from wyrdhouse.battle.tracker.taps import place_of
from wyrdhouse.rules import Selection

PACK = """
id: club
rules:
  by-turns:
    patch:
      activation.standard: {models: 1}
      sequence.turn:
        steps=: [rout-tests, recovery, start-of-turn, start-of-shooting, activations,
                 close-combat, end-of-turn]
"""
TRACK, LOBBY, GAME = "/c/trial/tonight/1/track/", "/c/trial/games/", "/c/trial/games/1/"


@pytest.fixture
def club(repository):
    selection = Selection(club_packs={"club.yaml": PACK})
    return enter(Campaign.start(repository, ORGANISER, "Trial", selection), "Blades", "Court")


@pytest.mark.slow
def test_the_tracker_asks_who_is_first_and_says_whose_go_it_is(club, visitor):
    pairings.arrange(club, ("blades", "court"))
    pairings.set_scene(club, 1, "street", "skirmish")
    tracking.begin(club, 1, {})
    assert 'data-opens="first"' in visitor.read(TRACK)
    place = place_of(club.store.fixture(1).log.table(club.rules))
    visitor.send(TRACK, "onward", place=place, first="court")
    assert "Court to act" in visitor.read(TRACK)
    visitor.send(TRACK, "did", deed="b1 acted")
    assert "Blades to act" in visitor.read(TRACK)


@pytest.mark.slow
def test_a_person_picks_a_model_and_then_gives_him_alone_his_orders(club, visitor):
    seats = {"first": "blades", "second": "court", "first-player": "person", "second-player": "bot"}
    visitor.send(LOBBY, "begin", scenario="skirmish", place="street", **seats)

    def send(action, **fields):
        visitor.send(GAME, action, moment=club.store.game(1).saved_battle.moment, **fields)
        return Games(club).look(club.store.game(1)).question

    topics = (send("hand_over", span="stage").why.topic for _ in range(10))
    assert "activate" in topics
    assert "Who acts next?" in visitor.read(GAME)
    question = send("answer", option="a2")
    assert isinstance(question, Orders)
    assert [model.id for model in question.waiting] == ["a2"]
