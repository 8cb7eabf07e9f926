"""The later clauses of the Hired Swords' rules: what ends them, and whom else they reach."""

import pytest

from tests.support.battles import order, run
from tests.support.facing import begin, has
from tests.support.in_order import Aftermath, holds, scene
from tests.support.magic import cast, casting
from tests.support.post_game import fact, fell
from tests.support.trading import stash
from tests.support.warbands import warband
from wyrdhouse.battle import triggers
from wyrdhouse.battle.harm import hit
from wyrdhouse.combat import Hit
from wyrdhouse.rules import Stat
from wyrdhouse.warband.rating import rating


def hiring(*warriors, **fields):
    return warband("reikland", *warriors, **fields)


def test_the_wound_of_a_potion_is_the_first_to_be_lost():
    band = hiring("reikland-captain", "witch")
    with scene(band, "a1", 6, 4, a2=(12, 12)) as (battle, captain, enemy):
        begin(battle)
        hit(battle, captain, Hit(label="Blow", strength=3), by=enemy)
        assert (captain.state.wounds, captain.characteristic("W")) == (1, 1)


@pytest.mark.parametrize("woman", ["witch", "kislev-ranger", "fallen-sister", "busty-gwen"])
def test_a_hired_woman_feels_a_swashbucklers_charm(woman):
    with scene(hiring("swashbuckler"), 6, 6, enemy=hiring(woman)) as (battle, own, charger):
        event = triggers.ChargedEvent(battle, own, charger)
        assert not battle.allows(triggers.ABOUT_TO_BE_CHARGED, event)


def test_a_white_wolfs_warhorse_adds_five_to_his_rating():
    knights = "knight-of-the-white-wolf", "knight-of-the-white-wolf: warhorse"
    assert [rating(hiring(each)).value for each in knights] == [18, 23]


def test_a_warband_without_zombies_sells_the_corpse():
    game = Aftermath(warband("tomb-guardians", "tomb-lord", "hired-grave-robber"))
    with pytest.raises(AssertionError, match=r"unused.*Raise a Zombie"):
        game.then("exploration", 1, 2, 5, 5, "Raise a Zombie", 2)
    assert (game.a.gold, game.models("zombie")) == (2 + 2, 0)


@pytest.mark.parametrize(("dice", "is_etched"), [((3, 3), True), ((2, 3), False)])
def test_a_rune_may_go_on_a_helmet(dice, is_etched):
    band = hiring("reikland-captain: helmet", "runesmith-journeyman: spell.journeyman-iron")
    with scene(band, "a1", *dice, a2=(12, 12)) as (battle, captain, _):
        begin(battle)
        assert holds(captain, "iron-etched") is is_etched


def test_a_twelve_makes_a_rune_outlast_the_battle():
    band = hiring("runesmith-journeyman: spell.journeyman-fury")
    with scene(band, "a1", 6, 6) as (battle, smith, _):
        begin(battle)
        assert smith.characteristic("A") == 2
        kept = battle.bands[smith.side].roster.warriors[0].traits
        assert "condition.fury-etched" in [each.ref for each in kept]


@pytest.mark.parametrize(
    ("trait", "stat", "true", "value"),
    [
        ("condition.honed-blade", "armour-piercing", "item.special-sword", 1),
        (
            "condition.honed-blade",
            "armour-piercing",
            "item.special-sword item.cathayan-longsword",
            0,
        ),
        ("condition.wolf-for-good, skill.scale-sheer-surfaces", "climb", "", 1),
        ("condition.wolf-for-good, skill.scale-sheer-surfaces", "test-passes", "test.climb", 0),
    ],
)
def test_what_a_rule_leaves_out(trait, stat, true, value):
    sheet = hiring(f"reikland-captain: {trait}").sheets[0]
    assert sheet.tally(Stat(stat, ""), frozenset(true.split())).value == value


def test_a_slave_master_who_fell_still_learns_from_a_victory():
    band = warband("cult-of-the-possessed", "magister", "ogre-slave-master")
    facts = fell("b/w2", by="w2"), fact("enslaved", "b/w2"), fell("w2")
    enemy = hiring("reikland-captain", "reikland-champion")
    game = Aftermath(band, *facts, enemy=enemy, result="won").then("injuries", 2, side="b")
    assert game.warrior("w2").experience == 2


@pytest.mark.parametrize(
    ("hunter", "answers"), [("ogre-slave-master", ()), ("bounty-hunter", ("Close on his mark",))]
)
def test_a_hunter_of_men_closes_on_his_mark(hunter, answers):
    enemy = hiring("reikland-captain")
    with scene(hiring(hunter), *answers, enemy=enemy, b1=(35, 10)) as (battle, own, _):
        begin(battle)
        battle.fire(triggers.MOVES_COMPELLED, own)
        assert own.at.x > 13


@pytest.mark.parametrize(("mugs", "is_shared"), [((1,), False), ((2, "a2"), True)])
def test_a_treasure_hunter_drinks_first_from_his_barrel(mugs, is_shared):
    band = hiring("dwarf-treasure-hunter: condition.cellar-barrel", "reikland-captain")
    with scene(band, "yes", *mugs, a2=(12, 12)) as (battle, dwarf, _):
        begin(battle)
        assert holds(dwarf, "full-of-ale")
        assert holds(battle.models["a2"], "full-of-ale") is is_shared


def test_the_black_market_has_d3_doses():
    game = Aftermath(hiring("reikland-captain", "arabian-merchant", gold=50), fell("w1"))
    doses = "Black Lotus for 10 gc", "Dark Venom for 30 gc"
    game.then("rare-items", "The Black Market", 2, 2, *doses)
    assert (game.a.gold, stash(game)) == (10, {"black-lotus": 1, "dark-venom": 1})


def test_a_spy_has_a_friend_set_up_again():
    band = hiring("hobgoblin-scout: skill.hobgoblin-spy", "reikland-captain")
    with scene(band, "Redeploy his friends", 1, "a2", a2=(24, 24)) as (battle, spy, _):
        battle.sides[spy.side].edge = "north"
        begin(battle)
        assert abs(battle.models["a2"].at.y - 24) >= 16


@pytest.mark.parametrize(("die", "lasts"), [(2, False), (3, True)])
def test_the_howl_of_the_north_dies_down_on_one_or_two(die, lasts):
    band = hiring("norse-shaman: spell.howl-of-the-north")
    with scene(band, 4, 5, die) as (battle, shaman, _):
        order(battle, "a1", "cast:howl-of-the-north")
        run(battle, "recovery")
        run(battle, "start-of-turn")
        assert bool(shaman.timed) is lasts


@pytest.mark.parametrize(("dice", "is_wolf"), [([3, 3], False), ([3, 4], True)])
def test_a_wolf_becomes_a_priest_again_on_the_wolfs_leadership(dice, is_wolf):
    with casting("call-of-ulric", leadership=dice) as battle:
        battle.fire(triggers.SHOOTING_BEGINS, cast(battle))
        assert has(battle, "a1", "wolf-shape") is is_wolf
