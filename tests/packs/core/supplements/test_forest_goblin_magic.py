"""Each spell of Forest Goblin Magic."""

import pytest

from tests.support.battles import order
from tests.support.facing import facing, has
from tests.support.magic import cast, casting, next_turn


def test_the_wind_knocks_down_one_who_fails_though_it_does_not_wound():
    with casting("wind-of-gork", toughness=[4], to_wound=[4]) as battle:
        assert cast(battle, "b1").state.stance == "knocked-down"
    with casting("wind-of-gork", toughness=[3]) as battle:
        assert cast(battle, "b1").standing


def test_the_gaze_deals_up_to_three_hits():
    with casting("gaze-of-mork", spell_hits=[2], to_wound=[3, 4], injury=[3]) as battle:
        assert cast(battle, "b1").state.stance == "stunned"


@pytest.mark.parametrize(("die", "stands"), [(1, False), (2, True)])
def test_the_eadbanger_may_fell_its_caster(die, stands):
    with casting("eadbanger", to_wound=[4], injury=[1], overload=[die]) as battle:
        assert cast(battle, "b1").state.stance == "knocked-down"
        assert battle.models["a1"].present is stands


def test_a_goblin_leaps_into_a_charge():
    ours = "forest-goblins", "forest-goblin-shaman: spell.leap-of-waaagh", "forest-goblin"
    with facing(ours, at={"a2": (10, 12), "b1": (21, 12)}, cast=[3, 4]) as battle:
        order(battle, "a1", "cast:leap-of-waaagh@a2")
        assert "charging" in battle.models["a2"].facts
        assert battle.models["a2"].foes == ("b1",)


def test_the_idol_raises_three_characteristics():
    with casting("idol-of-gork") as battle:
        assert [cast(battle).characteristic("WS"), battle.models["a1"].characteristic("A")] == [
            4,
            2,
        ]


def test_the_chant_reaches_six_inches():
    with casting(
        "forest-ere-we-go", friends=["2 dreg"], at={"a2": (10, 14), "a3": (10, 20)}
    ) as battle:
        cast(battle)
        next_turn(battle)
        roused = [has(battle, m, "roused-by-the-chant") for m in ("a1", "a2", "a3")]
        assert roused == [True, True, False]
