import contextlib
from random import Random

import pytest

from tests.support.campaigns import adds_up, answer, edit, enter, fight, finish
from wyrdhouse.app.actors import Actor, NotAllowedError, Role
from wyrdhouse.app.battles.reports import withdraw
from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.app.rulesets import select
from wyrdhouse.app.sequences.runners import OfferRunner, PostBattleRunner
from wyrdhouse.app.sequences.summary import summarise
from wyrdhouse.app.undoing import undo
from wyrdhouse.errors import InputError
from wyrdhouse.warband.effects import Gold, Leave, Wyrdstone

CHAMPION, OTHER_CHAMPION = "w2", "w3"
DEAD, LEG_WOUND, RECOVERS, CAPTURED = [1, 1], [2, 2], [4, 4], [6, 1]


@pytest.fixture
def campaign(campaign):
    return enter(campaign)


def rolls(runner):
    lines = (line for entry in runner.entries() for line in entry.lines)
    return [(x.answered.value, x.answered.struck) for x in lines if x.answered]


def test_a_closed_browser_resumes_where_it_was(campaign, repository):
    blades, _ = fight(campaign, CHAMPION, OTHER_CHAMPION)
    answer(blades, LEG_WOUND)
    reopened = Campaign(repository.open(campaign.id), campaign.actor)
    resumed = PostBattleRunner(reopened, "blades", reopened.store.battle(1))
    assert resumed.prompt().question.why.key.endswith(OTHER_CHAMPION)
    answer(resumed, RECOVERS)
    assert campaign.band("blades").sheet(CHAMPION).profile.M == 3


@pytest.mark.parametrize("value", [[1], [1, 7], [0, 1], "11", [1, 1, 1], None])
def test_an_illegal_answer_changes_nothing(campaign, value):
    blades, _ = fight(campaign, CHAMPION)
    place = blades.prompt().place
    with pytest.raises(InputError, match="D66 takes 2 dice"):
        blades.answer(place, value)
    assert blades.prompt().place == place


def test_an_answer_from_a_stale_page_changes_nothing(campaign):
    blades, _ = fight(campaign, CHAMPION, OTHER_CHAMPION)
    place = blades.prompt().place
    blades.answer(place, RECOVERS)
    with pytest.raises(InputError, match="answered already"):
        blades.answer(place, DEAD)
    assert blades.prompt().answered == 1


def test_a_roll_taken_back_stays_on_the_record(campaign):
    blades, _ = fight(campaign, CHAMPION, OTHER_CHAMPION)
    answer(blades, DEAD)
    blades.take_back(blades.prompt().place)
    answer(blades, RECOVERS, RECOVERS)
    assert campaign.store.roster("blades").find(CHAMPION)
    assert rolls(blades)[:3] == [(DEAD, True), (RECOVERS, False), (RECOVERS, False)]


def test_taking_back_reaches_into_a_finished_step(campaign):
    blades, _ = fight(campaign, CHAMPION, OTHER_CHAMPION)
    answer(blades, LEG_WOUND, DEAD)
    assert not campaign.store.roster("blades").find(OTHER_CHAMPION)
    blades.take_back(blades.prompt().place)
    assert blades.prompt().question.why.key.endswith(OTHER_CHAMPION)
    answer(blades, RECOVERS)
    assert campaign.store.roster("blades").find(OTHER_CHAMPION)
    assert campaign.band("blades").sheet(CHAMPION).profile.M == 3
    assert (DEAD, False) in rolls(blades)
    assert adds_up(campaign)


@pytest.mark.slow
def test_undoing_the_first_step_restores_the_roster_and_reopens_the_sequence(campaign):
    before = campaign.store.roster("blades")
    blades, _ = fight(campaign, CHAMPION)
    finish(blades)
    assert not blades.is_due
    undo(campaign, blades.entries()[0].number)
    assert campaign.store.roster("blades") == before
    assert blades.prompt().step.id == "injuries"


@pytest.mark.slow
def test_undo_stops_at_a_later_battle(campaign):
    first = fight(campaign)
    for runner in first:
        finish(runner)
    fight(campaign)
    with pytest.raises(InputError, match="Blades has fought since"):
        undo(campaign, first[0].entries()[-1].number)


@pytest.mark.slow
def test_a_warband_finishes_one_sequence_before_its_next_battle(campaign):
    blades, court = fight(campaign)
    finish(blades)
    with pytest.raises(InputError, match="Court must first finish"):
        fight(campaign)
    court.leave_to_paper("He has no phone")
    assert fight(campaign)[0].battle.number == 2


def test_a_battle_keeps_the_rules_that_it_was_fought_under(campaign):
    blades, _ = fight(campaign, CHAMPION)
    campaign.change_rules(select("buckner"))
    later = PostBattleRunner(campaign, "blades", blades.battle)
    assert "buckner.short-sword" in campaign.rules.rules
    assert "buckner.short-sword" not in later.rules.rules


def test_a_captive_is_ransomed_between_warbands_and_undo_then_stops(campaign):
    blades, _ = fight(campaign, CHAMPION)
    answer(blades, CAPTURED)
    (offer,) = campaign.store.status().offers
    purses = [campaign.store.roster(each).gold for each in ("blades", "court")]
    answer(OfferRunner(campaign, offer), "ransom", 20)
    assert campaign.store.roster("blades").find(CHAMPION)
    assert campaign.store.roster("blades").gold == purses[0] - 20
    assert campaign.store.roster("court").gold == purses[1] + 20
    with pytest.raises(InputError, match="another warband has built on that"):
        undo(campaign, blades.entries()[0].number)
    undo(campaign, campaign.store.last_entry())
    assert campaign.store.status().offers == (offer,)
    assert adds_up(campaign)


@pytest.mark.slow
def test_withdrawing_a_report_undoes_both_sides(campaign):
    before = campaign.store.rosters()
    blades, court = fight(campaign, CHAMPION)
    answer(blades, CAPTURED)
    answer(OfferRunner(campaign, campaign.store.status().offers[0]), "ransom", 20)
    finish(court)
    finish(blades)
    withdraw(campaign, 1, "The wrong warbands")
    assert campaign.store.rosters() == before
    assert campaign.store.status().due == campaign.store.status().offers == ()


def test_answers_that_no_longer_fit_are_set_aside(campaign):
    blades, _ = fight(campaign, CHAMPION, OTHER_CHAMPION)
    answer(blades, RECOVERS)
    edit(campaign, "blades", "Dismissed", [Leave(warrior=CHAMPION, fate="dismissed")])
    assert blades.prompt().set_aside == 1


@pytest.mark.slow
def test_the_summary_ends_where_the_sequence_did(campaign):
    blades, _ = fight(campaign, CHAMPION, OTHER_CHAMPION)
    answer(blades, DEAD, LEG_WOUND)
    finish(blades)
    gold = campaign.store.roster("blades").gold
    edit(campaign, "blades", "A gift", [Gold(amount=500)])
    summary = summarise(blades)
    changes = {change.name: change for change in summary.changes}
    assert (changes["Otto"].moved, changes["Otto"].note) == ("left", "dead")
    assert ("M", 4, 3) in changes["Lutz"].figures
    assert [figure.after for figure in summary.figures if figure.label == "Gold"] == [gold]


def test_an_entry_that_cannot_apply_leaves_no_trace(campaign):
    before = campaign.store.rosters(), campaign.store.last_entry()
    with pytest.raises(InputError, match="only 0 wyrdstone"):
        edit(campaign, "blades", "A sale", [Gold(amount=45), Wyrdstone(amount=-1)])
    assert (campaign.store.rosters(), campaign.store.last_entry()) == before


def test_a_player_answers_only_for_his_own_warband(campaign):
    blades, _ = fight(campaign, CHAMPION, OTHER_CHAMPION)
    rival = Campaign(campaign.store, Actor("Rival", Role.PLAYER, frozenset({"court"})))
    with pytest.raises(NotAllowedError):
        answer(PostBattleRunner(rival, "blades", blades.battle), DEAD)
    assert blades.prompt().answered == 0


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_any_mix_of_answers_and_undos_adds_up(campaign, seed):
    random = Random(seed)
    runners = fight(campaign, "w1", CHAMPION, "w6")
    for _ in range(40):
        runner = random.choice(runners)
        runner.go_on()
        prompt = runner.prompt()
        if random.random() < 0.2 and (runner.entries() or prompt.answered):
            with contextlib.suppress(InputError):
                runner.take_back(prompt.place if prompt else "")
        elif prompt:
            runner.answer(prompt.place, prompt.question.guess(random))
    assert adds_up(campaign)
