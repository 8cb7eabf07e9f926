"""The Lustrian Reavers' Heroes, and the Prospects who succeed them."""

import re
from dataclasses import replace
from unittest import mock

import pytest

from tests.support.battles import at_a_real_table, legal, order
from tests.support.in_order import Aftermath, InOrder, scene
from tests.support.magic import cast, next_turn
from tests.support.post_game import fell, having
from tests.support.warbands import faults, gear, reikland, warband
from wyrdhouse.battle import triggers
from wyrdhouse.battle.harm import hit, put_down
from wyrdhouse.battle.morale import leadership
from wyrdhouse.battle.permissions import action_refusal
from wyrdhouse.combat import Hit
from wyrdhouse.warband import offers, prices
from wyrdhouse.warband.effects import Leave


def prefixed(written):
    return re.sub("(?=[a-z])", "reaver-", written, count=1)


def reavers(*warriors, **fields):
    return warband("lustrian-reavers", *map(prefixed, warriors), **fields)


@pytest.mark.parametrize(
    ("hero", "price", "kit"),
    [
        ("conqueror", 150, "bec-de-corbin dagger helmet masterwork-heavy-armour"),
        ("saurus-slayer", 135, "dagger heavy-armour helmet reaver-misericordia sword sword"),
        ("beastmaster", 90, "dagger heavy-armour spear sword"),
        ("jungle-shadow", 90, "dagger dagger javelins light-armour"),
        ("jungle-shadow: mutation.jungle-mystic", 120, "dagger dagger javelins"),
        (
            "trapmaster",
            140,
            "dagger firepots-miragliano heavy-armour hunting-rifle leaf-coat sword",
        ),
    ],
)
def test_a_hero_comes_with_his_gear(hero, price, kit):
    band = reavers(hero, "2 prospect")
    assert Aftermath(band).items() == kit.split()
    assert (prices.cost(band).value, faults(band)) == (price + 70, "")


def test_a_prospect_takes_the_place_of_a_hero_who_is_never_hired_again():
    band = reavers("beastmaster: pistol", "jungle-shadow", "5 prospect")
    game = Aftermath(band, fell("w1")).then("injuries", 1, 1)
    assert [each.item for each in game.a.stash] == ["pistol"]
    assert "reaver-beastmaster" not in [
        o.thing.id for o in offers.allowed(offers.recruits(game.band))
    ]
    game.then("rare-items", "yes", 4, 4, 1, "done")
    assert game.traits("w4") == ["ability.beastmasters-place"]
    assert game.items("w4") == ["dagger", "heavy-armour", "spear", "sword"]
    assert faults(game.band, new=False) == ""
    assert offers.reinforce_refusal(game.sheet("w3")) is None


@pytest.mark.parametrize(
    "hero", ["conqueror", "saurus-slayer", "beastmaster", "jungle-shadow", "trapmaster"]
)
def test_a_prospect_who_is_hired_later_may_take_any_empty_place(hero):
    other = "trapmaster" if hero == "conqueror" else "conqueror"
    band = reavers(hero, other, "prospect")
    game = Aftermath(band).then("injuries")
    game.inputs = replace(
        game.inputs,
        rosters={
            **game.inputs.rosters,
            "a": game.band.after([Leave(warrior="w1", fate="dead")]).roster,
        },
    )
    game.hired("w3", "yes", 4, 4, 1)
    assert game.items("w3") == Aftermath(band).items()
    assert game.traits("w3") == list(band.sheet("w1").type.grants)


def test_the_conqueror_is_stunned_before_he_falls_and_cheats_death_once():
    with scene(reavers("conqueror")) as (battle, him, _):
        put_down(battle, him, "out-of-action")
        assert him.state.stance == "stunned"
        put_down(battle, him, "out-of-action")
        assert not him.present
    game = Aftermath(reavers("conqueror", "trapmaster"), fell("w1")).then("injuries", 1, 1, 1, 2, 2)
    assert game.traits() == ["condition.conqueror-spared", "injury.leg-wound"]
    assert game.then("injuries", 1, 1).a.find("w1") is None


def test_war_beasts_need_their_master_and_use_his_leadership():
    hounds = "2 estalian-warhound"
    assert "Two War Beasts" in faults(warband("lustrian-reavers", "reaver-conqueror", hounds))
    hawker = "reaver-beastmaster: tilean-hunting-hawk"
    assert "Two War Beasts" in faults(warband("lustrian-reavers", hawker, hounds))
    band = warband("lustrian-reavers", "reaver-conqueror", "reaver-beastmaster", hounds)
    with scene(band, a2=(30, 30), a3=(30, 34)) as (battle, *_):
        assert leadership(battle, battle.models["a3"]) == 8


def test_the_hawk_strikes_once_a_turn():
    with scene(reavers("beastmaster: tilean-hunting-hawk"), 4, 3, 1) as (battle, _, foe):
        order(battle, "a1", "fly-the-hawk@b1")
        assert not foe.standing
        assert "fly-the-hawk@b1" not in legal(battle, "shots", "a1")


def test_the_jungle_shadow_hides_by_scenery_unless_he_has_cast():
    with InOrder("yes") as dice:
        game = at_a_real_table(reavers("jungle-shadow"), reikland(), dice=dice)
        game.fire(triggers.TURN_ENDS, game.models["a1"])
    assert game.models["a1"].hidden
    wizard = reavers("jungle-shadow: mutation.jungle-mystic, spell.luck-of-shemtek")
    wizard = having(wizard, "w1", equipment=())
    with scene(wizard, 6, 6) as (battle, *_):
        shadow = cast(battle)
        with mock.patch.object(type(battle.table), "concealed", return_value=True):
            battle.fire(triggers.TURN_ENDS, shadow)
        assert not shadow.hidden


def test_the_trapmaster_lays_the_traps_that_he_has():
    with scene(reavers("trapmaster", gold=7), "One more") as (battle, him, _):
        battle.fire(triggers.BATTLE_BEGINS, him)
        for _ in range(2):
            order(battle, "a1", "lay-a-trap")
            next_turn(battle, 2)
        assert "lay-a-trap" not in legal(battle, "shots", "a1")
        assert len(battle.progress.markers) == 4


@pytest.mark.parametrize(("die", "is_blind"), [(3, False), (4, True)])
def test_a_firepot_blinds_one_who_fails_to_roll_under_his_initiative(die, is_blind):
    band = having(reavers("trapmaster"), "w1", equipment=(gear("firepots-miragliano"),))
    with scene(band, 3, 4, die, b1=(18, 10)) as (battle, _, foe):
        order(battle, "a1", next(each for each in legal(battle, "shots", "a1") if "@b1" in each))
        assert bool(action_refusal(foe, "charge")) == is_blind


def test_a_trap_deals_up_to_three_hits():
    with scene(reavers("trapmaster"), 2, 1, 2, 5, b1=(17, 10)) as (battle, _, foe):
        order(battle, "a1", "lay-a-trap")
        battle.progress.active = battle.progress.order[1:]
        order(battle, "b1", "charge@a1")
        assert not foe.present


def test_a_barbary_monkey_saves_on_a_five():
    with scene(warband("lustrian-reavers", "barbary-monkey"), 4, 5) as (battle, monkey, _):
        hit(battle, monkey, Hit(3, "A rock"))
        assert monkey.standing
