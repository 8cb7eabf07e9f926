"""Undoing entries and withdrawing reports: what goes, what stays, and what is refused."""

import re

import pytest

from tests.support.campaigns import adds_up, answer, edit, enter, fight, finish
from wyrdhouse.app.battles import pairings, tracking
from wyrdhouse.app.battles.games import Games
from wyrdhouse.app.battles.reports import withdraw
from wyrdhouse.app.battles.withdrawals import plan_withdrawal
from wyrdhouse.app.corrections import correct
from wyrdhouse.app.sequences.runners import OfferRunner, PostBattleRunner
from wyrdhouse.app.sequences.summary import summarise
from wyrdhouse.app.undoing import undo
from wyrdhouse.battle.tracker.taps import ResultTap
from wyrdhouse.campaign.record import Line, ManualAdjustment
from wyrdhouse.errors import InputError
from wyrdhouse.warband.effects import Amend, Gold, Join, Leave

OTTO, LUTZ = "w2", "w3"
DEAD, CAPTURED = [1, 1], [6, 1]
BATTLE = "/c/trial/battles/1/"


@pytest.fixture
def campaign(campaign):
    return enter(campaign)


def go_to(runner, step):
    runner.go_on()
    while (prompt := runner.prompt()).step.id != step:
        asked = prompt.question
        dice = getattr(getattr(asked, "roll", None), "count", 0)
        answer(runner, [1 + die % 6 for die in range(dice)] or asked.suggest())


def entry_of(runner, step):
    return next(entry for entry in runner.progress().done if entry.step == step)


def hire(runner):
    """Open the first menu that leads to a recruit, and hire him, but stay in the step."""
    before = runner.prompt().roster.warriors
    while (prompt := runner.prompt()).roster.warriors == before:
        ids = [option.id for option in prompt.question.options if "done" not in option.id]
        answer(runner, next((each for each in ids if re.search("hire|recruit", each)), ids[0]))


@pytest.mark.slow
def test_a_warrior_hired_in_the_open_step_is_not_hired_again_after_an_undo(campaign):
    blades, _ = fight(campaign)
    go_to(blades, "trading")
    hire(blades)
    undo(campaign, entry_of(blades, "wyrdstone").number)
    go_to(blades, "trading")
    assert blades.prompt().answered == 0
    assert blades.prompt().roster == campaign.store.roster("blades")


def test_dice_of_the_open_step_stay_on_the_record_and_do_not_come_back(campaign):
    blades, _ = fight(campaign)
    go_to(blades, "exploration")
    answer(blades, [3, 3, 3, 1, 2, 4])
    assert blades.prompt().step.id == "exploration"
    undo(campaign, entry_of(blades, "experience").number)
    blades.go_on()
    assert (blades.prompt().step.id, blades.prompt().answered) == ("exploration", 0)
    (note,) = campaign.store.entries(kind="note")
    assert note.lines[0].answered.value == [3, 3, 3, 1, 2, 4]


def test_undoing_a_rename_leaves_the_open_step_alone(campaign):
    blades, _ = fight(campaign, OTTO, LUTZ)
    answer(blades, DEAD)
    edit(campaign, "blades", "Renamed", [Amend(warrior=None, field="name", value="Knives")])
    undo(campaign, campaign.store.last_entry())
    assert blades.prompt().answered == 1


@pytest.mark.slow
def test_what_was_bought_with_gold_that_is_undone_does_not_return_with_more_gold(campaign):
    blades, _ = fight(campaign)
    go_to(blades, "trading")
    edit(campaign, "blades", "Lost", [Gold(amount=-campaign.store.roster("blades").gold)])
    edit(campaign, "blades", "A gift", [Gold(amount=100)])
    gift = campaign.store.last_entry()
    hire(blades)
    undo(campaign, gift)
    edit(campaign, "blades", "A gift", [Gold(amount=100)])
    assert blades.prompt().roster == campaign.store.roster("blades")


def test_a_captive_taken_again_after_an_undo_is_not_on_the_old_terms(campaign):
    blades, _ = fight(campaign, OTTO)
    answer(blades, CAPTURED)
    answer(OfferRunner(campaign, campaign.store.status().offers[0]), "ransom")
    undo(campaign, entry_of(blades, "injuries").number)
    answer(blades, CAPTURED)
    assert OfferRunner(campaign, campaign.store.status().offers[0]).prompt().answered == 0


def test_an_undo_that_another_warband_has_built_on_names_the_remedy(campaign):
    blades, _ = fight(campaign, OTTO)
    answer(blades, CAPTURED)
    answer(OfferRunner(campaign, campaign.store.status().offers[0]), "ransom", 5)
    with pytest.raises(InputError, match="fate” must first be undone on the record of Court"):
        undo(campaign, entry_of(blades, "injuries").number)


def test_an_undo_says_which_limit_a_correction_then_breaks(campaign, visitor):
    fight(campaign)
    edit(campaign, "blades", "A gift", [Gold(amount=50)])
    gift = campaign.store.last_entry()
    correct(campaign, 1, {"blades": ManualAdjustment(effects=(Gold(amount=-120),))}, "A fine")
    visitor.send("/c/trial/record/", "undo", entry=gift)
    assert "20 gc in debt" in visitor.read("/c/trial/record/")


@pytest.mark.slow
def test_a_withdrawal_lists_what_goes_and_keeps_what_is_unrelated(campaign, visitor):
    before = campaign.store.roster("blades")
    blades, _ = fight(campaign, OTTO)
    answer(blades, DEAD)
    go_to(blades, "trading")
    lutz = before.warrior(LUTZ)
    step = blades.progress().done[-1].but(step="trading", title="Trading")
    hiring = Line(text="Hired Hans", effects=(Join(warrior=lutz.but(id="w9")),))
    campaign.write(step.but(lines=(hiring,)))
    edit(campaign, "blades", "Renamed", [Amend(warrior=None, field="name", value="Knives")])
    edit(campaign, "blades", "Hans is Jo", [Amend(warrior="w9", field="name", value="Jo")])
    edit(campaign, "blades", "A friend", [Join(warrior=lutz.but(id="w10", name="Friend"))])

    going, staying = visitor.read(BATTLE).split('aria-label="What stays"')
    assert all(words in going for words in ("Otto: Dead", "Hired Hans", "Hans is Jo"))
    assert all(words in staying for words in ("Renamed", "A friend"))
    seen = re.search('name="seen" value="(.+?)"', staying)[1]
    assert visitor.send(BATTLE, "withdraw", reason="Wrong", seen="old").status_code == 422
    assert visitor.send(BATTLE, "withdraw", reason="Wrong", seen=seen).status_code == 303
    roster = campaign.store.roster("blades")
    assert (roster.name, roster.warriors[:-1], roster.next_id) == ("Knives", before.warriors, "w11")
    assert adds_up(campaign)


def test_withdrawal_is_not_offered_where_a_later_battle_is_in_the_way(campaign, visitor):
    enter(campaign, "Claw")
    for loser in ("court", "claw"):
        for runner in fight(campaign, loser=loser):
            runner.leave_to_paper("")
    page = visitor.read(BATTLE)
    assert "Blades has fought since, in battle 2: withdraw that report first" in page
    assert 'value="withdraw"' not in page
    with pytest.raises(InputError, match="Blades has fought since, in battle 2"):
        withdraw(campaign, 1, "Wrong")
    withdraw(campaign, 2, "Wrong")
    withdraw(campaign, 1, "Wrong")
    assert campaign.store.status().due == ()


@pytest.mark.slow
def test_a_withdrawal_keeps_the_correction_of_an_earlier_battle(campaign):
    for _ in range(2):
        for runner in fight(campaign):
            finish(runner)
    correct(campaign, 1, {"blades": ManualAdjustment(effects=(Gold(amount=7),))}, "Miscounted")
    withdraw(campaign, 2, "Wrong")
    as_fought = campaign.store.battle(2).report.side("blades").roster
    assert campaign.store.roster("blades") == as_fought.but(gold=as_fought.gold + 7)
    assert adds_up(campaign)


def tracked(campaign):
    pairings.arrange(campaign, ("blades", "court"))
    pairings.set_scene(campaign, 1, "street", "skirmish")
    tracking.begin(campaign, 1, {})


def confirm(campaign):
    return tracking.confirm(campaign, 1, campaign.store.fixture(1).log.mark)


def test_a_tracked_game_is_reported_again_after_a_withdrawal(campaign):
    tracked(campaign)
    tracking.tap(campaign, 1, ResultTap(winners=("blades",)))
    battle = confirm(campaign)
    assert "Game 1 opens again" in plan_withdrawal(campaign, battle).notes[0]
    withdraw(campaign, 1, "Too soon")
    assert confirm(campaign).number == campaign.store.fixture(1).battle == 2


@pytest.mark.slow
def test_a_warrior_dismissed_in_mid_game_does_not_block_its_report(campaign):
    pairings.arrange(campaign, ("blades", "court"))
    pairings.set_scene(campaign, 1, "street", "skirmish")
    tracking.begin(campaign, 1, {"blades": [LUTZ]})
    newcomer = campaign.store.roster("blades").warrior(LUTZ).but(id="w9", name="Late")
    edit(campaign, "blades", "Swapped", [Leave(warrior=LUTZ, fate="gone"), Join(warrior=newcomer)])
    tracking.tap(campaign, 1, ResultTap(winners=("blades",)))
    runner = PostBattleRunner(campaign, "blades", confirm(campaign))
    finish(runner)
    assert "Late" not in [change.name for change in summarise(runner).changes]


@pytest.mark.slow
def test_a_drawn_game_is_counted_again_after_a_withdrawal_and_a_rename(campaign):
    games, rosters = Games(campaign), list(campaign.store.rosters().values())
    games.save(
        games.opening(campaign.edition.selection, rosters, "skirmish", "street", (False, False))
    )
    assert games.file(*games.report(1)) == 1
    edit(campaign, "blades", "Renamed", [Amend(warrior=None, field="name", value="Knives")])
    withdraw(campaign, 1, "Too soon")
    assert games.file(*games.report(1)) == 2
