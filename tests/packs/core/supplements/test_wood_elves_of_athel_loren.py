"""The Wood Elves of Athel Loren, and their incantations."""

import pytest

from tests.support.battles import legal, order
from tests.support.magic import cast, casting
from tests.support.skirmishes import blow, shot, skirmish
from tests.support.warbands import faults, warband
from wyrdhouse.battle import triggers
from wyrdhouse.battle.aura_range import spread_auras
from wyrdhouse.battle.setting_up.diplomacy import NEVER_ALLIES

LIST = "wood-elves-of-athel-loren"


def hide(battle):
    model = battle.models["a1"]
    model.state = model.state.marked("hidden")
    return model


def shoot(battle, model="a1"):
    order(battle, model, legal(battle, "shots", model)[0])


@pytest.mark.parametrize(
    ("enemy", "reroll"), [(("dark-elves", "corsair"), 6), ((LIST, "waywatcher"), 0)]
)
def test_they_hate_dark_elves(enemy, reroll):
    with skirmish((LIST, "glade-guard"), enemy) as battle:
        battle.models["a1"].state = battle.models["a1"].state.marked("first-round")
        assert blow(battle).blow.hit.reroll_up_to == reroll


@pytest.mark.parametrize(("die", "hidden"), [(4, False), (5, True)])
def test_a_sniper_stays_hidden_on_five(die, hidden):
    with skirmish((LIST, "waywatcher: bow"), to_hit=[1], waywatcher_sniper=[die]) as battle:
        battle.fire(triggers.SHOOTING_BEGINS, hide(battle))
        shoot(battle)
    assert battle.models["a1"].hidden == hidden


@pytest.mark.parametrize(("die", "hidden"), [(3, False), (4, True)])
def test_camouflage_takes_an_initiative_test_to_see_through(die, hidden):
    with skirmish((LIST, "waywatcher"), initiative=[die]) as battle:
        hide(battle)
        battle.fire(triggers.HAS_MOVED, battle.models["b1"])
    assert battle.models["a1"].hidden == hidden


def test_a_second_scout_has_his_target_in_a_crossfire():
    with skirmish((LIST, "2 deepwood-scout: bow"), at={"a2": (10, 14)}, to_hit=[1]) as battle:
        assert shot(battle, "a2").blow.injury.bonus == 0
        shoot(battle)
        assert shot(battle, "a2").blow.injury.bonus == 1


@pytest.mark.parametrize(("other", "refuses"), [("skaven", True), ("human", False)])
def test_they_never_ally_with_skaven(other, refuses):
    band = warband(LIST, "hunt-master")
    assert bool(band.tally(NEVER_ALLIES, {f"enemy.warband.{other}"})) == refuses


def test_one_seeker_and_cloaks_for_all():
    seekers = "hunt-master: skill.wood-elf-seeker", "waywatcher: skill.wood-elf-seeker"
    assert "Only one Hero" in faults(warband(LIST, *seekers), new=False)
    assert not faults(warband(LIST, "hunt-master: ithilmar sword", "2 glade-guard: elven-cloak"))


def test_the_song_of_thorns_and_the_murmuring_of_the_wind():
    with casting("song-of-thorns", spell_hits=[1, 1], to_wound=[5, 6], injury=[5]) as battle:
        assert cast(battle, "b1").state.out
    with casting("murmuring-of-the-wind") as battle:
        assert cast(battle, "b1").foes == ("a1",)


@pytest.mark.parametrize(
    ("script", "stands"),
    [({"toughness": [3]}, True), ({"toughness": [4], "to_wound": [3], "injury": [1]}, False)],
)
def test_the_song_of_the_sun(script, stands):
    with casting("song-of-the-sun", **script) as battle:
        victim = cast(battle, "b1")
    assert (victim.characteristic("M"), victim.standing) == (3, stands)


@pytest.mark.parametrize(("spell", "needs"), [("rain-song", [3, 5]), ("eagles-cry", [2, 4])])
def test_rain_hinders_others_and_the_cry_helps_elves(spell, needs):
    with skirmish((LIST, f"forest-mage: spell.{spell}"), cast=[5, 4]) as battle:
        cast(battle)
        spread_auras(battle, lambda *_: True)
    assert [blow(battle).blow.hit.score, blow(battle, "b1", "a1").blow.hit.score] == needs


@pytest.mark.parametrize(("dice", "dazed"), [([2, 3], False), ([3, 3], True)])
def test_a_lulled_animal_tests_its_own_leadership_to_fight(dice, dazed):
    ours = LIST, "forest-mage: spell.lyrics-of-feral-infatuation"
    theirs = "witch-hunters", "warhound", "witch-hunter-captain"
    with skirmish(ours, theirs, at={"b2": (17, 10)}, cast=[4, 4], leadership=dice) as battle:
        cast(battle)
        battle.fire(triggers.ROUND_BEGINS, battle.models["b1"])
    assert ("dazed" in battle.models["b1"].facts) == dazed


@pytest.mark.parametrize(("dice", "arrives"), [([2, 3], True), ([3, 3], False)])
def test_a_lulled_animal_tests_to_charge(dice, arrives):
    ours = "witch-hunters", "warhound: condition.feral-infatuation"
    with skirmish(ours, leadership=dice) as battle:
        order(battle, "a1", "charge@b1")
    assert bool(battle.models["a1"].foes) == arrives
