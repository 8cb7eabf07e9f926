"""The Cursed Cavalcade's special rules, skills and masks."""

import pytest

from tests.support.battles import facts, order, run
from tests.support.encounters import encounter
from tests.support.in_order import Aftermath, holds, scene
from tests.support.post_game import fact, fell
from tests.support.warbands import faults, gear, reikland, warband
from wyrdhouse.battle import triggers
from wyrdhouse.battle.harm import hit, put_down
from wyrdhouse.battle.melee import strike_freely
from wyrdhouse.battle.permissions import REACTING, action_refusal
from wyrdhouse.combat import Hit
from wyrdhouse.warband import prices, size


def cavalcade(*warriors, **fields):
    return warband("cursed-cavalcade", *warriors, **fields)


def noble(kit, *script, **options):
    return scene(cavalcade(f"cavalcade-aristocrat: {kit}"), *script, **options)


@pytest.mark.parametrize(("die", "is_taken"), [(4, False), (5, True)])
def test_a_misericordia_captures_a_henchman(die, is_taken):
    enemy = warband("reikland", "reikland-warrior")
    with noble("cavalcade-misericordia", 4, 6, die, enemy=enemy, fighting=True) as (b, him, foe):
        strike_freely(b, him, foe, 1, automatic=True)
        assert ("taken-for-the-throne" in facts(b)) == is_taken


def test_two_captives_at_most_go_to_the_throne():
    taken = [fell("b/w3"), fact("taken-for-the-throne", "b/w3")] * 3
    game = Aftermath(cavalcade("cavalcade-aristocrat"), *taken).then("injuries", 3, 6, 4, side="b")
    assert (game.b.warrior("w3").count, game.models("captured-thrall")) == (1, 1)
    assert game.warrior().experience == 21


def test_a_captured_hero_goes_to_the_throne_unless_it_is_sated():
    game = Aftermath(cavalcade("cavalcade-aristocrat"), fell("b/w2", by="w1"))
    game.then("injuries", 6, 1, side="b").then_settle("throne-of-worms", 5)
    assert (game.b.find("w2"), game.models("captured-thrall")) == (None, 1)
    full = Aftermath(cavalcade("cavalcade-aristocrat", "5 captured-thrall"), fell("b/w2", by="w1"))
    assert not full.then("injuries", 6, 1, 4, 4, side="b").inputs.offers


def test_no_hero_is_captured_once_two_henchmen_are():
    taken = [fell("b/w3"), fact("taken-for-the-throne", "b/w3")] * 2
    game = Aftermath(cavalcade("cavalcade-aristocrat"), fell("b/w2", by="w1"), *taken)
    game.play("injuries", side="b", injury=[6, 1, 4, 4], throne=[1, 1])
    assert not game.inputs.offers


def test_captured_thralls_take_no_place_and_masks_are_free_at_first():
    band = cavalcade("cavalcade-aristocrat: sun-king-mask", "2 captured-thrall")
    assert (size.members(band).value, prices.cost(band).value) == (1, 70)
    assert "only from the Throne" in faults(band)
    assert prices.price(band.sheet("w1"), gear("fish-head-mask"), starting=False).value == 60


def test_a_successor_inherits_no_magic():
    game = Aftermath(cavalcade("cavalcade-aristocrat", "cavalcade-companion"), fell("w1"))
    assert game.then("injuries", 1, 1).traits("w2") == []


def test_a_chronicler_rolls_a_spare_die():
    game = Aftermath(cavalcade("twisted-scholar: mutation.cavalcade-chronicler"))
    assert game.then("exploration", 1, 6).a.wyrdstone == 2


def test_the_danse_macabre_lasts_until_a_test_is_passed():
    with scene(cavalcade("cursed-piper"), 4, 5, "Drive him away", 4, 4) as (battle, _, dancer):
        order(battle, "a1", "danse-macabre@b1")
        assert dancer.at.x == pytest.approx(19)
        assert action_refusal(dancer, "charge")
        battle.fire(triggers.RECOVERS, dancer)
        assert not holds(dancer, "dancing")


def test_cymbals_jar_the_enemy():
    with scene(cavalcade("fighting-ape: mutation.apes-cymbals")) as (battle, _, captain):
        run(battle, "start-of-turn")
        assert (captain.characteristic("BS"), captain.characteristic("Ld")) == (3, 7)


def test_a_wound_maddens_the_bear():
    with scene(cavalcade("cavalcade-great-bear"), 4) as (battle, bear, _):
        hit(battle, bear, Hit(5, "A rock"))
        assert bear.characteristic("A") == 3


@pytest.mark.parametrize(("die", "survives"), [(3, True), (4, False)])
def test_a_noble_stamps_on_the_fallen(die, survives):
    injury = [] if survives else [1]
    with noble("skill.noblesse-oblige", die, *injury, fighting=True) as (battle, him, foe):
        put_down(battle, foe, "knocked-down")
        battle.fire(triggers.ROUND_BEGINS, him)
        assert foe.present == survives


def test_a_torturer_saps_strength():
    with noble("sword, skill.cavalcade-torturer", 4, 1, fighting=True) as (battle, him, foe):
        strike_freely(battle, him, foe, 1, automatic=True)
        assert foe.characteristic("S") == 2


@pytest.mark.parametrize(("die", "x"), [(3, 11), (4, 13)])
def test_a_duelist_pushes_his_enemy(die, x):
    with noble("skill.cavalcade-duelist", "yes", die, fighting=True) as (battle, him, foe):
        battle.fire(triggers.ROUND_ENDS, him)
        assert foe.at.x == pytest.approx(x)


def test_a_duelists_enemy_collides_at_strength_two():
    script = "yes", 4, 4, 4
    with noble("skill.cavalcade-duelist", *script, fighting=True, b2=(13, 10)) as (
        battle,
        him,
        foe,
    ):
        battle.fire(triggers.ROUND_ENDS, him)
        assert foe.standing
        assert battle.models["b2"].standing


def test_a_misericordia_ignores_the_armour_of_the_fallen():
    enemy = reikland("gromril-armour")
    with noble("cavalcade-misericordia", 4, enemy=enemy, fighting=True) as (battle, him, foe):
        put_down(battle, foe, "knocked-down")
        strike_freely(battle, him, foe, 1, automatic=False)
        assert not foe.present


@pytest.mark.parametrize(("charger", "script"), [("ghoul", {"fear": [1, 1]}), ("dreg", {})])
def test_a_boar_spear_takes_an_attack_from_a_charger(charger, script):
    own, enemy = warband("undead", charger), cavalcade("cavalcade-aristocrat: boar-spear")
    with encounter(own, enemy, **script) as battle:
        order(battle, "a1", "charge@b1")
    assert battle.models["a1"].characteristic("A") == 1


def test_the_noble_banner_replaces_the_common_one():
    assert "Noble House" in faults(cavalcade("cavalcade-aristocrat: banner"), new=False)


def test_the_bird_of_prey_needs_only_his_bs():
    with noble("bird-of-prey", 3, 3, 1, b1=(27, 10)) as (battle, _, foe):
        order(battle, "a1", "loose-the-bird@b1")
        assert not foe.standing


def test_the_sun_king_never_goes_down():
    with noble("sun-king-mask", 4, 4) as (battle, him, _):
        hit(battle, him, Hit(3, "A rock"))
        put_down(battle, him, "stunned")
        assert him.standing


def test_the_silver_mask_rerolls_an_injury():
    game = Aftermath(cavalcade("cavalcade-aristocrat: silver-death-mask"), fell("w1"))
    assert game.then("injuries", 1, 1, "yes", 2, 2).traits() == ["injury.leg-wound"]


def test_the_fish_head_feeds_on_the_fallen():
    with noble("fish-head-mask") as (battle, him, foe):
        put_down(battle, foe, "out-of-action", him)
        assert him.state.wounds == 2


def test_nobody_intercepts_the_faceless_mask():
    with noble("faceless-mask", "yes", b1=(17, 10), b2=(14, 12)) as (battle, him, _):
        guard = battle.models["b2"]
        assert not action_refusal(guard, "charge", him, REACTING)
        order(battle, "a1", "charge@b1")
        assert "faceless" in action_refusal(guard, "charge", him, REACTING).text


def test_the_black_cloud_grows_with_each_turn():
    scholar = cavalcade("twisted-scholar: plague-doctor-mask")
    with scene(scholar, 5, 4, 1, b2=(10, 17)) as (battle, _, foe):
        battle.progress.turn = 3
        order(battle, "a1", "black-cloud")
        assert not foe.standing


@pytest.mark.parametrize(("die", "mood"), [(1, "stupidity"), (2, "hatred"), (6, "frenzy")])
def test_the_jesters_mood_is_rolled(die, mood):
    with noble("evil-jester-mask", die) as (battle, him, _):
        battle.fire(triggers.BATTLE_BEGINS, him)
        assert holds(him, mood)
