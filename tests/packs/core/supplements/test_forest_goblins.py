"""The special rules of the Forest Goblins."""

import pytest

from tests.support.battles import order, run
from tests.support.facing import begin, facing, has, sheet
from tests.support.fights import shot, struck
from tests.support.post_game import PostGame
from tests.support.warbands import gear, warband
from wyrdhouse.battle.harm import put_down
from wyrdhouse.battle.table import gap
from wyrdhouse.campaign.trade.market import items_on_sale, rarity
from wyrdhouse.combat import stats
from wyrdhouse.warband.prices import resale

LIST = "forest-goblins"


def test_a_brave_squabbles_until_he_learns_better():
    with facing((LIST, "forest-goblin-brave"), animosity=[1, 3]) as battle:
        run(battle, "start-of-turn")
        assert has(battle, "a1", "squabbling")
    with facing((LIST, "forest-goblin-brave: skill.steady-temper")) as battle:
        run(battle, "start-of-turn")
        assert not has(battle, "a1", "squabbling")


@pytest.mark.parametrize(("x", "script"), [(18, {}), (22, {"animosity": [2]})])
def test_a_red_toof_rolls_for_animosity_only_out_of_charge_range(x, script):
    with facing((LIST, "red-toof-goblin"), at={"b1": (x, 10)}, **script) as battle:
        run(battle, "start-of-turn")
        assert has(battle, "a1", "kept-in-line") is (not script)


def test_a_slugga_throws_three_times():
    assert shot("throwing knives, slugga").attacks[0].number == 3


def test_the_spiders_bite_stuns_on_a_two():
    dice = {"to_hit": [6, 1], "to_wound": [2], "injury": [2]}
    assert struck("gigantic spider", **dice).harm.state.stance == "stunned"


def test_the_chieftain_rides_the_spider_until_it_falls():
    ours = LIST, "forest-goblin-chieftain", "gigantic-spider"
    with facing(ours, at={"a2": (10, 16), "b1": (40, 40)}) as battle:
        begin(battle)
        run(battle, "start-of-turn")
        rider, spider = battle.models["a1"], battle.models["a2"]
        assert (rider.characteristic("M"), rider.value(stats.ARMOUR_SAVE)) == (6, 1)
        order(battle, "a1", "walk", [16, 10, 0])
        assert gap(rider, spider) < 1.1
        put_down(battle, spider, "out-of-action")
        assert rider.characteristic("M") == 4


@pytest.mark.parametrize(("die", "rerolls"), [(4, 1), (3, 0)])
def test_gubbinz_give_a_second_try_on_a_four(die, rerolls):
    with facing((LIST, "forest-goblin-shaman: magic-gubbinz"), magic_gubbinz=[die]) as battle:
        run(battle, "start-of-shooting")
        assert battle.models["a1"].value(stats.CASTING_REROLL) == rerolls


def test_a_group_pays_for_each_poisoned_weapon():
    game = PostGame(warband(LIST, "2 forest-goblin: spear", gold=60))
    game.play("rare-items", poison=[["w1"], "w1/spear"])
    assert game.a.gold == 10
    assert gear("spider-poison spear") in game.warrior().equipment


def test_blowpipes_are_common_in_the_forest():
    buyer = sheet(LIST, "forest-goblin-brave")
    assert (gear("blowpipe") in items_on_sale(buyer), rarity(buyer, gear("blowpipe"))) == (True, 0)


def test_poison_adds_nothing_to_a_sale():
    band = warband(LIST, "forest-goblin-chieftain")
    assert [resale(band, gear(each)).value for each in ("sword", "spider-poison sword")] == [5, 5]
