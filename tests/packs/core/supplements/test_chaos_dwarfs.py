"""The Black Dwarfs and the Sons of Hashut: their captives, gear and magic."""

import pytest

from tests.support.battles import facts, order
from tests.support.encounters import encounter, holders
from tests.support.fights import attack, needs
from tests.support.magic import cast, casting
from tests.support.post_game import PostGame, fact, fell, having
from tests.support.trading import on_offer
from tests.support.warbands import reikland, warband
from wyrdhouse.battle import harm
from wyrdhouse.battle.melee import strike_freely
from wyrdhouse.battle.morale import passes
from wyrdhouse.campaign.sequences import settlement
from wyrdhouse.warband import offers

TOUCHING = {"b1": (11, 10)}


def slavers(captives=0, sorcerer=""):
    men = f"black-dwarf-sorcerer: engine-of-chaos, {sorcerer}", "black-dwarf-gaoler: man-catcher"
    return warband("black-dwarfs", *men, tracks={"captives": captives} if captives else {})


def sons(*warriors, **fields):
    return warband("sons-of-hashut", "hashut-apprentice-sorcerer", *warriors, **fields)


def captured_by(enemy):
    return PostGame(
        reikland("sword", "reikland-champion"), fell("w1", "b/w1"), enemy=enemy
    ).injuries(injury=[6, 1])


# Black Dwarfs


def test_a_man_catcher_notes_whom_it_fells():
    with encounter(slavers(), at={"a2": (14, 10)}, to_hit=[4], to_wound=[4], injury=[5]) as battle:
        strike_freely(battle, battle.models["a2"], battle.models["b1"], 1, automatic=False)
    assert "man-caught" in facts(battle)


def test_the_caught_are_caged_and_do_not_roll():
    band = reikland("", "reikland-champion", "3 reikland-warrior")
    caught = fact("man-caught", "w2"), fact("man-caught", "w3")
    game = PostGame(band, fell("w2", "b/w2"), fell("w3", amount=2), *caught, enemy=slavers())
    game.injuries(injury=[6])
    assert (game.warrior("w3").count, game.traits("w3"), game.b.tracks) == (2, [], {"captives": 1})
    game.settle(captive=["cage-captive"])
    assert (game.a.find("w2"), game.b.tracks) == (None, {"captives": 2})


def test_a_man_catcher_that_is_only_carried_catches_nobody():
    band = warband(
        "black-dwarfs",
        "black-dwarf-gaoler: cathayan-longsword, axe, man-catcher",
        "black-dwarf-sorcerer: engine-of-chaos",
    )
    at = {"a2": (5, 5), **TOUCHING}
    with encounter(band, at=at, to_wound=[4], injury=[5]) as battle:
        strike_freely(battle, battle.models["a1"], battle.models["b1"], 1, automatic=True)
    assert "man-caught" not in facts(battle)


def test_the_caught_roll_for_injury_when_the_engine_is_full():
    band = reikland("", "3 reikland-warrior")
    game = PostGame(band, fell("w2"), fact("man-caught", "w2"), enemy=slavers(6))
    assert game.injuries(injury=[6]).warrior("w2").count == 3


def test_a_straggler_is_caged():
    game = PostGame(slavers()).play("exploration", exploration=[4, 4], prisoners=["yes"])
    assert (game.a.tracks, game.a.traits) == ({"captives": 1}, ())


@pytest.mark.parametrize(
    ("captives", "script", "experience", "gold"),
    [
        (3, {}, 21, 0),
        (4, {"outcome": [1, "w1"]}, 21, 0),
        (6, {"outcome": [4, 1, 1, "w1", "w1"]}, 22, 20),
    ],
)
def test_hashuts_reward(captives, script, experience, gold):
    game = PostGame(slavers(captives))
    answers = ["yes", *script.get("outcome", [])]
    game.play("rare-items", hashuts_reward=answers, escort=["w2"], rare_items=["done"])
    assert (game.warrior().experience, game.a.gold, game.warrior("w2").misses) == (
        experience,
        gold,
        1,
    )
    assert not game.a.tracks.get("captives")


def test_a_tyrant_rerolls_rout_tests_and_his_fall_brings_one():
    band = slavers(sorcerer="skill.black-dwarf-tyrant")
    with encounter(band, at={"a2": (5, 5)}, rout=[6, 6, 1, 1, 6, 6]) as battle:
        tyrant = battle.models["a1"]
        assert passes(battle, tyrant, "rout")
        harm.put_down(battle, tyrant, "out-of-action")
    assert battle.sides[tyrant.side].rout


def test_a_mechanical_suit_carries_him():
    assert slavers(sorcerer="mechanical-suit").sheet("w1").profile.M == 6


def test_the_sacrificial_ritual_is_eased_by_further_captives():
    script = {"further_sacrifices": ["yes", "no"], "cast": [4, 5], "sacrificial_ritual": [3]}
    with encounter(slavers(3), asks=True, **script) as battle:
        order(battle, "a1", "further-sacrifices")
        order(battle, "a1", "cast:sacrificial-ritual")
    roster = battle.bands[battle.models["a1"].side].roster
    assert (roster.tracks, roster.warrior("w1").experience) == ({"captives": 1}, 23)


def test_the_spirit_of_hashut_tramples_a_line():
    at = {"b2": (25, 10), "b3": (20, 14)}
    with casting("spirit-of-hashut", at=at, to_wound=[3, 3], injury=[5, 5]) as battle:
        cast(battle, "b1")
    assert [each.id for each in battle.models.present] == ["a1", "b3"]


def test_the_fumes_of_azgorh_catch_on_a_four():
    with casting(
        "fumes-of-azgorh", at={"b2": (17, 10)}, fumes=[3, 4], to_wound=[3], injury=[5]
    ) as battle:
        cast(battle, "b1")
    assert [each.id for each in battle.models.present] == ["a1", "b1"]


def test_the_bellow_of_doom():
    with casting(
        "bellow-of-doom", at=TOUCHING, leadership=[4, 4], to_wound=[1], flee=[2, 2]
    ) as battle:
        cast(battle)
    assert battle.models["b1"].fleeing


def test_a_flickering_hide_saves_and_burns():
    script = {"to_hit": [4], "to_wound": [4, 4], "save": [1], "ward": [4], "injury": [5]}
    with casting("flickering-hide", at=TOUCHING, **script) as battle:
        strike_freely(battle, battle.models["b1"], cast(battle, "a1"), 1, automatic=False)
    assert [each.id for each in battle.models.present] == ["a1"]


def test_an_earthquake_spares_the_quick():
    at = {"b1": (12, 10), "b2": (10, 13)}
    script = {"initiative": [3, 4], "spell_hits": [1], "to_wound": [3], "injury": [5]}
    with casting("hashuts-earthquake", at=at, **script) as battle:
        cast(battle)
    assert [each.id for each in battle.models.present] == ["a1", "b1"]


@pytest.mark.parametrize("spell", ["lava-flow", "hashuts-vanish"])
def test_he_reappears_in_a_charge(spell):
    with casting(spell, caster="vampire: ability.chaos-rituals", fear=[1, 1]) as battle:
        assert "a1" in cast(battle, "b1").foes


# Sons of Hashut


def test_slavers_only_sacrifice_or_work_a_captive():
    game = captured_by(sons())
    game.inputs = settlement(game.inputs, game.inputs.offers[0])[1]
    assert set(on_offer(game, "captive")) == {"sacrifice-to-hashut", "put-to-work"}
    assert (
        captured_by(sons()).settle(captive=["sacrifice-to-hashut"]).b.warrior("w1").experience == 21
    )


def test_a_slave_digs_and_then_dies_or_escapes():
    game = captured_by(sons()).settle(captive=["put-to-work"], escape=[2])
    assert (game.a.find("w1"), game.b.wyrdstone, [g.item for g in game.b.stash]) == (
        None,
        1,
        ["sword"],
    )
    game = captured_by(sons()).settle(captive=["put-to-work"], escape=[1, 2])
    assert (game.items(), game.warrior().experience, game.b.wyrdstone) == (
        ["dagger", "sword"],
        22,
        1,
    )


@pytest.mark.parametrize(("hobgoblins", "types"), [(3, 1), (4, 5)])
def test_four_hobgoblins_come_before_any_other_recruit(hobgoblins, types):
    band = sons(f"{hobgoblins} hashut-hobgoblin", battles=1)
    assert len(offers.allowed(offers.recruits(band))) == types


def test_a_hobgoblin_runs_off_on_a_three():
    game = PostGame(sons("4 hashut-hobgoblin"), fell("w2", amount=2)).injuries(injury=[3, 4])
    assert game.warrior("w2").count == 3


@pytest.mark.parametrize(("pool", "is_offered"), [([2, 3], False), ([3, 3], True)])
def test_a_dwarf_veteran_draws_half_as_much_again(pool, is_offered):
    band = having(sons("hashut-warrior", "4 hashut-hobgoblin", gold=100), "w2", experience=4)
    game = PostGame(band).play("veterans", veterans=pool)
    assert ("w2" in on_offer(game, "trading", "recruit")) is is_offered


@pytest.mark.parametrize(
    ("kit", "scores"),
    [
        ("blackshard sword", (3, 6)),
        ("blackshard axe", (3, 7)),
        ("hobgoblin poisoned daggers", (4, 4)),
    ],
)
def test_their_weapons(kit, scores):
    found = needs(attack(kit, "heavy armour"))
    assert (found["To wound"], found.get("Armour save", 7)) == scores


def test_the_spectre_stuns_and_the_statue_stands():
    with casting("spectre-of-hashut") as battle:
        assert cast(battle, "b1").state.stance == "stunned"
    with casting("stone-statue", to_hit=[1], to_wound=[1]) as battle:
        strike_freely(battle, battle.models["a1"], cast(battle, "b1"), 1, automatic=False)
    assert holders(battle, "stone-statue") == ["b1"]


def test_a_fireball_and_an_eruption():
    with casting("hashuts-fireball", to_wound=[3], injury=[5]) as battle:
        assert cast(battle, "b1").state.out
    with casting("hashuts-eruption", at={"b1": (13, 10)}, to_wound=[3], injury=[5]) as battle:
        assert cast(battle).characteristic("T") == 2
    assert battle.models["b1"].state.out


def test_the_eye_of_hashut_distrusts_a_hobgoblin():
    near = {"friends": ["hashut-hobgoblin"], "at": {"a2": (10, 12)}}
    with casting("eye-of-hashut", eye=[2], **near) as battle:
        assert cast(battle, "a2").state.out
    with casting("eye-of-hashut", eye=[6]) as battle:
        assert cast(battle, "a1").fighter.profile == (5, 4, 4, 4, 4, 2, 4, 2, 8)
