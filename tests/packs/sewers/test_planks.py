"""Rotten wood, and falling into the sewage."""

import pytest

from tests.support.battles import legal, order, run
from tests.support.rules import rule_check, ruleset
from tests.support.sewers import below, below_a_real_table, chances, paved
from tests.support.warbands import reikland, warband
from wyrdhouse.battle.model import Time
from wyrdhouse.battle.movement import fall
from wyrdhouse.battle.table import Area, Board, Floor, Point, Tabletop, rectangle
from wyrdhouse.battle.turns import expire
from wyrdhouse.dice import Scripted
from wyrdhouse.warband.sheet import Band

PLANKS = paved("planks", 12, 16)
LEDGE = Tabletop(
    Board(
        floors=(Floor(outline=rectangle(0, 0, 12, 48), z=1.5),),
        areas=(Area(id="walk", terrain="planks", outline=rectangle(12, 0, 16, 48)),),
    )
)
SOFTLY = "sewers.fall-in-sewage"


def crosses(band, action="run", table=PLANKS, start=(10, 10)):
    def play(**seat):
        battle = below(band, table=table, a1=start, **seat)
        order(battle, "a1", action, (18, 10))
        return not battle.markers()

    return chances(play)[True]


def initiative_three(rules, *traits):
    return warband("reikland", f"reikland-warrior: {', '.join(traits)}", rules=rules)


@rule_check("sewers.rotten-wood", beside=SOFTLY)
def test_running_over_planks_takes_a_test_at_minus_one(rules):
    band = initiative_three(rules)
    quick = band.roster.warriors[0].but(advances=("I",) * 5)
    assert crosses(band) == pytest.approx(2 / 6)
    assert crosses(Band(rules, band.roster.but(warriors=(quick,)))) == pytest.approx(5 / 6)
    assert crosses(band, "walk") == crosses(warband("skaven", "verminkin", rules=rules)) == 1


def test_jumping_down_onto_planks_takes_the_test_whatever_his_skills():
    band = initiative_three(ruleset("sewers"), "skill.agile", "skill.sure-feet")
    assert crosses(band, "run", LEDGE, (11, 10, 1.5)) == pytest.approx(2 / 6)


def test_he_falls_through_and_others_must_jump_the_gap():
    band = reikland(rules=ruleset(f"sewers.rotten-wood,{SOFTLY}"))
    with Scripted(planks=[6], jump=[3, 4]) as dice:
        battle = below(band, table=PLANKS, dice=dice, a1=(10, 10), a2=(14, 8), a3=(14, 13))
        order(battle, "a1", "run", (18, 10))
        assert [marker.at for marker in battle.markers()] == [Point(14, 10)]
        order(battle, "a2", "walk", (14, 12))
        order(battle, "a3", "walk", (14, 8))
    stuck = [bool(model.held("condition.in-the-sewage")) for model in battle.models.forces("band")]
    assert stuck == [True, False, True]


def test_planks_keep_him_off_the_floor_under_them():
    whole = rectangle(0, 0, 48, 48)
    areas = tuple(Area(id=kind, terrain=kind, outline=whole) for kind in ("deep-sludge", "planks"))
    band = reikland(rules=ruleset("sewers.deep-sludge"))
    battle = below(band, table=Tabletop(Board(areas=areas)), a1=(10, 10))
    order(battle, "a1", "run", (30, 10))
    assert battle.models["a1"].at.x == pytest.approx(18)


@rule_check("sewers.agile", beside=SOFTLY)
def test_an_agile_hero_takes_no_test(rules):
    assert crosses(reikland("skill.agile", rules=rules)) == 1


@rule_check("sewers.sure-feet", beside=SOFTLY)
def test_sure_feet_re_roll_the_test(rules):
    assert crosses(initiative_three(rules, "skill.sure-feet")) == pytest.approx(5 / 9)


def fallen_in(band, height, floor="dirty-water", **script):
    battle = below(band, table=paved(floor), dice=Scripted(**script), a1=(10, 10))
    fall(battle, battle.models["a1"], Point(10, 10), height)
    return battle


def end_his_turn(battle):
    run(battle, "end-of-turn")
    expire(battle, Time.TURN_END)


@rule_check("sewers.fall-in-sewage", beside="sewers.floors")
def test_a_fall_of_three_inches_costs_three_turns_and_no_damage(rules):
    battle, able = fallen_in(reikland(rules=rules), 2.5), []
    for _ in range(4):
        end_his_turn(battle)
        able.append(bool(legal(battle, "moves", "a1")))
    assert able == [False, False, False, True]


def test_in_heavy_armour_he_is_out_of_action_at_the_end_of_his_next_turn():
    battle, fates = fallen_in(reikland("heavy-armour", rules=ruleset("sewers")), 3), []
    for _ in range(2):
        end_his_turn(battle)
        fates.append(battle.models["a1"].state.stance)
    assert fates == ["standing", "out-of-action"]


def test_light_ithilmar_does_not_drown_and_a_clear_floor_is_stone():
    rules = ruleset("sewers,buckner.ithilmar")
    model = fallen_in(reikland("ithilmar-armour", rules=rules), 1).models["a1"]
    assert model.held("condition.in-the-sewage")
    on_stone = fallen_in(reikland(rules=rules), 3, "clear-floor", fall=[1], to_wound=[1])
    assert on_stone.log.entries[-1].kind == "hit"


def test_a_real_table_is_asked_who_runs_over_planks_and_how_far_he_falls():
    band = reikland(rules=ruleset(f"sewers.rotten-wood,{SOFTLY}"))
    script = {"footing": ["run-on-planks", "done"], "who": [["a2"]], "height": ["2"]}
    with Scripted(planks=[3], **script) as dice:
        game = below_a_real_table(band, dice)
        run(game, "start-of-turn")
    assert game.log.entries[-1].text.endswith("is stuck in the sewage for 2 turns.")
