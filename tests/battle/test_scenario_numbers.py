"""A number that a shipped scenario names is carried in its battles; a trait's, by its holder."""

import pytest

from tests.support.battles import OPEN_GROUND
from tests.support.idle import Idle
from tests.support.rules import ruleset
from tests.support.scenario_games import ScenarioGame
from tests.support.warbands import warband
from wyrdhouse import odds
from wyrdhouse.app.rosters import sample
from wyrdhouse.app.rulesets import installed_packs, vocabulary
from wyrdhouse.battle.muster import new_battle
from wyrdhouse.battle.seeding import seeded_battle
from wyrdhouse.battle.turns import advance, play
from wyrdhouse.combat import fighter
from wyrdhouse.formats.pack import read_pack
from wyrdhouse.rules import Ruleset, Selection
from wyrdhouse.rules.compiler import compile_rules
from wyrdhouse.warband.sheet import Band

SHIPPED = """
id: shipped
base: true
rules:
  wearying:
    add:
      scenario.wearying:
        grants: [ability.wearying]
        modifiers: [{stat: WS, add: -1, when: turn >= 3}]
      ability.wearying:
        modifiers: [{stat: I, add: -1, when: [scenario.wearying, losses > 0]}]
      ability.second-wind:
        modifiers: [{stat: A, add: 1, when: turn >= 3}, {stat: S, add: 1, when: gold >= 100}]
      warrior.slow-starter: {like: warrior.reikland-warrior, grants: [ability.second-wind]}
"""


@pytest.fixture(scope="module")
def rules():
    packs = [*installed_packs(), read_pack({"shipped.yaml": SHIPPED}, "tests.battle")]
    return Ruleset(compile_rules(packs, Selection(), vocabulary()))


def test_a_scenarios_modifiers_read_the_numbers_that_they_name(rules):
    game = ScenarioGame("wearying", rules=rules)
    captain = game.battle.models["a1"]
    assert (captain.characteristic("WS"), captain.characteristic("I")) == (4, 4)
    game.fell("a3")
    game.turn("a", 3)
    assert (captain.characteristic("WS"), captain.characteristic("I")) == (3, 3)


def test_a_skirmish_carries_none_of_them(rules):
    assert not ScenarioGame("skirmish", rules=rules).battle.rules.numbers


def test_a_trait_reads_the_numbers_that_it_names_and_nobody_else_carries_them(rules):
    roster = warband("reikland", "reikland-captain", "slow-starter", rules=rules).roster
    captain, poor = Band(rules, roster.but(gold=99)).sheets
    rich = Band(rules, roster.but(gold=100)).sheets[1]
    assert (poor.profile.S, rich.profile.S) == (3, 4)
    assert not captain.rules.numbers
    duel = odds.duel(fighter(captain), fighter(rich))
    assert duel != odds.duel(fighter(captain), fighter(poor))


@pytest.mark.slow
def test_a_trait_reads_the_numbers_that_change_in_a_battle(rules):
    roster = warband("reikland", "reikland-captain", "slow-starter", rules=rules).roster
    progress = new_battle(rules, [roster, sample("undead", rules)], "skirmish", "street")
    battle = seeded_battle(rules, progress, [Idle(), Idle()], 1, OPEN_GROUND)
    while not battle.models:
        advance(battle)
    assert battle.models["a2"].characteristic("A") == 1
    play(battle)
    assert battle.models["a2"].characteristic("A") == 2
    assert not battle.rules.numbers


def test_the_game_itself_names_no_number_outside_a_scenario():
    """If this fails, put the modifier on its scenario, or on a trait that no verb gives."""
    assert not ruleset().numbers
