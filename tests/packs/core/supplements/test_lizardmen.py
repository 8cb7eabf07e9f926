"""The Lizardmen, and the magic of their Priests."""

import pytest

from tests.support.battles import run
from tests.support.facing import facing
from tests.support.fights import attack, man, needs, order, shot, struck
from tests.support.magic import cast, next_turn
from tests.support.post_game import PostGame, fell
from tests.support.warbands import faults, gear, warband
from wyrdhouse.battle.harm import put_down
from wyrdhouse.battle.morale import passes, rout_test_taker
from wyrdhouse.battle.table import Area, Board, Tabletop, rectangle
from wyrdhouse.battle.triggers import BATTLE_BEGINS
from wyrdhouse.combat.checks import resists_spell
from wyrdhouse.combat.plan import plan_attack
from wyrdhouse.warband import prices
from wyrdhouse.warband.gear import is_buyer
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.offers import LEADER_FOR_HIRE

LIST = "lizardmen"
BUSHES = Tabletop(
    Board(
        areas=(
            Area(
                id="bush", terrain="undergrowth", outline=rectangle(8, 8, 12, 12), gives_cover=True
            ),
        )
    )
)


def praying(spell, *friends, **options):
    return facing(
        (LIST, f"skink-priest: bone-helmet, spell.{spell}", *friends), cast=[6, 6], **options
    )


@pytest.mark.parametrize(
    ("weapon", "target", "save"),
    [
        ("sword", "skink-brave, shield", 5),
        ("sword", "saurus-brave, light armour, shield", 3),
        ("sword", "kroxigor", 4),
        ("double-handed weapon", "saurus-brave", 6),
    ],
)
def test_scales_add_to_armour_and_always_save_on_six(weapon, target, save):
    assert needs(attack(weapon, target))["Armour save"] == save


def test_a_saurus_bites_after_even_a_double_handed_weapon():
    assert order("saurus-brave, axe", "double-handed weapon") == "ABA"


def test_oversized_jaws_strengthen_the_bite_alone():
    found = attack("saurus-totem-warrior, axe, oversized jaws")
    assert [needs(found, n)["To wound"] for n in (0, 1)] == [3, 2]


@pytest.mark.parametrize(("marks", "save", "bonus"), [((), 5, 0), (("special-attack",), 3, 1)])
def test_poison_glands_trade_piercing_for_injury(marks, save, bonus):
    skink, enemy = man("skink-great-crest, axe, poison glands"), man("gromril armour")
    biting = skink.effective(skink.fresh.marked(*marks))
    blow = plan_attack(
        biting, biting.grip.weapons[0], enemy.effective(enemy.fresh), frozenset({"melee"})
    ).blow
    assert (blow.save.score, blow.injury.bonus) == (save, bonus)


def test_the_mark_of_the_old_ones_turns_one_failure_into_a_success():
    with facing((LIST, "skink-priest: mutation.mark-of-the-old-ones"), rout=[6] * 6) as battle:
        assert [passes(battle, battle.models["a1"], "rout") for _ in range(2)] == [True, False]


def test_the_cold_blooded_keep_their_two_lowest_dice():
    with facing((LIST, "skink-brave"), fear=[3, 6, 3]) as battle:
        assert passes(battle, battle.models["a1"], "fear")


def test_no_saurus_takes_a_rout_test():
    band = (LIST, "skink-priest", "saurus-totem-warrior", "skink-brave")
    with facing(band, at={"a2": (3, 3), "a3": (5, 5)}) as battle:
        put_down(battle, battle.models["a1"], "out-of-action")
        assert rout_test_taker(battle, battle.models["a1"].side).id == "a3"


def test_a_skink_stands_in_until_a_new_priest_comes():
    band = warband(LIST, "skink-priest", "saurus-totem-warrior", "skink-great-crest")
    game = PostGame(band, fell("w1")).injuries(injury=[1, 1])
    assert game.sheet("w3").is_leader
    assert [held.ref for held in game.a.traits] == ["condition.mourning"]


def test_what_the_list_allows_and_charges():
    band = warband(
        LIST, "skink-priest", "saurus-brave", "skink-brave: blowpipe, reptile-venom", "kroxigor"
    )
    assert faults(band) == ""
    assert prices.model_cost(band.sheet("w4"), starting=True) == 200
    assert [each.item for each in band.sheet("w4").warrior.equipment] == ["halberd"]
    assert prices.chart_price(band.sheet("w2"), gear("light-armour")).value == 50
    assert "never more Saurus" in faults(
        warband(LIST, "skink-priest", "2 saurus-brave", "skink-brave")
    )
    marked = "skink-priest: mutation.poison-glands, mutation.mark-of-the-old-ones"
    assert "one Sacred Marking" in faults(warband(LIST, marked, "2 skink-brave"))


def test_a_skinks_poison_goes_on_his_missiles():
    hero = "skink-great-crest, sword, short bow, dark venom"
    assert (needs(attack(hero))["To wound"], needs(shot(hero))["To wound"]) == (4, 3)
    found = needs(shot("skink-brave, short bow, reptile venom", "heavy armour"))
    assert (found["To wound"], found["Armour save"]) == (3, 5)


def test_a_great_hunter_makes_the_most_of_cover():
    assert needs(shot("bow", "skink-great-crest, great hunter", cover=True))["To hit"] == 6


def test_an_infiltrating_skink_begins_hidden():
    with facing((LIST, "skink-great-crest: skill.skink-infiltration")) as battle:
        battle.fire(BATTLE_BEGINS, battle.models["a1"])
        assert battle.models["a1"].hidden


@pytest.mark.parametrize(("armour", "state"), [("", "stunned"), ("light-armour", "out-of-action")])
def test_chotecs_wrath_is_worse_in_armour(armour, state):
    enemy = ("reikland", f"reikland-warrior: {armour}")
    with praying("chotecs-wrath", theirs=enemy, to_wound=[2], injury=[4]) as battle:
        assert cast(battle, "b1").state.stance == state


@pytest.mark.parametrize(("die", "gift"), [(2, "fang"), (3, "scales"), (5, "speed")])
def test_soteks_blessing_is_rolled_for_and_ends_with_a_stun(die, gift):
    with praying(
        "soteks-blessing", "saurus-brave", at={"a2": (10, 13)}, soteks_blessing=[die]
    ) as battle:
        saurus = cast(battle, "a2")
        assert f"has.soteks-{gift}" in saurus.facts
        put_down(battle, battle.models["a1"], "stunned")
        assert f"has.soteks-{gift}" not in saurus.facts


def test_huanchis_stealth_hides_only_the_skinks_in_cover():
    at = {"a2": (10, 15), "a3": (9, 9)}
    with praying("huanchis-stealth", "skink-brave", "saurus-brave", table=BUSHES, at=at) as battle:
        cast(battle)
        assert [model.id for model in battle.models.present if model.hidden] == ["a1"]


def test_the_old_ones_ward_lizardmen_nearby():
    with praying(
        "old-ones-protection", "saurus-brave", at={"a2": (10, 13)}, spell_save=[4]
    ) as battle:
        cast(battle)
        run(battle, "end-of-turn")
        saurus = battle.models["a2"]
        assert resists_spell(battle.dice_of(saurus), saurus.fighter, saurus.state)


@pytest.mark.parametrize(("dice", "strength"), [([3, 4], 5), ([4, 4], 4)])
def test_tincis_rage_lasts_while_the_priest_passes_his_test(dice, strength):
    with praying("tincis-rage", "saurus-brave", at={"a2": (10, 13)}, leadership=dice) as battle:
        saurus = cast(battle, "a2")
        assert saurus.effective.frenzied
        next_turn(battle, 2)
        assert saurus.characteristic("S") == strength


def test_itzls_speed_counts_as_a_run():
    with praying("itzls-speed", "saurus-brave", at={"a2": (10, 13)}) as battle:
        assert "ran" in cast(battle, "a2").facts


def test_skinks_may_buy_blowpipes():
    band = warband(LIST, "skink-priest")
    assert is_buyer(band.sheet("w1"), band.rules.get(ITEM, "blowpipe"))


def test_a_new_priest_may_be_hired_after_a_battle_without_one():
    assert warband(LIST, "skink-great-crest").tally(LEADER_FOR_HIRE)
    game = PostGame(warband(LIST, "skink-priest", "skink-great-crest"), fell("w1"))
    assert not game.injuries(injury=[1, 1]).band.tally(LEADER_FOR_HIRE)


@pytest.mark.parametrize(("marks", "need"), [(("first-round",), 5), ((), 4)])
def test_a_roar_tells_only_in_the_first_round(marks, need):
    him, saurus = man("mace"), man("saurus-totem-warrior, axe, bellowing battle roar")
    own, other = (each.effective(each.fresh.marked(*marks)) for each in (him, saurus))
    assert plan_attack(own, own.grip.weapons[0], other, frozenset({"melee"})).blow.hit.score == need


@pytest.mark.parametrize(("die", "state"), [(5, "stunned"), (6, "out-of-action")])
def test_a_toughened_hide_falls_only_on_six(die, state):
    saurus = "saurus-totem-warrior, axe, toughened hide"
    assert state in repr(struck("axe", saurus, to_hit=[4], to_wound=[5], save=[1], injury=[die]))


def test_a_skink_hero_pays_twenty_for_dark_venom_after_a_battle_too():
    priest = warband(LIST, "skink-priest").sheet("w1")
    assert prices.price(priest, gear("dark-venom"), starting=False).value == 20
