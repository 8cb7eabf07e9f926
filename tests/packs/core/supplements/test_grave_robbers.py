"""The Grave Robbers' special rules."""

import pytest

from tests.support.face_offs import casts, face_off
from tests.support.fights import struck
from tests.support.post_game import PostGame, fell
from tests.support.trading import stash
from tests.support.warbands import reikland, warband
from wyrdhouse.battle.melee import make_contact
from wyrdhouse.combat.attacks import attack_routine


def robbers(*others, graver=""):
    return warband("grave-robbers", f"graver: {graver}", *others, gold=0)


def test_grave_goods_pay_a_crown_for_each_enemy():
    game = PostGame(robbers(), fell("b/w3", "w1"), fell("b/w2", "w1"))
    assert game.play("exploration", exploration=[1]).a.gold == 2


def test_a_medic_rerolls_one_heros_injury_unless_he_fell():
    band = robbers("junior-medic", "grave-robber", "grave-robber")
    game = PostGame(band, fell("w3"), fell("w4")).injuries(
        injury=[1, 1, 4, 4, 1, 1], sawbones=["yes"]
    )
    assert [each.id for each in game.a.warriors] == ["w1", "w2", "w3"]
    assert not PostGame(band, fell("w2"), fell("w3")).injuries(injury=[4, 4, 1, 1]).a.find("w3")


def test_the_journal_moves_one_die():
    game = PostGame(robbers("junior-medic: surgeons-journal", "grave-robber"), fell("w3"))
    assert game.injuries(injury=[1, 2], journal=["raise-the-first-die"]).traits("w3") == [
        "injury.leg-wound"
    ]


@pytest.mark.parametrize(("die", "saved"), [(4, {"sword": 1}), (3, {})])
def test_a_body_dealer_saves_a_friends_gear(die, saved):
    game = PostGame(robbers("2 grave-thug: sword", graver="skill.body-dealer"), fell("w2"))
    assert stash(game.injuries(injury=[1], salvage=[die])) == saved
    assert "sword" in game.items("w2")


@pytest.mark.parametrize(
    ("guard", "swords", "captured"), [(2, 1, False), (3, 0, False), (4, 0, True)]
)
def test_a_body_dealer_risks_capture_for_an_enemys_gear(guard, swords, captured):
    band, enemy = (
        robbers("grave-robber", graver="skill.body-dealer"),
        reikland("", "2 reikland-warrior: sword"),
    )
    game = PostGame(band, fell("b/w2"), enemy=enemy).injuries(side="b", injury=[1])
    game.settle(question=["yes"], dealer=[3], guard=[guard])
    assert (stash(game).get("sword", 0), "condition.captive" in game.traits()) == (swords, captured)


@pytest.mark.parametrize(("die", "felt"), [(5, 1), (4, 2)])
def test_a_finger_pendant_wards_once_on_a_five(die, felt):
    ours, theirs = ("grave-robbers", "graver: finger-pendant"), ("undead", "necromancer")
    with face_off(ours, theirs, cast=[6] * 4, spell_save=[die], strength=[1] * felt) as battle:
        assert casts(battle, "spell-of-doom", "a1", "b1")
        battle.take(battle.models["a1"], "condition.death-ward")
        assert casts(battle, "spell-of-doom", "a1", "b1")


def test_instinct_meets_the_undead_with_no_test_and_a_first_strike():
    with face_off(
        ("grave-robbers", "graver: skill.instinctual-violence, club"), ("undead", "zombie")
    ) as battle:
        make_contact(battle, battle.models["b1"], battle.models["a1"])
    assert [each.timing.rank for each in attack_routine(battle.models["a1"].effective).attacks] == [
        1,
        0,
    ]


@pytest.mark.parametrize(("skill", "stance"), [("de-animator", "stunned"), ("", "knocked-down")])
def test_a_de_animator_stuns_a_zombie(skill, stance):
    strike = struck(f"sword, {skill}", "zombie", to_hit=[5], to_wound=[5], injury=[3])
    assert strike.harm.state.stance == stance


def test_a_hardy_constitution_throws_off_the_rot():
    game = PostGame(robbers(graver="skill.graver-hardy-constitution, injury.the-rot"))
    assert game.play("rare-items", rare_items=["done"]).traits() == [
        "skill.graver-hardy-constitution"
    ]


def test_the_journal_keeps_until_it_is_used_and_may_save_a_henchman():
    band = robbers("junior-medic: surgeons-journal", "grave-robber", "grave-thug")
    game = PostGame(band, fell("w3"), fell("w4"))
    game.injuries(injury=[2, 2, 2], journal=["keep-it", "raise-the-last-die"])
    assert (game.traits("w3"), game.warrior("w4").count) == (["injury.leg-wound"], 1)
