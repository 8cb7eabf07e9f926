"""A correction runs the same consequences as the event that it adds or takes back."""

import re
from collections import defaultdict
from pathlib import Path
from random import Random

import pytest

from tests.support.campaigns import adds_up, answer, edit, enter, fight, finish
from tests.support.web import tap
from tests.web.test_report_form import Fields
from wyrdhouse.app.actors import ORGANISER
from wyrdhouse.app.archives import import_campaign
from wyrdhouse.app.battles.reports import Meeting, file_report, withdraw
from wyrdhouse.app.checkpoints import after_battle
from wyrdhouse.app.corrections import correct, plan_correction, remedies
from wyrdhouse.app.season.standings import Season
from wyrdhouse.app.season.stories import story
from wyrdhouse.app.sequences.runners import OfferRunner, PostBattleRunner
from wyrdhouse.app.undoing import undo
from wyrdhouse.battle.report import OUT_OF_ACTION, Fact, Result, Rout, Who
from wyrdhouse.campaign.archive import Correction
from wyrdhouse.campaign.history import GIVES_EXPERIENCE
from wyrdhouse.campaign.record import Line, ManualAdjustment, RecordEntry
from wyrdhouse.campaign.sequences import play_step
from wyrdhouse.dice import DefaultPlayer, Dice
from wyrdhouse.errors import InputError
from wyrdhouse.warband.effects import Equip, Experience, Gold, Join, Leave, Wyrdstone
from wyrdhouse.warband.roster import Gear
from wyrdhouse.web.season.chart import RatingChart

GRETA, OTTO, LUTZ, PIETER, LONGSHOTS = "w1", "w2", "w3", "w4", "w6"
COUNT, NECROMANCER, GRUB = "w1", "w2", "w3"
DEAD, LEG_WOUND, DEEP_WOUND, ROBBED, RECOVERS = [1, 1], [2, 2], [3, 5], [3, 6], [4, 4]
CAPTURED, PITS = [6, 1], [6, 5]
WEAPON_SKILL = [3, 4], "WS"


@pytest.fixture
def campaign(campaign):
    return enter(campaign)


def played(campaign, *fallen, rolls=(), **sides):
    """Injuries and experience are applied, and the rest is left to paper."""
    runners = fight(campaign, *fallen, **sides)
    answer(runners[0], *rolls)
    for runner in runners:
        runner.go_on()
        if runner.is_due:
            runner.leave_to_paper("")


def later_battle(campaign):
    for runner in fight(campaign):
        runner.leave_to_paper("")


def fell(warrior, by=COUNT, warband="blades", amount=1):
    killer = by and Who(warband="court" if warband == "blades" else "blades", warrior=by)
    who = Who(warband=warband, warrior=warrior)
    return Fact(kind=OUT_OF_ACTION, who=who, by=killer, amount=amount)


def casualties(campaign, *facts):
    """Correct battle 1 so that these are its casualties. Returns the previews, by warband."""
    return reported(campaign, campaign.store.battle(1).corrected.but(facts=facts))


def reported(campaign, report, owed=None):
    shown = plan_correction(campaign, campaign.store.battle(1), owed or {}, report).previews
    correct(campaign, 1, owed or {}, "Misreported", report)
    assert adds_up(campaign)
    return {each.roster.id: each for each in shown}


def amended(campaign, *effects, warband="blades", take_back=""):
    on_offer = remedies(campaign, campaign.store.battle(1), warband)
    keys = tuple(each.key for each in on_offer if take_back and take_back in each.label)
    assert len(keys) == bool(take_back)
    return reported(campaign, None, {warband: ManualAdjustment(effects=effects, mends=keys)})[
        warband
    ]


def roster(campaign, warband="blades"):
    return campaign.store.roster(warband)


def experience(campaign, warrior, warband="blades"):
    return roster(campaign, warband).warrior(warrior).experience


def only_offer(campaign):
    (offer,) = campaign.store.status().offers
    return OfferRunner(campaign, offer)


BOTH_WAYS = pytest.mark.parametrize("by_remedy", [True, False], ids=["misread", "misreported"])


@pytest.mark.slow
@BOTH_WAYS
def test_a_capture_taken_back_returns_his_gear_and_ends_the_sale(campaign, by_remedy):
    otto = roster(campaign).warrior(OTTO)
    played(campaign, OTTO, rolls=[CAPTURED])
    answer(only_offer(campaign), "ransom")
    later_battle(campaign)
    amended(campaign, take_back="Captive") if by_remedy else casualties(campaign)
    assert roster(campaign).warrior(OTTO) == otto.but(experience=8 + 1)
    assert (campaign.store.status().offers, campaign.store.drafts()) == ((), {})


@pytest.mark.slow
def test_a_ransom_is_repaid_if_he_never_fell(campaign):
    otto = roster(campaign).warrior(OTTO)
    played(campaign, OTTO, rolls=[CAPTURED])
    answer(only_offer(campaign), "ransom", 40)
    casualties(campaign)
    assert [each.gold for each in campaign.store.rosters().values()] == [100, 100]
    assert roster(campaign).warrior(OTTO) == otto.but(experience=8 + 1)
    assert Season(campaign).fallen().losses == []


@pytest.mark.slow
def test_the_preview_lists_each_change_under_the_warband_that_it_befalls(campaign, visitor):
    edit(campaign, "blades", "A relic", [Equip(warrior=OTTO, gear=Gear(item="sling"))])
    played(campaign, OTTO, rolls=[CAPTURED])
    assert "Otto of Blades is held by Court" in visitor.read("/c/trial/w/court/")
    answer(only_offer(campaign), "sell-captive", [4])
    shown = casualties(campaign)
    assert ["-20 gc" in shown[each].changes for each in ("blades", "court")] == [False, True]
    assert shown["blades"].limits == []  # He had the sling, which is not on his list, before.


@pytest.mark.slow
@BOTH_WAYS
def test_a_leader_who_was_sold_comes_back_with_his_gear_and_his_command(campaign, by_remedy):
    greta = roster(campaign).warrior(GRETA)
    played(campaign, GRETA, rolls=[CAPTURED])
    answer(only_offer(campaign), "sell-captive", [4], [6], [1])
    assert (roster(campaign).leader, roster(campaign, "court").gold) == (OTTO, 120)
    amended(campaign, take_back="comes back") if by_remedy else casualties(campaign)
    assert roster(campaign).warrior(GRETA) == greta.but(experience=20 + 2)
    court = roster(campaign, "court")
    assert (roster(campaign).leader, court.gold, court.stash) == (GRETA, 100, ())
    assert Season(campaign).fallen().losses == []


@pytest.mark.slow
@BOTH_WAYS
def test_a_leader_who_comes_back_leads_and_has_his_experience(campaign, by_remedy):
    played(campaign, GRETA, rolls=[DEAD, [6], [1]])
    later_battle(campaign)
    amended(campaign, take_back="comes back") if by_remedy else casualties(campaign)
    assert (roster(campaign).leader, experience(campaign, GRETA)) == (GRETA, 20 + 2)
    assert experience(campaign, COUNT, "court") == 20 + 1 + by_remedy


@pytest.mark.slow
def test_a_leader_who_died_after_all_is_succeeded(campaign):
    played(campaign)
    amended(campaign, Leave(warrior=COUNT, fate="dead"), warband="court")
    court = roster(campaign, "court")
    assert (court.leader, [held.ref for held in court.traits]) == (
        NECROMANCER,
        ["condition.mourning"],
    )
    amended(campaign, warband="court", take_back="comes back")
    assert (roster(campaign, "court").leader, roster(campaign, "court").traits) == (COUNT, ())


@pytest.mark.slow
def test_a_roll_off_to_lead_is_left_to_the_player(campaign):
    played(campaign)
    shown = amended(campaign, Leave(warrior=GRETA, fate="dead"))
    assert "roll to lead" in " ".join(shown.changes)
    answer(only_offer(campaign), [2], [5])
    assert (roster(campaign).leader, campaign.store.status().offers) == (LUTZ, ())


@pytest.mark.slow
def test_a_warband_that_disbanded_for_want_of_a_leader_comes_back(campaign):
    edit(campaign, "court", "Dismissed", [Leave(warrior=NECROMANCER, fate="dismissed")])
    before = roster(campaign, "court")
    played(campaign, COUNT, rolls=[DEAD], winner="court", loser="blades")
    assert roster(campaign, "court").warriors == ()
    casualties(campaign)
    court = roster(campaign, "court")
    assert {w.id: w.count for w in court.warriors} == {w.id: w.count for w in before.warriors}
    assert (court.leader, court.gold, court.warrior(GRUB).experience) == (COUNT, 100, 1)


@pytest.mark.slow
def test_an_added_casualty_brings_his_roll_and_what_follows_from_it(campaign):
    played(campaign, OTTO, rolls=[LEG_WOUND])
    later_battle(campaign)
    shown = casualties(campaign, fell(OTTO), fell(LUTZ))
    assert "Lutz: injury roll" in " ".join(shown["blades"].changes)
    assert experience(campaign, COUNT, "court") == 20 + 1 + 2
    answer(only_offer(campaign), CAPTURED)
    assert campaign.band("blades").sheet(OTTO).profile.M == 3
    assert roster(campaign).warrior(LUTZ).equipment == ()
    answer(only_offer(campaign), "ransom", 10)
    assert len(roster(campaign).warrior(LUTZ).equipment) == 3
    assert adds_up(campaign)


@pytest.mark.slow
def test_a_roll_that_is_no_longer_needed_is_not_asked_for(campaign):
    played(campaign)
    casualties(campaign, fell(OTTO))
    casualties(campaign)
    assert campaign.store.status().offers == ()


@pytest.mark.slow
def test_an_offer_of_the_same_rolls_stays_open_whatever_its_words(campaign):
    played(campaign)
    casualties(campaign, fell(OTTO))
    offer = only_offer(campaign).offer
    status = campaign.store.status()
    campaign.store.save_status(status.but(offers=(offer.but(text="In other words"),)))
    correct(campaign, 1, {"blades": ManualAdjustment(effects=(Gold(amount=5),))}, "Miscounted")
    assert only_offer(campaign).offer.id == offer.id


@pytest.mark.slow
def test_an_offer_is_made_anew_when_it_needs_more_dice(campaign):
    played(campaign)
    casualties(campaign, fell(LONGSHOTS, by=None, amount=2))
    casualties(campaign, fell(LONGSHOTS, by=None, amount=3))
    assert "injury rolls for 3 models" in only_offer(campaign).offer.text


@pytest.mark.slow
def test_a_group_keeps_the_dice_that_it_rolled(campaign):
    played(campaign, LONGSHOTS, LONGSHOTS, rolls=[[5, 1]])
    casualties(campaign, fell(LONGSHOTS, by=None, amount=3))
    assert roster(campaign).warrior(LONGSHOTS).count == 2
    answer(only_offer(campaign), [2])
    assert roster(campaign).warrior(LONGSHOTS).count == 1
    casualties(campaign, fell(LONGSHOTS))
    assert roster(campaign).warrior(LONGSHOTS).count == 3


@pytest.mark.slow
def test_lasting_injuries_lost_gear_and_missed_games_are_taken_back(campaign):
    before = roster(campaign)
    played(campaign, OTTO, LUTZ, PIETER, rolls=[LEG_WOUND, ROBBED, DEEP_WOUND, [2]])
    casualties(campaign)
    for warrior in map(before.warrior, (OTTO, LUTZ, PIETER)):
        now = roster(campaign).warrior(warrior.id)
        assert (now.traits, set(now.equipment), now.misses) == ((), set(warrior.equipment), 0)


@pytest.mark.slow
def test_a_pit_fight_is_not_fought_again_for_another_correction(campaign):
    blades, court = fight(campaign, LUTZ)
    answer(blades, PITS, "roll")
    finish(blades)
    finish(court)
    before = roster(campaign)
    for killer in (NECROMANCER, GRUB, "w4", "w5", "w6", None):
        casualties(campaign, fell(LUTZ, by=killer))
        assert roster(campaign) == before
        assert all(offer.to != "blades" for offer in campaign.store.status().offers)


@pytest.mark.slow
def test_a_kill_moves_with_its_experience_and_the_advance_that_it_brought(campaign):
    played(campaign, OTTO, rolls=[RECOVERS])
    casualties(campaign, fell(OTTO, by=GRUB))
    assert [experience(campaign, each, "court") for each in (COUNT, GRUB)] == [21, 2]
    answer(only_offer(campaign), *WEAPON_SKILL)
    assert roster(campaign, "court").warrior(GRUB).advances == ("WS",)
    assert story(campaign, "court", GRUB).felled == 1

    shown = casualties(campaign, fell(OTTO))
    assert "Grub loses the last advance, +1 WS" in shown["court"].changes
    assert roster(campaign, "court").warrior(GRUB).advances == ()


@pytest.mark.slow
def test_experience_that_reaches_a_box_brings_an_advance(campaign):
    played(campaign)
    amended(campaign, Experience(warrior=OTTO, amount=2))
    assert "Otto: advance roll" in only_offer(campaign).offer.text
    amended(campaign, Experience(warrior=OTTO, amount=-1))
    assert campaign.store.status().offers == ()


@pytest.mark.slow
def test_a_new_result_moves_the_winners_experience_and_says_what_it_leaves(campaign):
    for runner in fight(campaign):
        finish(runner)
    greta, count = experience(campaign, GRETA), experience(campaign, COUNT, "court")
    owed = {
        "blades": ManualAdjustment(result=Result.LOST),
        "court": ManualAdjustment(result=Result.WON),
    }
    shown = reported(campaign, None, owed)
    assert experience(campaign, GRETA) == greta - 1
    assert experience(campaign, COUNT, "court") == count + 1
    assert "It would have had 5 dice, not 6" in shown["blades"].notes[0]


def test_absences_the_rout_and_the_tables_awards_are_corrected(campaign, visitor):
    played(campaign)
    report = campaign.store.battle(1).report
    blades, court = report.sides
    sides = blades.but(absent=(OTTO,), effects=(Gold(amount=25),)), court.but(rout=Rout.FAILED)
    reported(campaign, report.but(sides=sides))
    assert (experience(campaign, OTTO), roster(campaign).gold) == (8, 125)
    assert story(campaign, "blades", OTTO).battles == 0
    assert "Failed a rout test" in visitor.read("/c/trial/battles/1/")
    assert campaign.store.battle(1).report == report


def test_a_correction_before_the_injuries_is_simply_what_the_sequence_reads(campaign):
    blades, _ = fight(campaign, OTTO, LUTZ)
    answer(blades, DEAD)
    casualties(campaign, fell(LUTZ))
    answer(blades, LEG_WOUND)
    assert (experience(campaign, OTTO), campaign.store.status().offers) == (8 + 1, ())
    rolls = [line.answered for line in blades.entries()[1].lines if line.answered]
    assert [(roll.value, roll.struck) for roll in rolls] == [(DEAD, True), (LEG_WOUND, False)]


def test_experience_that_is_still_to_be_given_is_given_once_as_corrected(campaign):
    _, court = fight(campaign, OTTO, LUTZ, PIETER)
    court.go_on()
    assert court.prompt().question.why.text == "Count Radu: advance roll"
    casualties(campaign, fell(OTTO), fell(LUTZ), fell(PIETER, by=GRUB))
    assert court.prompt().question.why.text == "Grub: advance roll"
    answer(court, *WEAPON_SKILL)
    assert [experience(campaign, each, "court") for each in (COUNT, GRUB)] == [23, 2]
    assert campaign.store.status().offers == ()


@pytest.mark.slow
def test_the_preview_names_the_limits_that_the_result_breaks(campaign):
    played(campaign, OTTO, rolls=[DEAD])
    lutz = roster(campaign).warrior(LUTZ)
    edit(campaign, "blades", "Hired", [Join(warrior=lutz.but(id=f"w{n}")) for n in (9, 10)])
    limits = amended(campaign, Gold(amount=-419), take_back="comes back").limits
    assert "The warband may have 6 Heroes at most, not 7." in limits
    assert "The treasury is 319 gc in debt." in limits


@pytest.mark.slow
def test_a_casualty_who_has_been_dismissed_since_changes_nothing(campaign):
    played(campaign, OTTO, rolls=[LEG_WOUND])
    edit(campaign, "blades", "Dismissed", [Leave(warrior=OTTO, fate="dismissed", mourned=False)])
    before = roster(campaign)
    casualties(campaign)
    casualties(campaign, fell(OTTO))
    assert (roster(campaign), campaign.store.status().offers) == (before, ())


def as_the_release_did(campaign):
    """Bring Otto back, and give 5 gc, in an entry as release 1 wrote it."""
    (death,) = remedies(campaign, campaign.store.battle(1), "blades")
    effects = death.effect, Experience(warrior=LUTZ, amount=1), Gold(amount=5)
    title, battle = "Battle 1 is corrected", campaign.store.battle(1)
    entry = RecordEntry(kind="correction", warband="blades", title=title, battle=1)
    campaign.write(entry.but(lines=(Line(text=title, effects=effects),), mends=(death.key,)))
    made = Correction(at="", reason="Misread", results={"blades": "won", "court": "lost"})
    campaign.store.save_battle(battle.but(corrections=(made,)))


@pytest.mark.slow
@pytest.mark.parametrize("how", ["release", "remedy", "report"])
def test_injuries_are_undone_after_a_death_was_corrected(campaign, how):
    before = roster(campaign)
    played(campaign, OTTO, rolls=[DEAD])
    injuries = campaign.store.entries(warband="blades", battle=1)[0]
    if how == "release":
        as_the_release_did(campaign)
    else:
        extra = Experience(warrior=LUTZ, amount=1), Gold(amount=5)
        amended(campaign, *extra, take_back="comes back" * (how == "remedy"))
    if how == "report":
        casualties(campaign)
    undo(campaign, injuries.number)
    assert roster(campaign) == Experience(warrior=LUTZ, amount=1).apply(before).but(gold=105)
    runner = PostBattleRunner(campaign, "blades", campaign.store.battle(1))
    assert bool(runner.prompt().question) == (how != "report")
    assert adds_up(campaign)


@pytest.mark.slow
def test_the_battles_of_release_1_are_corrected(repository):
    text = (Path(__file__).parents[1] / "promises/stored/1/campaign.json").read_text("utf-8")
    campaign = import_campaign(repository, ORGANISER, text, "campaign.json")
    (offer,) = campaign.store.status().offers
    for battle in campaign.store.battles():
        correct(campaign, battle.number, {}, "Nobody fell", battle.corrected.but(facts=()))
    assert set(roster(campaign, offer.by).warrior(offer.warrior.id).equipment) == set(
        offer.warrior.equipment
    )
    assert offer not in campaign.store.status().offers
    assert Season(campaign).fallen().losses == []
    assert adds_up(campaign)


@pytest.mark.slow
def test_another_scenario_brings_its_own_awards_and_questions(campaign, visitor):
    played(campaign)
    address = "/c/trial/battles/1/correct/"
    form = Fields(visitor.read(address)).sent | {"scenario": "wyrdstone-hunt", "reason": "Wrong"}
    form = Fields(visitor.send(address, "correct", **form).text).sent
    assert f"blades:carried-wyrdstone:{OTTO}" in form
    form |= {f"blades:carried-wyrdstone:{OTTO}": 1, "award:blades:gold": 5, "blades:gold": -20}
    seen = re.search('name="seen" value="(.+?)"', visitor.send(address, "correct", **form).text)[1]
    assert visitor.send(address, "correct", seen=seen, **form).status_code == 303
    now = roster(campaign)
    assert (now.wyrdstone, now.gold, now.warrior(OTTO).experience) == (1, 85, 8 + 1 + 1)
    assert "Wyrdstone Hunt" in visitor.read("/c/trial/battles/")


@pytest.mark.slow
def test_corrections_that_build_on_each_other_outlast_an_undo(campaign):
    played(campaign)
    edit(campaign, "blades", "Found", [Wyrdstone(amount=2)])
    found = campaign.store.last_entry()
    amended(campaign, Leave(warrior=OTTO, fate="dead"), Wyrdstone(amount=-2))
    amended(campaign, take_back="comes back")
    assert [entry.number for entry in undo(campaign, found)] == [found]
    assert (experience(campaign, OTTO), roster(campaign).wyrdstone) == (8 + 1, 0)
    assert adds_up(campaign)


@pytest.mark.slow
def test_a_withdrawal_takes_the_corrections_and_their_rolls_with_it(campaign):
    before = campaign.store.rosters()
    played(campaign, OTTO, rolls=[CAPTURED])
    answer(only_offer(campaign), "ransom", 40)
    casualties(campaign, fell(LUTZ))
    answer(only_offer(campaign), CAPTURED)
    withdraw(campaign, 1, "Never played")
    assert campaign.store.rosters() == before
    assert campaign.store.status().offers == campaign.store.status().due == ()


@pytest.mark.slow
def test_a_story_has_only_his_own_part_of_a_correction(campaign):
    played(campaign, OTTO, rolls=[DEAD])
    as_the_release_did(campaign)
    amended(campaign, Experience(warrior=PIETER, amount=-1), Gold(amount=7))
    lines = story(campaign, "blades", LUTZ).chapters[-1].lines
    told = " ".join(words for line in lines for words in (line.text, *line.changes))
    assert "Lutz: +1 experience" in told
    assert not re.search("Otto|Pieter|gc", told)


@pytest.mark.slow
def test_the_chart_puts_a_correction_at_its_own_battle(campaign):
    played(campaign)
    for _ in range(3):
        later_battle(campaign)
        if len(campaign.store.battles()) == 3:
            withdraw(campaign, 3, "Never played")
    was = dict(Season(campaign).rating_history()["blades"])
    amended(campaign, Leave(warrior=OTTO, fate="dead"))
    history, otto = Season(campaign).rating_history(), 5 + 9
    assert dict(history["blades"]) == {n: was[n] - otto * (n > 0) for n in (0, 1, 2, 4)}
    ticks = RatingChart(history, {"blades": "", "court": ""}).battles
    assert [tick.value for tick in ticks] == [0, 1, 2, 4]
    assert ticks[3].at - ticks[2].at == pytest.approx(ticks[1].at - ticks[0].at, abs=0.2)


def test_a_report_that_cannot_be_right_is_refused_in_a_players_words(campaign):
    played(campaign)
    with pytest.raises(InputError, match="The Longshots: 4 out of action, of 3 who fought"):
        casualties(campaign, fell(LONGSHOTS, amount=4))


class Fated(Dice):
    """Each question has dice of its own, so that it does not matter when it is asked."""

    def __init__(self, seed):
        self.seed, self.streams = seed, {}

    def throw(self, roll, why):
        fresh = Random(f"{self.seed}/{why.key}")
        if re.fullmatch("injury/w[678]", why.key):  # A group's dice may be thrown in parts.
            return (fresh.randint(1, 6),) * roll.count
        stream = self.streams.setdefault(why.key, fresh)
        return tuple(stream.randint(1, roll.sides) for _ in range(roll.count))


class Truthful(DefaultPlayer):
    def answer(self, question):
        """The engine's own pit fight is seeded by the report, so the player says how it went."""
        return "lost" if question.why.topic == "pit-fight" else super().answer(question)


def any_report(campaign, random):
    meeting = Meeting.of(campaign, ("blades", "comet"), "skirmish", "street")
    results = random.choice([(Result.WON, Result.LOST), (Result.LOST, Result.WON)])
    facts = [
        Fact(
            kind=OUT_OF_ACTION,
            who=Who(warband=band.roster.id, warrior=warrior.id),
            by=Who(warband=enemy.roster.id, warrior=f"w{random.randint(1, 7)}"),
            amount=random.randint(1, warrior.count),
        )
        for band, enemy in (meeting.bands, meeting.bands[::-1])
        for warrior in band.roster.warriors
        if random.random() < 0.35
    ]
    return meeting.report(map(meeting.side, meeting.bands, results), facts)


def up_to_exploration(campaign, report, seed):
    battle = file_report(campaign, report)
    for warband in battle.warbands:
        runner, dice = PostBattleRunner(campaign, warband, battle), Fated(seed)
        while not any(GIVES_EXPERIENCE in step.tags for step in steps_done(runner)):
            step, inputs, _ = after_battle(campaign, battle.number, warband)
            campaign.write(play_step(step, inputs, dice, Truthful()))


def steps_done(runner):
    return runner.rules.steps("post-battle")[: len(runner.progress().done)]


def state(campaign):
    warriors = defaultdict(dict)
    for each in campaign.store.rosters().values():
        for w in each.warriors:
            held = sorted(map(repr, (*w.equipment, *w.traits)))
            warriors[each.id][w.id] = w.count, w.experience, w.advances, w.misses, held
        warriors[each.id]["stores"] = each.gold, sorted(map(repr, each.stash))
    return warriors, sorted(offer.text for offer in campaign.store.status().offers)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_a_corrected_battle_ends_as_if_it_had_been_reported_rightly(start, seed):
    rules = ["", "buckner"][seed % 2]
    corrected, right = (enter(start(rules, name), "Blades", "Comet") for name in "AB")
    random = Random(seed)
    wrong, true = any_report(corrected, random), any_report(corrected, random)
    up_to_exploration(right, true, seed)
    up_to_exploration(corrected, wrong, seed)
    reported(corrected, true)
    for offer in corrected.store.status().offers:
        if offer.to == offer.by:
            OfferRunner(corrected, offer).play(Fated(seed), Truthful())
    assert state(corrected) == state(right)


@pytest.mark.slow
def test_the_organiser_corrects_a_casualty_on_a_phone(campaign, phone):
    played(campaign, OTTO, rolls=[CAPTURED])
    later_battle(campaign)
    phone.goto("/c/trial/battles/1/correct/")
    phone.locator("[name='blades:out-of-action:w2']").uncheck()
    phone.locator("[name='blades:out-of-action:w3']").check()
    phone.get_by_label("Reason").fill("It was Lutz")
    tap(phone, "See what it touches")
    shown = phone.get_by_label("What this touches").inner_text()
    assert re.search("No longer for Court to settle.*Lutz: injury roll", shown, re.DOTALL)
    with phone.expect_response(lambda reply: reply.request.method == "POST") as entered:
        phone.get_by_label("Reason").press("Enter")
    assert (entered.value.status, campaign.store.battle(1).corrections) == (422, ())
    phone.wait_for_load_state("networkidle")
    tap(phone, "Confirm the correction")

    phone.goto("/c/trial/")
    tap(phone, phone.get_by_role("link", name="Battle 1 is corrected"))
    assert phone.get_by_role("heading", name="Lutz: injury roll").is_visible()
    assert len(roster(campaign).warrior(OTTO).equipment) == 4
