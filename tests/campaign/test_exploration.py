"""The exploration procedure, and what maps and finds do to the next one."""

from dataclasses import replace

import pytest

from tests.support.post_game import PostGame, fell, used
from tests.support.rules import ruleset
from tests.support.trading import heroes, on_offer, question, stash
from tests.support.warbands import gear, warband
from wyrdhouse.campaign.exploration import EXPLORATION, ExplorationCharts, search
from wyrdhouse.campaign.sequences import play_step
from wyrdhouse.dice import Enumerator, Scripted
from wyrdhouse.rules import STEP
from wyrdhouse.warband.roster import HeldTrait

ENTRANCE = (HeldTrait(ref="ability.catacomb-entrance"),)


def dice_rolled(game):
    return question(game, "exploration").roll.count


def explored(band, faces, *facts, **script):
    return PostGame(band, *facts).play("exploration", exploration=faces, **script)


def test_four_heroes_roll_four_dice_and_five_after_a_win():
    band = heroes(4, "5 reikland-warrior", "pit-fighter", "aenur")
    results = ("lost", "drew", "won")
    assert [dice_rolled(PostGame(band, result=result)) for result in results] == [4, 4, 5]


def test_the_fallen_and_the_absent_roll_none():
    assert dice_rolled(PostGame(heroes(4), fell("w2"), absent=("w3",))) == 2
    assert explored(heroes(1), [], fell("w1")).a.wyrdstone == 0


def test_shards_at_both_ends_of_each_row():
    charts = ExplorationCharts(ruleset(), ruleset().get(EXPLORATION, "ruins"))
    totals = (1, 5, 6, 11, 12, 17, 18, 24, 25, 30, 31, 35, 36)
    thrown = [(6,) * ((total - 1) // 6) + ((total - 1) % 6 + 1,) for total in totals]
    assert [charts.result(faces).shards for faces in thrown] == [
        1,
        1,
        2,
        2,
        3,
        3,
        4,
        4,
        5,
        5,
        6,
        6,
        7,
    ]


def test_only_the_best_set_counts():
    market_hall = explored(heroes(5), [3, 3, 5, 5, 5], find=[4, 5])
    assert (market_hall.a.gold, stash(market_hall)) == (9, {})
    assert stash(explored(heroes(4), [1, 1, 3, 3], find=[5])) == {"sword": 1}


def test_the_rulebooks_full_example():
    game = PostGame(heroes(3, "elf-ranger", traits=ENTRANCE), result="won").play(
        "exploration",
        exploration=[5, 5, 1, 3, 4],
        change_dice=["re-roll-1", "4-to-5"],
        find=[2, 4],
    )
    assert (game.a.wyrdstone, game.a.gold, game.a.traits) == (4, 6, ENTRANCE)


def test_six_dice_are_kept_and_the_highest_are_suggested():
    game = PostGame(heroes(6), result="won")
    rolled = [6, 5, 4, 3, 2, 1, 1]
    assert next(iter(on_offer(game, "exploration", rolled).items())) == ("654321", "4 shards")
    game.play("exploration", exploration=rolled, keep_dice=["654321"])
    assert game.a.wyrdstone == 4


def test_a_die_is_not_re_rolled_twice_nor_turned_beyond_its_faces():
    band = heroes(2, "elf-ranger", captain="skill.wyrdstone-hunter", traits=ENTRANCE)
    offered = on_offer(PostGame(band), "exploration", [2, 6], "re-roll-2", [1])
    assert list(offered) == ["keep", "re-roll-6", "1-to-2", "6-to-5"]


@pytest.mark.parametrize("source", ["skill.wyrdstone-hunter", "master-map", "rabbits-foot"])
def test_a_heros_re_roll_needs_him_to_be_searching(source):
    band = heroes(2, captain=source)
    assert explored(band, [1, 2, 6], change_dice=["re-roll-1"]).a.wyrdstone == 2
    assert explored(band, [1], fell("w1")).a.wyrdstone == 1


def test_a_rabbits_foot_that_was_used_is_no_help():
    band = heroes(2, captain="rabbits-foot")
    assert explored(band, [1, 2], used("w1", "rabbits-foot")).a.wyrdstone == 1


def test_dwarfs_find_one_more_and_a_fallen_resource_hunter_still_helps():
    dwarfs = warband(
        "dwarf-treasure-hunters", "dwarf-noble: skill.resource-hunter", "dwarf-engineer"
    )
    assert explored(dwarfs, [5], fell("w1"), change_dice=["5-to-6"]).a.wyrdstone == 3


def test_the_augur_keeps_one_of_her_own_two():
    sisters = warband("sisters-of-sigmar", "matriarch", "augur")
    assert explored(sisters, [1], search_spares=[2, 6], keep_dice=["6"]).a.wyrdstone == 2
    assert explored(sisters, [1], fell("w2")).a.wyrdstone == 1


def test_the_eye_of_numas_rolls_two():
    assert dice_rolled(PostGame(heroes(2, captain="all-seeing-eye-of-numas"))) == 3


def test_a_straggler_gives_a_spare_die_next_time_only():
    first = explored(heroes(3), [4, 4, 1])
    second = explored(first.band, [6, 5, 2, 1], keep_dice=["652"])
    assert (second.a.wyrdstone, dice_rolled(PostGame(second.band))) == (2 + 3, 3)


@pytest.mark.parametrize(("face", "rerolls"), [(1, 0), (2, 1), (3, 1), (4, 0), (5, 3)])
def test_a_found_map_re_rolls_dice_at_the_next_exploration(face, rerolls):
    first = explored(heroes(3), [5, 5, 1], find=[1], use=[face])
    assert stash(first) == {}
    changes = [f"re-roll-{die}" for die in (1, 2, 3)][:rerolls]
    second = explored(first.band, [1, 2, 3, *(6, 5, 4)[:rerolls]], change_dice=changes)
    assert explored(second.band, [1, 2, 3]).a.wyrdstone == second.a.wyrdstone + 2


@pytest.mark.parametrize(("face", "chooser"), [(1, "b"), (4, "a")])
def test_a_map_decides_who_picks_the_scenario(face, chooser):
    game = explored(heroes(2), [5, 5], find=[1], use=[face])
    before = replace(game.inputs, report=None, warband=chooser)
    with Scripted(scenario_choice=["skirmish"]) as dice:
        play_step(game.rules.get(STEP, "scenario"), before, dice, dice)
    assert PostGame(game.band).injuries().a.traits == ()


def test_a_master_map_goes_to_a_hero_even_if_it_was_typed_in():
    game = explored(
        heroes(2, stash=(gear("mordheim-map"),)), [1, 2], use=[6, "w2"], change_dice=["keep"]
    )
    assert (game.items("w2"), stash(game)) == (["dagger", "master-map"], {})


def test_the_odds_of_a_haul():
    rules = ruleset()
    charts = ExplorationCharts(rules, rules.get(EXPLORATION, "ruins"))
    two = Enumerator().odds(search, charts, 2)
    assert sum(p for result, p in two.items() if result.find) == pytest.approx(1 / 6)
    assert sum(p * result.shards for result, p in two.items()) == pytest.approx((10 + 50 + 3) / 36)
    seven = Enumerator().odds(search, charts, 7)
    assert sum(p for result, p in seven.items() if result.shards == 7) == pytest.approx(36 / 6**7)


def test_a_club_rewrites_a_find_without_code():
    pack = """
id: club
name: Our club
rules:
  richer-hovels:
    title: Richer hovels
    summary: There is more under the floorboards.
    patch:
      find.ruined-hovels: {does: {gold: D6x10, items: {lantern: 1}}}
"""
    game = explored(heroes(2, rules=ruleset(pack=pack)), [6, 6], find=[3])
    assert (game.a.gold, stash(game)) == (30, {"lantern": 1})
    assert game.lines[-1].rule == "club.richer-hovels"
