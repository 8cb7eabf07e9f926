"""The rolls before a battle."""

from dataclasses import replace

import pytest

from tests.support.post_game import PostGame
from tests.support.warbands import gear, reikland, warband
from wyrdhouse.battle.form import absentees


def scenario(band, enemy=None, side="a", **script):
    game = PostGame(band, enemy=enemy)
    game.inputs = replace(game.inputs, report=None)
    return game.play("scenario", side=side, **script).inputs.memo.get("scenario")


@pytest.mark.parametrize(
    ("dice", "expected"),
    [([1, 2], "street-fight"), ([3, 4], "skirmish"), ([5, 6], "defend-the-find")],
)
def test_only_the_lower_rating_rolls_the_scenario(dice, expected):
    assert scenario(reikland(), scenario=dice) == expected
    assert scenario(reikland(), side="b") is None


def test_a_double_six_is_a_choice_for_which_equals_roll_off():
    script = {"scenario": [6, 6], "scenario_choice": ["occupy"]}
    assert scenario(reikland(), **script) == "occupy"
    assert scenario(reikland(), reikland(), roll_off=[2, 5], **script) == "occupy"


def test_each_old_battle_wound_is_rolled_until_one_opens():
    band = reikland("injury.old-battle-wound, injury.old-battle-wound")
    assert absentees(PostGame(band).muster(old_battle_wound=[2, 6]).band) == ()
    assert absentees(PostGame(band).muster(old_battle_wound=[2, 1]).band) == ("w1",)
    assert PostGame(band).muster(old_battle_wound=[1]).warrior().misses == 1


def test_an_addict_takes_a_dose_from_the_stash_or_leaves():
    warriors = "reikland-captain: injury.shade-addiction", "reikland-champion"
    supplied = PostGame(warband("reikland", *warriors, stash=[gear("crimson-shade")])).muster()
    assert (supplied.items(), supplied.a.stash) == (["crimson-shade", "dagger"], ())
    assert PostGame(supplied.band).injuries(crimson_shade=[3, 4]).items() == ["dagger"]
    assert PostGame(warband("reikland", *warriors)).muster().a.leader == "w2"


def test_the_rot_wastes_spreads_and_kills():
    band = reikland("injury.the-rot", "reikland-champion", "reikland-youngblood")
    assert PostGame(band).muster(rot=[3]).sheet().profile.T == 3
    spread = PostGame(band).muster(rot=[6, 2])
    assert (spread.sheet().profile.T, spread.traits("w3")) == (2, ["injury.the-rot"])
    dying = reikland("injury.the-rot, injury.rot-wasting, injury.rot-wasting", "reikland-champion")
    assert PostGame(dying).muster(rot=[2]).a.find("w1") is None
