"""Rules of the fight that turn on where the models stand."""

from tests.support.battles import legal, order, run, staged
from tests.support.rules import rule_check, ruleset
from tests.support.warbands import gear, warband
from wyrdhouse.battle.harm import put_down
from wyrdhouse.battle.table import Point
from wyrdhouse.dice import Scripted
from wyrdhouse.warband.prices import chart_price


def men(rules, gear=""):
    return warband("reikland", f"reikland-captain: {gear}", "2 reikland-warrior", rules=rules)


@rule_check("streamlined.net", beside="streamlined.stunned")
def test_a_net_keeps_those_within_two_inches_down_until_its_wielder_falls(rules):
    battle = staged(men(rules), men(rules, "net"), a2=(20, 22.9), a3=(20, 16.8), b1=(20, 20))
    near, far, netter = (battle.models[each] for each in ("a2", "a3", "b1"))
    for model in (near, far):
        put_down(battle, model, "stunned")
    run(battle, "recovery")
    assert (near.standing, far.standing) == (False, True)
    put_down(battle, netter, "stunned")
    run(battle, "recovery")
    assert near.standing


@rule_check("streamlined.flail")
def test_a_flail_hits_a_friend_beside_him_and_spares_the_one_behind(rules):
    places = {"a1": (20, 20), "b2": (20, 21), "a2": (21.5, 20.2), "a3": (20, 18.8)}
    with Scripted(to_hit=[1], to_wound=[1, 1]) as dice:
        battle = staged(men(rules, "flail"), men(rules), dice=dice, **places)
        battle.models.engage(battle.models["a1"], battle.models["b2"])
        run(battle, "close-combat")
    assert {each.target for each in battle.log.entries if each.model == "a1"} == {"a2", "b2"}


def test_one_who_stands_up_walks_half_and_may_shoot_but_not_charge():
    rules = ruleset("streamlined")
    battle = staged(men(rules, "bow"), men(rules), a1=(20, 20), b2=(20, 24.5))
    captain = battle.models["a1"]
    put_down(battle, captain, "stunned")
    run(battle, "recovery")
    assert (legal(battle, "charges", "a1"), legal(battle, "moves", "a1")) == ([], ["hide", "walk"])
    order(battle, "a1", "walk", [20, 10])
    assert captain.at == Point(20, 18)
    assert legal(battle, "shots", "a1")
    assert "stood-up" in captain.facts
    run(battle, "close-combat")
    assert "steadied" in captain.facts


@rule_check("streamlined.lance", beside="streamlined.turn")
def test_a_lance_serves_for_the_first_combat_of_the_turn_only(rules):
    dice = Scripted(to_hit=[1] * 6)
    battle = staged(men(rules, "lance, warhorse"), men(rules), dice=dice, a1=(20, 10), b2=(20, 20))
    order(battle, "a1", "charge@b2")
    run(battle, "close-combat", "second-combat")
    attacks = (
        each.text for each in battle.log.entries if (each.kind, each.model) == ("attack", "a1")
    )
    assert ["lance" in text for text in attacks] == [True, False]


@rule_check("streamlined.armour")
def test_heavy_armour_and_a_shield_do_not_shorten_a_run(rules):
    battle = staged(men(rules, "heavy-armour, shield"), men(rules), a1=(20, 10))
    order(battle, "a1", "run", [20, 30])
    assert battle.models["a1"].at == Point(20, 18)


def test_a_jezzail_takes_border_towns_price_and_misfires_with_no_reroll():
    rules = ruleset("border-town.blackpowder-prices,streamlined.long-guns")
    rats = warband("skaven", "assassin-adept: jezzail", rules=rules)
    assert [chart_price(rats, gear(gun)).value for gun in ("warp-musket", "jezzail")] == [28, 160]
    with Scripted(to_hit=[1], misfire=[1], to_wound=[1]) as dice:
        battle = staged(rats, men(rules), dice=dice, a1=(20, 10), b1=(20, 20))
        run(battle, "shooting")
    assert [lost.gear.item for lost in battle.sides["band"].afterwards] == ["jezzail"]
