"""The Imperial Outriders and their horses."""

import pytest

from tests.support.battles import order
from tests.support.facing import facing, fire_for_all, has
from tests.support.fights import attack, needs, shot
from tests.support.post_game import PostGame, fell, having
from tests.support.rules import ruleset
from tests.support.trading import stash
from tests.support.warbands import faults, warband
from wyrdhouse.battle import triggers
from wyrdhouse.warband import prices
from wyrdhouse.warband.training import learnable_skills

LIST = "imperial-outriders"
SADDLES = "core.blazing-saddles"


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


def test_under_blazing_saddles_all_can_ride_and_a_hussar_tramples_once():
    band = (LIST, "hussar", "outrider-knight: warhorse", "outrider-scout")
    with facing(band, rules=ruleset(SADDLES), at={"a2": (3, 3), "a3": (3, 6)}) as battle:
        fire_for_all(battle, triggers.MUSTERS)
        assert all(has(battle, each, "practised-rider") for each in ("a1", "a2", "a3"))
        order(battle, "a1", "charge@b1")
        assert [limb.name for limb in battle.models["a1"].effective.limbs] == ["Trampling"]


def test_under_blazing_saddles_any_number_ride_and_heroes_learn_cavalry_skills():
    band = warband(LIST, "outrider-knight", "outrider", "outrider-scout", rules=ruleset(SADDLES))
    assert faults(band) == ""
    assert "horse-archer" in {each.id for each in learnable_skills(band.sheet("w3"))}


@pytest.mark.parametrize(
    ("inches", "dice", "bolts"), [(6, [3, 3], False), (6, [3, 4], True), (8, [], True)]
)
def test_a_bolting_horse_near_a_groom_tests_on_his_leadership(inches, dice, bolts):
    """The horse has Ld 5, the Groom 6 and its rider 7."""
    band = (LIST, "outrider-groom", "chasseur: condition.mount-bolting")
    at = {"a2": (10, 10 + inches)}
    with facing(band, rules=ruleset(SADDLES), at=at, horse_handling=dice) as battle:
        battle.fire(triggers.MOVES_COMPELLED, battle.models["a1"])
        assert has(battle, "a2", "mount-bolting") == bolts


def test_a_groom_calms_his_own_horse():
    band = (LIST, "outrider-groom: condition.mount-bolting")
    with facing(band, rules=ruleset(SADDLES), own=[3, 3]) as battle:
        battle.fire(triggers.MOVES_COMPELLED, battle.models["a1"])
        assert not has(battle, "a1", "mount-bolting")
