"""Each of the Subplots, on the simulated table and after the battle."""

import pytest

from tests.support.battles import legal, order, run
from tests.support.happenings import CENTRAL_BUILDING, SUBPLOTS, TWO_STOREYS, ChapterGame
from tests.support.neutrals import do
from tests.support.post_game import PostGame, fact, fell
from tests.support.rules import ruleset
from tests.support.trading import heroes, on_offer
from tests.support.warbands import warband
from wyrdhouse.battle.morale import passes
from wyrdhouse.battle.turns import write_report
from wyrdhouse.combat.check_dice import casting_dice
from wyrdhouse.rules import Stat
from wyrdhouse.rules.language.battle_effects import Summon


def game(score, **options):
    """The first player rolls that subplot, and the second none."""
    dice = [score // 3 + (n < score % 3) for n in range(3)]
    return ChapterGame(SUBPLOTS, subplot=[1, *dice, 6], **options)


def after(*facts, band=None, rules=SUBPLOTS, **side):
    band = band or heroes(2, "2 reikland-warrior", rules=ruleset(rules), gold=100)
    return PostGame(band, *facts, **side)


def noted(played):
    return [(each.kind, each.who.warband) for each in write_report(played.battle).facts]


def test_each_player_rolls_for_one():
    assert not ChapterGame(SUBPLOTS, subplot=[2, 6]).having("howling-gale")
    both = ChapterGame(SUBPLOTS, subplot=[1, 4, 5, 5, 1, 1, 1, 2])
    assert both.having("howling-gale") == both.having("flooding") != ""


def test_vermin_attack_those_who_start_in_a_building_or_enter_one():
    played = game(3).stand(a1=CENTRAL_BUILDING)
    played.script(infestation=[1, 4, 1, 2])
    run(played.battle, "begin")
    assert "Captain (A1) takes 4 S1 hits" in played.account
    order(played.begin("a").battle, "a2", "walk", [22, 22, 0])
    assert "Champion (A2) takes 2 S1 hits" in played.account


@pytest.mark.parametrize(
    ("action", "score", "slips"),
    [("walk", 1, True), ("walk", 2, False), ("run", 2, True), ("run", 3, False)],
)
def test_one_who_moves_in_a_flood_may_fall(action, score, slips):
    played = game(4).stand(a1=(5, 5)).begin("a", flooding=[score])
    order(played.battle, "a1", action, [8, 5, 0])
    assert (played["a1"].standing, played["a1"].at.x) == ((False, 5) if slips else (True, 8))


@pytest.mark.parametrize(("score", "foes"), [(2, ()), (3, ("b1",))])
def test_so_may_one_who_charges(score, foes):
    played = game(4).stand(a1=(5, 5), b1=(10, 5)).begin("a", flooding=[score])
    order(played.battle, "a1", "charge@b1")
    assert (played["a1"].foes, played["a1"].standing) == (foes, bool(foes))


@pytest.mark.parametrize(("dice", "height"), [([2, 5, 2], 0), ([2, 5, 3], 3)])
def test_a_derelict_building_falls_on_a_double(dice, height):
    played = game(5, table=TWO_STOREYS).stand(
        a1=CENTRAL_BUILDING, a2=(22, 22), b1=(25, 25, 3), a3=(12, 24, 3)
    )
    played.begin("a", derelict=[*dice, 1, 1, 1])
    assert (played["b1"].at.z, played["a3"].at.z) == (height, 3)


def test_carrion_creatures_maul_the_fallen():
    assert noted(game(6)) == [("carrion", "a"), ("carrion", "b")]
    mauled = after(fact("carrion", "b/"), fell("w1"), fell("w2"), fell("w3", amount=2))
    mauled.injuries(carrion=[1, 2], injury=[2, 2, 2, 6, 3, 4, 3, 4])
    assert mauled.traits("w1") == ["injury.leg-wound", "injury.chest-wound"]
    assert (mauled.traits("w2"), mauled.warrior("w3").count) == (["injury.hand-injury"], 1)


def test_sore_heads_clear_on_a_toughness_test():
    played = game(7, sore_heads=[5, 2])
    assert played.having("sore-head") == "b1 b2"
    assert [played[each].characteristic("I") for each in ("b1", "b2")] == [2, 2]
    assert played.begin("b", toughness=[3, 4]).having("sore-head") == "b2"


@pytest.mark.parametrize("score", [8, 9])
def test_bitter_rivals_take_rout_tests_on_the_lowest_two_dice(score):
    played = game(score, rout=[6, 6, 2], fear=[6, 6, 2])
    assert passes(played.battle, played["b1"], "rout")
    assert not passes(played.battle, played["b1"], "fear")


def test_flu():
    played = game(10, flu=[2, 2, 2, 1, 1, 6, 6, 6])
    assert played.having("flu") == "a4 b1"
    assert [played["a4"].characteristic(each) for each in ("WS", "BS", "I")] == [2, 2, 2]


@pytest.mark.parametrize("score", [11, 12])
def test_the_highest_roll_celebrates(score):
    assert noted(game(score, celebrations=[2, 5])) == [("celebrating", "b")]


def test_heroes_who_celebrate_go_nowhere_else():
    rules = f"{SUBPLOTS},core.sawbones"
    band = heroes(2, captain="injury.leg-wound", rules=ruleset(rules), gold=100)
    assert "w1" in on_offer(after(fact("celebrating", "b/"), band=band), "rare-items")
    after(fact("celebrating", "a/"), band=band).play("rare-items", "dramatis-personae")


def test_a_hoard_stirs_magic_and_pays_both_warbands():
    played = game(13, ours=("reikland", "reikland-captain", "warlock"))
    assert str(casting_dice(played.battle.rules, played["a2"].facts).dice) == "3D6"
    played.time_up()
    assert [played.pay(side, face=2).wyrdstone for side in "ab"] == [2, 2]


def test_a_howling_gale():
    model, to_hit = game(14)["b1"], Stat("to-hit", "")
    assert [model.value(to_hit, frozenset([each])) for each in ("shooting", "melee")] == [-2, 0]


def test_one_who_comes_later_meets_the_gale_too():
    played = game(14)
    do(played.battle, Summon.model_validate({"summon": "zombie", "side": "neutral"}))
    assert "n1" in played.having("howling-gale")


@pytest.mark.parametrize("dice", [[1, 1], [6, 6]])
def test_the_ground_collapses_until_he_climbs_out(dice):
    played = game(15).stand(a1=(5, 5), b1=(10, 5)).begin("a")
    played.script(collapsing_ground=[*dice, 3, 4])
    order(played.battle, "a1", "walk", [5, 8, 0])
    order(played.battle, "a2", "walk", [22, 17, 0])
    assert played.having("down-a-hole") == "a1"
    assert "charge@a1" not in legal(played.finish().begin("b").battle, "charges", "b1")
    assert played.begin("a", climb=[5]).having("down-a-hole") == "a1"
    assert not played.begin("a", climb=[4]).having("down-a-hole")


@pytest.mark.parametrize(("result", "gold"), [("won", 140), ("lost", 60), ("drew", 100)])
def test_a_watched_warband_is_paid_or_pays(result, gold):
    assert noted(game(16, watched=[2, 5])) == [("watched", "a")]
    script = {"emissarys_report": [4] * (result != "drew"), "rare_items": ["done"]}
    watched = after(fact("watched", "a/"), result=result).play("rare-items", **script)
    assert watched.a.gold == gold


def test_the_possessed_gain_a_daemon_or_make_a_sacrifice():
    cult = warband("cult-of-the-possessed", "magister", "2 cult-brethren", rules=ruleset(SUBPLOTS))
    lost = after(fact("watched", "a/"), band=cult)
    lost.play("rare-items", emissarys_report=["w2"], rare_items=["done"])
    assert lost.warrior("w2").count == 1
    won = after(fact("watched", "a/"), band=cult, result="won")
    won.play("rare-items", rare_items=["done"])
    played = ChapterGame(SUBPLOTS, ours=won.band, subplot=[6, 6], brief_visitor=[2])
    daemon = played["plague-bearer"]
    played.begin("a").finish()
    assert daemon.present
    played.begin("a").finish()
    assert not daemon.present


def test_bad_feelings_stop_one_who_is_nearest_a_friend():
    played = game(17, bad_feelings=[1, 6]).stand(a3=(5, 5), a4=(40, 5), b1=(21, 17.5))
    played.stand(a1=(21, 16), a2=(25, 16), a4=(28, 16)).begin("a", bad_feelings=[1, 1, 1, 2])
    assert played.having("bickering") == "a2"
    assert not legal(played.battle, "moves", "a2")


def test_warp_lightning_scatters_twice_and_strikes_the_best_armour():
    played = game(18, theirs=("reikland", "reikland-captain", "reikland-champion: heavy-armour"))
    played.stand(b1=(35, 24), b2=(36, 25))
    played.begin("b", stray_lightning=[1, 3, 3, 3, 2, 3, 3, 5])
    assert "Champion (B2) takes 1 S5 hit" in played.account
    assert not played.battle.markers()
