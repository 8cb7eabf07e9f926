"""Recruits, veterans, common items, selling, and moving gear about."""

from tests.support.post_game import PostGame, fell, having
from tests.support.trading import heroes, on_offer, stash
from tests.support.warbands import gear, warband


def veterans(group, experience, pool, **fields):
    band = having(heroes(1, group, **fields), "w2", experience=experience)
    return PostGame(band).play("veterans", veterans=pool)


def recruited(game, *choices, **script):
    return game.play("trading", trade=["recruit", "done"], recruit=choices, **script)


def test_a_pool_of_seven_gives_one_recruit_at_seven_or_two_at_three():
    one = recruited(veterans("reikland-warrior", 7, [3, 4], gold=200), "w2", "done")
    assert one.a.gold == 200 - 25 - 14
    two = recruited(veterans("reikland-warrior", 3, [3, 4], gold=200), "w2", "w2", "done")
    assert (two.a.gold, two.warrior("w2").count) == (200 - 2 * (25 + 6), 3)
    for game in (one, two):
        assert "w2" not in on_offer(game, "trading", "recruit")


def test_a_veteran_marksman_costs_his_gear_and_two_crowns_a_point():
    game = veterans("reikland-marksman: long-bow, crossbow", 4, [2, 2], gold=73)
    assert recruited(game, "w2").a.gold == 0


def test_a_groups_rare_gear_must_come_from_the_stash():
    group = "reikland-marksman: handgun, axe"
    assert "w2" not in on_offer(PostGame(heroes(1, group, gold=100)), "trading", "recruit")
    game = recruited(PostGame(heroes(1, group, gold=30, stash=(gear("handgun"),))), "w2")
    assert (game.a.gold, stash(game), game.warrior("w2").count) == (0, {}, 2)


def test_a_new_group_is_fitted_out_from_the_common_items_of_its_list():
    game = PostGame(heroes(1, gold=80))
    offered = on_offer(game, "trading", "recruit", "reikland-marksman")
    assert "long-bow" in offered
    assert not offered.keys() & {"pistol", "spear", "lantern"}
    recruited(game, "reikland-marksman", fit_out=["long-bow", "more", "hire"])
    assert (game.a.gold, game.warrior("w2").count) == (0, 2)
    assert game.items("w2") == ["dagger", "long-bow"]


def test_limits_and_the_treasury_bound_who_can_be_hired():
    offered = on_offer(PostGame(heroes(3, gold=34)), "trading", "recruit")
    assert list(offered) == ["done", "reikland-youngblood", "reikland-warrior", "reikland-marksman"]
    rich = on_offer(PostGame(heroes(3, gold=500)), "trading", "recruit")
    assert not rich.keys() & {"reikland-captain", "reikland-champion"}


def test_a_mutant_must_buy_a_mutation_and_a_second_costs_double():
    game = PostGame(warband("cult-of-the-possessed", "magister", gold=115))
    assert "hire" not in on_offer(game, "trading", "recruit", "mutant")
    assert recruited(game, "mutant", fit_out=["blackblood", "blackblood", "hire"]).a.gold == 0


def test_a_hired_sword_comes_with_his_kit_and_his_spells():
    game = PostGame(heroes(1, gold=55)).play(
        "trading",
        trade=["hired-sword", "hired-sword", "done"],
        hired_sword=["warlock", "dwarf-troll-slayer"],
        first_spell=[1, 2],
        kit=["0"],
    )
    assert (game.a.gold, len(game.traits("w2")), game.items("w3")) == (0, 2, ["axe", "axe"])


def test_a_group_buys_and_sells_for_every_model():
    game = PostGame(heroes(1, "3 reikland-warrior: axe", gold=30))
    game.play(
        "trading",
        trade=["buy", "sell", "done"],
        buyer=["w2", "done"],
        buy=["sword"],
        sell=["w2", "axe", "done", "done"],
    )
    assert (game.a.gold, game.items("w2")) == (3 * 2, ["dagger", "sword"])


def test_resale_is_half_the_base_price_and_jewelled_blades_fetch_double():
    pieces = ["jewelled sword", "jewelled dagger", "elf-bow", "gromril axe", "misericordia"]
    game = PostGame(heroes(1, "pit-fighter", stash=tuple(map(gear, pieces))))
    assert on_offer(game, "trading", "sell") == {
        "done": "",
        "sword+jewelled": "10 gc",
        "dagger+jewelled": "2 gc",
        "elf-bow": "17 gc",
        "axe+gromril": "10 gc",
    }


def test_mad_caps_are_common_at_twenty_five_beside_a_goblin():
    mob = warband("orc-mob", "orc-boss", "goblin-warrior", gold=30)
    for buyer in ("w2", "stash"):
        assert on_offer(PostGame(mob), "trading", "buy", buyer)["mad-cap-mushrooms"] == "25 gc"


def test_a_warband_above_its_maximum_must_shed_before_it_is_done():
    game = PostGame(heroes(1, *["5 reikland-warrior: axe"] * 3, "halfling-scout"))
    assert "done" in on_offer(game, "trading")
    game.play("upkeep", upkeep=["unpaid"])
    assert "done" not in on_offer(game, "trading")
    game.play("trading", trade=["dismiss", "done"], dismiss=["w3"])
    assert (game.warrior("w3").count, stash(game)) == (4, {"axe": 1})


def test_a_dismissed_leader_is_succeeded():
    game = PostGame(heroes(2)).play("trading", trade=["dismiss", "done"], dismiss=["w1"])
    assert game.a.leader == "w2"


def test_gear_goes_only_to_those_who_may_carry_it():
    groups = ("2 reikland-warrior", "reikland-warrior", "reikland-marksman", "freelancer")
    game = PostGame(heroes(1, *groups, stash=(gear("spear"), gear("lantern"))))
    assert list(on_offer(game, "reallocation", "spear")) == ["done", "w1", "w3"]
    assert list(on_offer(game, "reallocation", "lantern")) == ["done", "w1"]


def test_a_groups_gear_passes_through_the_stash():
    game = PostGame(heroes(1, "2 reikland-warrior: sword")).play(
        "reallocation",
        reallocate=["take", "sword", "done"],
        holder=["w2"],
        take=["sword"],
        give=["w1"],
    )
    assert (game.items(), game.items("w2")) == (["dagger", "sword"], ["dagger"])
    assert stash(game) == {"sword": 1}


def test_a_tome_teaches_a_wizard_or_makes_one_of_a_scholar():
    def read(band, *answers):
        return PostGame(band).play(
            "reallocation", reallocate=["use-tome-of-magic"], use=answers, spell=[1]
        )

    tome = (gear("tome-of-magic"),)
    assert "use-tome-of-magic" not in on_offer(PostGame(heroes(1, stash=tome)), "reallocation")
    scholar = read(heroes(1, captain="skill.arcane-lore", stash=tome))
    assert scholar.traits()[1:] == ["ability.lesser-magic", "spell.fires-of-uzhul"]
    necromancer = warband("undead", "necromancer", stash=tome)
    assert read(necromancer, "0").traits() == ["spell.lifestealer"]
    assert read(necromancer, "1").traits() == ["spell.fires-of-uzhul"]


def test_the_new_rating_is_announced():
    band = having(heroes(1, "5 reikland-warrior"), "w2", experience=1)
    assert PostGame(band, rating=50).play("rating").lines[0].text == "The rating goes from 50 to 55"


def test_nothing_is_bought_for_a_captive():
    game = PostGame(heroes(2, gold=30), fell("w2", "b/w1")).injuries(injury=[6, 1])
    assert list(on_offer(game, "trading", "buy")) == ["done", "w1", "stash"]


def test_a_players_own_item_stands_in_no_recruits_way():
    odd = gear("family-heirloom")
    band = having(heroes(1, "reikland-warrior", gold=25), "w2", equipment=(odd,))
    game = recruited(PostGame(band), "w2")
    assert (game.a.gold, game.warrior("w2").count) == (0, 2)
