"""Charms & Hexes, Norse Runes, the Prayers of Ulric and the Spells of the Djed'hi."""

import pytest

from tests.support.battles import legal, order
from tests.support.facing import TOUCHING, has, shoot
from tests.support.magic import cast, casting
from wyrdhouse.battle import triggers
from wyrdhouse.battle.harm import put_down
from wyrdhouse.battle.model import Presence

FRIEND = {"friends": ["ghoul"], "at": {"a2": (10, 13)}}


@pytest.mark.parametrize(
    ("spell", "difficulty", "target", "holder", "trait"),
    [
        ("witchs-curse", 6, "b1", "b1", "strigany-curse"),
        ("dust-of-the-blind", 9, "b1", "b1", "strigany-blind"),
        ("age-of-stone", 8, "b1", "b1", "strigany-aged"),
        ("warriors-bane", 7, "b1", "b1", "strigany-fumbling"),
        ("howl-of-the-north", 9, None, "a1", "howl-of-the-north"),
        ("angvars-fury", 7, None, "a2", "angvars-fury"),
        ("gift-of-the-fates", 7, None, "a1", "gift-of-the-fates"),
        ("bears-might", 9, None, "a1", "bears-might"),
        ("ulrics-bloodlust", 7, None, "a1", "ulrics-bloodlust"),
        ("wolfs-hunger", 7, "a2", "a2", "frenzy"),
        ("ulrics-howl", 10, None, "a2", "ulrics-howl"),
        ("call-of-ulric", 10, None, "a1", "wolf-shape"),
        ("divination-of-shirath", 6, None, "a1", "divination-of-shirath"),
        ("shimmering-shield", 7, None, "a1", "shimmering-shield"),
        ("statue-of-light", 7, "b1", "b1", "pinned-by-light"),
        ("fleeting-shadows", 8, None, "a1", "flickering"),
        ("djedhi-guardian", 9, None, "a1", "djedhi-guardian"),
    ],
)
def test_a_spell_takes_hold_on_its_difficulty(spell, difficulty, target, holder, trait):
    for score in difficulty, difficulty - 1:
        with casting(spell, cast=[4, score - 4], **FRIEND) as battle:
            cast(battle, target)
            assert (trait in held(battle, holder)) is (score == difficulty)


def held(battle, model):
    return [each.held.ref.partition(".")[2] for each in battle.models[model].timed]


def test_scry_gives_a_friend_some_rerolls():
    with casting("scry", cast=[3, 3], scry=[2], **FRIEND) as battle:
        cast(battle, "a2")
        assert has(battle, "a2", "strigany-scried")


def test_a_cure_stands_a_friend_up():
    with casting("witchs-cure", cast=[3, 3], **FRIEND) as battle:
        put_down(battle, battle.models["a2"], "stunned")
        cast(battle)
        assert battle.models["a2"].standing


def test_the_cold_spear_hits_at_strength_four():
    with casting("elveks-cold-spear", to_wound=[3], injury=[6]) as battle:
        assert cast(battle, "b1").presence is Presence.FALLEN


@pytest.mark.parametrize(("die", "stands"), [(3, True), (4, False)])
def test_the_kiss_of_frost_trips_the_slow(die, stands):
    with casting("kiss-of-frost", initiative=[die]) as battle:
        assert cast(battle, "b1").standing is stands


def test_the_bears_might_is_tested_in_the_enemys_turn_too():
    with casting("bears-might", leadership=[6, 6]) as battle:
        shaman = cast(battle)
        assert [shaman.characteristic(each) for each in ("A", "S", "T", "I")] == [2, 5, 5, 1]
        battle.progress.active = battle.progress.order[1:]
        battle.fire(triggers.ROUND_BEGINS, shaman)
        assert shaman.characteristic("S") == 3


def test_a_snow_squall_ends_with_the_combat():
    with casting("snow-squall", at=TOUCHING, cast=[3, 3]) as battle:
        priest = cast(battle)
        battle.fire(triggers.ROUND_ENDS, priest)
        assert "snow-squall" in held(battle, "a1")
        put_down(battle, battle.models["b1"], "out-of-action")
        battle.fire(triggers.ROUND_ENDS, priest)
        assert held(battle, "a1") == []


@pytest.mark.parametrize(("die", "state"), [(3, "knocked-down"), (4, "stunned")])
def test_hammerschlag_stuns_as_a_hammer_does(die, state):
    with casting("hammerschlag", to_wound=[3], injury=[1], concussion=[die]) as battle:
        assert cast(battle, "b1").state.stance == state


@pytest.mark.parametrize(("dice", "is_lost"), [([3, 3], False), ([3, 4], True)])
def test_a_wolf_who_fails_his_last_test_stays_one(dice, is_lost):
    with casting("call-of-ulric", leadership=dice) as battle:
        wolf = cast(battle)
        names = "M", "WS", "BS", "S", "T", "I", "A", "Ld"
        assert [wolf.characteristic(each) for each in names] == [6, 4, 0, 4, 4, 5, 2, 6]
        battle.fire(triggers.BATTLE_ENDS, wolf)
        assert has(battle, "a1", "wolf-for-good") is is_lost


def test_the_statue_of_light_holds_until_the_mage_moves():
    with casting("statue-of-light") as battle:
        assert cast(battle, "b1").characteristic("WS") == 1
        assert legal(battle, "moves", "b1") == []
        order(battle, "a1", "walk", to=(10, 12))
        assert battle.models["b1"].characteristic("WS") == 3


def test_fleeting_shadows_take_one_hit():
    enemies = ["reikland-warrior: bow"]
    with casting("fleeting-shadows", enemies=enemies, to_hit=[6], flickering=[3]) as battle:
        mage = cast(battle)
        shoot(battle, "b1", "a1")
        assert (mage.standing, held(battle, "a1"), tuple(mage.at) == (10, 10)) == (True, [], False)


def test_hunters_fury_shoots_one_more_than_a_d3():
    with casting("hunters-fury", spell_hits=[1], to_hit=[1, 4], to_wound=[4], injury=[6]) as battle:
        assert cast(battle, "b1").presence is Presence.FALLEN


@pytest.mark.parametrize(
    ("script", "stands"),
    [({"guardian": [2]}, True), ({"guardian": [3], "to_wound": [4], "injury": [1]}, False)],
)
def test_the_guardian_strikes_before_the_round(script, stands):
    with casting("djedhi-guardian", at=TOUCHING, **script) as battle:
        battle.fire(triggers.ROUND_BEGINS, cast(battle))
        assert battle.models["b1"].standing is stands
