from tests.support.rules import ruleset
from wyrdhouse import odds
from wyrdhouse.bots.expectations import without_scenario
from wyrdhouse.combat import fighter

FOG = "id: ours\nrules: {fog: {patch: {scenario.occupy: {adds: {to-hit: -1}}}}}"


def planned_in(scenario, rules):
    ref = f"scenario.{scenario}"
    return without_scenario(fighter(odds.warrior("sword", rules).sheet, (ref,), frozenset({ref})))


def test_a_warriors_odds_serve_in_every_scenario_that_changes_no_fight():
    assert planned_in("occupy", ruleset()) is planned_in("skirmish", ruleset())


def test_a_scenario_that_changes_a_fight_is_planned_for():
    rules = ruleset(pack=FOG)
    assert "scenario.occupy" in planned_in("occupy", rules).extras.gained
    assert not planned_in("skirmish", rules).extras.gained
