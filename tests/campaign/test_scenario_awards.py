"""What the nine scenarios award."""

import pytest

from tests.support.post_game import PostGame, fact, fell
from tests.support.warbands import reikland

HEROES = ["reikland-champion"] * 3


def test_defend_the_find_gives_a_shard_a_hero_up_to_three():
    inside = [fact("in-objective", f"w{n}") for n in range(1, 6)]
    band = reikland("", "reikland-warrior", *HEROES)
    assert PostGame(band, *inside, scenario="defend-the-find").injuries().a.wyrdstone == 3
    assert PostGame(band, *inside[:2], scenario="defend-the-find").injuries().a.wyrdstone == 1
    assert PostGame(band, *inside).injuries().a.wyrdstone == 0


def test_wyrdstone_hunt_gives_a_shard_and_a_point_a_counter_even_after_a_rout():
    held = fact("carried-wyrdstone", "w1", amount=2)
    game = PostGame(reikland(), held, scenario="wyrdstone-hunt", rout="failed").play()
    assert (game.a.wyrdstone, game.warrior().experience) == (2, 23)


@pytest.mark.parametrize(
    ("scenario", "kind", "extra"),
    [
        ("breakthrough", "broke-through", 1),
        ("street-fight", "first-to-escape", 1),
        ("hidden-treasure", "found-chest", 2),
    ],
)
def test_a_scenarios_own_experience(scenario, kind, extra):
    game = PostGame(reikland(), fact(kind, "w1"), scenario=scenario).play()
    assert game.warrior().experience == 21 + extra


def test_the_winner_opens_the_chest():
    game = PostGame(reikland(), scenario="hidden-treasure", result="won")
    game.injuries(treasure_chest=[1, 2, 3, *(5, 2), 3, 3, *(6, 3)])
    assert (game.a.gold, game.a.wyrdstone) == (6 + 30, 2)
    assert [gear.item for gear in game.a.stash] == ["sword"]


def test_chance_encounter_moves_a_shard_for_each_fallen_hero():
    start = fact("starting-wyrdstone", "a/", amount=3), fact("starting-wyrdstone", "b/", amount=1)
    falls = fell("w1", "b/w1"), fell("b/w1", "w2"), fell("b/w2"), fell("b/w3", "w2")
    game = PostGame(reikland(), *start, *falls, scenario="chance-encounter").injuries(injury=[4, 4])
    assert game.a.wyrdstone == (3 - 1) + 1
    assert game.play("injuries", side="b", injury=[4, 4, 4, 4, 6]).b.wyrdstone == 0 + 1
