"""The tracker moves on while prompts are open, and they still come out as the rules have it."""

from tests.support.rules import ruleset
from tests.support.tracking import Tracked
from tests.support.warbands import warband
from wyrdhouse.app.battles.target_numbers import chances
from wyrdhouse.battle.tracker import taps

PASS, FAIL = [1, 1], [6, 6]


def game_of(own, enemy=("reikland", "2 reikland-warrior"), begin=True):
    rosters = (warband(*band).roster.but(id=side) for band, side in ((own, "us"), (enemy, "them")))
    return Tracked(ruleset(), *rosters, begin=begin)


def next_phase(game):
    game.tap(taps.NextPhaseTap(place=taps.place_of(game.table)))


def is_due(game, words):
    return any(words in text for _, text in game.due)


def test_an_all_alone_test_is_still_due_in_the_enemys_turn():
    game = game_of(("reikland", "reikland-captain"))
    game.did("a1", "charge", "b1")
    game.did("a1", "charge", "b2")
    game.end_turn()
    game.answer("All alone test, on Ld 8", PASS)
    assert game.table.progress.active == ("them",)


def routing_under_a_stunned_captain():
    game = game_of(("reikland", "reikland-captain", "reikland-champion", "2 reikland-warrior"))
    game.end_turn()
    game.did("a1", "stunned")
    game.did("a3", "knocked-down")
    game.did("a4", "out-of-action")
    game.end_turn()
    game.answer("fight on?", "fight")
    return game


def test_a_leader_who_began_the_turn_stunned_does_not_take_the_rout_test():
    assert is_due(routing_under_a_stunned_captain(), "Champion: Rout test, on Ld 7")


def test_nobody_stands_up_in_the_turn_of_a_rout():
    game = routing_under_a_stunned_captain()
    game.answer("Rout test", FAIL)
    standing = [f.who for f in game.report.facts if f.kind == "standing" and f.who.warband == "us"]
    assert standing == [game.table.models["a2"].who]


def test_a_side_that_outlasts_its_enemy_in_a_shared_turn_may_still_rout():
    rules = ruleset("streamlined.turn")
    ours, theirs = (warband("reikland", f"{n} reikland-warrior", rules=rules) for n in (2, 1))
    game = Tracked(rules, ours.roster.but(id="us"), theirs.roster.but(id="them"))
    game.did("a1", "out-of-action")
    game.did("b1", "out-of-action")
    game.end_turn()
    assert not game.table.over
    game.answer("fight on?", "fight")
    game.answer("Rout test", FAIL)
    assert [side.result for side in game.report.sides] == ["drew", "drew"]


def test_one_who_rallies_then_tests_for_stupidity():
    game = game_of(("reikland", "reikland-captain: injury.stupidity"), begin=False)
    game.end_turn()
    game.answer("Stupidity test", PASS)
    game.did("a1", "charge", "b1")
    game.did("a1", "charge", "b2")
    game.end_turn()
    game.answer("All alone test", FAIL)
    while game.due:  # Their parting blows fail to wound.
        game.answer("", [1])
    game.end_turn()
    assert not is_due(game, "Stupidity test")
    game.answer("nearest", "no")
    game.answer("Rally test", PASS)
    assert is_due(game, "Stupidity test")


def test_one_who_feared_to_charge_tests_again_when_he_is_charged():
    game = game_of(("reikland", "reikland-captain"), ("undead", "vampire"))
    game.did("a1", "feared-to-charge")
    game.did("b1", "charge", "a1")
    assert is_due(game, "Fear test")
    assert [fact.kind for fact in game.report.facts] == ["failed-fear-test"]


def test_two_henchmen_of_a_group_each_owe_a_test_by_name():
    game = game_of(("undead", "2 zombie"))
    game.did("a1", "charge", "b1")
    game.did("a2", "charge", "b2")
    first, second = (f"{game.table.models[each].name}: Fear test" for each in ("b1", "b2"))
    game.skip(first)
    assert not is_due(game, first)
    assert is_due(game, second)


def test_an_aura_acts_on_those_who_are_marked_as_in_its_range():
    game = game_of(("marauders-of-chaos", "marauder-champion: barbed-whip", "warhound-of-chaos"))

    def attacks():
        models = game.table.models
        return sum(each.number for each in chances(models["a2"], models["b1"])[0].odds.attacks)

    assert attacks() == 1
    game.did("a2", "within-aura.enraging-whip/a1")
    assert attacks() == 2
    game.did("a1", "knocked-down")
    next_phase(game)
    assert attacks() == 1


def test_marking_an_aura_spares_a_test_that_is_due_already():
    priest = "warrior-priest: spell.hearts-of-steel"
    game = game_of(("witch-hunters", priest, "zealot"), ("undead", "vampire"))
    game.did("a1", "spell.hearts-of-steel")
    game.answer("work out", "here")
    game.end_turn()
    game.did("b1", "charge", "a2")
    assert game.due
    game.did("a2", "within-aura.steeled/a1")
    assert not game.due
