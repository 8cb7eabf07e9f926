"""A scenario is refused, or it loads and plays on both tables: never a traceback, or a hang."""

import json
from functools import cache
from random import Random

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from tests.language.test_bad_programs import compiled
from tests.support.mangling import made_senseless, mangled, senseless
from tests.support.random_scenarios import random_scenario, rules_with
from tests.support.reacting import tracked
from tests.support.scenario_games import MEN, TOWN, ScenarioGame
from tests.support.tracking import any_tap
from tests.support.warbands import warband
from wyrdhouse.battle.muster import new_battle
from wyrdhouse.battle.scenarios import SCENARIOS
from wyrdhouse.battle.seeding import seeded_battle
from wyrdhouse.battle.turns import advance, write_report
from wyrdhouse.bots.players import BOTS
from wyrdhouse.dice import RandomPlayer
from wyrdhouse.errors import InputError
from wyrdhouse.rules.limits import MOST_AT_ONCE, MOST_SUMMONED

SOUND = """
turns: 3
warbands: 2-4
table_size: 48x48
scenery: {terrain: swamp, number: 2, at: over 8 from any edge}
roles:
  defender: {goes_to: [fewest-warriors, roll-off], deploys: [{at: in zone.ring, hidden: true}]}
  attacker: {allied: true, edge: north, deploys: within 8 of own edge}
first: attacker
zones: [ring]
markers: [{place: idol, number: D3, at: over 10 from every edge, apart: 6, scatter: D6}]
models: [{summon: wyrm, number: 2, at: within 3 of marker.idol, side: neutral}]
reserves: [{role: attacker, who: henchman, when: turn >= 2, arrives_on: 7 - turn, most: 2}]
exits: [{role: attacker, by: own edge, who: carries.idol, do: {note: chant}}]
victory:
  - {role: attacker, when: secured.idol > 1, at: turn-ends}
  - {summary: It holds the ring., most: count(warriors in ring who standing)}
awards: [out, slew]
multiplies: [{awards: [slew], times: 2, to: role.defender}]
"""
ITS_ENTRIES = """
marker.idol: {carried: {by: hero, most: 1}, worth: {gold: D6}}
zone.ring: {where: within 6 of the centre or within 1 of marker.idol, grows: 1}
terrain.swamp: {slows: 2}
fact.chant: {of: warband, counted: true}
fact.escaped: {}
fact.felled: {about: warrior, asked_of: [[]]}
warrior.wyrm: {unlisted: true, profile: 4 2 0 3 3 1 1 1 5}
award.out: {fact: escaped, experience: 1}
award.slew: {fact: felled, to: about.wyrm, gold: 5}
"""
WHOLE = {
    "id": "club",
    "rules": {
        "ours": {"add": {"scenario.ours": yaml.safe_load(SOUND)} | yaml.safe_load(ITS_ENTRIES)}
    },
}
SEEDS = [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 6))]
_MOST_STEPS = 500


def test_the_scenario_that_is_mangled_is_sound():
    assert compiled(yaml.safe_dump(WHOLE))["warnings"] == []


@given(st.one_of(mangled(yaml.safe_dump(WHOLE)), senseless(WHOLE).map(json.dumps)))
def test_a_mangled_scenario_loads_or_is_refused_at_a_line(text):
    try:
        warnings = compiled(text)["warnings"]
    except InputError as error:
        warnings = [str(error)]
    assert all(each.startswith("club.yaml:") for each in warnings)


@cache
def loaded(seed):
    """Some scenarios are random, and some are the sound one with a value made odd."""
    random = Random(seed)
    odd = [made_senseless(yaml.safe_load(SOUND), random) for _ in range(5)]
    rules, ids = rules_with([*(random_scenario(random) for _ in range(6)), *odd])
    assert len(ids) > 2
    return rules, ids


def _warbands(rules, scenario, wanted):
    fewest, most = rules.get(SCENARIOS, scenario).warbands
    return max(fewest, min(wanted, most))


def fought(rules, scenario, players):
    roster = warband("reikland", *MEN, rules=rules).roster
    progress = new_battle(rules, [roster] * len(players), scenario, "street")
    battle = seeded_battle(rules, progress, players, scenario, TOWN)
    for _ in range(_MOST_STEPS):
        if not (progress.closed or progress.turn > 3):
            advance(battle)
    assert progress.closed or progress.turn > 3
    return battle


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_loads_is_fought_on_the_simulated_table(seed):
    rules, ids = loaded(seed)
    for number, scenario in enumerate(ids):
        others = range(1, _warbands(rules, scenario, 2 + number % 2))
        battle = fought(rules, scenario, [BOTS["sensible"](seed), *map(RandomPlayer, others)])
        assert not battle.over or write_report(battle).scenario == scenario


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_loads_is_tracked(seed):
    (rules, ids), random = loaded(seed), Random(seed)
    for number, scenario in enumerate(ids):
        sides = min(3, _warbands(rules, scenario, 2 + number % 2))
        game = tracked(rules, MEN, MEN, sides=sides, scenario=scenario, begin=False)
        for _ in range(30):
            game.tap(any_tap(game.table, random))
        assert len(game.report.sides) == sides


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_loads_is_rewarded(seed):
    rules, ids = loaded(seed)
    for scenario in ids:
        game = ScenarioGame(scenario, rules=rules, seed=seed)
        game.time_up()
        assert game.pay("a").gold >= 0


@pytest.mark.slow
def test_a_flood_of_markers_and_neutrals_stops_at_the_limits():
    flood = {
        "turns": 1,
        "markers": [{"place": "idol", "number": 1000, "apart": 100}] * 50,
        "models": [{"summon": "wyrm", "number": 1000, "at": "the centre"}] * 50,
        "zones": ["ring", "trail"] * 25,
        "victory": [{"most": "count(warriors in trail)"}] * 50,
        "deploys": "[" * 90 + "any edge" + "]" * 90,
    }
    rules, [scenario] = rules_with([flood])
    battle = fought(rules, scenario, [RandomPlayer(0), RandomPlayer(1)])
    assert len(battle.markers()) == MOST_AT_ONCE
    assert sum(bool(model.guest) for model in battle.models.values()) == MOST_SUMMONED
    game, random = tracked(rules, scenario=scenario, begin=False), Random(0)
    for _ in range(10):
        game.tap(any_tap(game.table, random))
    assert len(game.table.markers()) <= MOST_AT_ONCE
