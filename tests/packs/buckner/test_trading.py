"""Buckner's rules from exploration on."""

from tests.support.post_game import PostGame, fell
from tests.support.rules import rule_check, ruleset
from tests.support.trading import heroes, on_offer, question, stash
from tests.support.warbands import gear


@rule_check("buckner.exploration-dice")
def test_an_underdogs_dice_join_the_pool(rules):
    game = PostGame(heroes(5, rules=rules), result="won", rating=240)
    game.play("exploration", exploration=[6, 6, 5, 4, 3, 2, 1, 1], keep_dice=["654321"])
    assert game.a.wyrdstone == 4
    game = PostGame(heroes(3, rules=rules), fell("w3"), rating=240)
    assert game.play("exploration", exploration=[6, 5, 4, 3]).a.wyrdstone == 4


def test_a_club_may_let_fallen_heroes_search():
    rules = ruleset(
        "buckner.exploration-dice", settings=["buckner.exploration-dice:searchers=alive"]
    )
    assert question(PostGame(heroes(3, rules=rules), fell("w3")), "exploration").roll.count == 3


@rule_check("buckner.sawbones")
def test_chest_surgery_kills_on_two_to_four(rules):
    def treated(*roll):
        band = heroes(2, captain="injury.chest-wound, sword", rules=rules, gold=20)
        visit = ["chest-surgery-chest-wound"]
        return PostGame(band).play(
            "rare-items", rare_items=["w1", "done"], rare_item=visit, errand=roll
        )

    patient = PostGame(heroes(2, captain="injury.chest-wound", rules=rules, gold=20))
    assert "chest-surgery-chest-wound" in on_offer(patient, "rare-items", "w1")
    dead = treated(1, 3)
    assert (dead.a.leader, dead.a.gold, stash(dead)) == ("w2", 0, {"sword": 1})
    assert treated(1, 4).sheet().profile.T == 2
    assert treated(4, 5).sheet().profile.T == 3


@rule_check("buckner.toughened-leather")
def test_leather_is_never_sold_or_handed_on(rules):
    band = heroes(1, "reikland-warrior", rules=rules, gold=5, stash=(gear("axe"),))
    assert "toughened-leathers" in on_offer(PostGame(band), "trading", "buy", "w2")
    game = PostGame(band).play(
        "trading", trade=["buy", "done"], buyer=["w2", "done"], buy=["toughened-leathers"]
    )
    assert list(on_offer(game, "trading", "sell")) == ["done", "axe"]
    game.play(
        "reallocation", reallocate=["take", "done"], holder=["w2"], take=["toughened-leathers"]
    )
    assert (game.items("w2"), stash(game)) == (["dagger"], {"axe": 1})


@rule_check("buckner.starting-gear")
def test_starting_gear_is_free_and_goes_with_its_owner(rules):
    game = PostGame(heroes(1, rules=rules, gold=56)).play(
        "trading",
        trade=["recruit", "done"],
        recruit=["reikland-warrior", "w2"],
        fit_out=["sword", "shield", "mace", "hire"],
    )
    assert (game.a.gold, game.warrior("w2").count) == (0, 2)
    assert list(on_offer(game, "trading", "sell", "w2")) == ["done", "mace"]
    game.play("trading", trade=["dismiss", "done"], dismiss=["w2"])
    assert stash(game) == {"mace": 1}


@rule_check("buckner.armour-prices")
def test_armour_is_bought_and_sold_at_the_lower_prices(rules):
    game = PostGame(heroes(1, rules=rules, gold=50, stash=(gear("heavy-armour"),)))
    assert on_offer(game, "trading", "buy", "w1")["light-armour"] == "10 gc"
    assert on_offer(game, "trading", "sell")["heavy-armour"] == "15 gc"
