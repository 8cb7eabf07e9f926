"""A tracked game's report: on the short form, and after it has been withdrawn."""

import pytest

from tests.support.campaigns import enter, finish
from tests.web.test_report_form import Fields
from wyrdhouse.app.battles import pairings, tracking, withdrawals
from wyrdhouse.app.sequences.runners import PostBattleRunner
from wyrdhouse.battle.report import Result, Who
from wyrdhouse.battle.tracker import taps

TRACK = "/c/trial/tonight/1/track/"
FORM = "/c/trial/battles/report/?warband=blades&warband=court&scenario=skirmish&setting=street"
OTTO, COUNT = Who(warband="blades", warrior="w2"), Who(warband="court", warrior="w1")


@pytest.fixture
def game(campaign):
    pairings.arrange(enter(campaign, "Blades", "Court", "Claw"), ("blades", "court"))
    pairings.set_scene(campaign, 1, "street", "wyrdstone-hunt")
    tracking.begin(campaign, 1, {})
    tracking.tap(
        campaign, 1, taps.NextPhaseTap(place=taps.place_of(table(campaign)), to_next_turn=True)
    )
    tracking.tap(campaign, 1, taps.ButtonTap(model="a2", deed="out-of-action", other="b1"))
    tracking.tap(campaign, 1, taps.ButtonTap(model="a1", deed="fact.carried-wyrdstone/"))
    return campaign


def table(campaign):
    return campaign.store.fixture(1).log.table(campaign.rules)


def file(visitor, page, **changes):
    return visitor.send(FORM, "file", **Fields(page).sent | changes)


def fallen(campaign):
    facts = campaign.store.battle(1).report.facts
    return {(fact.who.warrior, fact.by) for fact in facts if fact.kind == "out-of-action"}


def test_the_short_form_starts_from_the_taps(game, visitor):
    page = visitor.read(FORM)
    assert "on the tracker" in page
    assert "Say who won" in file(visitor, page).text
    file(visitor, page, winner="court")
    report = game.store.battle(1).report
    assert (report.scenario, report.side("court").result) == ("wyrdstone-hunt", Result.WON)
    assert fallen(game) == {("w2", COUNT)}
    assert report.count(Who(warband="blades", warrior="w1"), "carried-wyrdstone") == 1


def test_taps_made_while_the_form_was_open_join_the_players_own_input(game, visitor):
    page = visitor.read(FORM)
    tracking.tap(game, 1, taps.ButtonTap(model="a3", deed="out-of-action"))
    own = {"winner": "court", "blades:out-of-action:w2": [], "blades:out-of-action:w4": 1}
    refused = file(visitor, page, **own)
    assert "taps that your form did not show" in refused.text
    assert not game.store.battles()
    file(visitor, refused.text)
    assert fallen(game) == {("w3", None), ("w4", None)}


def test_a_blank_form_does_not_wipe_the_taps(game, visitor):
    refused = visitor.send(FORM, "file", winner="court")
    assert (refused.status_code, game.store.battles()) == (422, [])
    file(visitor, refused.text)
    assert fallen(game) == {("w2", COUNT)}


@pytest.mark.slow
def test_a_fallen_carrier_on_the_short_form_earns_no_wyrdstone(game, visitor):
    file(visitor, visitor.read(FORM), winner="court", **{"blades:out-of-action:w1": 1})
    finish(PostBattleRunner(game, "blades", game.store.battle(1)))
    lines = [line.text for entry in game.store.entries(battle=1) for line in entry.lines]
    assert "Greta went out of action, and dropped the loot" in lines
    assert "Wyrdstone carried off" not in lines


def filed_and_withdrawn(campaign):
    """As the report stands just before its game is reopened."""
    tracking.tap(campaign, 1, taps.ResultTap(winners=("court",)))
    battle = tracking.confirm(campaign, 1, campaign.store.fixture(1).log.mark).but(
        withdrawn="Wrong"
    )
    campaign.store.save_battle(battle)
    campaign.store.save_status(campaign.store.status().but(due=()))
    return battle


@pytest.mark.parametrize("kept_checkpoints", [True, False])
def test_a_withdrawn_game_is_amended_and_reported_again(game, kept_checkpoints):
    battle, closed = filed_and_withdrawn(game), game.store.fixture(1)
    if not kept_checkpoints:
        game.store.save_fixture(closed.but(log=closed.log.but(checkpoints=())))
    withdrawals.reopen_if_free(game, battle)
    assert not table(game).models["a2"].present
    tracking.undo_tap(game, 1, 2)
    again = tracking.confirm(game, 1, game.store.fixture(1).log.mark)
    assert (again.number, again.report.out_of_action(OTTO)) == (2, 0)
    assert again.report.side("court").result is Result.WON


def test_a_withdrawn_game_waits_until_its_warbands_are_free(game, visitor):
    battle = filed_and_withdrawn(game)
    pairings.arrange(game, ("blades", "claw"))
    withdrawals.reopen_if_free(game, battle)
    assert "does not count" in visitor.read(TRACK)
    assert "Blades is at another table" in visitor.send(TRACK, "reopen").text
    pairings.call_off(game, 2)
    visitor.send(TRACK, "reopen")
    assert game.store.fixture(1).is_open
