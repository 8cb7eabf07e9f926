"""The Gunnery School's prices, training and guns."""

import pytest

from tests.support.facing import TOUCHING, facing, has_hit, sheet, shoot
from tests.support.fights import aimed, attack, fired, man, needs, shot, struck
from tests.support.warbands import gear
from wyrdhouse.campaign.trade.market import items_on_sale, price_dice
from wyrdhouse.campaign.trade.searches import RARE_ROLL
from wyrdhouse.combat import weapon_range
from wyrdhouse.combat.state import end_turn
from wyrdhouse.warband import offers, prices
from wyrdhouse.warband.gear import gear_facts, listed_items

LIST = "gunnery-school-of-nuln"


def test_every_gun_costs_at_the_trading_post_what_the_lists_ask():
    him = sheet(LIST, "nuln-instructor")
    listed = {item: listing.prices.get(item) for item, (listing, _) in listed_items(him).items()}
    guns = [g for g in items_on_sale(him) if "item.blackpowder" in gear_facts(him.rules, g)]
    charted = {g.item: prices.chart_price(him, g).value for g in guns if g.item in listed}
    assert len(charted) == 12
    assert charted == {item: listed[item] for item in charted}
    assert not any(price_dice(him, each) for each in guns)
    assert him.tally(RARE_ROLL, gear_facts(him.rules, guns[0])).value == 2


@pytest.mark.parametrize(
    ("pistol", "gold"),
    [("pistol", 20), ("duelling-pistol", 35), ("double-barrelled-duelling-pistol", 65)],
)
def test_the_price_of_a_brace(pistol, gold):
    him = sheet(LIST, f"nuln-pistolier: {pistol}, {pistol}")
    assert prices.model_cost(him, starting=True) == 35 + gold


def test_pride_forbids_a_bow_even_to_an_expert():
    assert not offers.may_carry(sheet(LIST, "nuln-instructor: skill.weapons-expert"), gear("bow"))


def test_proper_use_avoids_a_misfire_on_a_three():
    him = man("repeater handgun, properly used")
    assert fired(him, him.fresh, to_hit=[1, 2, 2], misfire_save=[3]).misfire is None
    assert fired(him, him.fresh, to_hit=[1], misfire_save=[2], misfire=[2]).misfire.jammed


@pytest.mark.parametrize(
    ("friend", "inches"), [("nuln-instructor", [9, 54]), ("nuln-senior-student", [6, 48])]
)
def test_an_instructor_lengthens_every_gun(friend, inches):
    ours = LIST, "nuln-marksman: pistol, hunting-rifle", friend
    with facing(ours, at={"a2": (10, 30)}) as battle:
        him = battle.models["a1"]
        ranges = (weapon_range(him.fighter, him.state, gun) for gun in him.fighter.missiles)
        assert sorted(ranges) == inches


def test_a_crack_shot_rerolls_a_miss_with_his_pistol():
    strike = struck("pistol, nuln-crack-shot", marks=["first-round"], to_hit=[1, 1])
    assert strike.harm.wounds == 0


@pytest.mark.parametrize("gun", ["double-barrelled handgun", "double-barrelled duelling pistol"])
def test_two_barrels_wound_separately(gun):
    him = man(gun)
    assert fired(him, him.fresh, to_hit=[4], to_wound=[1, 2]).hits == 1


@pytest.mark.parametrize(("gun", "shots"), [("repeater handgun", None), ("repeater pistol", 1)])
def test_a_repeater_needs_a_still_turn_before_its_next_three_shots(gun, shots):
    him = man(gun)
    volley = fired(him, him.fresh, to_hit=[4, 4, 4])
    assert (volley.shots, volley.hits) == (3, 0)
    next_shot = aimed(him, state := end_turn(volley.shooter))
    assert (next_shot and next_shot.shots) == shots
    assert aimed(him, end_turn(state)).shots == 3


def test_a_repeater_pistol_leaves_no_hand_for_a_second_weapon():
    with facing((LIST, "nuln-marksman: sword, repeater-pistol")) as battle:
        assert len(battle.models["a1"].effective.grip.weapons) == 1
    assert len(attack("sword, dagger").attacks) == 2


def test_a_pigeon_hits_on_a_five_at_any_range():
    assert needs(shot("pigeon bombs, BS6", distance=150))["To hit"] == 5


def test_a_pigeon_bursts_over_its_target_or_in_his_hands():
    ours, at = (LIST, "nuln-marksman: pigeon-bombs"), {"b2": (17, 10)}
    with facing(ours, at=at, to_hit=[5], to_wound=[1, 3], injury=[1]) as battle:
        shoot(battle, "a1", "b1")
        assert not battle.models["b2"].standing
    with facing(ours, at=at, to_hit=[2], pigeon_fuse=[1], to_wound=[3], injury=[1]) as battle:
        shoot(battle, "a1", "b1")
        assert not battle.models["a1"].standing


def test_a_miss_with_a_sword_sets_off_no_pigeon():
    with facing((LIST, "nuln-marksman: sword, pigeon-bombs"), at=TOUCHING) as battle:
        has_hit(battle, 0)
        assert battle.models["a1"].standing
