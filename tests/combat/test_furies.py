"""Frenzies and hungers that begin in a battle."""

from tests.support.battles import run, staged
from tests.support.warbands import warband
from wyrdhouse.battle import triggers
from wyrdhouse.battle.model import Time
from wyrdhouse.battle.turns import expire
from wyrdhouse.combat.attacks import attack_routine
from wyrdhouse.dice import Scripted
from wyrdhouse.warband.sheet import Band


def alone(list_id, warrior, dice):
    enemy = warband("reikland", "reikland-warrior")
    enemy = Band(enemy.rules, enemy.roster.but(id="other"))
    battle = staged(
        warband(list_id, warrior), enemy, dice=dice, player=dice, a1=(5, 5), b1=(40, 40)
    )
    return battle, battle.models["a1"]


def test_a_minotaur_with_no_foes_left_is_frenzied_on_four():
    with Scripted(bloodgreed=[3, 4]) as dice:
        battle, minotaur = alone("beastmen-raiders", "minotaur", dice)
        for expected in (False, True):
            battle.fire(triggers.FELLS, minotaur, battle.models["b1"])
            assert minotaur.effective.frenzied is expected


def test_a_centigor_is_frenzied_or_stupid_for_a_turn():
    with Scripted(drunken=[6, 1], stupidity=[6, 6]) as dice:
        battle, centigor = alone("beastmen-raiders", "centigor", dice)
        run(battle, "start-of-turn")
        assert centigor.effective.frenzied
        expire(battle, Time.TURN_END)
        run(battle, "start-of-turn")
        assert not centigor.effective.frenzied
        assert "stupefied" in centigor.state.marks


def test_the_black_hunger_gives_an_attack_and_then_hurts():
    with Scripted(black_hunger=["yes"], hunger_hits=[1], to_wound=[4], injury=[1]) as dice:
        battle, skaven = alone("skaven", "black-skaven: skill.black-hunger", dice)
        run(battle, "start-of-turn")
        assert len(attack_routine(skaven.effective).attacks) == 2
        expire(battle, Time.TURN_END)
        assert not skaven.standing
