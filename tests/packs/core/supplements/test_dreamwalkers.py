"""The Dreamwalkers' special rules."""

import pytest

from tests.support.face_offs import TOUCHING, casts, face_off, happens, is_spotted
from tests.support.fights import attack, man, needs
from tests.support.in_order import Aftermath
from tests.support.post_game import PostGame, fell
from tests.support.warbands import faults, warband
from wyrdhouse.battle import triggers
from wyrdhouse.battle.morale import leadership, passes
from wyrdhouse.combat.plan import against
from wyrdhouse.combat.stats import PARRY_NEED, TO_HIT
from wyrdhouse.warband import offers

ENEMY = ("reikland", "reikland-captain", "reikland-champion")


def cult(*others):
    return warband("dreamwalkers", "dreamwalker-priest", *others, gold=0)


def bar_on_a_dreamer(game):
    return next(each for each in offers.recruits(game.band) if each.thing.id == "dreamer").refusal


def test_a_true_dreamer_takes_command():
    game = PostGame(cult("dreamer: sword")).muster(ritual=[4])
    assert game.a.leader == "w2"
    assert [held.ref for held in game.a.traits] == ["condition.true-dreamer"]
    game.muster()  # He is tried only once.


def test_a_false_dreamer_goes_and_costs_nothing():
    game = PostGame(cult("dreamer: sword")).muster(ritual=[3])
    assert (game.a.leader, game.a.find("w2"), game.a.gold) == ("w1", None, 70)
    assert [gear.item for gear in game.a.stash] == ["sword"]
    assert bar_on_a_dreamer(game)


@pytest.mark.parametrize(
    ("die", "expected"),
    [(1, (3, 0, 3, False)), (3, (4, 1, 3, False)), (5, (4, 0, 4, False)), (6, (4, 0, 3, True))],
)
def test_the_guiding_dream(die, expected):
    with face_off(
        ("dreamwalkers", "dreamer"),
        ENEMY,
        TOUCHING | {"b2": (30, 30)},
        guiding_dream=[die],
        **({"dreamed_of": ["b1"]} if die > 1 else {}),
    ) as battle:
        dreamer = happens(battle, triggers.BATTLE_BEGINS)
        happens(battle, triggers.ROUND_BEGINS)
    him, foe, other = (battle.models[each].effective for each in ("a1", "b1", "b2"))
    facts = against(him, foe)
    found = dreamer.characteristic("M"), him.value(TO_HIT, facts), him.characteristic("S", facts)
    assert (*found, him.frenzied) == expected
    assert him.value(TO_HIT, against(him, other)) == 0


@pytest.mark.parametrize(("gear", "need"), [("rapier, main-gauche", 4), ("rapier", 0)])
def test_the_andanti_parries_on_three_faces_with_ws_four(gear, need):
    with face_off(("dreamwalkers", f"andanti: {gear}"), at=TOUCHING) as battle:
        assert happens(battle, triggers.ROUND_BEGINS).value(PARRY_NEED) == need


def test_the_andanti_knows_vampires():
    assert [needs(attack("andanti", foe))["To hit"] for foe in ("vampire", "reikland-captain")] == [
        3,
        4,
    ]


def test_a_deaths_head_holds_a_shield_and_no_dagger_beside_his_halberd():
    def hands(who):
        return [each.ref for each in who.effective(who.fresh).wielded]

    assert hands(man("deaths-head, halberd, shield")) == ["item.halberd", "item.shield"]
    assert hands(man("deaths-head, halberd, dagger")) == ["item.halberd"]


def test_only_heroes_hate_the_undead():
    ours = ("dreamwalkers", "andanti", "morr-worshipper")
    with face_off(ours, ("undead", "necromancer")) as battle:
        foe = battle.models["b1"].effective
        assert ["hating" in against(battle.models[m].effective, foe) for m in ("a1", "a2")] == [
            True,
            False,
        ]


@pytest.mark.parametrize(("die", "script"), [(4, {}), (3, {"strength": [1]})])
def test_morr_turns_a_necromancers_spell_on_a_four(die, script):
    ours, theirs = ("dreamwalkers", "andanti: skill.blessed-by-morr"), ("undead", "necromancer")
    with face_off(ours, theirs, cast=[6, 6], spell_save=[die], **script) as battle:
        assert casts(battle, "spell-of-doom", "a1", "b1")


def test_a_dreamer_inspires_worshippers_and_rerolls_one_rout_test():
    dreamer = "dreamer: skill.dreamer-inspiring-presence, skill.dreamer-fanatical"
    ours, places = (
        ("dreamwalkers", dreamer, "morr-worshipper", "deaths-head"),
        {"a2": (10, 20), "a3": (12, 20)},
    )
    with face_off(ours, at=places, rout=[6, 6, 1, 1, 6, 6]) as battle:
        him = happens(battle, triggers.MUSTERS)
        assert [leadership(battle, battle.models[each]) for each in ("a2", "a3")] == [8, 7]
        assert [passes(battle, him, "rout") for _ in range(2)] == [True, False]


def test_nobody_learns_arcane_lore():
    assert "Arcane Lore" in faults(cult("dreamer: skill.arcane-lore"), new=False)


def test_a_hidden_black_guard_is_spotted_only_on_an_initiative_test():
    guard = ("dreamwalkers", "black-guard-of-morr")
    assert [is_spotted(guard, 2, initiative=[die]) for die in (3, 4)] == [True, False]


@pytest.mark.parametrize(("die", "leader"), [(4, "w2"), (3, "w1")])
def test_a_dreamer_who_is_hired_later_is_tried_at_once(die, leader):
    game = Aftermath(cult("dreamer")).hired("w2", die)
    assert (game.a.leader, bool(game.a.find("w2"))) == (leader, die == 4)


def test_the_priest_leads_again_when_the_dreamer_dies_and_no_other_is_sent():
    band = cult("dreamer", "black-guard-of-morr")
    led = PostGame(band).muster(ritual=[4]).band
    game = PostGame(led, fell("w2")).injuries(injury=[1, 1])
    assert game.a.leader == "w1"
    assert "one Dreamer" in str(bar_on_a_dreamer(game))


def test_no_dreamer_is_hired_without_a_priest():
    game = PostGame(warband("dreamwalkers", "andanti", battles=1))
    assert "No Priest" in str(bar_on_a_dreamer(game))
