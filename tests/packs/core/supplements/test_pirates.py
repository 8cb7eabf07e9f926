"""The Pirates' special rules, skills and gear."""

from unittest import mock

import pytest

from tests.support.battles import account, at_a_real_table, legal, order, run
from tests.support.facing import facing
from tests.support.fights import struck
from tests.support.in_order import Aftermath, InOrder, holds, scene
from tests.support.post_game import fact, fell, used
from tests.support.warbands import faults, reikland, warband
from wyrdhouse.battle import triggers
from wyrdhouse.battle.harm import hit, put_down
from wyrdhouse.battle.morale import losses, passes
from wyrdhouse.battle.permissions import action_refusal
from wyrdhouse.battle.table import Area, Board, Tabletop, rectangle
from wyrdhouse.campaign.trade.searches import RARE_ROLL
from wyrdhouse.combat import Hit
from wyrdhouse.combat.stats import PARRY_TIES
from wyrdhouse.packs.core.battle.fleeing import IGNORES_ALL_ALONE
from wyrdhouse.packs.core.battle.heights import suffer_fall
from wyrdhouse.warband import one_off


def pirates(captain="", *others, **fields):
    return warband("pirates", f"pirate-captain: {captain}", *others, **fields)


def won(*facts, captain=""):
    return Aftermath(pirates(captain, "2 pirate-crew"), *facts, result="won")


@pytest.mark.parametrize(
    ("dice", "crew", "swabbies"),
    [((3,), 2, 0), ((4, 4, 4, 3, 4), 3, 0), ((4, 4, 4, 3, 3), 2, 1)],
)
def test_a_lost_henchman_is_dragged_aboard_and_pressed(dice, crew, swabbies):
    """He holds out on 8 + 7, against the Captain's dice + 8 + 1."""
    game = won(fell("b/w3")).then("injuries", 1, *dice, side="b")
    assert (game.models("pirate-crew"), game.models("pirate-swabbie")) == (crew, swabbies)


def test_a_captive_who_holds_out_is_a_swabbie_with_his_own_profile():
    game = won(fell("b/w2", by="w1")).then("injuries", 6, 1, side="b")
    game.then_settle("pirate-kidnap", 6, 6, 1, 1)
    assert (game.warrior("w3").type, game.sheet("w3").profile.WS) == ("pirate-swabbie", 4)
    assert game.b.find("w2") is None


def test_a_straggler_and_prisoners_may_be_pressed():
    assert won().then("exploration", 4, 4, 4, 4, "yes").models("pirate-swabbie") == 1
    game = Aftermath(pirates("", "pirate-mate", "pirate-crew"), result="won")
    game.then("exploration", 3, 3, 3, "yes", 2, 1, 1, 6, 6)
    assert (game.models("pirate-crew"), game.models("pirate-swabbie")) == (2, 1)


@pytest.mark.parametrize(("rout", "left"), [("failed", 0), (None, 1)])
def test_a_swabbie_who_fled_a_rout_is_gone(rout, left):
    game = Aftermath(pirates("", "pirate-crew", "pirate-swabbie"), fact("fled", "w3"), rout=rout)
    assert game.then("injuries").models("pirate-swabbie") == left


def test_swabbies_are_not_hired_and_not_missed():
    band = pirates("", "pirate-crew", "pirate-swabbie")
    assert "never hired" in faults(band)
    with scene(band, a3=(20, 20)) as (battle, *_):
        put_down(battle, battle.models["a3"], "out-of-action")
        assert losses(battle, battle.models["a3"].side).lost == 0


def test_a_boatswain_has_his_rope_and_a_swivel_gunner_stands_alone():
    band = pirates("", "pirate-boatswain", "2 pirate-gunner: swivel-gun")
    assert "rope-and-hook" in [gear.item for gear in band.roster.warrior("w2").equipment]
    assert (band.sheet("w3").profile.M, band.sheet("w3").profile.I) == (3, 2)
    assert "1 model at most" in faults(band)
    assert "Rope" not in faults(band)


@pytest.mark.parametrize(
    ("own", "condition"),
    [("skill.sea-shanty-singer", "shanty-struck"), ("parrot", "squawked-at")],
)
@pytest.mark.parametrize(("die", "is_struck"), [(4, False), (5, True)])
def test_a_shanty_or_a_parrot_distracts(own, condition, die, is_struck):
    with scene(pirates(own), die, 4, fighting=True) as (battle, captain, foe):
        battle.fire(triggers.ROUND_BEGINS, captain)
        assert holds(foe, condition) == is_struck


@pytest.mark.parametrize(("dice", "unhurt"), [((4,), True), ((3, 1, 1), False)])
def test_sea_legs_save_against_a_whole_fall(dice, unhurt):
    with scene(pirates("skill.sea-legs"), *dice) as (battle, captain, _):
        suffer_fall(battle, captain, 3)
        assert ("lands unhurt" in account(battle)) == unhurt


def test_a_cutlass_master_parries_on_a_tie_in_cover():
    with scene(pirates("sword, skill.cutlass-master"), fighting=True) as (battle, captain, _):
        battle.fire(triggers.ROUND_BEGINS, captain)
        assert not holds(captain, "close-quarters")
    band = pirates("sword, skill.cutlass-master")
    with InOrder("yes") as dice:
        game = at_a_real_table(band, reikland(), dice=dice)
        game.fire(triggers.ROUND_BEGINS, game.models["a1"])
    assert game.models["a1"].value(PARRY_TIES)


def test_the_captains_voice_and_flag_steady_his_crew():
    band = pirates("skill.booming-voice, jolly-roger", "pirate-crew")
    with scene(band, 6, 6, 1, 1, a2=(10, 16)) as (battle, *_):
        run(battle, "start-of-turn")
        assert battle.models["a2"].value(IGNORES_ALL_ALONE)
        assert passes(battle, battle.models["a2"], "rally")


@pytest.mark.parametrize(("dice", "is_critical"), [((2, 1), False), ((3, 1, 1, 1), True)])
def test_a_hardy_pirate_shrugs_off_one_critical_hit_in_three(dice, is_critical):
    with scene(pirates("skill.hardy-constitution"), 6, *dice) as (battle, captain, _):
        hit(battle, captain, Hit(3, "A blow", criticals=True))
        assert ("critical" in account(battle)) == is_critical


@pytest.mark.parametrize(("die", "is_held"), [(4, False), (5, True)])
def test_a_swashbuckler_slips_away(die, is_held):
    with scene(pirates("skill.pirate-swashbuckler"), "yes", die, 4, fighting=True) as (b, him, _):
        b.fire(triggers.ROUND_ENDS, him)
        assert bool(him.foes) == is_held


def gunner(shot):
    return warband("pirates", f"pirate-gunner: swivel-gun, {shot}")


def fire(battle):
    battle.fire(triggers.SHOOTING_BEGINS, battle.models["a1"])
    shots = [each for each in legal(battle, "shots", "a1") if "@b1" in each]
    assert shots
    order(battle, "a1", shots[0])


@pytest.mark.parametrize(
    ("load", "script", "stance"),
    [
        ("ball-shot", (4, 2, 2), "stunned"),
        ("ball-shot, chain-shot", ("Chain shot", 4, 2, 4), "knocked-down"),
        ("chain-shot", (4, 2, 3), "standing"),
    ],
)
def test_a_swivel_gun_fires_the_shot_that_he_loads(load, script, stance):
    with scene(gunner(load), *script) as (battle, _, target):
        fire(battle)
        assert target.state.stance == stance
        spent = [each.about for each in battle.progress.facts if each.kind == "item-used"]
        assert spent == [f"item.{load.split()[-1]}"]


def test_grape_shot_strikes_those_near_its_target():
    with scene(gunner("grape-shot"), 4, 3, 2, "b2", 4, 1, b2=(17, 12), b3=(30, 30)) as (battle, *_):
        fire(battle)
        assert [battle.models[each].standing for each in ("b1", "b2")] == [True, False]


def test_grape_shot_does_not_strike_its_target_twice():
    with scene(gunner("grape-shot"), 4, 3, 2) as (battle, _, target):
        with mock.patch.object(InOrder, "answer", side_effect=AssertionError("nobody is near")):
            fire(battle)
        assert target.standing


def test_hardtack_toughens_and_may_sicken():
    with scene(pirates("hardtack-biscuits"), "yes") as (battle, captain, _):
        battle.fire(triggers.TURN_BEGINS, captain)
        assert captain.characteristic("T") == 4
    game = won(used("w1", "hardtack-biscuits"), captain="hardtack-biscuits").then("injuries", 1)
    assert game.warrior().misses == 1


@pytest.mark.parametrize(
    ("item", "roll"), [("pirate-hook-hand", (3, 4)), ("pirate-peg-leg", (2, 2))]
)
@pytest.mark.parametrize(("die", "injuries"), [(3, 1), (4, 0)])
def test_a_hook_or_a_peg_takes_an_injury(item, roll, die, injuries):
    assert len(won(fell("w1"), captain=item).then("injuries", *roll, die).traits()) == injuries


@pytest.mark.parametrize(("die", "is_hidden"), [(3, True), (4, False)])
def test_a_spy_glass_finds_the_hidden(die, is_hidden):
    with scene(pirates("spy-glass"), "yes", die, b1=(30, 10)) as (battle, captain, lurker):
        lurker.state = lurker.state.marked("hidden")
        battle.fire(triggers.TURN_BEGINS, captain)
        assert lurker.hidden == is_hidden
        assert action_refusal(captain, "run")


@pytest.mark.parametrize(
    ("dice", "gold", "shards"),
    [
        ((1, 3), 15, 0),
        ((2, 1, 2), 30, 1),
        ((3, 2, 2), 40, 0),
        ((4, 2, 3), 50, 0),
        ((5, 1, 1, 2, 3), 60, 0),
        ((6, 2, 2), 0, 4),
    ],
)
def test_a_treasure_map_takes_the_place_of_exploring(dice, gold, shards):
    game = won(captain="pirate-treasure-map").then("exploration", "yes", *dice)
    assert (game.a.gold, game.a.wyrdstone) == (gold, shards)
    assert "pirate-treasure-map" not in game.items()


def test_facios_hoard_finds_a_rare_item_and_wins_a_recruit():
    game = won(captain="pirate-treasure-map").then("exploration", "yes", 4, 1, 1)
    assert game.sheet().tally(RARE_ROLL).value == 12
    again = Aftermath(game.band, fell("b/w3"), result="won")
    assert again.then("injuries", 1, 4, 4, 4, 3, 3, side="b").models("pirate-crew") == 3


@pytest.mark.parametrize(("south", "is_hit"), [(11.5, False), (9, True)])
def test_grape_shot_reaches_into_cover_only_if_its_target_is_there(south, is_hit):
    crops = Area(
        id="crops", terrain="crops", outline=rectangle(14, south, 19, 14), gives_cover=True
    )
    with facing(
        ("pirates", "pirate-gunner: swivel-gun, grape-shot"),
        table=Tabletop(Board(areas=(crops,))),
        at={"b2": (16, 12.5)},
        to_hit=[6],
        grape=[1],
        to_wound=[1] * (1 + is_hit),
    ) as battle:
        fire(battle)
        assert ("takes 1 S3 hit" in account(battle)) == is_hit


def test_two_swabbies_are_free_in_a_one_off_battle():
    band = pirates("", "2 pirate-crew", "pirate-swabbie", "pirate-swabbie")
    assert [each for each in one_off.problems(band, 110) if not each.is_warning] == []


@pytest.mark.parametrize("test", ["jump", "dive", "climb"])
def test_a_boatswain_rerolls_in_the_rigging(test):
    with scene(warband("pirates", "pirate-boatswain"), 4, 3) as (battle, him, _):
        assert passes(battle, him, test)


@pytest.mark.parametrize(("die", "injury"), [(5, [3]), (6, [])])
def test_a_peg_leg_saves_on_six(die, injury):
    target = "pirate-captain, mace, pirate-peg-leg"
    strike = struck("axe", target, to_hit=[4], to_wound=[4], ward=[die], injury=injury)
    assert ("stunned" in repr(strike)) == bool(injury)
