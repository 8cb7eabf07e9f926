from fractions import Fraction
from itertools import product

from tests.support.battles import order, run, staged
from tests.support.rules import rule_check, ruleset
from tests.support.warbands import reikland
from wyrdhouse.app.battles.one_off import budget_faults, deal_in, unbuilt
from wyrdhouse.battle.harm import hit, put_down
from wyrdhouse.battle.turns import write_report
from wyrdhouse.combat import Hit
from wyrdhouse.dice import Scripted
from wyrdhouse.warband import one_off
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.offers import may_buy
from wyrdhouse.warband.prizes import DEAL, deal

CLUB = """
id: club
rules:
  our-artefacts:
    title: Our artefacts
    needs: [border-town.lesser-artefacts]
    add:
      item.first-ring: {like: item.lesser-artefact, unfinished: false, adds: {I: 1}}
      item.second-ring: {like: item.first-ring, adds=: {WS: 1}}
"""


def the_deal(rules):
    assert rules.all(DEAL), "nothing is dealt before a one-off battle"
    return deal_in(rules)


def judged(band):
    return " ".join(map(str, one_off.problems(band, 1000)))


@rule_check("border-town.lesser-artefacts")
def test_a_lesser_artefact_costs_fifty_and_only_in_a_one_off_battle(rules):
    band = reikland("lesser-artefact", rules=rules)
    assert one_off.cost(band).value == 110 + 50
    assert "for the club to enter" in judged(band)
    assert not may_buy(band.sheet("w1"), rules.get(ITEM, "lesser-artefact"))


def test_a_club_enters_its_own_and_no_two_are_alike():
    rules = ruleset(pack=CLUB)
    both = reikland("first-ring, second-ring", rules=rules)
    assert (one_off.cost(both).value, judged(both), both.sheet("w1").profile.I) == (210, "", 5)
    twice = reikland("first-ring", "reikland-champion: first-ring", "reikland-warrior", rules=rules)
    assert "same lesser artefact twice" in judged(twice)


@rule_check("border-town.chaos-artefacts")
def test_the_possessed_usually_win_the_first_artefact(rules):
    bands, wins = unbuilt(rules, ["cult-of-the-possessed", "reikland"]), []
    for pair in product(range(1, 7), repeat=2):
        first = next(deal(Scripted(deal=[*pair, 6, 1]), the_deal(rules), bands, {}))
        wins += [first.winner == 0] if len(first.rounds) == 1 else []
    assert Fraction(sum(wins), len(wins)) == Fraction(21, 31)


@rule_check("border-town.chaos-artefacts")
def test_gold_counts_for_one_roll_and_each_artefact_held_for_all_the_rest(rules):
    bands, bids = unbuilt(rules, ["skaven", "reikland"]), {(1, "chaos-dragon-scale-armour"): 2}
    with Scripted(deal=[4, 3, 5, 3, 4, 3, 4, 4]) as dice:
        dealt = list(deal(dice, the_deal(rules), bands, bids))
    assert [[throw.bonus for throw in each.rounds[0]] for each in dealt] == [
        [0, 0], [-1, 2], [-1, -1], [-2, -1],
    ]  # fmt: skip
    assert [each.winner for each in dealt] == [0, 1, 0, 1]


@rule_check("border-town.chaos-artefacts")
def test_both_sides_cannot_bring_the_skull(rules):
    roster = reikland("ghartoks-skull", rules=rules).roster
    assert budget_faults(rules, [roster, roster], 500) == [
        "Only one warband may have Ghartok's Skull."
    ]


@rule_check("border-town.chaos-artefacts")
def test_dragon_scale_always_saves_on_a_six_and_is_dropped_where_he_falls(rules):
    bands = reikland("chaos-dragon-scale-armour", rules=rules), reikland(rules=rules)
    battle = staged(*bands, dice=Scripted(to_wound=[2], save=[6]), a1=(9, 9), b1=(9, 12))
    assert not hit(battle, battle.models["a1"], Hit(strength=10, label="A boulder")).wounds
    put_down(battle, battle.models["a1"], "out-of-action")
    order(battle, "b1", "walk", [9, 9])
    has = ["has.chaos-dragon-scale-armour" in battle.models[each].facts for each in ("a1", "b1")]
    assert has == [False, True]


@rule_check("border-town.chaos-artefacts")
def test_the_broadsword_makes_a_spawn_of_one_felled_by_a_critical_hit(rules):
    bands = reikland("broadsword-of-damnation", rules=rules), reikland(rules=rules)
    dice = Scripted(to_hit=[1, 6], to_wound=[6], critical=[1], injury=[6, 6])
    battle = staged(*bands, dice=dice, a1=(9, 9), b2=(9, 10))
    battle.models.engage(battle.models["a1"], battle.models["b2"])
    run(battle, "close-combat")
    assert ["is.spawn-of-chaos" in model.facts for model in battle.models.forces("band")] == [
        False,
        True,
    ]
    struck_off = write_report(battle).side("band-2").effects
    assert [(each.warrior, each.count) for each in struck_off] == [("w2", 1)]
