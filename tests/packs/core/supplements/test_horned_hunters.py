"""The special rules of the Horned Hunters."""

import pytest

from tests.support.battles import legal, order
from tests.support.facing import facing, has, sheet
from tests.support.post_game import PostGame
from tests.support.warbands import faults, gear, warband
from wyrdhouse.battle.morale import passes
from wyrdhouse.combat.plan import against
from wyrdhouse.warband import offers

LIST, HUNTER = "horned-hunters", "horned-hunter"


@pytest.mark.parametrize(
    ("enemy", "hates"),
    [(("hochland-bandits", "footpad"), True), (("reikland", "reikland-warrior"), False)],
)
def test_a_hunter_hates_bandits(enemy, hates):
    with facing((LIST, HUNTER), enemy) as battle:
        him, foe = (battle.models[each].effective for each in ("a1", "b1"))
        assert ("hating" in against(him, foe)) is hates


def test_the_stag_hide_throws_a_failed_test_again_until_it_fails():
    with facing((LIST, f"{HUNTER}: blessed-stag-hide"), climb=[6, 6, 6]) as battle:
        assert [passes(battle, battle.models["a1"], "climb") for _ in range(2)] == [False, False]


def test_a_masters_wire_springs_on_a_two_from_four_inches():
    ours, dice = (
        (LIST, f"{HUNTER}: trip-wire, skill.master-trapper"),
        {"to_wound": [3], "injury": [1]},
    )
    with facing(ours, at={"b1": (17, 10)}, master_trap=[2], **dice) as battle:
        assert "set-trip-wire" not in legal(battle, "moves", "a1")
        order(battle, "a1", "set-master-trap")
        battle.progress.active = (battle.models["b1"].side,)
        order(battle, "b1", "walk", [13.8, 10, 0])
        assert not battle.models["b1"].standing


def test_one_pathfinder_adds_an_exploration_die():
    finder = f"{HUNTER}: skill.hunter-pathfinder"
    assert PostGame(warband(LIST, finder)).play("exploration", exploration=[2, 5]).a.wyrdstone == 2
    two = warband(LIST, finder, "taal-initiate: skill.hunter-pathfinder", "taal-zealot")
    assert "one Pathfinder" in faults(two, new=False)


def test_no_animal_charges_a_friend_of_animals():
    theirs = LIST, f"{HUNTER}: skill.hunter-animal-friendship"
    with facing(("witch-hunters", "warhound"), theirs) as battle:
        assert legal(battle, "charges", "a1") == []


@pytest.mark.parametrize(
    ("warrior", "item", "may"),
    [
        ("drunken-gang", "toughened-leathers", True),
        ("taal-zealot", "toughened-leathers", False),
        ("taal-initiate", "light-armour", False),
        (f"{HUNTER}: skill.hunter-foul-odour", "lantern", False),
    ],
)
def test_who_may_carry_what(warrior, item, may):
    assert offers.may_carry(sheet(LIST, warrior), gear(item)) is may


def test_tanglefoot_spares_the_priests_own_zealots():
    ours = LIST, "horned-priest-of-taal: spell.tanglefoot", "taal-zealot", "drunken-gang"
    at = {"a2": (10, 14), "a3": (10, 18)}
    with facing(ours, at=at, cast=[4, 4]) as battle:
        order(battle, "a1", "cast:tanglefoot")
        assert [has(battle, each, "tangled") for each in ("a2", "a3", "b1")] == [False, True, True]
