"""Seeded battles between random players, under a referee."""

import json

import pytest

from tests.support.battles import OPEN_GROUND
from tests.support.idle import Idle
from tests.support.referee import Checked, referee
from tests.support.rules import list_ids, ruleset
from tests.support.warbands import warband
from wyrdhouse.app.rosters import sample
from wyrdhouse.battle.form import check_report
from wyrdhouse.battle.muster import new_battle
from wyrdhouse.battle.progress import Progress
from wyrdhouse.battle.scenarios import SETTINGS, TURN_LIMIT
from wyrdhouse.battle.seeding import seeded_battle, table_for
from wyrdhouse.battle.turns import advance, play, write_report
from wyrdhouse.campaign.scenario_choice import played_scenarios
from wyrdhouse.dice import DefaultPlayer
from wyrdhouse.errors import InputError
from wyrdhouse.warband.effects import applied
from wyrdhouse.warband.sheet import Band

PACKS = ("buckner", "border-town", "madness", "sewers", "streamlined")
LISTS = list_ids(supplements=False)
"""tests/packs/test_every_list.py plays the others too."""


def fight(rules, rosters, seed, scenario="skirmish", setting="street"):
    rosters = [sample(each, rules) if isinstance(each, str) else each for each in rosters]
    players = [Checked(f"{seed}/{number}") for number in range(len(rosters))]
    table = table_for(rules, scenario, setting, 1)
    progress = new_battle(rules, rosters, scenario, setting)
    battle = seeded_battle(rules, progress, players, seed, table, watched=True)
    report = referee(battle)
    for side, reported in zip(progress.sides, report.sides, strict=True):
        applied(side.roster, reported.effects)
    return battle, report


def settings_of(rules, scenario):
    return scenario.settings or [setting.id for setting in rules.all(SETTINGS)]


@pytest.mark.slow
@pytest.mark.parametrize("number", range(len(LISTS)), ids=LISTS)
def test_every_list(number):
    rules = ruleset("core.escaping")
    battle, report = fight(rules, [LISTS[number], LISTS[number - 4]], number)
    check_report(report, [Band(rules, side.roster) for side in battle.sides.values()])


@pytest.mark.slow
@pytest.mark.parametrize("pack", ["", *PACKS])
def test_every_pack(pack):
    rules = ruleset(pack)
    for setting in rules.all(SETTINGS):
        fight(rules, ["reikland", "skaven"], pack, setting=setting.id)


@pytest.mark.slow
@pytest.mark.parametrize("pack", ["", *PACKS])
def test_every_scenario_in_every_setting(pack):
    rules = ruleset(pack)
    for number, scenario in enumerate(played_scenarios(rules)):
        for setting in settings_of(rules, scenario):
            fight(rules, [LISTS[number], LISTS[-number - 1]], pack, scenario.id, setting)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_rare_kit(seed):
    veterans = warband(
        "reikland",
        "reikland-captain: warhorse, barding, lance, garlic, bugmans-ale, wardog, wardog",
        "reikland-champion: net, crimson-shade, healing-herbs, skill.leap, skill.acrobat",
        "reikland-champion: rabbits-foot, blessed-water, skill.infiltration, skill.sprint",
        "2 reikland-marksman: blunderbuss",
    )
    beasts = warband(
        "skaven", "assassin-adept: blowpipe, skill.infiltration", "rat-ogre", "4 giant-rat"
    )
    fight(ruleset(), [veterans.roster, beasts.roster, "undead"], seed)


def test_a_warband_may_meet_itself():
    battle, report = fight(ruleset(), ["undead", "undead"], 1)
    assert len({side.warband for side in report.sides}) == 2
    assert len({model.name for model in battle.models.values()}) == len(battle.models)


def small_battle(players, seed=1, progress=None, watched=True):
    rules = ruleset()
    if progress is None:
        rosters = [sample("reikland", rules), sample("dwarf-treasure-hunters", rules)]
        progress = new_battle(rules, rosters, "skirmish", "street")
    return seeded_battle(rules, progress, players, seed, OPEN_GROUND, watched=watched)


def test_a_stalemate_is_a_draw_at_the_turn_limit():
    report = play(small_battle([Idle(), Idle()]))
    assert (report.turns, {side.result for side in report.sides}) == (TURN_LIMIT, {"drew"})


def test_watching_changes_nothing():
    watched, unwatched = (
        small_battle([DefaultPlayer()] * 2, watched=each) for each in (True, False)
    )
    assert play(watched) == play(unwatched)
    assert watched.log.entries
    assert not unwatched.log.entries


@pytest.mark.slow
def test_a_battle_resumes_from_plain_data_at_every_step():
    """One goes on from its live state, and its twin from JSON, each with the same fresh dice."""
    live, twin, events = None, None, ([], [])
    for step in range(1000):
        battles = [small_battle([DefaultPlayer()] * 2, step, progress) for progress in (live, twin)]
        for battle, told in zip(battles, events, strict=True):
            advance(battle)
            told += battle.log.entries
        live = battles[0].progress
        twin = Progress.parse(json.loads(json.dumps(battles[1].progress.plain())))
        if live.closed:
            break
    assert events[0] == events[1]
    assert write_report(battles[0]) == write_report(battles[1])
    assert any(fact.kind == "out-of-action" for fact in live.facts)


def test_a_damaged_checkpoint_is_refused():
    with pytest.raises(InputError, match="cannot be read"):
        Progress.parse({"scenario": "skirmish", "sides": [{"roster": 3}]})
