"""The special rules of the official lists that take code."""

import pytest

from tests.support.battles import account, kinds, legal, order, run, staged
from tests.support.post_game import PostGame, fact, fell, used
from tests.support.warbands import reikland, warband
from wyrdhouse.battle.movement import mobility
from wyrdhouse.battle.table import Point
from wyrdhouse.dice import Scripted
from wyrdhouse.errors import InputError
from wyrdhouse.packs.core.battle.rout import rout_test_taker
from wyrdhouse.warband.effects import Lead
from wyrdhouse.warband.sheet import Band


def their_turn(battle):
    battle.progress.active = battle.progress.order[1:]


def trapped(dice):
    trappers = warband("averlanders", "bergjaeger")
    battle = staged(trappers, reikland(), dice=dice, a1=(20, 10), b1=(16, 11))
    order(battle, "a1", "set-trap")
    assert legal(battle, "moves", "a1") == []
    battle.place(battle.models["a1"], Point(40, 40))
    their_turn(battle)
    order(battle, "b1", "run", [24, 11, 0])
    return battle


def test_a_trap_stops_one_whom_it_knocks_down_two_inches_short():
    with Scripted(trap=[3], to_wound=[3], injury=[1]) as dice:
        battle = trapped(dice)
    victim = battle.models["b1"]
    assert victim.state.stance == "knocked-down"
    assert victim.at.x == pytest.approx(20 - (2.5**2 - 1) ** 0.5, abs=0.05)
    assert battle.markers() == []


def test_a_trap_that_fails_is_gone_too():
    with Scripted(trap=[2]) as dice:
        battle = trapped(dice)
    assert (battle.models["b1"].at.x, battle.markers()) == (24, [])


def test_woods_slow_all_but_a_centigor():
    herd = warband("beastmen-raiders", "centigor", "gor")
    models = staged(herd, reikland()).models
    assert "woods" not in dict(mobility(models["a1"]).slow)
    assert dict(mobility(models["a2"]).slow)["woods"] == 2


def taunted(dice, **at):
    ostlanders = warband("ostlanders", "ostland-elder: skill.taunt", "ostland-kin")
    battle = staged(ostlanders, reikland(), dice=dice, a1=(10, 10), **at)
    order(battle, "a1", "taunt@b1")
    their_turn(battle)
    return battle


def test_one_who_is_taunted_runs_at_the_taunter():
    with Scripted(leadership=[5, 4]) as dice:
        battle = taunted(dice, b1=(30, 10))
        run(battle, "compulsory-moves")
    assert battle.models["b1"].at.x == pytest.approx(22)


def test_one_who_is_taunted_may_charge_nobody_else():
    with Scripted(leadership=[5, 4]) as dice:
        battle = taunted(dice, b1=(17, 10), a2=(17, 15))
    assert legal(battle, "charges", "b1") == ["charge@a1"]


def test_a_taunt_is_ignored_on_a_passed_test():
    with Scripted(leadership=[4, 4]) as dice:
        battle = taunted(dice, b1=(30, 10))
        run(battle, "compulsory-moves")
    assert battle.models["b1"].at.x == 30


def test_an_animal_neither_charges_nor_strikes_its_friend():
    friend = warband("ostlanders", "ostland-elder: skill.animal-friendship")
    with Scripted(to_hit=[1]) as dice:
        hounds = warband("witch-hunters", "warhound")
        battle = staged(hounds, friend, dice=dice, a1=(10, 10), b1=(15, 10))
        assert legal(battle, "charges", "a1") == []
        order(battle, "b1", "charge@a1")
        run(battle, "close-combat")
    assert kinds(battle).count("attack") == 1


def squig(dice, goblin, goblin_at):
    mob = warband("orc-mob", "cave-squig", f"goblin-warrior: {goblin}")
    battle = staged(mob, reikland(), dice=dice, a1=(10, 10), a2=goblin_at, b1=(20, 10))
    run(battle, "start-of-turn")
    return battle


@pytest.mark.parametrize(("faces", "charges"), [([5, 4], ["charge@b1"]), ([4, 4], [])])
def test_a_squig_goes_as_far_as_its_dice_and_never_runs(faces, charges):
    with Scripted(rolled=faces, animosity=[2]) as dice:
        battle = squig(dice, "", (10, 15))
    assert legal(battle, "charges", "a1") == charges
    assert "run" not in legal(battle, "moves", "a1")


def test_a_prodder_minds_a_squig_from_twelve_inches():
    with Scripted(rolled=[1, 1], animosity=[2]) as dice:
        assert "wild" not in kinds(squig(dice, "squig-prodder", (10, 21)))


def test_an_unminded_squig_runs_wild_into_a_fight():
    with Scripted(rolled=[6, 5], animosity=[2], scatter=[1]) as dice:
        battle = squig(dice, "", (10, 21))
        assert legal(battle, "charges", "a1") == legal(battle, "moves", "a1") == []
        run(battle, "compulsory-moves")
    assert battle.models["a1"].foes == ("b1",)


FANATICS = "goblin-warrior: ball-and-chain, mad-cap-mushrooms"


def whirled(dice, enemy_at=(20, 10), turns=1):
    battle = staged(warband("orc-mob", FANATICS), reikland(), dice=dice, a1=(10, 10), b1=enemy_at)
    for _ in range(turns):
        run(battle, "start-of-turn", "compulsory-moves")
    return battle


def test_a_ball_and_chain_charges_whom_it_touches_and_knows_no_animosity():
    with Scripted(whirl_inches=[5, 5]) as dice:
        battle = whirled(dice)
    assert "charging" in battle.models["a1"].facts
    assert battle.models["a1"].foes == ("b1",)


def test_on_a_later_one_he_is_tangled_in_his_chain():
    with Scripted(whirl_inches=[1, 1], whirl=[1]) as dice:
        battle = whirled(dice, turns=2)
    assert [each.kind for each in battle.progress.facts][-2:] == ["tangled", "out-of-action"]


def test_on_a_six_he_goes_astray_and_an_obstacle_fells_him():
    with Scripted(whirl_inches=[1, 1, 6, 6], whirl=[6], scatter=[4]) as dice:
        battle = whirled(dice, turns=2)
    assert "crashes" in account(battle)
    assert battle.models["a1"].state.out


def test_a_tangled_goblin_dies_on_a_three_and_his_fellow_does_not():
    mob = warband("orc-mob", "orc-boss", f"2 {FANATICS}")
    game = PostGame(mob, used("w2", "ball-and-chain"), fell("w2"), fact("tangled", "w2"))
    assert game.injuries(tangled=[3], injury=[3]).warrior("w2").count == 1


def test_bertha_takes_the_rout_test_when_she_leads():
    sisters = warband("sisters-of-sigmar", "matriarch", "bertha-bestraufrung")
    led = Band(sisters.rules, Lead(warrior="w2").apply(sisters.roster))
    battle = staged(led, reikland(), a1=(10, 10), a2=(30, 30))
    assert rout_test_taker(battle, battle.progress.order[0]).id == "a2"


def test_only_a_bergjaeger_sets_traps():
    battle = staged(warband("averlanders", "averland-captain"), reikland(), a1=(10, 10))
    with pytest.raises(InputError):
        order(battle, "a1", "set-trap")
