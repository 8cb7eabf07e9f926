"""Each of the thirty finds, and the artefacts."""

from dataclasses import replace

import pytest

from tests.support.post_game import PostGame, having
from tests.support.rules import ruleset
from tests.support.trading import heroes, on_offer, stash
from tests.support.warbands import gear, warband
from wyrdhouse import combat
from wyrdhouse.campaign.exploration import FIND
from wyrdhouse.combat.plan import against
from wyrdhouse.warband import training

LISTS = {
    "reikland": ("reikland-captain", "reikland-champion"),
    "skaven": ("assassin-adept", "black-skaven"),
    "undead": ("vampire", "dreg"),
    "cult-of-the-possessed": ("magister", "mutant"),
    "carnival-of-chaos": ("carnival-master", "tainted-one"),
    "witch-hunters": ("witch-hunter-captain", "witch-hunter"),
}
ARTEFACTS = [
    "boots-and-rope-of-pieter",
    "misericordia",
    "attlas-plate-mail",
    "bow-of-seeking",
    "executioners-hood",
    "all-seeing-eye-of-numas",
]


def party(dice, list_id="reikland", *others, **fields):
    leader, hero = LISTS[list_id]
    return warband(list_id, leader, *[hero] * (len(dice) - 1), *others, **fields)


def found(dice, find=(), band=None, **script):
    """`dice` is such as "444"."""
    game = PostGame(band or party(dice))
    return game.play("exploration", exploration=map(int, dice), find=find, **script)


def test_every_set_has_its_find():
    sets = sorted((find.dice, find.face) for find in ruleset().all(FIND))
    assert sets == [(dice, face) for dice in range(2, 7) for face in range(1, 7)]


@pytest.mark.parametrize(
    ("dice", "rolls", "gold", "items"),
    [
        ("22", [1], 1, {"lucky-charm": 1}),
        ("22", [4], 4, {}),
        ("33", [2, 5], 5, {}),
        ("33", [3], 0, {"dagger": 1}),
        ("33", [4], 0, {"axe": 1}),
        ("33", [6], 0, {"light-armour": 1}),
        ("55", [3, 2, 6], 8, {}),
        ("55", [5], 0, {"jewelled sword": 1, "jewelled dagger": 1}),
        ("66", [3], 3, {}),
        ("111", [4, 4, 1, 2, 3, 4], 10, {}),
        ("111", [4, 5, 2], 2, {}),
        ("222", [1], 0, {"sword": 1}),
        ("222", [2], 0, {"double-handed-weapon": 1}),
        ("222", [3], 0, {"flail": 1}),
        ("222", [4, 3], 0, {"halberd": 3}),
        ("222", [5], 0, {"lance": 1}),
        ("222", [6, 6, 6], 12, {}),
        ("333", [3, 4], 7, {}),
        ("444", [2, 2], 0, {"short-bow": 2}),
        ("444", [3, 1], 0, {"bow": 1}),
        ("444", [4, 3], 0, {"long-bow": 3}),
        ("444", [5], 0, {"hunting-arrows": 1}),
        ("444", [6, 2], 0, {"crossbow": 2}),
        ("555", [1, 2], 3, {}),
        ("1111", [1], 0, {"blunderbuss": 1}),
        ("1111", [2], 0, {"pistol": 2}),
        ("1111", [3], 0, {"duelling-pistol": 2}),
        ("1111", [4, 2], 0, {"handgun": 2}),
        ("1111", [5, 3], 0, {"superior-blackpowder": 3}),
        ("1111", [6], 0, {"hunting-rifle": 1}),
        ("2222", [1, 2, 3], 6, {}),
        ("3333", [4, 5, 6], 15, {}),
        ("4444", [1, "0", 2], 0, {"shield": 2}),
        ("4444", [2, "1", 3], 0, {"buckler": 3}),
        ("4444", [3, 2], 0, {"helmet": 2}),
        ("4444", [4, 1], 0, {"light-armour": 1}),
        ("4444", [5, 2], 0, {"heavy-armour": 2}),
        ("4444", [6], 0, {"ithilmar-armour": 1}),
        ("5555", ["0", 4], 40, {}),
        ("5555", ["1"], 0, {}),
        ("11111", [5], 50, {}),
        ("33333", [1, "0", 3], 15, {}),
        ("33333", [4, "0"], 20, {}),
        ("33333", [5, "0"], 50, {}),
        ("33333", [6, "0", 4], 60, {}),
        ("44444", [2, 5], 35, {}),
        ("222222", [1, 2, 3, 4, 5, 3, 4, 4, 3, 4, 4, 4], 75, {}),
        (
            "222222",
            [1, 1, 1, 1, 1, 4, 2, 5, 5, 4, 3, 5, 5, 5, 2],
            55,
            dict.fromkeys(
                ["holy-relic", "heavy-armour", "elven-cloak", "holy-tome", "misericordia"], 1
            ),
        ),
        ("333333", [1, 2], 0, {"double-handed-weapon": 2}),
        ("333333", [2, 3], 0, {"heavy-armour": 3}),
        ("333333", [3], 0, {"gromril axe": 1}),
        ("333333", [4], 0, {"gromril hammer": 1}),
        ("333333", [5], 0, {"gromril double-handed-weapon": 1}),
        ("333333", [6], 0, {"gromril-armour": 1}),
        ("444444", [1, 2, 3, 4, 3, 4, 3, 4, 2, 1, 3, 1], 30, {"dagger": 4}),
        (
            "444444",
            [1, 1, 1, 1, 4, 2, 5, 3, 5, 1, 3, 2, 2, 3, 4, 1, 2, 2],
            15,
            {"dagger": 1, "light-armour": 2, "heavy-armour": 1, "halberd": 1}
            | {"sword": 2, "shield": 3, "bow": 1, "helmet": 2},
        ),
        ("555555", ["0"], 100, {}),
        ("666666", [2, 3], 30, {}),
        ("666666", [3, 4], 0, {"crimson-shade": 4}),
        *(("666666", [5, face], 0, {item: 1}) for face, item in enumerate(ARTEFACTS, 1)),
    ],
)
def test_gold_and_gear(dice, rolls, gold, items):
    game = found(dice, rolls)
    assert (game.a.gold, stash(game)) == (gold, items)


def test_the_well():
    fished, ill = found("11", ["w2", 3]), found("11", ["w2", 4])
    assert (fished.a.wyrdstone, fished.warrior("w2").misses) == (2, 0)
    assert (ill.a.wyrdstone, ill.warrior("w2").misses) == (1, 1)


def test_skaven_sell_whomever_they_find():
    assert found("44", [3, 4], party("44", "skaven")).a.gold == 7
    assert found("333", [3, 4, 5], party("333", "skaven")).a.gold == 12


@pytest.mark.parametrize("list_id", ["cult-of-the-possessed", "carnival-of-chaos"])
def test_cults_sacrifice_them_and_an_advance_comes_at_once(list_id):
    assert found("44", [], party("44", list_id)).warrior().experience == 21
    shares = [3, "w2", "w2", "w2"]
    game = found("333", shares, party("333", list_id), advance=[3, 4], increase=["WS"])
    assert (game.warrior("w2").experience, game.warrior("w2").advances) == (3, ("WS",))


def test_the_undead_raise_them_as_far_as_there_is_room():
    def zombies(game):
        return [each.count for each in game.a.warriors if each.type == "zombie"]

    assert zombies(found("44", [], party("44", "undead"))) == [1]
    assert zombies(found("333", [3], party("333", "undead", "4 zombie"))) == [5, 2]
    full = party("333", "undead", "5 ghoul", "5 ghoul", "zombie")
    assert zombies(found("333", [3], full)) == [2]


@pytest.mark.parametrize("list_id", ["undead", "witch-hunters"])
def test_some_never_drink_the_tavern_dry(list_id):
    assert found("111", [1, 2, 3, 4], party("111", list_id)).a.gold == 10


def test_a_freed_prisoner_joins_veterans_for_the_price_of_his_gear():
    band = having(heroes(3, "2 reikland-warrior: sword"), "w4", experience=13)
    game = found("333", [6, 6], band, prisoner=["w4"])
    assert (game.warrior("w4").count, game.a.gold) == (3, 2)


def test_a_favour_costs_no_fee_and_no_upkeep_until_he_has_fought():
    game = found("666", favour=["pit-fighter"], band=heroes(3, gold=20)).play("upkeep")
    assert (game.a.gold, game.warrior("w4").type) == (20, "pit-fighter")
    assert PostGame(game.band).play("upkeep", upkeep=["pay"]).a.gold == 5


def test_a_shrine_blesses_a_witch_hunters_weapon():
    band = party("2222", "witch-hunters", stash=(gear("axe"),))
    game = found("2222", [1, 2, 3], band, blessing=["stash/axe"])
    assert (game.a.gold, stash(game)) == (6, {"blessed axe": 1})


def test_witch_hunters_seal_a_graveyard():
    game = found("5555", [2, "w1", "w2"], party("5555", "witch-hunters"))
    assert [each.experience for each in game.a.warriors] == [21, 9, 8, 8]


def test_grave_robbers_are_hated_until_they_have_met_sigmars_own():
    def is_hated(game, enemy):
        own, foe = combat.fighter(game.sheet()), combat.fighter(enemy.sheets[0])
        return "hating" in against(foe.effective(foe.fresh), own.effective(own.fresh))

    hunters, looted = party("1", "witch-hunters"), found("5555", ["0", 1])
    assert is_hated(looted, hunters)
    assert not is_hated(looted, party("1"))
    still = PostGame(looted.band).injuries().play("exploration", exploration=[1, 2, 3, 4])
    assert is_hated(still, hunters)
    met = PostGame(still.band, enemy=hunters).play("exploration", exploration=[1, 2, 3, 4])
    assert not is_hated(met, hunters)


def test_the_catacombs_take_three_for_one_battle():
    game = found("6666", band=party("6666", "skaven", "rat-ogre", "2 verminkin", "4 verminkin"))
    game.inputs = replace(game.inputs, report=None)
    assert list(on_offer(game, "tunnels")) == ["done", "w1", "w2", "w3", "w4", "w6"]
    game.play("tunnels", tunnels=["w6", "w1"])
    assert game.traits("w6") == game.traits("w1") == ["condition.in-the-tunnels"]
    later = PostGame(game.band).injuries()
    assert (later.a.traits, later.traits()) == ((), [])


def test_the_alchemists_notebook_opens_academic_skills():
    game = found("22222", [1, 2, 3, "w2"])
    assert game.a.gold == 6
    assert "haggle" in [skill.id for skill in training.learnable_skills(game.sheet("w2"))]


def test_a_kept_jewel_helps_its_keeper_and_can_be_sold_later():
    game = found("33333", [6, "1", "w2"], heroes(5, gold=10))
    assert on_offer(game, "rare-items", "w2")["lucky-charm"] == "10 gc · Rare 6 · 83%"
    game.play("trading", trade=["sell", "done"], sell=["w2", "ruby"], worth=[3])
    assert game.a.gold == 55


def test_a_double_in_the_merchants_house_is_a_symbol():
    game = found("44444", [3, 3, "w2"])
    assert game.a.gold == 0
    assert "has.haggle" in game.sheet("w2").facts


def test_the_shattered_building():
    passed, failed = found("55555", [2, 4, 4]), found("55555", [3, 4, 5])
    assert (passed.a.wyrdstone, passed.items()) == (5 + 2, ["dagger", "wardog"])
    assert (failed.a.wyrdstone, failed.items()) == (5 + 3, ["dagger"])


def test_a_second_entrance_to_the_catacombs_adds_nothing():
    once = found("66666")
    twice = found("66666", band=once.band, change_dice=["keep"])
    assert twice.a.traits == once.a.traits != ()


def test_the_pit():
    assert found("111111", ["1"]).a.wyrdstone == 2
    assert found("111111", ["0", "w2", 2, 4]).a.wyrdstone == 2 + 5
    lost = found("111111", ["0", "w1", 1], having(party("111111"), "w3", experience=9))
    assert (lost.a.find("w1"), lost.a.leader) == (None, "w3")


def test_the_training_manual_raises_a_humans_maximum_ws_to_seven():
    reader = found("555555", ["1", "w2"]).sheet("w2")
    assert training.maximums(reader)[:3] == (4, 7, 6)
    assert "combat" in reader.warrior.skill_lists


def test_an_artefact_is_found_once_even_if_it_is_lost():
    game = found("666666", [5, 2])
    again = PostGame(party("666666"))
    again.inputs = replace(again.inputs, claimed=game.inputs.claimed)
    again.play("exploration", exploration=[6] * 6, find=[5, 2, 2, 4])
    assert stash(again) == {"bow-of-seeking": 1}


def test_nothing_is_left_once_all_six_are_held():
    band = party("666666", stash=tuple(map(gear, ARTEFACTS)))
    assert found("666666", [5], band).a.stash == band.roster.stash
