"""The rituals of Tchar, Onogal and Shornaal. A Necromancer, with 8 experience, casts them."""

import pytest

from tests.support.battles import legal, run
from tests.support.magic import cast, casting, next_turn
from tests.support.post_game import PostGame, fact, fell
from tests.support.warbands import warband
from wyrdhouse.battle import triggers
from wyrdhouse.battle.harm import hit, put_down
from wyrdhouse.combat import Hit
from wyrdhouse.combat.stats import ENEMY_TO_HIT, STRIKE_RANK
from wyrdhouse.packs.core.magic.casting import attempt_spell
from wyrdhouse.warband.traits import SPELL

A_WOUND = Hit(0, "A wound", saves=False, wounds=True)
VETERAN = "vampire: ability.tchar-rituals"


def test_tchars_blessing_trades_his_magic_for_experience():
    with casting(
        "tchars-blessing", caster="necromancer: spell.zzap", cast=[], blessing=[2]
    ) as battle:
        caster = battle.models["a1"]
        attempt_spell(battle, caster, battle.rules.get(SPELL, "tchars-blessing"))
        assert not legal(battle, "shots", "a1")
        battle.fire(triggers.BATTLE_ENDS, caster)
    assert [effect.amount for effect in battle.sides[caster.side].effects] == [2]


def test_dispel_magic_ends_spells_and_leaves_prayers():
    with casting("dispel-magic", cast=[6] * 6) as battle:
        enemy = battle.models["b1"]
        for spell in ("clubba", "hammer-of-sigmar"):
            attempt_spell(battle, enemy, battle.rules.get(SPELL, spell))
        cast(battle)
    assert [timed.held.ref for timed in enemy.timed] == ["condition.hammer-of-sigmar"]


@pytest.mark.parametrize(("hero", "stays"), [("reikland-captain", False), ("warrior-priest", True)])
def test_foresight(hero, stays):
    with casting("foresight", enemies=[hero, "reikland-warrior"], cast=[5, 5]) as battle:
        run(battle, "begin")
    model = battle.models["b1"]
    assert (model.present, bool(battle.sides[model.side].absent)) == (stays, not stays)


def test_wrath_of_the_great_eagle_strikes_the_less_experienced():
    spell = "wrath-of-the-great-eagle"
    with casting(spell, to_wound=[2], injury=[5]) as battle:
        assert cast(battle, "b1").state.out
    with casting(spell, enemies=["reikland-captain"], to_wound=[2], injury=[5]) as battle:
        assert cast(battle, "b1").standing
    assert battle.models["a1"].state.out


def test_tchars_reward():
    with casting("tchars-reward", caster=VETERAN) as battle:
        caster = cast(battle)
        assert (caster.fighter.profile.A, caster.fighter.profile.T) == (3, 5)
        next_turn(battle, 2)
    assert caster.fighter.profile.A == 2


def test_slave_to_chaos_makes_a_horror_that_goes_when_he_is_stunned():
    script = {"to_wound": [5], "injury": [5], "fate": [1, 5]}
    with casting("slave-to-chaos", enemies=["reikland-champion"], **script) as battle:
        cast(battle, "b1")
        (horror,) = battle.models.friends(battle.models["a1"])
        assert "is.horror-of-tzeentch" in horror.facts
        put_down(battle, battle.models["a1"], "stunned")
    assert not horror.present
    assert [f.amount for f in battle.progress.facts if f.kind == "fate-rolled"] == [15]


def test_an_injury_rolled_in_the_battle_stands():
    band = warband("undead", "vampire", "dreg")
    game = PostGame(band, fell("a/w2"), fact("fate-rolled", "a/w2", amount=22)).injuries()
    assert "injury.leg-wound" in game.traits("w2")


def test_a_group_rolls_only_for_those_whose_fate_is_open():
    band = warband("undead", "vampire", "3 ghoul")
    game = PostGame(band, fell("a/w2"), fell("a/w2"), fact("fate-rolled", "a/w2", amount=1))
    assert game.injuries(injury=[6]).warrior("w2").count == 2


@pytest.mark.parametrize(("fate", "daemons"), [(2, 1), (3, 0)])
def test_touch_of_onogal(fate, daemons):
    with casting("touch-of-onogal", at={"b1": (11, 10)}, fate=[fate]) as battle:
        put_down(battle, cast(battle, "b1"), "out-of-action", battle.models["a1"])
    assert sum("is.plague-bearer" in model.facts for model in battle.models.present) == daemons


def test_delicious_suffering():
    at = {"b1": (13, 10), "b2": (10, 13)}
    with casting("delicious-suffering", at=at, leadership=[4, 4, 3, 4]) as battle:
        cast(battle)
    assert [battle.models[each].standing for each in at] == [False, True]


def test_dance_of_the_serpent():
    with casting("dance-of-the-serpent") as battle:
        assert cast(battle).value(ENEMY_TO_HIT, frozenset({"melee"})) == -1


def test_endless_torment_holds_both_until_the_caster_is_struck():
    with casting("endless-torment", injury=[5]) as battle:
        victim, caster = cast(battle, "b1"), battle.models["a1"]
        next_turn(battle, 2)
        assert victim.state.stance == "stunned"
        assert not legal(battle, "moves", "a1")
        battle.models.engage(caster, victim)
        battle.fire(triggers.IS_ATTACKED, caster, victim, hits=1)
    assert victim.timed == caster.timed == ()


def test_mystify():
    with casting("mystify", leadership=[3, 4]) as battle:
        victim = cast(battle, "b1")
        assert (victim.fighter.profile.I, victim.value(STRIKE_RANK)) == (1, -1)
        next_turn(battle)
    assert not victim.timed


def test_a_thousand_voices_until_the_caster_is_wounded():
    with casting("a-thousand-voices", caster=VETERAN, voices=[3]) as battle:
        victim = cast(battle, "b1")
        assert victim.fighter.profile.Ld == 3
        hit(battle, battle.models["a1"], A_WOUND)
    assert victim.fighter.profile.Ld == 7


def test_shornaals_temptation_until_the_caster_is_shaken():
    with casting("shornaals-temptation", leadership=[4, 4, 4, 4]) as battle:
        victim, caster = cast(battle, "b1"), battle.models["a1"]
        assert victim.side == caster.side
        battle.fire(triggers.IS_ATTACKED, caster, hits=1)
    assert victim.side == victim.warband
