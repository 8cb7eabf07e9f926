"""The Tileans of each city."""

import pytest

from tests.support.battles import legal, order
from tests.support.facing import facing
from tests.support.fights import order as blows
from tests.support.warbands import warband
from wyrdhouse.battle.morale import passes
from wyrdhouse.combat import aim
from wyrdhouse.combat.plan import against
from wyrdhouse.combat.stats import PARRY, PARRY_REROLL
from wyrdhouse.warband.gear import is_buyer
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.one_off import BUDGET


@pytest.mark.parametrize(
    ("city", "shooter", "need"),
    [
        ("miragleans", "tilean-champion: crossbow", 3),
        ("miragleans", "tilean-champion: bow", 4),
        ("miragleans", "tileans-marksman: long-bow", 3),
        ("miragleans", "tilean-warrior: crossbow", 4),
        ("tileans", "tileans-marksman: crossbow", 4),
    ],
)
def test_miragleans_shoot_well(city, shooter, need):
    with facing((city, shooter)) as battle:
        he, enemy = battle.models["a1"], battle.models["b1"]
        assert (
            aim(he.fighter, he.state, he.fighter.missiles[0], enemy.fighter, enemy.state, 4).need
            == need
        )


@pytest.mark.parametrize("city", ["miragleans", "trantios"])
def test_miragleans_hate_skaven(city):
    with facing((city, "tilean-warrior"), ("skaven", "verminkin")) as battle:
        facts = against(battle.models["a1"].effective, battle.models["b1"].effective)
        assert ("hating" in facts) == (city == "miragleans")


@pytest.mark.parametrize(
    ("enemy", "again"), [(("dark-elves", "corsair"), [4, 5]), (("skaven", "verminkin"), [])]
)
def test_remasens_reroll_rout_tests_against_dark_elves(enemy, again):
    with facing(("remasens", "remasen-captain"), enemy, rout=[5, 5, *again]) as battle:
        assert passes(battle, battle.models["a1"], "rout") == bool(again)


def test_trantios_have_a_hundred_crowns_more_for_one_battle():
    assert warband("trantios", "tilean-captain").tally(BUDGET, base=1000).value == 1100


@pytest.mark.parametrize(("weapon", "rerolls"), [("mace", 0), ("sword", 1)])
def test_a_duellists_cloak_is_a_buckler(weapon, rerolls):
    with facing(("tileans", f"tilean-duellist: {weapon}")) as battle:
        duellist = battle.models["a1"]
        assert (duellist.value(PARRY), duellist.value(PARRY_REROLL)) == (1 + rerolls, rerolls)


def test_a_pike_strikes_once_before_a_charging_spear():
    assert blows("I6 spear", "tilean-captain, tilean pike") == "BA"


def test_a_pike_reaches_three_inches():
    pikeman = ("tileans", "tilean-warrior: tilean-pike")
    with facing(
        pikeman, at={"b1": (13.5, 10), "b2": (15, 12)}, to_hit=[4], to_wound=[4], injury=[3]
    ) as battle:
        assert legal(battle, "shots", "a1") == ["pike-thrust@b1"]
        order(battle, "a1", "pike-thrust@b1")
        assert battle.models["b1"].state.stance == "stunned"


@pytest.mark.parametrize("city", ["tileans", "miragleans", "remasens", "trantios"])
def test_every_city_may_buy_rapiers(city):
    band = warband(city, "tilean-duellist")
    assert is_buyer(band.sheet("w1"), band.rules.get(ITEM, "rapier"))


@pytest.mark.parametrize(("weapon", "rerolls"), [("mace", 0), ("sword", 1)])
def test_a_buckler_adds_nothing_to_the_cloak(weapon, rerolls):
    with facing(("tileans", f"tilean-duellist: {weapon}, buckler")) as battle:
        assert battle.models["a1"].value(PARRY_REROLL) == rerolls
