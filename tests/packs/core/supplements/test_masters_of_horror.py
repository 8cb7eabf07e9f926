"""The special rules of the Masters of Horror."""

import pytest

from tests.support.battles import legal, run
from tests.support.face_offs import TOUCHING, face_off, happens
from tests.support.fights import attack, needs
from tests.support.post_game import PostGame, fact, fell
from tests.support.warbands import warband
from wyrdhouse.battle import triggers
from wyrdhouse.battle.harm import MEANS, fire_attacked
from wyrdhouse.battle.morale import passes
from wyrdhouse.combat import aim

HORROR = "masters-of-horror"
ALCHEMIST = "mad-scientist: skill.horror-alchemist"


def horrors(*others, scientist="", gold=0):
    return warband(HORROR, f"mad-scientist: {scientist}", *others, gold=gold)


def body(model):
    return tuple(map(model.characteristic, ("M", "S", "T", "I")))


@pytest.mark.parametrize(
    ("die", "expected"),
    [(1, (4, 3, 4, 4)), (2, (4, 4, 3, 4)), (4, (5, 3, 3, 4)), (5, (4, 2, 3, 3)), (6, (4, 4, 4, 4))],
)
def test_the_alchemists_potions(die, expected):
    with face_off((HORROR, ALCHEMIST), potion=[die]) as battle:
        assert body(happens(battle, triggers.BATTLE_BEGINS)) == expected


def test_backleys_brew_wears_off_on_a_toughness_test():
    with face_off((HORROR, ALCHEMIST), potion=[5], toughness=[4, 3]) as battle:
        happens(battle, triggers.BATTLE_BEGINS)
        assert [happens(battle, triggers.RECOVERS).characteristic("S") for _ in range(2)] == [2, 3]


def test_an_addict_brews_until_he_rolls_a_six():
    game = PostGame(warband(HORROR, ALCHEMIST), fact("drank-vigortia", "w1"))
    assert "injury.vigortia-addiction" in game.injuries(addiction=[5]).traits()
    with face_off((HORROR, f"{ALCHEMIST}, injury.vigortia-addiction"), potion=[5, 6]) as battle:
        happens(battle, triggers.BATTLE_BEGINS)
        assert legal(battle, "moves", "a1") == []
        assert body(happens(battle, triggers.TURN_BEGINS)) == (4, 4, 4, 4)
        assert legal(battle, "moves", "a1")


def test_the_surgeon_throws_one_die_again():
    game = PostGame(horrors("horror-hunchback", scientist="skill.horror-surgeon"), fell("w2"))
    assert game.injuries(injury=[1, 2, 4], surgeon=["yes", "first"]).a.find("w2")


@pytest.mark.parametrize(("skill", "points"), [("skill.apt-revitalist", 1), ("", 0)])
def test_a_revitalists_zombies_learn(skill, points):
    assert (
        PostGame(horrors("horror-zombie", scientist=skill)).play().warrior("w2").experience
        == points
    )


@pytest.mark.parametrize(("dice", "points"), [([3, 3], 1), ([3, 4], 0)])
def test_a_construct_learns_only_on_a_leadership_test(dice, points):
    game = PostGame(horrors("flesh-construct")).play(unhinged=dice)
    assert game.warrior("w2").experience == points
    assert game.play("exploration", exploration=[1]).traits("w2") == []


@pytest.mark.parametrize(("gold", "left", "parts"), [(20, 5, 0), (10, 10, 3)])
def test_a_construct_is_mended_and_not_lost(gold, left, parts):
    game = PostGame(horrors("flesh-construct", gold=gold), fell("w2"))
    game.injuries(unhinged=[1, 1], injury=[2], parts=[3])
    game.play("rare-items", rare_items=["done"], mend=["yes"] * (not parts))
    assert (game.a.gold, len(game.traits("w2"))) == (left, parts)


def test_the_bitten_turn_beast_on_a_six_and_back_on_a_one():
    with face_off(
        (HORROR, "the-bitten: sword"), bitten_transform=[6, 3, 1], stupidity=[1, 1]
    ) as battle:
        forms = [happens(battle, triggers.TURN_BEGINS).effective for _ in range(3)]
    assert [(each.frenzied, bool(each.wielded)) for each in forms] == [
        (True, False),
        (True, False),
        (False, True),
    ]


def test_a_chainsaw_shreds_armour():
    assert needs(attack("mad-scientist, chainsaw-sword", "gromril-armour"))["Armour save"] == 6


@pytest.mark.parametrize(
    ("script", "down"),
    [
        ({"spark": [1]}, ["a1"]),
        ({"spark": [6], "discharge": [6]}, ["a2", "b1"]),
        ({"spark": [6], "discharge": [5]}, []),
    ],
)
def test_the_trident_shocks_its_wielder_or_all_the_others(script, down):
    ours = (HORROR, "mad-scientist: electric-trident", "horror-hunchback")
    harm = {"to_wound": [4] * len(down), "injury": [1] * len(down)}
    with face_off(ours, at=TOUCHING | {"a2": (13, 10)}, **harm, **script) as battle:
        MEANS.set(battle.models["b1"], "melee")
        fire_attacked(battle, battle.models["b1"], battle.models["a1"], 0)
    assert [each.id for each in battle.models.present if not each.standing] == down


@pytest.mark.parametrize(
    ("script", "shots"),
    [
        ({"trigger": [4]}, 1),
        ({"trigger": [3]}, 0),
        ({"trigger": [4, 5, 6], "second_shot": ["yes"], "third_shot": ["yes"]}, 3),
        ({"trigger": [4, 2], "second_shot": ["yes"], "misfire": [4]}, 1),
        ({"trigger": [1], "misfire": [2]}, 0),
        ({"trigger": [1], "misfire": [6]}, 1),
    ],
)
def test_the_repeater_fires_the_shots_that_go_off(script, shots):
    with face_off((HORROR, "mad-scientist: horror-repeater-pistol"), **script) as battle:
        run(battle, "start-of-shooting")
    him, foe = battle.models["a1"], battle.models["b1"]
    aimed = aim(him.fighter, him.state, him.fighter.missiles[0], foe.fighter, foe.state, 4)
    assert (aimed.shots if aimed else 0) == shots


def test_a_trident_that_he_only_carries_shocks_nobody():
    ours = (HORROR, "mad-scientist: double-handed-weapon, electric-trident")
    with face_off(ours, at=TOUCHING) as battle:
        MEANS.set(battle.models["b1"], "melee")
        fire_attacked(battle, battle.models["b1"], battle.models["a1"], 0)
    assert "wields.electric-trident" not in battle.models["a1"].effective.facts


def test_a_repeater_that_bursts_hits_its_owner():
    script = {"trigger": [1], "misfire": [1], "to_wound": [3], "injury": [3]}
    with face_off((HORROR, "mad-scientist: horror-repeater-pistol"), **script) as battle:
        run(battle, "start-of-shooting")
    him = battle.models["a1"]
    assert (him.state.stance, list(him.fighter.missiles)) == ("stunned", [])


def test_the_surgeon_does_not_operate_on_himself():
    game = PostGame(horrors("horror-hunchback", scientist="skill.horror-surgeon"), fell("w1"))
    assert "injury.leg-wound" in game.injuries(injury=[2, 2]).traits()


def test_a_lunatic_rerolls_a_failed_test():
    with face_off((HORROR, "horror-hunchback: skill.horror-lunatic"), rally=[6, 6, 3, 4]) as battle:
        assert passes(battle, battle.models["a1"], "rally")
