"""The words for who may buy what and at what price, for plunder, and for shooting unseen."""

import pytest

from tests.support.battles import order, run, staged
from tests.support.fights import attack, fired, man
from tests.support.post_game import PostGame, fell
from tests.support.reacting import club
from tests.support.trading import stash
from tests.support.warbands import gear, warband
from wyrdhouse.battle import terms
from wyrdhouse.battle.sides.roll_offs import roll_off
from wyrdhouse.campaign.trade.market import items_on_sale
from wyrdhouse.dice import Scripted
from wyrdhouse.warband import prices

RULE = """
enables: [core.misfires]
add:
  skill.handy:
    lists: [combat]
    adds: {misfire-save: 4}
    modifiers:
      - {stat: may-buy, set: 1, when: item.blowpipe}
      - {stat: brace-discount, set: 5, when: item.pistol}
      - {stat: stays-hidden, set: 1, when: item.bow}
    reacts:
      - {event: turn-begins, do: {gain: {gold: held.item.pistol}}}
      - {event: dies, do: plunder}
  skill.robbed: {lists: [combat], reacts: [{event: after-battle, do: plunder}]}
  skill.sold: {lists: [combat], reacts: [{event: injury-roll, do: [plunder, {leave: sold}]}]}
  skill.timid: {lists: [combat], reacts: [{event: declares-shot, when: other.hero, do: cancel}]}
  skill.braced: {lists: [combat], reacts: [{event: about-to-be-shot, do: {boost: {T: 1}}}]}
  skill.early: {lists: [combat], sets: {roll-off-reroll: 1}}
  item.gun-blade: {like: item.sling, sets: {fights-in-melee: 1}}
"""


@pytest.fixture(scope="module")
def rules():
    return club(RULE)


def captain(rules, has):
    return warband("reikland", f"reikland-captain: {has}", "reikland-champion", rules=rules)


@pytest.mark.parametrize(("has", "is_sold"), [("skill.handy", True), ("", False)])
def test_a_rule_opens_an_item_to_one_who_is_none_of_its_buyers(rules, has, is_sold):
    assert (gear("blowpipe") in items_on_sale(captain(rules, has).sheets[0])) is is_sold


def test_the_second_of_a_brace_costs_less(rules):
    sheet = captain(rules, "pistol, pistol, skill.handy").sheets[0]
    bill = prices.gear_bill(sheet, starting=True)
    assert [line.price.value for line in bill if line.gear.item == "pistol"] == [15, 10]


def test_a_further_die_turns_a_misfire_into_a_miss(rules):
    him = man("handgun, handy", rules)
    assert fired(him, him.fresh, to_hit=[1], misfire_save=[3]).misfire is None
    assert fired(him, him.fresh, to_hit=[1], misfire_save=[2], misfire=[2]).misfire.jammed


@pytest.mark.parametrize(("weapon", "kinds"), [("gun-blade", 2), ("sling", 1)])
def test_a_missile_weapon_may_fight_in_every_round(rules, weapon, kinds):
    assert len(attack(f"sword, {weapon}", rules=rules).attacks) == kinds


@pytest.mark.parametrize(("weapon", "is_hidden"), [("bow", True), ("crossbow", False)])
def test_a_shot_may_leave_him_hidden(rules, weapon, is_hidden):
    bands = captain(rules, f"{weapon}, skill.handy"), captain(rules, "")
    battle = staged(*bands, dice=Scripted(to_hit=[1]), a1=(10, 10), b1=(10, 20))
    him = battle.models["a1"]
    him.mark(terms.HIDDEN)
    order(battle, "a1", f"shoot:{him.fighter.missiles[0].index}@b1")
    assert him.hidden is is_hidden


def test_what_he_holds_is_counted_in_a_battle(rules):
    ours = captain(rules, "pistol, pistol, skill.handy")
    battle = staged(ours, captain(rules, ""), a1=(10, 10), b1=(10, 20))
    run(battle, "start-of-turn")
    assert battle.bands[battle.models["a1"].side].roster.gold == ours.roster.gold + 2


def test_the_dead_are_plundered_of_all_but_their_animals_and_bound_gear(rules):
    game = PostGame(captain(rules, "sword, horse, skill.handy"), fell("w1"))
    assert stash(game.injuries(animal=[6], injury=[1, 1])) == {"sword": 1}


def test_a_club_is_warned_that_plunder_would_copy_the_gear_of_the_living(rules):
    (warning,) = (each for each in rules.warnings if "'plunder'" in each)
    assert "in after-battle it would copy the gear of one who lives" in warning


def test_a_shot_that_is_stopped_leaves_the_gun_loaded(rules):
    bands = captain(rules, "handgun, skill.timid"), captain(rules, "")
    battle = staged(*bands, a1=(10, 10), b1=(10, 20))
    him = battle.models["a1"]
    order(battle, "a1", f"shoot:{him.fighter.missiles[0].index}@b1")
    assert (him.marked(terms.SHOT_SPENT), him.state.idle) == (True, ())


def test_a_lost_roll_off_is_thrown_again_once(rules):
    with Scripted(first_turn=[1, 4, 5]) as dice:
        battle = staged(captain(rules, "skill.early"), captain(rules, ""), dice=dice)
        assert roll_off(battle, "first-turn", "", may_reroll=True) == list(battle.sides)


@pytest.mark.parametrize(("has", "injury"), [("skill.braced", []), ("", [1])])
def test_a_shot_meets_its_target_as_his_reaction_leaves_him(rules, has, injury):
    dice = Scripted(to_hit=[6], to_wound=[4], injury=injury)
    battle = staged(captain(rules, "bow"), captain(rules, has), dice=dice, a1=(10, 10), b1=(10, 16))
    order(battle, "a1", f"shoot:{battle.models['a1'].fighter.missiles[0].index}@b1")
    assert battle.models["b1"].standing is not bool(injury)
