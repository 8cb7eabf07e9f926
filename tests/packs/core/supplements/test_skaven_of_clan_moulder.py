"""Skaven of Clan Moulder."""

from contextlib import contextmanager

import pytest

from tests.support.battles import legal, order
from tests.support.post_game import PostGame, fell, having
from tests.support.skirmishes import blow, skirmish
from tests.support.warbands import faults, reikland, warband
from wyrdhouse.battle import triggers
from wyrdhouse.battle.morale import leadership
from wyrdhouse.warband.size import maximum_of_type
from wyrdhouse.warband.training import skill_lists

LIST, MASTER, APPRENTICE = "skaven-of-clan-moulder", "moulder-packmaster", "moulder-apprentice"


@contextmanager
def goading(handler, beasts, **script):
    """The handler goads a2. The last beast is out of his reach."""
    at = {"a2": (10, 12), "a3": (12, 12), "a4": (10, 30), "b1": (25, 12)}
    with skirmish((LIST, handler, f"3 {beasts}"), at=at, **script) as battle:
        battle.fire(triggers.TURN_BEGINS, battle.models["a1"])
        yield battle


def marked(battle, fact):
    return [fact in battle.models[each].facts for each in ("a2", "a3", "a4")]


@pytest.mark.parametrize(
    ("handler", "beasts", "dice", "goaded"),
    [
        (MASTER, "giant-rat", [3, 3], [True, True, False]),
        (MASTER, "wolf-rat", [4, 4], [True, True, False]),
        (MASTER, "moulder-rat-ogre", [5, 5], [True, False, False]),
        (f"{APPRENTICE}: beastwhip", "wolf-rat", [3, 4], [True, True, False]),
    ],
)
def test_the_least_score_that_goads_beasts_into_a_frenzy(handler, beasts, dice, goaded):
    with goading(handler, beasts, moulder_goading=[*dice, 5]) as battle:
        assert marked(battle, "frenzied") == goaded


def test_a_double_six_lets_him_choose():
    with goading(MASTER, "giant-rat", moulder_goading=[6, 6]) as battle:
        assert marked(battle, "frenzied") == [True, True, False]


def test_a_yelping_rat_may_only_run_and_a_growling_one_charges_thrice_its_move():
    with goading(MASTER, "giant-rat", moulder_goading=[3, 3, 2]) as battle:
        assert legal(battle, "moves", "a2") == ["run"]
    with goading(MASTER, "giant-rat", moulder_goading=[3, 3, 3]) as battle:
        order(battle, "a2", "charge@b1")
    assert battle.models["a2"].foes == ("b1",)


@pytest.mark.parametrize(
    ("handler", "tests", "stupid"),
    [
        (MASTER, [4, 4], True),
        (MASTER, [3, 4], False),
        (f"{MASTER}: thingcatcher, beastwhip", [4, 4, 3, 4], False),
        (f"{APPRENTICE}: thingcatcher, beastwhip", [4, 4], True),
    ],
)
def test_a_failed_goading_brings_a_stupidity_test(handler, tests, stupid):
    with goading(handler, "wolf-rat", moulder_goading=[3, 3], stupidity=tests) as battle:
        battle.fire(triggers.TURN_BEGINS, battle.models["a2"])
    assert marked(battle, "stupefied") == [stupid, stupid, False]


def test_on_a_double_one_each_beast_attacks_its_handler():
    with goading(MASTER, "giant-rat", moulder_goading=[1, 1], to_hit=[1, 1]) as battle:
        assert legal(battle, "moves", "a2") == []


def test_only_an_apprentice_succeeds_the_packmaster():
    band = warband(LIST, MASTER, "moulder-stormvermin", APPRENTICE)
    game = PostGame(band, fell("w1")).injuries(injury=[1, 1])
    assert game.a.leader == "w3"
    assert maximum_of_type(game.sheet("w3")).value == 3
    assert "strength" in {each.id for each in skill_lists(game.sheet("w3"))}
    band = warband(LIST, MASTER, "moulder-stormvermin")
    assert not PostGame(band, fell("w1")).injuries(injury=[1, 1]).a.warriors


def test_a_rat_ogre_comes_alone_with_one_mutation():
    def wrong(ogre):
        return faults(warband(LIST, MASTER, APPRENTICE, ogre))

    assert not wrong("moulder-rat-ogre: mutation.spines")
    assert "must have a mutation" in wrong("moulder-rat-ogre")
    assert "exactly one" in wrong("moulder-rat-ogre: mutation.spines, mutation.daemon-soul")
    assert "1 model at most" in wrong("2 moulder-rat-ogre: mutation.spines")


def test_a_wolf_rats_bite_leaves_the_save_alone():
    with skirmish((LIST, "wolf-rat"), ("reikland", "reikland-champion: heavy-armour")) as battle:
        assert (blow(battle).blow.wound.score, blow(battle).blow.save.score) == (3, 5)


@pytest.mark.parametrize(
    ("beast", "skill"),
    [
        ("giant-rat", "skill.giant-rat-handling"),
        ("wolf-rat", "skill.wolf-rat-handling"),
        ("moulder-rat-ogre", "skill.rat-ogre-handling"),
        ("giant-rat", "mutation.giant-rat-keeper"),
        ("wolf-rat", "mutation.wolf-rat-keeper"),
    ],
)
def test_handling_reaches_six_inches_or_twelve_with_beastkin(beast, skill):
    def borrowed(traits, inches):
        ours = LIST, f"moulder-stormvermin: {traits}", beast
        with skirmish(ours, at={"a2": (10, 10 + inches)}) as battle:
            return leadership(battle, battle.models["a2"])

    assert [borrowed("", 6), borrowed(skill, 6), borrowed(skill, 12)] == [4, 6, 4]
    assert borrowed(f"{skill}, skill.beastkin", 12) == 6


@pytest.mark.parametrize(("dice", "arrives"), [([2, 3], True), ([3, 3], False)])
def test_hypnotic_musk(dice, arrives):
    theirs = LIST, f"{MASTER}: skill.hypnotic-musk"
    with skirmish(("witch-hunters", "warhound"), theirs, leadership=dice) as battle:
        order(battle, "a1", "charge@b1")
    assert bool(battle.models["a1"].foes) == arrives


def test_a_subjugator_captures_a_hero_and_sells_a_henchman():
    clan = warband(LIST, f"{MASTER}: thingcatcher, skill.subjugator-of-mankind", APPRENTICE)
    men = reikland("", "reikland-champion", "2 reikland-warrior")
    fallen = fell("w1", "b/w2"), fell("w2", "b/w1"), fell("w3", "b/w1")
    game = PostGame(men, *fallen, enemy=clan).injuries(injury=[4, 4], moulder_quarry=[3])
    assert (game.traits("w1"), game.traits("w2")) == ([], ["condition.captive"])
    assert (game.warrior("w3").count, game.b.gold) == (1, 15)


def test_twistkin_buys_a_mutation_at_half_price():
    band = having(warband(LIST, MASTER, "moulder-stormvermin", gold=20), "w2", experience=10)
    game = PostGame(band).injuries()
    game.play("experience", advance=[1, 2], skill=["twistkin"], mutation=["hideous"])
    assert ("mutation.hideous" in game.traits("w2"), game.a.gold) == (True, 0)
