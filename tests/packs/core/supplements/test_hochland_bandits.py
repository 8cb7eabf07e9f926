"""The special rules of the Hochland Bandits."""

import pytest

from tests.support.battles import legal, order, run
from tests.support.facing import TOUCHING, facing, has, sheet, shoot
from tests.support.fights import struck
from tests.support.post_game import PostGame, fell
from tests.support.trading import stash
from tests.support.warbands import gear, warband
from wyrdhouse.battle import terms, triggers
from wyrdhouse.packs.core.battle import charges
from wyrdhouse.warband import offers

LIST, PRINCE = "hochland-bandits", "bandit-prince"


def test_foragers_sell_wyrdstone_as_a_smaller_warband():
    band = warband(LIST, PRINCE, "3 gutterscum", wyrdstone=1)
    assert PostGame(band).play("wyrdstone", sell_wyrdstone=["1"]).a.gold == 45


def test_half_the_dice_of_a_price_are_paid_for_what_they_sell():
    game = PostGame(warband(LIST, PRINCE, stash=(gear("healing-herbs"),)))
    game.play("trading", trade=["sell", "done"], sell=["healing-herbs"], worth=[4, 5])
    assert game.a.gold == 10 + 4


@pytest.mark.parametrize(
    ("dice", "loot"), [([3, 4], {"sword": 1}), ([4], {"sword": 1}), ([3, 3], {})]
)
def test_each_looter_may_strip_a_dead_friend(dice, loot):
    game = PostGame(warband(LIST, PRINCE, "2 bandit-looter", "2 bandit-thug: sword"), fell("w3"))
    assert stash(game.injuries(injury=[1], loot=dice)) == loot
    assert "sword" in game.items("w3")


def test_a_looter_strips_a_dead_enemy():
    victims = warband("reikland", "reikland-captain", "reikland-warrior: axe")
    game = PostGame(victims, fell("w2"), enemy=warband(LIST, PRINCE, "bandit-looter"))
    assert game.injuries(injury=[1], loot=[4]).b.stash == (gear("axe"),)


@pytest.mark.parametrize(("dice", "result"), [([2, 3, 4], (7, 0)), ([1], (0, 1))])
def test_a_con_brings_gold_or_flight(dice, result):
    game = PostGame(warband(LIST, "huckster"), fell("w1"))
    game.play("rare-items", slick_operator=["yes"], con=dice)
    assert (game.a.gold, game.warrior().misses) == result


def test_banditry_brings_gold_or_an_injury():
    def rob(**dice):
        game = PostGame(warband(LIST, f"{PRINCE}: skill.banditry"))
        return game.play("rare-items", rare_items=["w1"], rare_item=["banditry"], **dice)

    assert rob(robbery=[2, 5]).a.gold == 6
    assert rob(robbery=[1], injury=[2, 2]).traits() == ["skill.banditry", "injury.leg-wound"]


def test_each_poacher_throws_an_exploration_die_again():
    game = PostGame(warband(LIST, PRINCE, "footpad", "2 bandit-poacher"))
    game.play("exploration", exploration=[1, 2, 6, 5], change_dice=["re-roll-1", "re-roll-2"])
    assert (game.a.wyrdstone, game.a.traits) == (2, ())


@pytest.mark.parametrize(("dice", "is_reached"), [([3, 4], True), ([4, 4], False)])
def test_a_huckster_talks_a_charger_out_of_it(dice, is_reached):
    bandits, at = (LIST, "bandit-thug", "huckster"), {"b2": (22, 10)}
    with facing(("reikland", "reikland-warrior"), bandits, at=at, leadership=dice) as battle:
        run(battle, "start-of-turn")
        order(battle, "a1", "charge@b1")
        assert bool(battle.models["a1"].foes) is is_reached


def test_a_duelist_parries_on_a_tie_and_uses_any_weapon():
    assert struck("mace", "sword, bandit-swordmaster", to_hit=[5], parry=[5]).harm.wounds == 0
    assert offers.may_carry(sheet(LIST, "bandit-duelist"), gear("handgun"))


def test_jumping_back_frees_him_to_charge_again():
    with facing((LIST, f"{PRINCE}: skill.jump-back"), at=TOUCHING, initiative=[4]) as battle:
        order(battle, "a1", "jump-back")
        assert "charge@b1" in legal(battle, "charges", "a1")
    with facing((LIST, f"{PRINCE}: skill.jump-back"), at=TOUCHING, initiative=[5]) as battle:
        order(battle, "a1", "jump-back")
        assert (has(battle, "a1", "off-balance-leap"), legal(battle, "charges", "a1")) == (True, [])


@pytest.mark.parametrize(("weapon", "is_hidden"), [("bow", True), ("handgun", False)])
def test_a_sniper_stays_hidden_unless_he_fires_a_gun(weapon, is_hidden):
    with facing((LIST, f"{PRINCE}: {weapon}, skill.bandit-sniper"), to_hit=[2]) as battle:
        battle.models["a1"].mark(terms.HIDDEN)
        shoot(battle, "a1", "b1")
        assert battle.models["a1"].hidden is is_hidden


@pytest.mark.parametrize(
    ("warrior", "script", "is_hidden"),
    [
        (f"{PRINCE}:", {}, False),
        ("footpad:", {}, True),
        (f"{PRINCE}: skill.hide-in-shadows", {}, True),
        (f"{PRINCE}: skill.throw-voice", {"spotting_save": [4]}, True),
        (f"{PRINCE}: skill.throw-voice", {"spotting_save": [3]}, False),
    ],
)
def test_who_stays_hidden_two_inches_from_an_enemy(warrior, script, is_hidden):
    ours = LIST, f"{warrior}, skill.sand-worm"
    with facing(ours, at={"b1": (13, 10)}, **script) as battle:
        battle.models["a1"].mark(terms.HIDDEN)
        battle.fire(triggers.HAS_MOVED, battle.models["b1"])
        assert battle.models["a1"].hidden is is_hidden


def test_an_unseen_footpad_is_harder_to_charge():
    with facing((LIST, "footpad", PRINCE), at={"a2": (10, 12)}, sense=[3, 3]) as battle:
        targets = (battle.models[each] for each in ("a1", "a2"))
        assert [charges.senses(battle, battle.models["b1"], each) for each in targets] == [
            False,
            True,
        ]
