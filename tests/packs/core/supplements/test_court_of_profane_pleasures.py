"""The special rules of the Court of Profane Pleasures."""

import re

import pytest

from tests.support.battles import account, facts, legal, order, run
from tests.support.in_order import Aftermath, holds, scene
from tests.support.magic import cast
from tests.support.post_game import fact, fell, having
from tests.support.warbands import faults, reikland, warband
from wyrdhouse.battle import triggers
from wyrdhouse.battle.harm import become, hit
from wyrdhouse.battle.melee import strike_freely
from wyrdhouse.campaign.trade.searches import SEARCHES
from wyrdhouse.combat import Hit
from wyrdhouse.warband.profile import Profile


def prefixed(written):
    return re.sub("(?=[a-z])", "slaaneshi-", written, count=1)


def court(*warriors, **fields):
    return warband("court-of-profane-pleasures", *map(prefixed, warriors), **fields)


@pytest.mark.parametrize(
    ("mutations", "is_legal"),
    [
        ("mutation.tentacle", True),
        ("mutation.spines", False),
        ("mutation.tentacle, mutation.extra-arm", False),
    ],
)
def test_a_hero_has_one_of_three_mutations(mutations, is_legal):
    assert ("one mutation" not in faults(court(f"devout: {mutations}"))) == is_legal


def test_a_dead_enemys_characteristic_is_grafted_on():
    game = Aftermath(court("devout", "hound", wyrdstone=1), fell("b/w2"))
    assert game.then("injuries", 1, 1, side="b").inputs.offers
    game.then_settle("yes", "Leadership")
    assert (game.sheet("w2").profile.Ld, game.a.wyrdstone) == (7, 0)
    assert game.traits() == ["condition.at-the-grafting"]
    assert not game.sheet().tally(SEARCHES, {"unhurt"})


def test_the_courts_own_dead_serve_too():
    game = Aftermath(court("devout", "cultist", "hound", wyrdstone=1), fell("w3"))
    assert game.then("injuries", 1, "yes", "w2", "Movement").sheet("w2").profile.M == 7


def test_the_whipmaster_scourges_a_friend_until_he_fails_a_test():
    band = court("whipmaster: hedonist-whip", "wretch")
    with scene(band, 3, 1, 4, 5, a2=(10, 12)) as (battle, master, _):
        order(battle, "a1", "scourge@a2")
        assert (master.characteristic("T"), battle.models["a2"].standing) == (6, False)
        assert holds(master, "lash-spent")
        battle.fire(triggers.TURN_BEGINS, master)
        assert master.characteristic("T") == 3


def test_a_wound_makes_the_whipmaster_frenzied_though_he_falls():
    with scene(court("whipmaster"), 4, 1) as (battle, master, _):
        hit(battle, master, Hit(3, "A rock"))
        assert master.effective.frenzied


@pytest.mark.parametrize(("dice", "hits"), [((4, 4, 6, 1), "1 hit"), ((4, 5, 6, 1), "no hits")])
def test_the_danseuse_makes_a_shooter_reroll_his_hit(dice, hits):
    with scene(reikland("bow"), *dice, enemy=court("danseuse")) as (battle, *_):
        order(battle, "a1", next(each for each in legal(battle, "shots", "a1") if "@b1" in each))
        assert hits in account(battle)


@pytest.mark.parametrize(("die", "is_allured"), [(4, False), (5, True)])
def test_the_danseuse_allures_whoever_fights_her(die, is_allured):
    with scene(court("danseuse"), 4, die, fighting=True) as (battle, her, foe):
        battle.fire(triggers.ROUND_BEGINS, her)
        assert holds(foe, "allured") == is_allured


def carrying(master, *script):
    return scene(court(master, "wretch"), "yes", *script, a2=(10, 12))


def test_a_wretch_takes_the_merchants_wound():
    with carrying("flesh-merchant", 4, 6, "yes") as (battle, merchant, _):
        battle.fire(triggers.BATTLE_BEGINS, merchant)
        assert len(merchant.effective.limbs) == 1
        hit(battle, merchant, Hit(3, "A rock"))
        assert (merchant.standing, merchant.effective.limbs) == (True, ())
        assert "wretch-spent" in facts(battle)


def test_the_priest_sacrifices_his_wretch_to_cast_again():
    with carrying("priest: spell.word-of-pain", 1, 1, "yes", 1, 2) as (battle, priest, _):
        battle.fire(triggers.BATTLE_BEGINS, priest)
        cast(battle)
        assert "wretch-spent" in facts(battle)


def test_a_carried_wretch_pays_after_the_battle():
    band, carried = court("flesh-merchant", "devout", "3 wretch"), fact("wretch-carried", "w1")
    spent = Aftermath(band, carried, fact("wretch-spent", "w1")).then("injuries", 1)
    lost = Aftermath(band, carried, fell("w1")).then("injuries", 1, 1)
    assert [each.models("slaaneshi-wretch") for each in (spent, lost)] == [2, 2]


def test_captives_and_stragglers_are_made_wretches():
    game = Aftermath(court("flesh-merchant"), fell("b/w2", by="w1"), result="won")
    game.then("injuries", 6, 1, side="b").then_settle("made-a-wretch")
    assert game.then("exploration", 4, 4, "yes").models("slaaneshi-wretch") == 2


def test_the_devout_changes_form():
    with scene(court("devout"), "Male form", "Female form") as (battle, devout, _):
        battle.fire(triggers.BATTLE_BEGINS, devout)
        assert devout.fighter.profile == Profile(4, 4, 3, 4, 4, 1, 3, 2, 7)
        battle.fire(triggers.RECOVERS, devout)
        assert devout.fighter.profile == Profile(6, 3, 4, 3, 3, 1, 5, 1, 9)


@pytest.mark.parametrize(("dice", "traits"), [((1, 1), []), ((5, 5, 2, 2), ["injury.leg-wound"])])
def test_a_wretch_who_shows_talent_twice_is_injured(dice, traits):
    game = Aftermath(having(court("devout", "wretch"), "w2", experience=1))
    assert game.then("injuries").then("experience", 6, 6, *dice).traits("w2") == traits
    assert game.warrior("w2").rank.value == "henchman"


@pytest.mark.parametrize(("y", "is_steady"), [(16, True), (20, False)])
def test_a_wretch_is_fearless_near_a_hero(y, is_steady):
    with scene(court("danseuse", "wretch"), a2=(10, y)) as (battle, *_):
        run(battle, "start-of-turn")
        assert battle.models["a2"].effective.ignores_psychology() == is_steady


def test_the_man_catcher_holds_its_victim_to_the_end():
    with scene(court("whipmaster: slaaneshi-man-catcher"), 3, 6, fighting=True) as (b, master, foe):
        strike_freely(b, master, foe, 1, automatic=True)
        assert foe.state.stance == "knocked-down"
        become(b, foe, foe.state._replace(stance="standing"))
        assert foe.state.stance == "knocked-down"
        b.fire(triggers.BATTLE_ENDS, foe)
        assert {"caught-by-the-neck", "out-of-action"} <= set(facts(b))


def test_whoever_the_man_catcher_held_is_captured():
    band = court("whipmaster: slaaneshi-man-catcher", "flesh-merchant")
    caught = [
        each for w in ("b/w2", "b/w3") for each in (fell(w, "w1"), fact("caught-by-the-neck", w))
    ]
    game = Aftermath(band, *caught).then("injuries", side="b")
    assert [offer.kind for offer in game.inputs.offers] == ["captive"]
    assert (game.b.warrior("w3").count, game.models("slaaneshi-wretch")) == (2, 1)
