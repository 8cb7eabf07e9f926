"""The Order of the Mare, and its Blessings."""

import pytest

from tests.support.battles import order
from tests.support.in_order import Aftermath, holds, scene
from tests.support.magic import cast, next_turn
from tests.support.warbands import faults, warband
from wyrdhouse.battle import triggers
from wyrdhouse.battle.harm import hit
from wyrdhouse.combat import Hit
from wyrdhouse.combat.stats import STRIKE_RANK, WARD_SAVE
from wyrdhouse.warband import offers, prices


def the_order(*warriors, **fields):
    return warband("order-of-the-mare", *warriors, **fields)


def praying(prayer, *script, **options):
    band = the_order(f"dame-of-the-mare: spell.{prayer}", "mare-gallant", "mare-pilgrim")
    return scene(band, 6, 6, *script, a2=(10, 13), a3=(10, 16), **options)


def test_a_lost_dame_is_replaced_before_anyone_else():
    band = the_order("mare-paragon", "mare-pilgrim", battles=1)
    assert [each.thing.id for each in offers.allowed(offers.recruits(band))] == ["dame-of-the-mare"]


def test_a_knight_has_his_horse_at_half_price():
    band = the_order("mare-paragon: warhorse", "mare-gallant", gold=50)
    assert prices.model_cost(band.sheet("w1"), starting=True) == 60 + 40
    game = Aftermath(band).hired("w2", "A horse")
    assert (game.a.gold, game.items("w2")) == (30, ["dagger", "horse"])


def test_ancient_armour_saves_against_anything_but_magic():
    with scene(the_order("companion-filly"), 6, 5, 6, 1) as (battle, filly, _):
        assert hit(battle, filly, Hit(9, "A rock")).wounds == 0
        assert hit(battle, filly, Hit(9, "A bolt", facts=frozenset({"spell"}))).wounds == 1


def test_her_gaze_makes_her_opponents_strike_last():
    with praying("unnerving-gaze", fighting=True) as (battle, dame, foe):
        dame.state = dame.state.unmarked("made-charge", "charging")
        cast(battle)
        battle.fire(triggers.ROUND_BEGINS, dame)
        assert foe.value(STRIKE_RANK) == -1


@pytest.mark.parametrize(("die", "stance"), [(1, "knocked-down"), (2, "stunned")])
def test_the_phantom_hoof_concusses(die, stance):
    with praying("phantom-hoof", 2, die) as (battle, _, foe):
        assert cast(battle, "b1").state.stance == stance
        assert not holds(foe, "under-the-hoof")


def test_a_helmet_saves_against_the_phantom_hoof():
    enemy = warband("reikland", "reikland-captain: helmet")
    with praying("phantom-hoof", 2, 2, 4, enemy=enemy) as (battle, *_):
        assert cast(battle, "b1").state.stance == "knocked-down"


def test_redeemed_knights_may_ride_though_they_are_henchmen():
    knights = "2 mare-redeemed-knight: warhorse, barding, lance"
    assert not faults(the_order("mare-paragon", "dame-of-the-mare: spell.phantom-hoof", knights))


@pytest.mark.parametrize(("die", "lasts"), [(3, False), (4, True)])
def test_her_inspiration_is_rolled_for_each_turn(die, lasts):
    with praying("dames-inspiration", 3, die) as (battle, dame, _):
        cast(battle)
        next_turn(battle, 2)
        assert bool(dame.held("condition.dames-inspiration")) == lasts


def test_one_warrior_at_a_time_thirsts_for_valour():
    with praying("thirst-for-valour", 6, 6) as (battle, *_):
        first = cast(battle, "a2")
        assert first.effective.frenzied
        next_turn(battle, 2)
        assert (cast(battle, "a3").effective.frenzied, first.effective.frenzied) == (True, False)


def test_the_aura_of_dauntlessness_guards_everyone():
    with praying("aura-of-dauntlessness") as (battle, *_):
        cast(battle)
        assert [battle.models[each].value(WARD_SAVE) for each in ("a1", "a2")] == [3, 1]


def test_her_charger_lasts_until_she_dismounts():
    with praying("dames-charger") as (battle, dame, _):
        cast(battle)
        assert (dame.characteristic("M"), dame.value(WARD_SAVE)) == (8, 3)
        order(battle, "a1", "dismount")
        battle.fire(triggers.TURN_ENDS, dame)
        assert not holds(dame, "spectral-charger")
