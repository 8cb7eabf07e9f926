"""Skills and prayers that several lists have, each under an id of its own."""

import pytest

from tests.support.face_offs import casts, happens
from tests.support.in_order import Aftermath, holds, scene
from tests.support.post_game import fell
from tests.support.warbands import reikland, warband
from wyrdhouse.battle import triggers
from wyrdhouse.battle.model import Time
from wyrdhouse.battle.turns import expire


@pytest.mark.parametrize("skill", ["moulder-black-hunger", "pestilens-black-hunger"])
def test_the_black_hunger_lasts_a_turn_and_then_hits_him_up_to_three_times(skill):
    """The D3 is a 2. One hit fails to wound, and the other knocks him down."""
    with scene(reikland(f"skill.{skill}"), "yes", 2, 3, 4, 1) as (battle, him, _):
        assert holds(happens(battle, triggers.TURN_BEGINS), "black-hunger")
        expire(battle, Time.TURN_END)
    assert (holds(him, "black-hunger"), him.state.stance) == (False, "knocked-down")


@pytest.mark.parametrize(("script", "lives"), [(("yes", 4, 4), True), (("no",), False)])
def test_an_extra_tough_chaos_dwarf_may_roll_his_injury_again(script, lives):
    band = warband("black-dwarfs", "black-dwarf-sorcerer: skill.chaos-dwarf-extra-tough")
    game = Aftermath(band, fell("w1")).then("injuries", 1, 1, *script)
    assert bool(game.a.find("w1")) == lives


@pytest.mark.parametrize("prayer", ["do-you-know-who-i-am", "sylvania-do-you-know"])
def test_among_the_living_a_priest_of_morr_chooses_whom_to_stare_down(prayer):
    with scene(reikland(f"spell.{prayer}"), 4, 5, "b2", b2=(10, 16)) as (battle, _, nearer):
        casts(battle, prayer)
        assert (nearer.state.stance, battle.models["b2"].state.stance) == ("standing", "stunned")
