"""Each spell of Arabian Elemental Magic."""

import pytest

from tests.support.battles import legal, run
from tests.support.facing import TOUCHING, has
from tests.support.magic import cast, casting
from tests.support.post_game import PostGame, fell
from tests.support.warbands import warband
from wyrdhouse.battle import terms, triggers
from wyrdhouse.battle.harm import hurt
from wyrdhouse.battle.table import Point
from wyrdhouse.combat import Harm, stats

MYSTIC = "arabian-mystic: spell.blessing-of-the-elements"


def test_he_rides_the_wind_and_may_still_shoot():
    with casting("riding-the-wind", riding_the_wind=[3]) as battle:
        him = cast(battle)
        assert 12 < (him.at.x - 10) ** 2 + (him.at.y - 10) ** 2 <= 16**2
        assert not him.marked(terms.SHOT_SPENT)
        assert legal(battle, "shots", "a1") == []


def test_a_skin_of_stone_wears_off_beyond_six_inches():
    with casting("skin-of-stone", friends=["dreg"], at={"a2": (10, 14)}) as battle:
        friend = cast(battle, "a2")
        assert (friend.value(stats.ARMOUR_SAVE), friend.characteristic("I")) == (2, 2)
        run(battle, "recovery")
        assert has(battle, "a2", "skin-of-stone")
        battle.place(friend, Point(10, 30))
        run(battle, "recovery")
        assert not has(battle, "a2", "skin-of-stone")


@pytest.mark.parametrize(("die", "burns"), [(4, True), (3, False)])
def test_the_burning_hand_kindles_on_a_four(die, burns):
    with casting("burning-hand", at=TOUCHING, burning_hand=[die]) as battle:
        him, foe = cast(battle), battle.models["b1"]
        him.state = him.state.marked("special-attack")
        blow = frozenset({"melee"})
        assert [him.value(each, blow) for each in (stats.HIT_STRENGTH, stats.WOUNDS_EACH)] == [5, 2]
        hurt(battle, foe, Harm(foe.state, 0), "attack", "A hit", him)
        battle.fire(triggers.HITS, him, foe, 1)
        assert has(battle, "b1", "on-fire") is burns


def test_quicksand_holds_those_near_who_fail_a_strength_test():
    with casting("quicksand", at={"b2": (17, 10), "b3": (25, 10)}, strength=[4, 4]) as battle:
        cast(battle, "b1")
        assert [has(battle, m, "in-quicksand") for m in ("b1", "b2", "b3")] == [True, True, False]


def test_the_storm_strikes_at_strength_five():
    with casting("storm-of-magic", to_wound=[2], injury=[1]) as battle:
        assert cast(battle, "b1").state.stance == "knocked-down"


@pytest.mark.parametrize(("dice", "is_blessed"), [([3, 3], True), ([2, 3], False)])
def test_the_blessing_is_cast_after_the_battle(dice, is_blessed):
    game = PostGame(warband("arabian-tomb-raiders", MYSTIC))
    game.injuries(blessing_of_the_elements=dice)
    assert bool(game.a.traits) is is_blessed


def test_a_fallen_mystic_casts_no_blessing():
    game = PostGame(warband("arabian-tomb-raiders", MYSTIC), fell("w1"))
    assert game.injuries(injury=[4, 4]).a.traits == ()


def test_the_blessing_throws_an_injury_die_again():
    game = PostGame(warband("arabian-tomb-raiders", MYSTIC, "nomad-warrior"), fell("w2"))
    game.injuries(blessing_of_the_elements=[6, 6], injury=[1, 6], fortune_injury=["yes", "first"])
    assert (game.a.find("w2") is not None, game.a.traits) == (True, ())


def test_the_blessing_serves_one_exploration():
    game = PostGame(warband("arabian-tomb-raiders", MYSTIC))
    game.injuries(blessing_of_the_elements=[6, 6])
    game.play(
        "exploration", fortune_search=["move-a-die-by-1"], exploration=[5], change_dice=["5-to-6"]
    )
    assert (game.a.wyrdstone, game.a.traits) == (2, ())
