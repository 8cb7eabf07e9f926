"""The special rules of the Dwarf Slayer Cult."""

import pytest

from tests.support.battles import facts, run
from tests.support.face_offs import TOUCHING, face_off, happens, round_of
from tests.support.fights import aimed, man, struck
from tests.support.fights import order as blows
from tests.support.post_game import PostGame, fact, fell
from tests.support.warbands import faults, warband
from wyrdhouse.battle import triggers
from wyrdhouse.battle.harm import put_down
from wyrdhouse.battle.morale import passes
from wyrdhouse.combat.stats import HIT_REROLL

CULT = "dwarf-slayer-cult"


def cult(*others):
    return warband(CULT, "giant-slayer", *others)


def test_damnable_luck_rerolls_one_death():
    game = PostGame(cult("doomseeker", "doomseeker"), fell("w2"), fell("w3"))
    game.injuries(injury=[1, 1, 4, 4, 1, 1], damnable_luck=["yes"])
    assert [each.id for each in game.a.warriors] == ["w1", "w2"]


@pytest.mark.parametrize(("result", "dice"), [("lost", [1]), ("drew", [1, 2])])
def test_slayers_explore_only_if_they_have_not_lost(result, dice):
    game = PostGame(cult("rememberer"), result=result).play("exploration", exploration=dice)
    assert game.a.wyrdstone == 1


def test_the_rememberer_records_a_fall_and_takes_over_the_search():
    game = PostGame(cult("rememberer"), fell("w1")).injuries(injury=[4, 4])
    assert game.play("exploration", exploration=[2, 4]).a.wyrdstone == 2
    assert game.play("rare-items", rare_items=["done"]).traits("w2") == ["condition.further-search"]


def test_a_song_of_honour_teaches_the_living():
    game = PostGame(cult("rememberer: skill.song-of-honour", "stubble"), fell("w3"))
    game.injuries(injury=[1], damnable_luck=["no"]).play("exploration", exploration=[1])
    assert [each.experience for each in game.a.warriors] == [21, 1]
    assert not game.a.traits


@pytest.mark.parametrize(("foe", "rerolls"), [("troll", 6), ("orc-boy", 0)])
def test_a_hero_rerolls_against_a_monster_under_the_rememberers_eye(foe, rerolls):
    places = {"b1": (11.3 if foe == "troll" else 11, 10), "a2": (10, 14)}
    with face_off((CULT, "giant-slayer", "rememberer"), ("orc-mob", foe), places) as battle:
        slayer = happens(battle, triggers.ROUND_BEGINS)
    assert slayer.value(HIT_REROLL, frozenset({"melee"})) == rerolls


def test_felling_a_troll_makes_a_hero_who_gains_his_deathwish():
    with face_off((CULT, "stubble"), ("orc-mob", "troll")) as battle:
        put_down(battle, battle.models["b1"], "out-of-action", battle.models["a1"])
    assert "troll-slain" in facts(battle)
    game = PostGame(cult("stubble"), fact("troll-slain", "w2"))
    game.play("exploration", skill_lists=[["combat", "strength"]])
    assert (game.warrior("w2").rank, game.warrior("w2").experience) == ("hero", 2)
    assert game.traits("w2") == ["ability.deathwish"]


def test_a_dragonslayer_may_wear_its_hide_and_no_other_armour():
    game = PostGame(cult("2 stubble"), fact("dragon-slain", "w1")).injuries()
    assert "slayers-dragon-hide" in game.items()
    assert not faults(game.band, new=False)
    assert faults(warband(CULT, "giant-slayer: toughened-leathers"), new=False)


def test_whirling_blades_strike_twice_before_the_slayers_own_attack():
    quick = "doomseeker, whirling-blades"
    assert blows("I1, mace", quick) == "BBAB"


def test_a_hurler_throws_farther_and_an_axe_thrower_twice():
    hurler = man("axe-hurler, slayer-throwing-axes")
    assert [bool(aimed(hurler, hurler.fresh, distance=each)) for each in (9, 9.5)] == [True, False]
    hero = man("giant-slayer, slayer-throwing-axes, axe-thrower")
    assert (aimed(hero, hero.fresh).shots, aimed(hero, hero.fresh).plan.strength.value) == (2, 4)


def test_a_slayer_who_is_felled_first_deals_his_deathblow():
    ours = (CULT, "doomseeker: skill.slayer-deathblow")
    with face_off(
        ours, at=TOUCHING, to_hit=[6, 6], to_wound=[5, 5], save=[1, 1], injury=[6, 6]
    ) as battle:
        assert set(round_of(battle).values()) == {"out-of-action"}


@pytest.mark.parametrize(("skill", "reached"), [("skill.slayer-relentless", 16), ("", 13)])
def test_a_relentless_slayer_goes_the_whole_way(skill, reached):
    with face_off((CULT, f"doomseeker: {skill}"), at={"b1": (20, 10)}) as battle:
        slayer = battle.models["a1"]
        battle.place(slayer, slayer.at._replace(x=13))
        happens(battle, triggers.FAILS_CHARGE, "a1", "b1")
    assert slayer.at.x == pytest.approx(reached)


@pytest.mark.parametrize(("again", "passed"), [([4, 5], True), ([5, 5], False)])
def test_a_song_gives_a_reroll_with_one_more_leadership(again, passed):
    ours = (CULT, "rememberer: skill.rememberer-songster", "stubble")
    with face_off(ours, at={"a2": (10, 14)}, fear=[4, 5, *again]) as battle:
        run(battle, "start-of-turn")
        assert passes(battle, battle.models["a2"], "fear") == passed


def test_a_song_takes_leadership_no_higher_than_ten():
    with face_off((CULT, "stubble: condition.rememberers-song"), fear=[5, 6, 5, 6]) as battle:
        assert not passes(battle, battle.models["a1"], "fear", value=10)


def test_damnable_luck_keeps_until_it_is_used_and_is_not_for_the_rememberer():
    game = PostGame(cult("rememberer", "doomseeker", "stubble"), *map(fell, ("w2", "w3", "w4")))
    game.injuries(injury=[1, 1, 1, 1, 1, 3], damnable_luck=["no", "yes"], record_of_valour=["no"])
    assert [each.id for each in game.a.warriors] == ["w1", "w4"]


@pytest.mark.parametrize(("seen", "dice"), [("yes", 1), ("no", 0)])
def test_a_fallen_rememberer_records_only_the_falls_that_he_saw(seen, dice):
    game = PostGame(cult("rememberer", "doomseeker"), fell("w1"), fell("w2"), result="won")
    game.injuries(injury=[4, 4, 4, 4], record_of_valour=[seen])
    assert len(game.a.traits) == dice


@pytest.mark.parametrize(("die", "stance"), [(3, "knocked-down"), (2, "stunned")])
def test_a_thick_skull_turns_a_stun_on_a_three(die, stance):
    script = {"to_hit": [5], "to_wound": [5], "injury": [4], "stun_save": [die]}
    assert struck("sword", "doomseeker, cult-thick-skull", **script).harm.state.stance == stance
