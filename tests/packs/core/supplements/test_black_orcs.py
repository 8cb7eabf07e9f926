"""The special rules of the Black Orcs."""

import pytest

from tests.support.battles import run
from tests.support.facing import facing, has, sheet
from tests.support.post_game import PostGame, fact, fell, having
from tests.support.warbands import faults, gear, warband
from wyrdhouse.battle import triggers
from wyrdhouse.battle.event import Event
from wyrdhouse.battle.harm import put_down
from wyrdhouse.battle.morale import rout_test_taker
from wyrdhouse.combat.stats import ARMOUR_SAVE
from wyrdhouse.warband import offers, size, training

LIST, BOSS = "black-orcs", "black-orc-boss"


def a_boy_at(y, **script):
    return facing((LIST, BOSS, "black-orc-boy"), at={"a2": (10, y)}, answers=True, **script)


@pytest.mark.parametrize(
    ("die", "mood"), [(1, "squabbling"), (3, "squabbling"), (4, "showing-off")]
)
def test_a_slap_adds_its_strength_to_the_roll(die, mood):
    with a_boy_at(14, animosity=[1], slap=["slap-at-s2"], to_wound=[5], slapped=[die]) as battle:
        run(battle, "start-of-turn")
        assert has(battle, "a2", mood)


def test_a_boy_whom_the_slap_fells_does_not_roll():
    with a_boy_at(14, animosity=[1], slap=["slap-at-s4"], to_wound=[4], injury=[1]) as battle:
        run(battle, "start-of-turn")
        assert not battle.models["a2"].standing


def test_beyond_six_inches_there_is_no_slap():
    with a_boy_at(20, animosity=[1, 3]) as battle:
        run(battle, "start-of-turn")
        assert has(battle, "a2", "squabbling")


def test_a_black_orc_succeeds_before_a_better_young_un_and_learns_to_slap():
    band = warband(LIST, BOSS, "black-orc-young-un", "black-orc-warrior")
    game = PostGame(having(band, "w2", advances=("Ld", "Ld")), fell("w1")).injuries(injury=[1, 1])
    assert (game.a.leader, game.traits("w3")) == ("w3", ["ability.oi-behave"])


def test_a_black_orc_saves_on_a_six_and_never_rides():
    boss = sheet(LIST, f"{BOSS}: light-armour")
    assert boss.tally(ARMOUR_SAVE).value == 2
    assert not offers.may_carry(boss, gear("war-boar"))
    assert offers.may_carry(sheet(LIST, "black-orc-young-un"), gear("war-boar"))


def test_a_young_un_of_the_blood_may_prove_himself_from_twenty_five_experience():
    band = warband(LIST, "black-orc-young-un: mutation.black-orc-blood")
    assert "proven-warrior" not in [each.id for each in training.learnable_skills(band.sheets[0])]
    game = PostGame(having(band, "w1", experience=27))
    game.play(advance=[1, 1], skill=["proven-warrior"])
    assert tuple(training.maximums(game.sheet())) == (4, 7, 6, 5, 6, 3, 5, 4, 9)
    assert offers.may_carry(game.sheet(), gear("heavy-armour"))
    assert {"strength", "speed"} <= {each.id for each in training.skill_lists(game.sheet())}


def test_shootaz_do_not_outnumber_boyz():
    assert "no more Shootaz" in faults(warband(LIST, BOSS, "black-orc-boy", "2 orc-shoota"))
    assert faults(warband(LIST, BOSS, "black-orc-boy", "orc-shoota: crossbow")) == ""


def test_a_nutta_runs_at_the_enemy():
    with facing((LIST, "orc-nutta"), at={"b1": (35, 10)}) as battle:
        run(battle, "compulsory-moves")
        assert battle.models["a1"].at.x == pytest.approx(18, abs=0.1)


def test_a_nutta_takes_rout_tests_only_when_none_but_nuttaz_are_left():
    with facing((LIST, BOSS, "orc-nutta"), at={"a2": (10, 14)}) as battle:
        boss, nutta = battle.models["a1"], battle.models["a2"]
        put_down(battle, boss, "stunned")
        assert rout_test_taker(battle, nutta.side) is None
        put_down(battle, boss, "out-of-action")
        assert rout_test_taker(battle, nutta.side) is nutta
        assert not battle.allows(triggers.TAKES_ROUT_TEST, Event(battle, nutta))


def test_a_troll_eats_twenty_crowns_or_five_and_a_place():
    def fed(gold, way):
        band = warband(LIST, BOSS, "black-orc-troll", gold=gold)
        game = PostGame(band).play("upkeep", upkeep=[way])
        return game.a.gold, size.maximum_size(game.band).value

    assert (fed(20, "pay"), fed(19, "in-kind-1")) == ((0, 12), (14, 11))


def test_only_a_burnt_troll_rolls_for_injury():
    band = warband(LIST, BOSS, "black-orc-troll")
    assert PostGame(band, fell("w2")).injuries().a.find("w2")
    burnt = PostGame(band, fell("w2"), fact("troll-burnt", "w2"))
    assert burnt.injuries(injury=[2]).a.find("w2") is None


def test_a_troll_that_falls_in_flames_is_reported_as_burnt():
    with facing((LIST, "black-orc-troll", BOSS), at={"a2": (10, 20)}) as battle:
        battle.give(battle.models["a1"], "condition.on-fire")
        put_down(battle, battle.models["a1"], "out-of-action")
        assert "troll-burnt" in [each.kind for each in battle.progress.facts]
