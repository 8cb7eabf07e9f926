"""Frenzy shelters a warrior from other psychology only within charge range: 8" for a man."""

import pytest

from tests.support.battles import at_a_real_table, legal, run, staged
from tests.support.magic import casting
from tests.support.warbands import warband
from wyrdhouse.combat.attacks import attack_routine
from wyrdhouse.combat.terms import STUPEFIED
from wyrdhouse.dice import Scripted

MADMAN = "reikland-captain: ability.frenzy, ability.stupidity"


def bands():
    return warband("reikland", MADMAN), warband("reikland", "reikland-captain")


@pytest.mark.parametrize(("enemy_at", "script"), [(18, {}), (20, {"stupidity": [6, 6]})])
def test_he_tests_for_stupidity_only_with_no_enemy_in_range(enemy_at, script):
    with Scripted(**script) as dice:
        battle = staged(*bands(), dice=dice, a1=(10, 10), b1=(enemy_at, 10))
        run(battle, "start-of-turn")
    madman = battle.models["a1"]
    assert madman.marked(STUPEFIED) == bool(script)
    assert attack_routine(madman.effective).attacks, (
        "once he is charged, his frenzy shelters him again"
    )


def test_a_real_table_is_asked():
    with Scripted(frenzy=["no"], stupidity=[6, 6]) as dice:
        game = at_a_real_table(*bands(), dice=dice)
        run(game, "start-of-turn")
    assert game.models["a1"].marked(STUPEFIED)


@pytest.mark.parametrize(("x", "is_open"), [(18, False), (21, True)])
def test_a_spell_of_dread_reaches_him_from_beyond_his_charge(x, is_open):
    with casting("dread-of-aramar", enemies=[MADMAN], at={"b1": (x, 10)}, cast=[]) as battle:
        assert ("cast:dread-of-aramar@b1" in legal(battle, "shots", "a1")) == is_open
