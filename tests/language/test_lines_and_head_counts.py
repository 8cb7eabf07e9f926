"""Lines, the range of a charge, and the words by which a warband is counted and hired."""

import pytest

from tests.support.battles import order, run, staged
from tests.support.reacting import club
from tests.support.warbands import warband
from wyrdhouse.battle.morale import losses
from wyrdhouse.dice import Scripted
from wyrdhouse.rules import grammar
from wyrdhouse.warband import size

RULE = """
add:
  action.ray:
    target: enemy
    do: {become: stunned, to: each model in line within 10}
  skill.paces: {reacts: [{event: turn-begins, do: {gain: {gold: charge-range}}}]}
  skill.tiny: {sets: {size: 0.2}}
  skill.greedy: {sets: {sale-size: 2}}
"""


def reiklanders(*warriors):
    return warband("reikland", *warriors, rules=club(RULE))


def test_a_line_runs_through_the_target_for_its_length():
    places = {"b1": (14, 10), "b2": (19, 10.3), "b3": (23, 10), "b4": (16, 12), "b5": (7, 10)}
    bands = reiklanders("reikland-captain"), reiklanders("5 reikland-warrior")
    battle = staged(*bands, a1=(10, 10), **places)
    order(battle, "a1", "ray@b1")
    assert [each for each in places if not battle.models[each].standing] == ["b1", "b2"]


def test_a_line_needs_a_length():
    assert str(grammar.target("enemy in line within 8")) == "each enemy in line within 8"
    with pytest.raises(ValueError, match="has a length"):
        grammar.target("each enemy in line")


@pytest.mark.parametrize(("skills", "inches"), [("", 8), ("skill.sprint", 12)])
def test_the_range_of_a_charge_follows_his_pace(skills, inches):
    own = reiklanders(f"reikland-captain: skill.paces, {skills}")
    battle = staged(own, reiklanders("reikland-captain"), dice=Scripted(), a1=(5, 5), b1=(40, 40))
    run(battle, "start-of-turn")
    assert battle.bands[battle.models["a1"].side].roster.gold == inches


def test_five_fifths_are_one_model():
    band = reiklanders("5 reikland-warrior: skill.tiny", "reikland-captain")
    battle = staged(band, reiklanders("reikland-captain"))
    assert (size.members(band).value, losses(battle, battle.models["a1"].side).size) == (2, 2)


def test_a_warrior_may_count_for_more_when_wyrdstone_is_sold():
    band = reiklanders("reikland-captain", "2 reikland-warrior: skill.greedy")
    assert (size.members(band).value, size.sale_size(band).value) == (3, 5)
