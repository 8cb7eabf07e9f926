"""The four floors, and getting up."""

import pytest

from tests.support.battles import account, legal, order, orders, run
from tests.support.rules import rule_check, ruleset
from tests.support.sewers import below, below_a_real_table, chances, paved
from tests.support.warbands import reikland
from wyrdhouse.battle.harm import put_down
from wyrdhouse.battle.log import ground_after
from wyrdhouse.battle.triggers import SIDE_MUSTERS
from wyrdhouse.dice import Scripted
from wyrdhouse.errors import InputError

STRIP = {"west": 12, "east": 30}


def after_moving(band, table, action, to=(40, 10), start=(10, 10), **seat):
    battle = below(band, table=table, a1=start, **seat)
    order(battle, "a1", action, to)
    return battle


def ends_at(band, table, action, **more):
    return round(after_moving(band, table, action, **more).models["a1"].at.x, 2)


@rule_check("sewers.floors")
def test_a_section_is_rolled_when_it_is_entered(rules):
    def play(**seat):
        battle = after_moving(reikland(rules=rules), paved(**STRIP), "walk", **seat)
        return ground_after(battle.log.entries).get("strip")

    in_36 = {floor: round(36 * chance) for floor, chance in chances(play).items()}
    assert in_36 == {"deep-sludge": 10, "clear-floor": 16, "dirty-water": 7, "slippery-floor": 3}


def test_once_rolled_a_floor_stays_and_holds_up_a_run():
    band = reikland(rules=ruleset("sewers.deep-sludge"))
    with Scripted(floor=[1, 1]) as dice:
        battle = after_moving(band, paved(**STRIP), "run", a2=(10, 20), dice=dice)
        order(battle, "a2", "run", (40, 20))
    assert [battle.models[each].at.x for each in ("a1", "a2")] == pytest.approx([13, 13])
    assert battle.log.entries[0].text.endswith('runs 3".')
    assert battle.log.entries[0].path[-1].x == pytest.approx(13)


def test_floors_may_be_set_beforehand():
    rules = ruleset("sewers.floors", settings=["sewers.floors:known=beforehand"])
    with Scripted(floor=[6, 6]) as dice:
        battle = below(reikland(rules=rules), dice=dice)
        for side in battle.sides.values():
            battle.fire_for_side(SIDE_MUSTERS, side)
    assert battle.progress.ground == {"strip": "slippery-floor"}


@rule_check("sewers.dirty-water")
def test_nobody_runs_in_water_and_gromril_cannot_swim(rules):
    def moves(gear):
        battle = below(reikland(gear, rules=rules), table=paved("dirty-water"), a1=(10, 10))
        return legal(battle, "moves", "a1")

    assert "run" not in moves("")
    assert "swim" in moves("light-armour")
    assert "swim" not in moves("gromril-armour") + moves("ithilmar-armour")


def test_a_swimmer_moves_his_movement_and_cannot_be_shot():
    rules = ruleset("sewers.dirty-water")
    battle = below(
        reikland(rules=rules),
        reikland("bow", rules=rules),
        table=paved("dirty-water"),
        a1=(10, 10),
        b1=(30, 10),
    )
    assert legal(battle, "shots", "b1")
    order(battle, "a1", "swim", (40, 10))
    assert (battle.models["a1"].at.x, legal(battle, "shots", "b1")) == (pytest.approx(14), [])


def test_a_swim_must_end_in_the_water():
    band = reikland(rules=ruleset("sewers.dirty-water"))
    with pytest.raises(InputError, match="must end in the water"):
        after_moving(band, paved("dirty-water", 0, 12), "swim")


def test_a_charge_through_water_reaches_only_his_movement():
    band = reikland(rules=ruleset("sewers.dirty-water"))
    for west in (0, 12):
        table = paved("dirty-water", west)
        assert legal(below(band, table=table, a1=(10, 10), b1=(15, 10)), "charges", "a1")
        assert not legal(below(band, table=table, a1=(10, 10), b1=(16, 10)), "charges", "a1")


def test_light_ithilmar_can_swim():
    band = reikland("ithilmar-armour", rules=ruleset("sewers.dirty-water,buckner.ithilmar"))
    assert "swim" in legal(below(band, table=paved("dirty-water"), a1=(10, 10)), "moves", "a1")


@rule_check("sewers.deep-sludge")
def test_movement_four_wades_three_inches(rules):
    band = reikland(rules=rules)
    assert ends_at(band, paved("deep-sludge"), "walk") == 13
    with pytest.raises(InputError, match="deep sludge"):
        ends_at(band, paved("deep-sludge"), "run")
    assert ends_at(band, paved("deep-sludge", 16), "run") == 16


def test_sludge_shelters_him_from_missiles():
    rules = ruleset("sewers.deep-sludge")
    band, table = reikland("bow", rules=rules), paved("deep-sludge", 15)
    battle = below(band, band, table=table, a1=(10, 10), b1=(20, 10))
    needs = [orders(battle, "shots", m).actions(battle.models[m])[0].aim.need for m in ("a1", "b1")]
    assert needs == [4, 3]


@rule_check("sewers.slippery-floor")
def test_he_slips_one_time_in_six_walking_and_half_the_time_running(rules):
    def slips(action):
        def play(**seat):
            table = paved("slippery-floor", **STRIP)
            return after_moving(reikland(rules=rules), table, action, **seat).models["a1"].standing

        return 1 - chances(play)[True]

    assert (slips("walk"), slips("run")) == pytest.approx((1 / 6, 1 / 2))


def test_a_charger_who_slips_does_not_arrive_and_is_stunned_under_streamlined():
    band = reikland(rules=ruleset("sewers.slippery-floor,streamlined.stunned"))
    with Scripted(slip=[3]) as dice:
        battle = below(band, table=paved("slippery-floor"), dice=dice, a1=(10, 10), b1=(17, 10))
        order(battle, "a1", "charge@b1")
    model = battle.models["a1"]
    assert (model.state.stance, model.foes, model.at.x) == ("stunned", (), pytest.approx(13))


@rule_check("sewers.getting-up")
def test_initiative_three_gets_up_half_the_time(rules):
    def play(stance, **seat):
        battle = below(reikland(rules=rules), a2=(10, 10), **seat)
        put_down(battle, battle.models["a2"], stance)
        run(battle, "recovery")
        return battle.models["a2"].state.stance

    assert chances(lambda **seat: play("knocked-down", **seat))["standing"] == pytest.approx(1 / 2)
    assert play("stunned") == "knocked-down"


def test_a_real_table_is_asked_about_floors_and_needs_no_positions():
    rules = ruleset("sewers.deep-sludge,sewers.slippery-floor")
    script = {"footing": ["new-section", "slippery-run", "done"], "who": [["a1"], ["a2", "a3"]]}
    with Scripted(floor=[2, 2], slip=[3, 4], **script) as dice:
        game = below_a_real_table(reikland(rules=rules), dice)
        run(game, "start-of-turn")
    assert game.models["a1"].characteristic("M") == 3
    assert [model.standing for model in game.models.forces("band")] == [True, False, True]
    assert "deep sludge" in account(game)
