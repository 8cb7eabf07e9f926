import pytest

from tests.support.campaigns import edit, enter, finish
from wyrdhouse.app.actors import ORGANISER
from wyrdhouse.app.archives import export_campaign, import_campaign
from wyrdhouse.app.corrections import correct
from wyrdhouse.app.sequences.runners import PostBattleRunner
from wyrdhouse.battle.report import Result, Rout, Who
from wyrdhouse.warband.effects import MissGames

NEW = "/c/trial/battles/new/"


@pytest.fixture
def campaign(campaign):
    return enter(campaign, "Blades", "Court", "Claw", "Comet")


def muster(visitor, *warbands, scenario="skirmish", own=""):
    fields = {"warband": warbands or ("blades", "court"), "scenario": scenario, "own": own}
    return visitor.send(NEW, "muster", setting="street", **fields)


def test_the_form_asks_only_what_the_rules_in_play_read(campaign, visitor):
    counters = "Wyrdstone counters held"
    assert counters not in visitor.read(muster(visitor).url)
    assert counters in visitor.read(muster(visitor, scenario="wyrdstone-hunt").url)


def test_four_warbands_with_two_allies_winning(campaign, visitor):
    address = muster(visitor, "blades", "court", "claw", "comet").url
    fields = {
        "claw:rout": "voluntary",
        "blades:out-of-action:w6:1": 1,
        "blades:out-of-action:w6:1:by": "claw:w1",
        "blades:out-of-action:w6:2": 1,
    }
    onward = visitor.send(address, "file", winner=["blades", "comet"], **fields).url
    report = campaign.store.battle(1).report
    assert [side.result for side in report.sides] == ["won", "lost", "lost", "won"]
    assert report.side("claw").rout is Rout.VOLUNTARY
    assert [fact.by for fact in report.facts] == [Who(warband="claw", warrior="w1"), None]
    assert len(campaign.store.status().due) == 4
    assert "The Longshots, by Skritch" in visitor.read(onward)


@pytest.mark.slow
def test_a_scenario_of_the_clubs_own_gives_its_typed_awards(campaign, visitor):
    before = campaign.store.roster("blades")
    address = muster(visitor, scenario="", own="The <Burning> Bridge").url
    awards = {"blades:gold": 25, "blades:item": "halberd", "blades:experience:w1": 1}
    onward = visitor.send(address, "file", winner="*", **awards).url
    assert "The &lt;Burning&gt; Bridge" in visitor.read(onward)
    runner = PostBattleRunner(campaign, "blades", campaign.store.battle(1))
    assert runner.battle.report.side("blades").result is Result.DREW
    finish(runner)
    after = campaign.store.roster("blades")
    assert after.warrior("w1").experience == before.warrior("w1").experience + 2
    assert after.gold >= before.gold + 25
    assert "halberd" in [gear.item for gear in after.stash]


def test_those_who_must_miss_the_game_are_ticked(campaign, visitor):
    edit(campaign, "blades", "Hurt", [MissGames(warrior="w2", games=1)])
    form = visitor.read(muster(visitor).url)
    assert 'name="blades:absent" value="w2" type="checkbox" checked' in form
    assert 'name="blades:absent" value="w3" type="checkbox" checked' not in form


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "Say who won"),
        ({"winner": ["blades", "court"]}, "Say who won"),
        ({"winner": ["blades", "*"]}, "Say who won"),
        ({"winner": "blades", "blades:rout": "failed"}, "cannot both rout and win"),
        ({"winner": "*", "blades:gold": "-5"}, "must be from 0"),
        ({"winner": "*", "blades:gold": "1e3"}, "must be a whole number"),
        ({"winner": "*", "blades:absent": "w2"}, "Otto took no part"),
        ({"winner": "*", "blades:out-of-action:w2:by": "court:w99"}, "no longer on his roster"),
    ],
)
def test_a_report_that_cannot_be_right_is_refused_and_kept(campaign, visitor, fields, cause):
    sent = {"blades:out-of-action:w2": 1, **fields}
    refused = visitor.send(muster(visitor).url, "file", **sent)
    assert cause in refused.text
    assert 'name="blades:out-of-action:w2" value="1" type="checkbox" checked' in refused.text
    assert campaign.store.battles() == []


@pytest.mark.parametrize("warbands", [["blades"], ["blades", "blades"], ["blades", "nobody"]])
def test_a_battle_takes_two_to_six_warbands(campaign, visitor, warbands):
    assert "Pick 2 to 6 warbands" in muster(visitor, *warbands).text


def test_both_players_reporting_one_battle_files_it_once(campaign, visitor):
    address = muster(visitor).url
    visitor.send(address, "file", winner="blades")
    assert "must first finish" in visitor.send(address, "file", winner="blades").text
    assert len(campaign.store.battles()) == 1


def test_the_form_asks_for_the_roles_and_one_tick_says_them_all(campaign, visitor):
    address = muster(visitor, "blades", "court", "claw", scenario="breakthrough").url
    assert 'name="court:role" value="defender"' in visitor.read(address)
    alike = {f"{each}:role": "attacker" for each in ("blades", "court", "claw")}
    refused = visitor.send(address, "file", winner="court", **alike)
    assert "Say which warband was the defender" in refused.text
    visitor.send(address, "file", winner=["blades", "claw"], **{"court:role": "defender"})
    assert [(side.role, side.allies) for side in campaign.store.battle(1).report.sides] == [
        ("attacker", ("claw",)),
        ("defender", ()),
        ("attacker", ("blades",)),
    ]


def test_roles_can_be_corrected_and_outlast_a_campaign_file(campaign, visitor, repository):
    address = muster(visitor, scenario="breakthrough").url
    visitor.send(address, "file", winner="court", **{"court:role": "attacker"})
    filed = campaign.store.battle(1).report
    assert [side.role for side in filed.sides] == ["defender", "attacker"]
    roles = zip(filed.sides, ("attacker", "defender"), strict=True)
    correct(campaign, 1, {}, "Misreported", filed.but(sides=tuple(s.but(role=r) for s, r in roles)))
    copy = import_campaign(repository, ORGANISER, export_campaign(campaign), "copy")
    assert [side.role for side in copy.store.battle(1).corrected.sides] == ["attacker", "defender"]
