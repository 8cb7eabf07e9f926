"""Whom the Hired Swords of grades 1a and 1b serve, what they ask, and what they bring home."""

import pytest

from tests.support.post_game import PostGame, fact, fell, used
from tests.support.rules import ruleset
from tests.support.trading import stash
from tests.support.warbands import faults, gear, reikland, warband
from wyrdhouse.warband import offers
from wyrdhouse.warband.legality.warriors import would_serve
from wyrdhouse.warband.rating import rating


def hiring(*warriors, **fields):
    """`w1` is the Captain, and `w2` the first of those."""
    return warband("reikland", "reikland-captain", *warriors, **fields)


def types(game):
    return [each.type for each in game.a.warriors][1:]


@pytest.mark.parametrize(
    ("hireling", "serves", "shuns"),
    [
        ("arabian-merchant", "dwarf-treasure-hunters", "undead"),
        ("highwayman", "dark-elves", "shadow-warriors"),
        ("imperial-assassin", "undead", "witch-hunters"),
        ("bard", "sisters-of-sigmar", "skaven"),
        ("dwarf-treasure-hunter", "witch-hunters", "dwarf-treasure-hunters"),
        ("elf-mage", "marienburg", "witch-hunters"),
        ("gaoler", "witch-hunters", "sisters-of-sigmar"),
        ("old-prospector", "skaven", "dwarf-treasure-hunters"),
        ("warrior-priest-of-sigmar", "sisters-of-sigmar", "middenheim"),
        ("priest-of-morr", "averlanders", "witch-hunters"),
        ("wolf-priest-of-ulric", "middenheim", "reikland"),
    ],
)
def test_whom_he_serves(hireling, serves, shuns):
    found = [would_serve(warband(each, hireling).sheets[0]) for each in (serves, shuns)]
    assert found == [True, False]


@pytest.mark.parametrize(
    ("hireling", "beside"),
    [
        ("highwayman", "roadwarden"),
        ("roadwarden", "highwayman"),
        ("hired-witch-hunter", "warlock"),
        ("hired-shadow-warrior", "dark-elf-assassin"),
    ],
)
def test_whose_company_he_refuses(hireling, beside):
    assert would_serve(hiring(hireling).sheet("w2"))
    assert not would_serve(hiring(hireling, beside).sheet("w2"))


def test_a_priest_takes_the_place_of_a_hero():
    others = "middenheim-captain", "middenheim-champion", "middenheim-youngblood"
    for priest, fifth in (
        ("wolf-priest-of-ulric", "middenheim-champion"),
        ("priest-of-morr", "middenheim-champion"),
    ):
        band = *others, "middenheim-youngblood", priest
        assert "takes the place" not in faults(warband("middenheim", *band))
        assert "takes the place" in faults(warband("middenheim", *band, fifth))


@pytest.mark.parametrize(
    ("hireling", "allowed", "barred"),
    [("priest-of-morr", "scythe", "sword"), ("wolf-priest-of-ulric", "flail", "axe")],
)
def test_a_priest_keeps_to_his_weapons_whatever_he_learns(hireling, allowed, barred):
    sheet = warband("middenheim", f"{hireling}: skill.weapons-training").sheets[0]
    assert [offers.may_carry(sheet, gear(each)) for each in (allowed, barred)] == [True, False]


def test_a_wolf_priest_and_then_his_wolf_are_on_offer_once_allowed():
    def on_offer(rules, *others):
        band = warband("middenheim", "middenheim-captain", *others, rules=rules, gold=500)
        return {each.thing.id for each in offers.allowed(offers.recruits(band))}

    rules = all_grades()
    assert on_offer(rules) - on_offer(ruleset()) == {"wolf-priest-of-ulric", "priest-of-morr"}
    assert "wolf-companion" in on_offer(rules, "wolf-priest-of-ulric")


@pytest.mark.parametrize(
    ("warriors", "enemy", "facts", "gold"),
    [
        (["beast-hunter"], ("reikland", "reikland-captain"), [], 15),
        (["beast-hunter"], ("beastmen-raiders", "gor"), [], 0),
        (["hired-shadow-warrior"], ("undead", "dark-elf-assassin"), [], 0),
        (["hired-witch-hunter"], ("undead", "vampire"), [], 15),
        (["hired-witch-hunter"], ("undead", "vampire"), [fact("unholy-leader-fell", "w2")], 5),
        (["dwarf-pathfinder", "elf-mage"], ("undead", "vampire"), [], 20),
        (["dwarf-treasure-hunter", "elf-mage"], ("undead", "vampire"), [], 60),
        (["runesmith-journeyman", "elf-mage"], ("undead", "vampire"), [], 30),
        (["snake-charmer"], ("undead", "vampire"), [], 25),
    ],
)
def test_what_upkeep_he_asks(warriors, enemy, facts, gold):
    game = PostGame(hiring(*warriors, gold=100), *facts, enemy=warband(*enemy))
    assert 100 - game.play("upkeep", upkeep=["pay"] if gold else []).a.gold == gold


def test_a_witch_hunter_replaces_his_blessed_water():
    game = PostGame(hiring("hired-witch-hunter"), used("w2", "blessed-water")).injuries()
    assert {"blessed-water", "garlic"} <= set(game.items("w2"))


@pytest.mark.parametrize(("dice", "gold"), [([1, 2], 8), ([6, 6], 10)])
def test_a_pawnbroker_gets_up_to_the_full_price(dice, gold):
    game = PostGame(hiring("arabian-merchant", stash=(gear("sword"),)))
    assert (
        game.play("trading", trade=["sell", "done"], sell=["sword"], pawnbroker=dice).a.gold == gold
    )


@pytest.mark.parametrize(
    ("market", "script", "bought", "gold"),
    [
        ("the-black-market", {"arabian_black_market": [1]}, {}, 0),
        (
            "foreign-wares",
            {"arabian_foreign_wares": [2], "ware": ["a-venom-ring-for-20-gc"]},
            {"venom-ring": 1},
            20,
        ),
        (
            "the-fencer",
            {"arabian_fencer": [3], "ware": ["a-gromril-axe-for-10-gc"], "fake": [2]},
            {"gromril axe": 1},
            10,
        ),
        (
            "the-fencer",
            {"arabian_fencer": [3], "ware": ["a-gromril-axe-for-10-gc"], "fake": [1]},
            {},
            10,
        ),
    ],
)
def test_a_merchant_visits_one_market(market, script, bought, gold):
    game = PostGame(hiring("arabian-merchant", gold=25), fell("w1"))
    game.play("rare-items", market=[market], **script)
    assert (stash(game), 25 - game.a.gold) == (bought, gold)


@pytest.mark.parametrize(("dice", "gold"), [([2, 1, 2], 42), ([3, 1, 2], 48), ([6, 1, 2, 3], 51)])
def test_a_stone_cutter_gambles_on_a_sale(dice, gold):
    game = PostGame(hiring("arabian-merchant: skill.stone-cutter", wyrdstone=1))
    game.play("wyrdstone", sell_wyrdstone=["1"], stone_cutter=["yes"], refining=dice)
    assert game.a.gold == gold


def test_an_assassin_may_be_given_any_quiet_weapon():
    game = PostGame(hiring("imperial-assassin", stash=(gear("halberd"),)))
    game.play("reallocation", reallocate=["halberd"], give=["w2"])
    assert "halberd" in game.items("w2")
    assert not any(offers.may_carry(game.sheet("w2"), gear(each)) for each in ("pistol", "helmet"))


@pytest.mark.parametrize(
    ("hireling", "facts", "script", "shards"),
    [
        ("highwayman", [], {"highwayman_unscrupulous": [1]}, 0),
        ("highwayman", [], {"highwayman_unscrupulous": [2]}, 1),
        ("halfling-thief", [], {}, 2),
        ("halfling-thief", [fell("w2")], {}, 1),
        ("halfling-thief: skill.wily-thief", [fell("b/w3", "w2")], {}, 3),
        ("dwarf-pathfinder", [], {"exploration": [1, 6], "keep_dice": ["6"]}, 2),
        ("kislev-ranger", [], {"exploration": [5], "change_dice": ["5-to-6"]}, 2),
        ("tomb-robber", [], {"exploration": [5], "change_dice": ["5-to-6"]}, 2),
        ("pathfinder", [], {"exploration": [1, 6], "change_dice": ["re-roll-1"]}, 2),
    ],
)
def test_what_he_adds_to_the_search(hireling, facts, script, shards):
    game = PostGame(hiring(hireling), *facts)
    assert game.play("exploration", **{"exploration": [3]} | script).a.wyrdstone == shards


def test_a_trapped_animal_is_lost_with_no_roll():
    facts = fell("w2"), fact("trapped-alive", "w2")
    game = PostGame(hiring("2 warhound"), *facts, enemy=hiring("big-game-hunter"))
    assert game.injuries().warrior("w2").count == 1


def test_a_bounty_hunters_mark_is_captured_for_half_his_fee():
    facts = fell("w2", "b/w2"), fact("taken-for-bounty", "w2")
    game = PostGame(hiring("reikland-champion"), *facts, enemy=hiring("bounty-hunter")).injuries()
    assert (game.b.gold, game.traits("w2")) == (17, ["condition.captive"])


@pytest.mark.parametrize(("result", "dice", "gained"), [("won", [1], 1), ("lost", [], 0)])
def test_a_bounty_brings_experience_with_a_victory(result, dice, gained):
    game = PostGame(
        hiring("bounty-hunter"), fell("w1"), fact("bounty-claimed", "w2"), result=result
    )
    game.play("exploration", exploration=dice, bounty_capture=dice)
    assert game.warrior("w2").experience == gained


@pytest.mark.parametrize(("dice", "leader"), [([1, 1], "w3"), ([4, 1], "w1")])
def test_an_overseer_succeeds_a_dead_goblin(dice, leader):
    goblins = "night-goblin-big-boss", "night-goblin-boss", "black-orc-overseer"
    game = PostGame(warband("night-goblins", *goblins), fell("w1")).injuries(injury=dice)
    assert game.a.leader == leader


@pytest.mark.parametrize(("answer", "traits"), [("yes", []), ("no", ["condition.run-down"])])
def test_a_skryre_rat_ogre_needs_a_shard(answer, traits):
    game = PostGame(warband("skaven", "assassin-adept", "clan-skryre-rat-ogre")).injuries()
    game.play("exploration", exploration=[1], powered_up=[answer])
    assert (game.traits("w2"), game.a.wyrdstone) == (traits, len(traits))


@pytest.mark.parametrize(
    ("die", "script", "shards"),
    [
        (2, {"exploration": [3]}, 1),
        (3, {"exploration": [3]}, 2),
        (5, {"exploration": [3, 4]}, 2),
        (6, {"exploration": [3], "picked_die": ["6"]}, 2),
    ],
)
def test_a_treasure_map_serves_for_one_search(die, script, shards):
    game = PostGame(hiring("dwarf-treasure-hunter")).injuries(treasure_maps=[die])
    game.play("exploration", **script)
    assert (game.a.wyrdstone, game.a.traits) == (shards, ())


def test_a_treasure_map_may_lead_to_ale_or_an_ambush():
    def follow(**script):
        return PostGame(hiring("dwarf-treasure-hunter")).injuries(**script)

    assert follow(treasure_maps=[4]).traits("w2") == ["condition.cellar-barrel"]
    assert types(follow(treasure_maps=[1, 2], ambush=[2, 6]))
    assert not types(follow(treasure_maps=[1, 2], ambush=[1, 6], injury=[1]))


def test_an_unpaid_gaoler_waits_beside_a_priest():
    game = PostGame(warband("witch-hunters", "warrior-priest", "gaoler"))
    assert game.play("upkeep", upkeep=["in-kind-1"]).traits("w2") == ["condition.tithe-unpaid"]
    owed = warband("witch-hunters", "warrior-priest", "gaoler: condition.tithe-unpaid", gold=15)
    game = PostGame(owed).muster(tithe_unpaid=["yes"])
    assert (game.traits("w2"), game.a.gold) == ([], 0)


@pytest.mark.parametrize(("die", "left"), [(1, (0, 0, 20)), (5, (1, 3, 5)), (6, (1, 3, 20))])
def test_a_halfling_thief_absconds_or_waives_his_pay(die, left):
    game = PostGame(hiring("halfling-thief", wyrdstone=3, gold=20)).injuries(uneasy_ally=[die])
    game.play("upkeep", upkeep=["pay"] if die == 5 else [])
    assert (len(types(game)), game.a.wyrdstone, game.a.gold) == left


@pytest.mark.parametrize(("die", "stays"), [(3, False), (4, True)])
def test_a_scout_leaves_on_a_three(die, stays):
    assert bool(types(PostGame(hiring("human-scout"), fell("w2")).injuries(injury=[die]))) is stays


@pytest.mark.parametrize(
    ("script", "left"),
    [
        ({"old_coot": [1]}, (0, 1)),
        ({"old_coot": [2], "stone": ["pay-him-a-shard"]}, (1, 0)),
        ({"old_coot": [2], "stone": ["let-him-go"]}, (0, 1)),
    ],
)
def test_a_prospector_wanders_off_or_takes_a_shard(script, left):
    game = PostGame(hiring("old-prospector"))
    game.play("exploration", exploration=[1], change_dice=["keep"], **script)
    assert (len(types(game)), game.a.wyrdstone) == left


def test_a_prospector_keeps_what_he_carries():
    def shards(bearer, **script):
        facts = [fact("carried-wyrdstone", "w2")]
        game = PostGame(hiring(bearer), *facts, scenario="wyrdstone-hunt")
        return game.play(**script).a.wyrdstone

    assert (shards("old-prospector"), shards("elf-mage")) == (0, 1)


def all_grades():
    return ruleset(settings=["core.allowed:grades=all"])


def hire(band, hireling, **script):
    game = PostGame(band)
    return game.play("trading", trade=["hired-sword", "done"], hired_sword=[hireling], **script)


def test_a_prospector_costs_two_shards():
    assert hire(hiring(wyrdstone=3, rules=all_grades()), "old-prospector").a.wyrdstone == 1
    assert "two shards" in faults(hiring("old-prospector", wyrdstone=1))


def test_a_witch_who_will_not_come_costs_nothing():
    game = hire(hiring(gold=30, rules=all_grades()), "witch", first_spell=[1, 2], recluse=[3])
    assert (types(game), game.a.gold, game.traits()) == ([], 30, ["condition.shunned-by-the-witch"])
    assert types(PostGame(hiring("witch")).muster(recluse=[4])) == ["witch"]


@pytest.mark.parametrize(("dice", "gold"), [([1, 2], 7), ([6, 6], 1)])
def test_an_armourer_makes_one_piece_cheaply(dice, gold):
    game = PostGame(hiring("runesmith-journeyman", gold=7), fell("w1"))
    game.play("rare-items", discount=dice, piece=["a-sword"])
    assert (stash(game), 7 - game.a.gold) == ({"sword": 1}, gold)


@pytest.mark.parametrize("rune", ["fury", "cleaving", "iron", "speed", "stone", "striking"])
def test_a_durable_rune_fades_on_one_or_two(rune):
    ref = f"condition.{rune}-etched"
    for die, traits in (2, []), (3, [ref]):
        assert PostGame(reikland(ref)).injuries(**{f"{rune}_etched": [die]}).traits() == traits


@pytest.mark.parametrize(
    ("script", "snakes"),
    [
        ({"catch": [3]}, 4),
        ({"catch": [4], "bite": [2]}, 3),
        ({"catch": [4], "bite": [1], "bite_wounds": [4], "bite_fells": [5], "injury": [3]}, 3),
    ],
)
def test_a_snake_is_caught_under_his_initiative(script, snakes):
    game = PostGame(hiring("snake-charmer"), fell("w1"))
    game.play("rare-items", snake_hunter=["yes"], **script)
    assert game.items("w2").count("charmed-snake") == snakes
    assert rating(game.band).value - rating(hiring()).value == 5 + 5 * snakes


@pytest.mark.parametrize(
    ("ware", "dice", "gallows", "stolen", "lives"),
    [
        ("sword", [2], [], {"sword": 1}, True),
        ("sword", [1], [5], {}, True),
        ("handgun", [4, 5], [], {"handgun": 1}, True),
        ("handgun", [4, 4], [6], {}, False),
    ],
)
def test_a_thief_steals_or_may_hang(ware, dice, gallows, stolen, lives):
    game = PostGame(hiring("thief"), fell("w1"))
    game.play("rare-items", tea_leaf=[ware, *dice], gallows=gallows)
    assert (stash(game), bool(types(game))) == (stolen, lives)
