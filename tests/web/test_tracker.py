"""Pairings, the rolls before a game and the tracker, on a real database."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from tests.support.campaigns import answer, edit, enter, fight, finish
from tests.support.web import Visitor
from wyrdhouse.app.actors import ORGANISER
from wyrdhouse.app.archives import export_campaign, import_campaign
from wyrdhouse.app.battles import pairings, tracking
from wyrdhouse.app.sequences.runners import PreBattleRunner
from wyrdhouse.battle.tracker import taps
from wyrdhouse.campaign.fixtures import pair_off
from wyrdhouse.errors import InputError
from wyrdhouse.warband.effects import Experience, Gain
from wyrdhouse.warband.rating import rating
from wyrdhouse.warband.roster import HeldTrait

GAME = "/c/trial/tonight/1/"
TRACK = f"{GAME}track/"


def set_up(campaign, *warbands, scenario="skirmish"):
    pairings.arrange(campaign, warbands or ("blades", "court"))
    pairings.set_scene(campaign, 1, "street", scenario)
    return campaign


@pytest.fixture
def begun(campaign):
    tracking.begin(set_up(enter(campaign, "Blades", "Court", "Claw")), 1, {})
    return campaign


@pytest.fixture
def players(shared, begun):
    return Visitor.joined(begun, "Marta", "blades"), Visitor.joined(begun, "Jan", "court")


def log(campaign):
    return campaign.store.fixture(1).log


def test_of_an_odd_number_whoever_has_played_most_makes_a_third_or_sits_out():
    ratings, fought = {"a": 100, "b": 110, "c": 200, "d": 210, "e": 205}, [("e", "x")]
    assert pair_off(ratings, fought) == [("a", "b"), ("c", "d", "e")]
    assert pair_off(ratings, fought, bye=True) == [("a", "b"), ("c", "d")]


def test_late_comers_are_paired_or_join_a_table(campaign, visitor):
    enter(campaign, "Blades", "Court", "Claw", "Comet")
    visitor.send("/c/trial/tonight/", "pair", warband=["blades", "court"])
    refused = visitor.send("/c/trial/tonight/", "pair", warband=["claw", "court"])
    assert "Court is at a table" in refused.text
    assert "Rulings" not in visitor.read(GAME)
    visitor.send(GAME, "join", warband="claw")
    (fixture,) = campaign.store.fixtures()
    assert set(fixture.warbands) == {"blades", "court", "claw"}
    assert "A rout removes only that warband" in visitor.read(GAME)


def test_the_underdog_is_measured_against_the_highest_rating(start, visitor):
    campaign = enter(start("buckner"), "Blades", "Court", "Claw")
    blades, _, claw = (rating(band).value for band in campaign.bands())
    edit(campaign, "claw", "Veteran", [Experience(warrior="w1", amount=blades + 80 - claw)])
    bands = campaign.bands()
    assert pairings.underdog(bands[0], bands, "skirmish") == (80, 2, 1)
    assert pairings.underdog(bands[2], bands, "skirmish") is None
    set_up(campaign, "blades", "court", "claw")
    assert "Underdog by 80" in visitor.read(GAME)


def test_the_lower_rating_rolls_the_scenario_and_an_old_wound_keeps_a_hero_away(campaign):
    enter(campaign)
    wound = Gain(warrior="w2", trait=HeldTrait(ref="injury.old-battle-wound"))
    edit(campaign, "blades", "Wounded", [wound])
    edit(campaign, "court", "Veteran", [Experience(warrior="w1", amount=60)])
    set_up(campaign, scenario="")
    with pytest.raises(InputError, match="roll for the scenario"):
        tracking.begin(campaign, 1, {})
    runner = PreBattleRunner(campaign, "blades", campaign.store.fixture(1))
    if "table" in runner.prompt().question.why.text:
        answer(runner, "streets")
    answer(runner, [1, 2], [1])
    assert runner.prompt() is None
    tracking.begin(campaign, 1, {"court": ["w2"]})  # The Court's player rolled on paper.
    table = log(campaign).table(campaign.rules)
    assert table.progress.scenario == "street-fight"
    assert [side.absent for side in table.sides.values()] == [("w2",), ("w2",)]


def test_taps_from_two_phones_at_once_all_count_and_a_resent_one_once(begun, players):
    from django.db import connections

    def send(visitor, model):
        for number in (1, 1, 2, 3):
            sent = visitor.send(TRACK, "did", deed=f"{model} critical", _once=f"key-{number}")
            assert sent.status_code == 303
        connections.close_all()

    with ThreadPoolExecutor() as pool:
        list(pool.map(send, players, ("a1", "b1")))
    assert sorted(each.by for each in log(begun).taps) == ["Jan"] * 3 + ["Marta"] * 3


def test_only_its_players_tap(begun, players):
    rival = Visitor.joined(begun, "Ola", "claw")
    assert 'name="deed"' not in rival.read(TRACK)
    assert rival.send(TRACK, "did", deed="a1 stunned").status_code == 403
    assert not log(begun).taps


@pytest.mark.parametrize(
    ("action", "fields"),
    [
        ("did", {"deed": "z9 stunned"}),
        ("did", {"deed": "a1 sneezed"}),
        ("side_did", {"side": "claw", "deed": "rout"}),
        ("undo", {"tap": 0}),
        ("name", {"tap": 7, "other": "a1"}),
        ("answer", {"place": "gone", "value": "1"}),
        ("decide", {"winner": ["blades", "court"]}),
        ("confirm", {"seen": "0.0"}),
    ],
)
def test_a_tap_that_does_not_fit_is_refused(begun, visitor, action, fields):
    assert visitor.send(TRACK, action, **fields).status_code == 422
    assert not log(begun).taps


def test_the_opponent_confirms_the_very_report_that_he_saw(begun, players):
    marta, jan = players
    marta.send(TRACK, "decide", winner="blades")
    seen = log(begun).mark
    marta.send(TRACK, "did", deed="b2 out-of-action")
    marta.send(TRACK, "confirm", seen=log(begun).mark)
    assert "has changed" in jan.send(TRACK, "confirm", seen=seen).text
    assert not begun.store.battles()
    assert jan.send(TRACK, "confirm", seen=log(begun).mark).url == "/c/trial/battles/1/"
    assert "out-of-action" in {fact.kind for fact in begun.store.battle(1).report.facts}
    assert "On to the post-battle sequence" in marta.read(TRACK)
    assert "Out of action" in marta.read(f"{GAME}account/")


def test_an_opponent_on_paper_holds_nobody_up(shared, begun):
    marta = Visitor.joined(begun, "Marta", "blades")
    marta.send(TRACK, "decide")
    marta.send(TRACK, "confirm", seen=log(begun).mark)
    assert begun.store.fixture(1).battle == 1


@pytest.mark.slow
def test_the_short_form_closes_its_game_but_not_another(begun):
    with pytest.raises(InputError, match="mid-battle"):
        fight(begun, loser="claw")
    for runner in fight(begun):
        finish(runner)
    assert (begun.store.fixtures(), begun.store.fixture(1).battle) == ([], 1)


def test_a_game_under_way_survives_export_and_import(begun, repository):
    tracking.tap(begun, 1, taps.ButtonTap(model="a1", deed="stunned"))
    text = export_campaign(begun)
    copy = import_campaign(repository, ORGANISER, text, "trial.json")
    assert export_campaign(copy) == text
    assert log(copy).table(copy.rules).models["a1"].state.stance == "stunned"
    tracking.undo_tap(copy, 1, 1)
    assert log(copy).table(copy.rules).models["a1"].state.standing


def test_the_odds_sheet_says_why_a_bowman_has_no_shot(begun):
    fixture = begun.store.fixture(1)
    table = fixture.log.table(pairings.rules_of(begun, fixture))
    models = table.models
    bowman = next(each.id for each in models.values() if each.fighter.missiles)
    enemy = next(each.id for each in models.values() if each.side != models[bowman].side)
    tracking.tap(begun, 1, taps.NextPhaseTap(place=taps.place_of(table), to_next_turn=True))
    sheet = f"{GAME}odds/{bowman}/{enemy}/"
    assert "No shot." not in Visitor().read(sheet)
    tracking.tap(begun, 1, taps.ButtonTap(model=enemy, deed="charge", other=bowman))
    assert "No shot. He is in close combat." in Visitor().read(sheet)


def test_the_tracker_states_the_set_up_and_asks_no_first_turn_that_a_role_has(campaign, visitor):
    tracking.begin(set_up(enter(campaign, "Blades", "Court"), scenario="breakthrough"), 1, {})
    assert 'data-opens="first"' in visitor.read(TRACK)
    while due := log(campaign).table(campaign.rules).review_prompts():
        value = due[0].question.guess(Random(len(log(campaign).taps)))
        tracking.tap(campaign, 1, taps.AnswerTap(place=due[0].place, value=value))
    (attacker,) = (
        s for s in log(campaign).table(campaign.rules).sides.values() if s.role == "attacker"
    )
    page = visitor.read(TRACK)
    assert f"The attacker ({attacker.name}) sets up within 8" in page
    assert 'data-opens="first"' not in page
