"""The Imperial Outriders and their horses."""

import pytest

from tests.support.battles import order
from tests.support.facing import facing
from tests.support.fights import attack, needs, shot
from tests.support.post_game import PostGame, fell, having
from tests.support.trading import stash
from tests.support.warbands import faults, warband
from wyrdhouse.warband import prices

LIST = "imperial-outriders"


def test_a_horse_is_free_and_a_warhorse_forty_crowns_more():
    band = warband(LIST, "outrider-knight: warhorse", "hussar: warhorse, barding", "2 chasseur")
    assert [prices.model_cost(each, starting=True) for each in band.sheets] == [125, 180, 55]
    assert [gear.item for gear in band.sheets[2].warrior.equipment] == ["dagger", "horse"]
    assert faults(band) == ""
    assert "off the list" in faults(warband(LIST, "outrider-knight", "2 chasseur: warhorse"))


def test_a_rider_has_one_weapon_and_is_no_easier_to_hit():
    assert len(attack("outrider, horse, sword, dagger").attacks) == 1
    assert needs(shot("bow", "outrider, horse"))["To hit"] == 4
    assert needs(shot("bow", "horse"))["To hit"] == 3


def test_a_hussar_tramples_those_on_foot():
    with facing((LIST, "hussar")) as battle:
        order(battle, "a1", "charge@b1")
        assert [limb.name for limb in battle.models["a1"].effective.limbs] == ["Trampling"]


@pytest.mark.parametrize(
    ("injury", "horse", "spare", "is_short"), [(1, 3, 1, False), (1, 2, 0, False), (3, 2, 0, True)]
)
def test_each_fallen_henchmans_horse_lives_on_three(injury, horse, spare, is_short):
    game = PostGame(warband(LIST, "outrider-knight", "3 chasseur"), fell("w2"))
    game.injuries(injury=[injury], henchmans_horse=[horse])
    assert stash(game).get("horse", 0) == spare
    assert ("condition.outrider-lost-horse" in game.traits("w2")) == is_short
    assert "horse" in game.items("w2")


def test_a_dead_heros_horse_goes_to_the_stash():
    game = PostGame(warband(LIST, "outrider-knight", "outrider"), fell("w2"))
    assert stash(game.injuries(injury=[1, 1], animal=[3])) == {"horse": 1}


@pytest.mark.parametrize(("gold", "left", "rides"), [(50, 10, True), (39, 39, False)])
def test_a_dead_horse_is_replaced_first_or_its_rider_sits_out(gold, left, rides):
    game = PostGame(having(warband(LIST, "outrider-knight", gold=gold), "w1", equipment=()))
    game.play("rare-items", rare_items=["done"])
    assert (game.a.gold, "horse" in game.items()) == (left, rides)
