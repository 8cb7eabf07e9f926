"""A club's formula for a charge, a run or a flight."""

import pytest

from tests.support.battles import account, at_a_real_table, legal, order, orders, staged
from tests.support.rules import house_rule, ruleset
from tests.support.tracking import Tracked
from tests.support.warbands import warband
from wyrdhouse.battle.actions import ACTION
from wyrdhouse.battle.distances import reach_odds
from wyrdhouse.battle.reminders import reminders
from wyrdhouse.battle.tracker.buttons import open_buttons
from wyrdhouse.battle.tracker.taps import phase_of
from wyrdhouse.bots.sensible import SensibleBot
from wyrdhouse.dice import Scripted
from wyrdhouse.errors import InputError
from wyrdhouse.packs.core.battle.fleeing import flee

BETTER_DIE = "patch: {action.charge: {distance: M + best of 2D6}}"
ONE_DIE = "patch: {action.charge: {distance: M + D6}}"
BY_MODIFIERS = """
    modifiers:
      - {stat: pace, at_most: 1, when: action.charge}
      - {stat: reach-die, set: 6, when: action.charge}
"""


def captain(rules, gear="sword"):
    return warband("reikland", f"reikland-captain: {gear}", rules=rules)


def apart(inches, rules, dice=None, gear="sword"):
    """Two Captains with M4, whose bases are so far apart."""
    bands = captain(rules, gear), captain(rules)
    return staged(*bands, dice=dice, a1=(10, 10), b1=(10, 11 + inches))


def the_charge(battle):
    (action,) = orders(battle, "charges", "a1").actions(battle.models["a1"])
    return action


@pytest.mark.parametrize(("inches", "chance"), [(5, 1), (7, 32 / 36), (10, 11 / 36)])
def test_the_chance_of_a_charge_on_the_better_of_two_dice(inches, chance):
    assert the_charge(apart(inches, house_rule(BETTER_DIE))).chance == pytest.approx(chance)


def test_no_charge_is_offered_beyond_the_best_roll():
    assert not legal(apart(10.5, house_rule(BETTER_DIE)), "charges", "a1")
    assert not legal(apart(10, ruleset()), "charges", "a1")


@pytest.mark.parametrize(("faces", "arrives"), [([2, 6], True), ([5, 5], False)])
def test_the_dice_are_thrown_when_the_charge_is_declared(faces, arrives):
    with Scripted(distance=faces) as dice:
        battle = apart(10, house_rule(BETTER_DIE), dice)
        order(battle, "a1", "charge@b1")
    assert bool(battle.models["a1"].foes) is arrives
    assert battle.models["a1"].at.y == pytest.approx(20 if arrives else 14, abs=0.05)


def test_a_sprinter_adds_his_extra_movement():
    battle = apart(20, house_rule(ONE_DIE), gear="skill.sprint")
    found = reach_odds(battle, battle.models["a1"], battle.rules.get(ACTION, "charge"))
    assert found == pytest.approx(dict.fromkeys(range(9, 15), 1 / 6))


@pytest.mark.parametrize("rule", [ONE_DIE, BY_MODIFIERS])
@pytest.mark.parametrize(("inches", "expected"), [(6, "charge@b1"), (10, "skip")])
def test_a_bot_takes_a_likely_charge_and_declines_a_long_shot(rule, inches, expected):
    question = orders(apart(inches, house_rule(rule)), "charges", "a1")
    assert SensibleBot().answer(question)["action"] == expected


def test_a_run_is_rolled_and_leaves_the_charge_alone():
    rules = house_rule("patch: {action.run: {distance: M + D6}}")
    with Scripted(distance=[5]) as dice:
        battle = apart(30, rules, dice)
        order(battle, "a1", "run", to=[10, 30])
    assert battle.models["a1"].at.y == pytest.approx(19, abs=0.05)
    assert the_charge(apart(8, rules)).sure


def test_a_bot_aims_beyond_the_inches_of_which_it_is_sure():
    battle = apart(30, house_rule("patch: {action.run: {distance: M + 2D6}}"))
    answer = SensibleBot().answer(orders(battle, "moves", "a1"))
    assert answer["action"] == "run"
    assert answer["to"][1] > 10 + 4 + 5


def test_the_tracker_reminds_of_the_formula_and_prompts_for_its_dice():
    rules = house_rule(BETTER_DIE)
    game = Tracked(rules, *[captain(rules).roster] * 2)
    lines = reminders(game.table, phase_of(game.table))
    assert "It covers M + best of 2D6 inches." in [line.text for line in lines]
    game.did("a1", "distance-charge")
    game.answer("charge M + best of 2D6", [2, 5])
    assert 'may charge up to 9"' in " ".join(each.text for each in game.log.taps[-1].told)


def test_the_tracker_offers_no_roll_by_the_rulebook():
    table = Tracked(ruleset(), *[captain(ruleset()).roster] * 2).table
    assert "distance-charge" not in [each.id for each in open_buttons(table, table.models["a1"])]


def test_a_flight_on_both_tables():
    band = captain(house_rule("patch: {flight.standard: {distance: M + D6}}"))
    with Scripted(flee=[3, 3]) as dice:
        battle = staged(band, band, dice=dice, a1=(20, 20), b1=(20, 22))
        flee(battle, battle.models["a1"], battle.models["b1"])
        table = at_a_real_table(band, band, dice=dice)
        flee(table, table.models["a1"])
    assert battle.models["a1"].at.y == pytest.approx(13)
    assert 'move him 7"' in account(table)


def test_a_flight_of_less_than_nothing_leaves_him_where_he_is():
    band = captain(house_rule("patch: {flight.standard: {distance: D6-3}}"))
    with Scripted(flee=[1]) as dice:
        battle = staged(band, band, dice=dice, a1=(20, 20), b1=(20, 22))
        flee(battle, battle.models["a1"], battle.models["b1"])
    assert battle.models["a1"].at.y == 20


@pytest.mark.parametrize(
    ("distance", "cause"),
    [("M + enemy.M", "'enemy.m' cannot be used here"), ("D100 + D100", "over the limit")],
)
def test_a_fault_is_named_with_its_line(distance, cause):
    with pytest.raises(InputError, match=f"club.yaml.*4.*{cause}"):
        house_rule(f"patch: {{action.charge: {{distance: {distance}}}}}")
