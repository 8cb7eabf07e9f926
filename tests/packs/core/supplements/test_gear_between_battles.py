"""What the supplements' gear costs, how it is found, and what it does after a battle."""

import pytest

from tests.support.post_game import PostGame, fell
from tests.support.rules import ruleset
from tests.support.trading import stash
from tests.support.warbands import faults, gear, warband
from wyrdhouse.warband.prices import chart_price


def owning(kit, *facts, listing="reikland", hero="reikland-captain", **fields):
    rules = ruleset(settings=["core.allowed:grades=all"])
    return PostGame(
        warband(listing, f"{hero}: {kit}", rules=rules, **{"gold": 500} | fields), *facts
    )


def seeks(game, item, **script):
    return game.play("rare-items", rare_items=["w1"], rare_item=[item], **script)


def test_chaos_armour_comes_cheaper_and_sooner_to_the_worthy():
    game = owning("", fell("b/w3", by="w1"), listing="cult-of-the-possessed", hero="magister")
    assert chart_price(game.sheet(), gear("chaos-armour")).value == 185 - 20
    assert stash(seeks(game, "chaos-armour", rarity=[6, 6], bargain=["buy-1"])) == {
        "chaos-armour": 1
    }


def test_a_familiar_is_paid_for_even_if_the_ritual_fails():
    game = owning("", listing="cult-of-the-possessed", hero="magister")
    before = game.a.gold
    seeks(game, "familiar", rarity=[3, 4], summons_a_familiar=[2])
    assert (before - game.a.gold, stash(game)) == (22, {})


def test_a_rhinox_is_found_by_strength_and_may_maul_its_finder():
    game = owning("", listing="norse-explorers", hero="jarl")
    seeks(
        game,
        "rhinox",
        rarity=[5, 6],
        price=[1],
        bargain=["buy-1"],
        tames_a_rhinox=[5],
        injury=[2, 2],
    )
    assert stash(game) == {"rhinox": 1}
    assert "injury.leg-wound" in game.traits()


@pytest.mark.parametrize(
    ("dice", "omens", "misses"), [([4, 4], True, 0), ([5, 5], False, 0), ([5, 6], False, 1)]
)
def test_the_tarot_bodes_well_or_ill(dice, omens, misses):
    game = owning("tarot-cards").muster(tarot_cards=["yes", *dice])
    assert ("condition.good-omens" in game.traits(), game.warrior().misses) == (omens, misses)


@pytest.mark.parametrize(("dice", "swings"), [([4, 4], True), ([4, 5], False)])
def test_the_pendulum_swings_on_a_leadership_test(dice, swings):
    game = owning("wyrdstone-pendulum").injuries(wyrdstone_pendulum=dice)
    assert ("condition.pendulum-swings" in game.traits()) == swings


def test_each_wish_of_the_djinn_has_its_price():
    game = owning("lamp-of-the-djinn")
    before = game.a.gold
    script = {
        "djinn_wish": [3, 5, 3, 1],
        "djinn_price": [3, 2, 5],
    }  # 50 gc for 20; 10 for the lamp.
    game.play("rare-items", rare_items=["done"], lamp_of_the_djinn=["yes"], **script)
    assert (game.a.gold - before, game.items()) == (40, ["dagger"])


@pytest.mark.parametrize("die", [5, 6])
def test_the_gourd_shatters_on_a_six(die):
    game = owning("magic-gourd")
    game.play("rare-items", rare_items=["done"], magic_gourd=["yes", 1], shatters=[die])
    assert ("magic-gourd" in game.items()) == (die == 5)


@pytest.mark.parametrize(("die", "picks"), [(1, False), (4, True)])
def test_a_true_map_of_cathay_picks_the_scenario(die, picks):
    game = owning("")
    seeks(game, "map-of-cathay", rarity=[6, 6], price=[1] * 4, bargain=["buy-1"], use=[die])
    assert ("condition.route-to-cathay" in [held.ref for held in game.a.traits]) == picks


def test_a_vampire_learns_necromancy_from_the_book_of_the_dead():
    book = (gear("book-of-the-dead"),)
    game = owning("skill.arcane-lore", listing="undead", hero="vampire", stash=book)
    game.play("reallocation", reallocate=["use-book-of-the-dead"], spell=[1])
    assert "ability.necromancy" in game.traits()
    assert not game.a.stash
    assert sum(ref.startswith("spell.") for ref in game.traits()) == 1


@pytest.mark.parametrize(
    ("meals", "gold"), [(["no", "no"], 35), (["yes", "no"], 40), (["yes"] * 2, 45)]
)
def test_each_of_his_victuals_makes_the_warband_a_size_smaller(meals, gold):
    men = "reikland-captain: victuals, victuals", "3 reikland-warrior", "3 reikland-warrior"
    game = PostGame(warband("reikland", *men, gold=0))
    game.play("exploration", "wyrdstone", exploration=[1], victuals=meals, sell_wyrdstone=["1"])
    assert game.a.gold == gold


def test_a_torch_lasts_one_battle():
    assert owning("torch").play().items() == ["dagger"]


def test_spiders_and_wolves_are_not_kept_together():
    riders = "reikland-captain: giant-spider", "reikland-champion: giant-wolf"
    assert "no Giant Spiders" in faults(warband("reikland", *riders))


def wishes(game, **script):
    return game.play("rare-items", rare_items=["done"], monkeys_paw=["yes"], **script)


def test_the_paw_grants_three_wishes_for_one_price():
    game = owning("monkeys-paw")
    before = game.a.gold
    wishes(game, paw_wish=[3, 5, 1, 2, 6, 3, 1, 3, 1], paw_price=[3, 4])
    assert (game.a.gold - before, game.warrior().experience) == (50 + 10 + 10 - 40, 22)
    assert "monkeys-paw" in game.items()


def test_the_paw_is_gone_after_its_third_use():
    game = owning("monkeys-paw, condition.paw-used, condition.paw-used")
    wishes(game, paw_wish=[3, 1] * 3, paw_price=[3, 1])
    assert "monkeys-paw" not in game.items()


def test_a_warrior_carries_one_bota_bag():
    assert "one bota bag" in faults(owning("bota-bag, bota-bag").band, new=False)


@pytest.mark.parametrize(("kept", "lost"), [(1, 0), (2, 40)])
def test_a_paw_that_lies_unused_for_two_battles_takes_its_price(kept, lost):
    game = owning("monkeys-paw").muster()
    for battle in range(kept):
        game = PostGame(game.band).injuries(paw_price=[3, 4] if battle else [])
    assert 500 - game.a.gold == lost
