"""Both lists of Amazons: their relics, skills, enmities and sacrifices."""

import pytest

from tests.support.battles import at_a_real_table
from tests.support.facing import TOUCHING, begin, facing, fire_for_all, has, sheet
from tests.support.fights import attack, needs, shot, struck
from tests.support.post_game import PostGame, fell
from tests.support.trading import stash
from tests.support.warbands import gear, warband
from wyrdhouse.battle import triggers
from wyrdhouse.battle.morale import passes
from wyrdhouse.battle.sides.roll_offs import roll_off
from wyrdhouse.campaign.trade.market import rarity
from wyrdhouse.combat import resists_spell
from wyrdhouse.combat.plan import against
from wyrdhouse.combat.stats import HIT_REROLL
from wyrdhouse.combat.terms import DAZED
from wyrdhouse.dice import Scripted
from wyrdhouse.packs.core.battle.hiding import ENEMY_SPOTTING

LUSTRIA = "amazons-lustria"
NORSE = ("norse-explorers", "norse-marauder")


@pytest.mark.parametrize("weapon", ["starsword", "claw of the old ones"])
def test_a_blade_of_the_old_ones_is_strong_and_ignores_armour(weapon):
    found = needs(attack(weapon, "mace, gromril armour"))
    assert (found["To wound"], found["Armour save"]) == (3, 7)


@pytest.mark.parametrize(
    ("weapon", "inches"), [("sunstaff", 24), ("sun gauntlet", 12), ("lustrian-sunstaff", 12)]
)
def test_a_sunbolt_minds_neither_range_nor_armour(weapon, inches):
    found = needs(shot(weapon, "gromril armour", inches))
    assert (found["To hit"], found["To wound"], found["Armour save"]) == (4, 3, 7)


@pytest.mark.parametrize(("weapon", "to_wound"), [("sun gauntlet", 3), ("lustrian-sunstaff", 4)])
def test_a_gauntlet_or_a_staff_strikes_beside_a_sword(weapon, to_wound):
    found = attack(f"sword, {weapon}")
    assert sorted(needs(found, n)["To wound"] for n in range(len(found.attacks)))[0] == to_wound
    assert len(found.attacks) == 2


def test_a_starblade_parries_even_a_six_on_a_four():
    assert struck("mace", "starblade", to_hit=[6], parry=[4]).harm.wounds == 0
    assert struck("mace", "starblade", to_hit=[4], parry=[3], to_wound=[1]).harm.wounds == 0


def test_enchanted_skins_save_on_a_six():
    assert needs(attack("mace", "mace, enchanted skins"))["Special save"] == 6


def test_the_amulet_is_less_rare_in_lustria():
    buyers = sheet(LUSTRIA, "eagle-warrior"), sheet("amazons-mordheim", "amazon-champion")
    assert [rarity(each, gear("amulet-of-the-moon")) for each in buyers] == [11, 12]


def test_the_conch_throws_a_lost_roll_off_again():
    with facing((LUSTRIA, "piranha-warrior: conch-shell-horn"), deployment=[2, 3, 6]) as battle:
        assert roll_off(battle, "deployment", "", may_reroll=True) == list(battle.sides)


@pytest.mark.parametrize(("enemy", "reroll"), [(NORSE, 6), (("reikland", "reikland-warrior"), 0)])
def test_isolationists_reroll_their_first_misses_against_the_norse(enemy, reroll):
    with facing((LUSTRIA, "eagle-warrior"), enemy) as battle:
        her, him = (battle.models[each].effective for each in ("a1", "b1"))
        assert her.value(HIT_REROLL, against(her, him) | {"melee", "first-round"}) == reroll


def test_the_first_failed_rout_test_against_the_norse_is_thrown_again():
    with facing((LUSTRIA, "serpent-priestess"), NORSE, rout=[6, 6, 1, 1, 6, 6]) as battle:
        assert [passes(battle, battle.models["a1"], "rout") for _ in range(2)] == [True, False]


@pytest.mark.parametrize(("dice", "is_dazed"), [([4, 4], True), ([3, 4], False)])
def test_the_dance_costs_a_foe_his_attacks(dice, is_dazed):
    ours = LUSTRIA, "eagle-warrior: skill.mesmerising-dance"
    with facing(ours, at=TOUCHING, leadership=dice) as battle:
        fire_for_all(battle, triggers.ROUND_BEGINS)
        assert battle.models["b1"].marked(DAZED) is is_dazed


def test_the_undead_do_not_watch_the_dance():
    ours = LUSTRIA, "eagle-warrior: skill.mesmerising-dance"
    with facing(ours, ("undead", "zombie"), at=TOUCHING) as battle:
        fire_for_all(battle, triggers.ROUND_BEGINS)
        assert not battle.models["b1"].marked(DAZED)


def test_the_elixir_throws_a_serious_injury_again():
    band = warband(LUSTRIA, "serpent-priestess: skill.elixir-of-life")
    game = PostGame(band, fell("w1")).injuries(injury=[1, 1, 4, 4], extra_tough=["yes"])
    assert game.a.find("w1")


def test_a_captive_is_sacrificed_for_a_point_of_experience():
    amazons = warband(LUSTRIA, "serpent-priestess")
    game = PostGame(warband("reikland", "reikland-champion"), fell("w1", "b/w1"), enemy=amazons)
    game.injuries(injury=[6, 1]).settle(captive=["amazon-sacrifice"])
    assert (game.b.warrior("w1").experience, game.b.stash, stash(game)) == (21, (), {})


def test_a_scout_may_begin_in_hiding():
    with Scripted(amazon_stealth=["yes"]) as dice:
        bands = warband("amazons-mordheim", "amazon-scout"), warband(*NORSE)
        game = at_a_real_table(*bands, dice=dice)
        begin(game)
    assert game.models["a1"].hidden


def test_a_skink_hunter_strikes_before_a_skink():
    ours = LUSTRIA, "eagle-warrior: skill.skink-hunter"
    with facing(ours, ("lizardmen", "skink-brave"), at=TOUCHING) as battle:
        her = battle.models["a1"]
        her.state = her.state.marked("first-round")
        fire_for_all(battle, triggers.ROUND_BEGINS)
        assert has(battle, "a1", "skink-hunting")


@pytest.mark.parametrize(("ground", "inches"), [("on.woods", 2), ("on.road", 4)])
def test_concealment_halves_the_range_at_which_she_is_found(ground, inches):
    her = sheet(LUSTRIA, "eagle-warrior: skill.amazon-concealment")
    assert her.tally(ENEMY_SPOTTING, {ground}, 4).value == inches


@pytest.mark.parametrize(("die", "resists"), [(5, True), (4, False)])
def test_enchanted_skins_turn_a_spell_on_a_five(die, resists):
    with facing((LUSTRIA, "lustrian-amazon: enchanted-skins"), spell_save=[die]) as battle:
        her = battle.models["a1"]
        assert resists_spell(battle.dice, her.fighter, her.state) is resists
